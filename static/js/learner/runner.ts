// One worker with Python in it. Questions go one at a time. It is ended when it hangs, when it has nothing to do, and
// before a Run that earlier code could have affected.
import { STALLED_AFTER } from "../start/attempts.ts";
import type { Failure } from "../start/download.ts";
import { within } from "../start/patience.ts";
import type { Questions } from "./messages.ts";

/** Milliseconds. Python stops an endless loop by itself, much sooner: this is for one long call that it cannot stop. */
export const PATIENCE = 12_000;
export const IDLE = 30_000;
const TOO_LONG = `Stopped: your code was still running after ${PATIENCE / 1000} seconds.`;
const CRASHED = "Stopped: your code crashed Python, most likely by recursing too deeply or using up its memory.";

export class Stopped extends Error {}

export interface Said {
  reply?: string;
  failure?: Partial<Failure>;
}

export type OnDownload = (state: "going" | "done") => void;

/** Python starts on a part of the standard library, until some code needs more. */
export type Library = "cut" | "whole";

/** What any reply may say of the worker. */
interface News {
  needsLibrary?: boolean;
  /** The code is not plain, and may have changed the Python that it ran in. See hypot/learner/containing.py. */
  spent?: boolean;
}

/** A worker on its way up. */
export interface Line {
  ready: Promise<void>;
  send(question: string): Promise<Said>;
  end(): void;
}

/** `Kinds` gives each kind of question, and its reply. */
export class Runner<Kinds extends Record<keyof Kinds, [object, unknown]> = Questions> {
  ready = false;
  /** Nothing of Python has arrived for a while. The download goes on, as a connection may come back by itself. */
  stalled = false;
  /** Each is called when `stalled` changes. */
  readonly onStall = new Set<() => void>();
  /** Says whether to keep an idle worker: it holds something that a new one could not make again, or is about to be used. */
  needed = () => false;
  readonly #open: (onDownload: OnDownload, library: Library) => Line;
  #line: Line | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #library: Library = "cut";
  /** Code that may have changed this worker's Python. Only that code's own frames may still use the worker. */
  #spentBy: string | undefined;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #abandon = () => {};
  #idle: ReturnType<typeof setTimeout> | undefined;

  constructor(open: (onDownload: OnDownload, library: Library) => Line) {
    this.#open = open;
  }

  /** Starts the worker early. A failure is left for the first question to report. */
  warmUp(): void {
    this.#start().catch(() => {});
    this.#endWhenIdle();
  }

  /** Gives up a stalled download. Questions that were waiting for it go to the new worker. */
  retry(): void {
    if (this.stalled) this.end();
  }

  /** Resolves to the reply, or to nothing if the question is no longer wanted when its turn comes. */
  ask<Kind extends keyof Kinds>(
    kind: Kind,
    question: Kinds[Kind][0],
    wanted = () => true,
  ): Promise<Kinds[Kind][1] | undefined> {
    this.#waiting++;
    const turn = this.#queue
      .then(async () => (wanted() ? this.#answer({ kind, ...question }) : undefined))
      .finally(() => {
        this.#waiting--;
        this.#endWhenIdle();
      });
    this.#queue = turn.catch(() => {});
    return turn;
  }

  /** A question with a `request` asks for a frame. Any other is a Run. */
  async #answer<Reply>(question: object): Promise<Reply> {
    const { code, answers, request } = question as Record<string, unknown>;
    const theirs = JSON.stringify([code, answers]);
    if (this.#spentBy && !(request && this.#spentBy === theirs)) this.end();
    const reply: Reply & News = JSON.parse(await this.#send(JSON.stringify(question)));
    if (reply.spent) this.#spentBy = theirs;
    if (!reply.needsLibrary || this.#library === "whole") return reply;
    this.#library = "whole";
    this.end();
    return this.#answer(question);
  }

  async #send(question: string): Promise<string> {
    const line = await this.#start();
    const { reply, failure }: Said = (await within(PATIENCE, line.send(question))) ?? {};
    if (reply) return reply;
    this.end();
    this.warmUp();
    throw new Stopped(failure ? CRASHED : TOO_LONG);
  }

  async #start(): Promise<Line> {
    this.#line ??= this.#begin();
    const line = this.#line;
    try {
      await line.ready;
    } catch (error) {
      if (line === this.#line) this.end();
      throw error;
    }
    if (line !== this.#line) return this.#start();
    this.ready = true;
    this.#watch("done");
    return line;
  }

  #begin(): Line {
    let arrived = false;
    const line = this.#open((state) => {
      if (!arrived) this.#watch(state);
      arrived ||= state === "done";
    }, this.#library);
    this.#watch("going");
    const abandoned = new Promise<void>((resolve) => {
      this.#abandon = resolve;
    });
    return { ...line, ready: Promise.race([line.ready, abandoned]) };
  }

  #watch(state: "going" | "done"): void {
    const tell = (stalled: boolean) => {
      if (stalled === this.stalled) return;
      this.stalled = stalled;
      for (const listener of this.onStall) listener();
    };
    clearTimeout(this.#watchdog);
    tell(false);
    if (state === "going") this.#watchdog = setTimeout(tell, STALLED_AFTER, true);
  }

  #endWhenIdle(): void {
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => {
      const busy = this.#waiting > 0 || (this.#line && !this.ready) || this.needed();
      if (busy) this.#endWhenIdle();
      else this.end();
    }, IDLE);
  }

  end(): void {
    this.#line?.end();
    this.#line = undefined;
    this.#spentBy = undefined;
    this.ready = false;
    this.#watch("done");
    this.#abandon();
  }
}
