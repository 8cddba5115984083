// Starts a Python, reports its progress and any stall, and lets the learner try again.
import { watchForStall } from "./stall.ts";

const BETWEEN_REPORTS = 200; // milliseconds

export type Status =
  { state: "loading"; share: number } | { state: "stalled" } | { state: "failed"; error: unknown } | { state: "ready" };

/** Takes the share that is downloaded: 0 as a download begins, and 1 only when all is there. */
export type OnProgress = (share: number) => void;

export type Start<T> = (onProgress: OnProgress, signal: AbortSignal) => Promise<T>;

export class Attempts<T> {
  readonly #start: Start<T>;
  readonly #report: (status: Status) => void;
  readonly #started = Promise.withResolvers<T>();
  /** Resolves when an attempt succeeds. It never rejects, since there may be another. */
  readonly ready = this.#started.promise;
  #current?: AbortController;

  constructor(start: Start<T>, report: (status: Status) => void) {
    this.#start = start;
    this.#report = report;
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
    let downloaded = false;
    const report = (status: Status) => {
      if (!attempt.signal.aborted) this.#report(status);
    };
    const watch = watchForStall(() => report({ state: "stalled" }));
    const onProgress = (share: number) => {
      if (downloaded && share > 0) return; // the count of the last bytes may come late
      downloaded = share === 1;
      watch(!downloaded);
      if (!downloaded && Date.now() < reportedAt + BETWEEN_REPORTS) return;
      reportedAt = Date.now();
      report({ state: "loading", share });
    };
    try {
      onProgress(0);
      const started = await this.#start(onProgress, attempt.signal);
      report({ state: "ready" });
      if (!attempt.signal.aborted) this.#started.resolve(started);
    } catch (error) {
      report({ state: "failed", error });
      attempt.abort();
    } finally {
      watch(false);
    }
  }
}
