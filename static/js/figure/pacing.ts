// When a figure asks for a frame that no input has called for: while it moves, and once more when it has come to rest.
import type { Request } from "./messages.ts";

const LATE = 12; // milliseconds. After so slow a frame the next is asked for at once, so Python works while the page paints.
const REST = 250; // milliseconds of stillness, after which the picture is also asked for as a poster, ready for print

export class Pacing {
  /** The next request asks for a poster. */
  wantsPoster = false;
  readonly #ask: () => void;
  #askedAt: number | undefined; // undefined while the figure's time stands still
  #animation = 0;
  #rest: ReturnType<typeof setTimeout> | undefined;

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
  next(running: boolean): Pick<Request, "running" | "dt" | "poster"> {
    const now = performance.now();
    const fields = { running, dt: (now - (this.#askedAt ?? now)) / 1000, poster: this.wantsPoster };
    this.#askedAt = running ? now : undefined;
    this.wantsPoster = false;
    return fields;
  }

  /** Call it as each frame arrives. */
  plan(moving: boolean, lacksPoster: boolean): void {
    clearTimeout(this.#rest);
    if (!moving) this.#askedAt = undefined;
    else if (performance.now() - (this.#askedAt ?? Number.NaN) > LATE) this.#ask();
    else this.askSoon();
    if (moving || !lacksPoster) return;
    this.#rest = setTimeout(() => {
      this.wantsPoster = true;
      this.#ask();
    }, REST);
  }
}
