// A figure's requests. One is in flight at a time, the latest values win, and no input is lost when the source changes.
import type { Frame, FrameSource, Gesture, Grab, Request } from "./messages.ts";

export interface Client {
  /** The request as things stand, less the input that is waiting here. */
  compose(withGestures: boolean): Request;
  show(frame: Frame, request: Request, source: FrameSource): void;
  fail(error: unknown, source: FrameSource): void;
}

interface Waiting {
  gestures: Gesture[];
  actions: string[];
}

export class Exchange {
  readonly #client: Client;
  #source: FrameSource | undefined;
  #waiting: Waiting = { gestures: [], actions: [] };
  #flying: Waiting | undefined;
  #grab: Grab = null;
  #outdated = false;

  constructor(client: Client) {
    this.#client = client;
  }

  get busy(): boolean {
    return Boolean(this.#flying);
  }

  /** A request that the last source has not answered goes to this one. Resolves when it has had its first. */
  async use(source: FrameSource | undefined): Promise<void> {
    if (source === this.#source) return;
    this.#source = source;
    this.#recall();
    await this.ask();
  }

  gesture(gesture: Gesture): void {
    const { gestures } = this.#waiting;
    const last = gestures.at(-1);
    if (gesture.kind === "drag" && last?.kind === "drag" && last.id === gesture.id) gestures.pop();
    gestures.push(gesture);
    void this.ask();
  }

  act(action: string): void {
    this.#waiting.actions.push(action);
    void this.ask();
  }

  async ask(): Promise<void> {
    const source = this.#source;
    this.#outdated = true;
    if (!source || this.#flying) return;
    const sent = { gestures: this.#waiting.gestures.splice(0), actions: this.#waiting.actions.splice(0, 1) };
    const request = {
      ...this.#client.compose(sent.gestures.length > 0),
      gestures: sent.gestures,
      action: sent.actions[0] ?? "",
      grab: this.#grab,
    };
    this.#flying = sent;
    this.#outdated = this.#waiting.actions.length > 0;
    let frame: Frame | undefined;
    try {
      frame = await source.ask(request);
    } catch (error) {
      if (this.#flying !== sent) return;
      this.#recall();
      return this.#client.fail(error, source);
    }
    if (this.#flying !== sent) return;
    if (!frame) return this.#recall();
    this.#flying = undefined;
    this.#grab = frame.grab;
    this.#client.show(frame, request, source);
    if (this.#outdated) void this.ask();
  }

  #recall(): void {
    this.#waiting.gestures.unshift(...(this.#flying?.gestures ?? []));
    this.#waiting.actions.unshift(...(this.#flying?.actions ?? []));
    this.#flying = undefined;
  }
}
