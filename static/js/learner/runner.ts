// One worker with Python in it. Questions go one at a time. It is ended when it hangs, when it has nothing to do, and
// before a Run that earlier code could have affected.

import type { Failure } from "../start/download.ts";
import { within } from "../start/patience.ts";
import { StallWatch } from "../start/stall.ts";
import { tr, trN } from "../tr.ts";
import type { Questions } from "./messages.ts";

/** Milliseconds. Python stops an endless loop by itself, much sooner: this is for one long call that it cannot stop. */
export const PATIENCE = 12_000;
export const IDLE = 30_000;
const TOO_LONG = trN(
  [
    "Stopped: your code was still running after {count} second.",
    "Stopped: your code was still running after {count} seconds.",
  ],
  PATIENCE / 1000,
);
const CRASHED = tr("Stopped: your code crashed Python, most likely by recursing too deeply or using up its memory.");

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

/** The page's end of one worker, which may still be starting. */
export interface Connection {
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
  readonly #open: (onDownload: OnDownload, library: Library) => Connection;
  #connection: Connection | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #library: Library = "cut";
  /** Code that may have changed this worker's Python. Only that code's own frames may still use the worker. */
  #spentBy: string | undefined;
  readonly #stall = new StallWatch(() => this.#setStalled(true));
  #abandon = () => {};
  #idle: ReturnType<typeof setTimeout> | undefined;

  constructor(open: (onDownload: OnDownload, library: Library) => Connection) {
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
    const connection = await this.#start();
    const { reply, failure }: Said = (await within(PATIENCE, connection.send(question))) ?? {};
    if (reply) return reply;
    this.end();
    this.warmUp();
    throw new Stopped(failure ? CRASHED : TOO_LONG);
  }

  async #start(): Promise<Connection> {
    this.#connection ??= this.#begin();
    const connection = this.#connection;
    try {
      await connection.ready;
    } catch (error) {
      if (connection === this.#connection) this.end();
      throw error;
    }
    if (connection !== this.#connection) return this.#start();
    this.ready = true;
    this.#watch("done");
    return connection;
  }

  #begin(): Connection {
    let arrived = false;
    const connection = this.#open((state) => {
      if (!arrived) this.#watch(state);
      arrived ||= state === "done";
    }, this.#library);
    this.#watch("going");
    const abandoned = new Promise<void>((resolve) => {
      this.#abandon = resolve;
    });
    return { ...connection, ready: Promise.race([connection.ready, abandoned]) };
  }

  #watch(state: "going" | "done"): void {
    this.#setStalled(false);
    if (state === "going") this.#stall.restart();
    else this.#stall.stop();
  }

  #setStalled(stalled: boolean): void {
    if (stalled === this.stalled) return;
    this.stalled = stalled;
    for (const listener of this.onStall) listener();
  }

  #endWhenIdle(): void {
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => {
      const busy = this.#waiting > 0 || (this.#connection && !this.ready) || this.needed();
      if (busy) this.#endWhenIdle();
      else this.end();
    }, IDLE);
  }

  end(): void {
    this.#connection?.end();
    this.#connection = undefined;
    this.#spentBy = undefined;
    this.ready = false;
    this.#watch("done");
    this.#abandon();
  }
}
