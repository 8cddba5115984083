// A figure's requests. One is in flight at a time, and no input is lost when the source changes.
import type { Input, Inputs } from "./inputs.ts";
import type { Frame, FrameSource, Grab, Request } from "./messages.ts";

export interface Client {
  /** The next request, without the learner's input. */
  compose(): Omit<Request, "values">;
  show(frame: Frame, source: FrameSource): void;
  fail(error: unknown, source: FrameSource): void;
}

export class Exchange {
  readonly #inputs: Inputs;
  readonly #client: Client;
  #source: FrameSource | undefined;
  #inFlight: Request | undefined;
  #grab: Grab = null;
  #outdated = false;
  #failed = false;

  constructor(inputs: Inputs, client: Client) {
    this.#inputs = inputs;
    this.#client = client;
  }

  /** Switches source, and resends any unanswered request. Resolves when the new source has answered. */
  async use(source: FrameSource | undefined): Promise<void> {
    if (source === this.#source) return;
    this.#source = source;
    this.#inFlight = undefined;
    await this.ask();
  }

  add(input: Input): void {
    if (this.#failed) this.#inputs.abandon(); // or the input that failed would be sent again, and block this
    this.#inputs.add(input);
    void this.ask();
  }

  async ask(): Promise<void> {
    const source = this.#source;
    this.#outdated = true;
    if (!source || this.#inFlight) return;
    const request = { ...this.#client.compose(), ...this.#inputs.send(), grab: this.#grab };
    this.#inFlight = request;
    this.#failed = false;
    this.#outdated = this.#inputs.waiting;
    const [answer] = await Promise.allSettled([source.ask(request)]);
    if (this.#inFlight !== request) return;
    this.#inFlight = undefined;
    this.#failed = answer.status === "rejected";
    if (answer.status === "rejected") return this.#client.fail(answer.reason, source);
    const frame = answer.value;
    if (!frame) return;
    this.#inputs.answered(frame.values);
    this.#grab = frame.grab;
    this.#client.show(frame, source);
    if (this.#outdated) void this.ask();
  }
}
