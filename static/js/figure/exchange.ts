// A figure's requests. One is in flight at a time, and no input is lost when the source changes.
import type { Input, Inputs } from "./inputs.ts";
import type { Frame, FrameSource, Grab, Request } from "./messages.ts";

export interface Client {
  /** The request as things stand, less the learner's input. */
  compose(): Omit<Request, "values">;
  show(frame: Frame, source: FrameSource): void;
  fail(error: unknown, source: FrameSource): void;
}

export class Exchange {
  readonly #inputs: Inputs;
  readonly #client: Client;
  #source: FrameSource | undefined;
  #flying: Request | undefined;
  #grab: Grab = null;
  #outdated = false;
  #failed = false;

  constructor(inputs: Inputs, client: Client) {
    this.#inputs = inputs;
    this.#client = client;
  }

  /** A request that the last source has not answered goes to this one. Resolves when it has had its first. */
  async use(source: FrameSource | undefined): Promise<void> {
    if (source === this.#source) return;
    this.#source = source;
    this.#flying = undefined;
    await this.ask();
  }

  add(input: Input): void {
    if (this.#failed) this.#inputs.abandon(); // it would fail again, and this would never get past it
    this.#inputs.add(input);
    void this.ask();
  }

  async ask(): Promise<void> {
    const source = this.#source;
    this.#outdated = true;
    if (!source || this.#flying) return;
    const request = { ...this.#client.compose(), ...this.#inputs.send(), grab: this.#grab };
    this.#flying = request;
    this.#failed = false;
    this.#outdated = this.#inputs.waiting;
    let frame: Frame | undefined;
    try {
      frame = await source.ask(request);
    } catch (error) {
      if (this.#flying !== request) return;
      this.#flying = undefined;
      this.#failed = true;
      return this.#client.fail(error, source);
    }
    if (this.#flying !== request) return;
    this.#flying = undefined;
    if (!frame) return;
    this.#inputs.answered(frame.values);
    this.#grab = frame.grab;
    this.#client.show(frame, source);
    if (this.#outdated) void this.ask();
  }
}
