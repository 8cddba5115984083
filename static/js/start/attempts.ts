// Starting something that downloads: how far it is, whether it has stalled, and trying again.
import { StallWatch } from "./stall.ts";

const BETWEEN_REPORTS = 200;

export type Status =
  { state: "loading"; share: number } | { state: "stalled" } | { state: "failed"; error: unknown } | { state: "ready" };

export type Start<T> = (onProgress: (share: number) => void, signal: AbortSignal) => Promise<T>;

export class Attempts<T> {
  readonly #start: Start<T>;
  readonly #report: (status: Status) => void;
  /** Resolves when an attempt succeeds. It never rejects, since there may be another. */
  readonly ready: Promise<T>;
  #resolve: (started: T) => void = () => {};
  #current?: AbortController;

  constructor(start: Start<T>, report: (status: Status) => void) {
    this.#start = start;
    this.#report = report;
    this.ready = new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  /** Does nothing if there has been an attempt. */
  begin(): void {
    if (!this.#current) void this.again();
  }

  /** Ends what was started, or is starting. */
  end(): void {
    this.#current?.abort();
  }

  /** A stalled attempt goes on until this replaces it, as a connection may come back by itself. */
  async again(): Promise<void> {
    this.end();
    const attempt = new AbortController();
    this.#current = attempt;
    let reportedAt = Number.NEGATIVE_INFINITY;
    const report = (status: Status) => {
      if (!attempt.signal.aborted) this.#report(status);
    };
    const stall = new StallWatch(() => report({ state: "stalled" }));
    const onProgress = (share: number) => {
      if (share < 1) stall.restart();
      else stall.stop();
      if (share < 1 && Date.now() < reportedAt + BETWEEN_REPORTS) return;
      reportedAt = Date.now();
      report({ state: "loading", share });
    };
    try {
      onProgress(0);
      const started = await this.#start(onProgress, attempt.signal);
      report({ state: "ready" });
      if (!attempt.signal.aborted) this.#resolve(started);
    } catch (error) {
      report({ state: "failed", error });
      attempt.abort();
    } finally {
      stall.stop();
    }
  }
}
