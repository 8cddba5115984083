// When a figure asks for a frame that no input has called for, which is while it moves.
import type { Request } from "./messages.ts";

const LATE = 12; // milliseconds. After so slow a frame the next is asked for at once, so Python works while the page paints.

export class Pacing {
  readonly #ask: () => void;
  #askedAt: number | undefined; // undefined while the figure's time stands still
  #animation = 0;

  constructor(ask: () => void) {
    this.#ask = ask;
  }

  askSoon(): void {
    this.#animation ||= requestAnimationFrame(() => {
      this.#animation = 0;
      this.#ask();
    });
  }

  /** The fields for a request that is sent now. */
  next(running: boolean): Pick<Request, "running" | "dt"> {
    const now = performance.now();
    const fields = { running, dt: (now - (this.#askedAt ?? now)) / 1000 };
    this.#askedAt = running ? now : undefined;
    return fields;
  }

  /** Call it as each frame arrives. */
  plan(moving: boolean): void {
    if (!moving) this.#askedAt = undefined;
    else if (performance.now() - (this.#askedAt ?? Number.NaN) > LATE) this.#ask();
    else this.askSoon();
  }
}
