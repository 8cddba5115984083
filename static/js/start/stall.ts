// Notices when a download has gone quiet.

export const STALLED_AFTER = 10_000; // milliseconds without a byte

export class StallWatch {
  readonly #onStall: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onStall: () => void) {
    this.#onStall = onStall;
  }

  /** Starts the wait afresh. Call it as the download begins, and whenever bytes arrive. */
  restart(): void {
    this.stop();
    this.#timer = setTimeout(this.#onStall, STALLED_AFTER);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
