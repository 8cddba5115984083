// When a figure asks for a frame that no input has called for, which is while it moves.
import type { Request } from "./messages.ts";

const LATE = 12; // milliseconds. After so slow a frame the next is asked for at once, so Python works while the page paints.

export function pacingOf(ask: () => void) {
  let askedAt: number | undefined; // undefined while the figure's time stands still
  let isScheduled = false;
  return { askSoon, next, plan };

  function askSoon(): void {
    if (isScheduled) return;
    isScheduled = true;
    requestAnimationFrame(() => {
      isScheduled = false;
      ask();
    });
  }

  /** The fields for a request that is sent now. */
  function next(running: boolean): Pick<Request, "running" | "dt"> {
    const now = performance.now();
    const fields = { running, dt: (now - (askedAt ?? now)) / 1000 };
    askedAt = running ? now : undefined;
    return fields;
  }

  /** Call it as each frame arrives. */
  function plan(moving: boolean): void {
    if (!moving) askedAt = undefined;
    else if (performance.now() - (askedAt ?? Number.NaN) > LATE) ask();
    else askSoon();
  }
}
