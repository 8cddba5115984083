// One worker with Python in it. Questions go one at a time. It is ended when it hangs, when it has nothing to do, and
// before a Run that earlier code could have affected.

import { Attempts, type OnProgress } from "../start/attempts.ts";
import { within } from "../start/timeout.ts";
import type { Send } from "../start/workers.ts";
import { tr } from "../tr.ts";
import type { Questions } from "./messages.ts";

/** Milliseconds. Python stops an endless loop by itself, much sooner: this is for one long call that it cannot stop. */
export const TIME_LIMIT = 12_000;
export const IDLE = 30_000;
const TOO_LONG = tr("Stopped: your code was still running after 12 seconds.");
const CRASHED = tr("Stopped: your code crashed Python, most likely by recursing too deeply or using up its memory.");

export class Stopped extends Error {}

/** Starts a worker: on the whole standard library, or only on the part that the checks use. */
type Connect = (whole: boolean, onProgress: OnProgress, signal: AbortSignal) => Promise<Send>;

/** What any reply may say about the worker itself. */
interface WorkerState {
  needsLibrary?: boolean;
  /** The code may have changed the Python that it ran in. See hypot/learner/containing.py. */
  spent?: boolean;
}

/** `Kinds` gives each kind of question, and its reply. */
export class Runner<Kinds extends Record<keyof Kinds, [object, unknown]> = Questions> {
  ready = false;
  /** Nothing of Python has arrived for a while. The download goes on, as a connection may come back by itself. */
  stalled = false;
  /** Each is called when `stalled` changes. */
  readonly onStall = new Set<() => void>();
  /** Says whether to keep an idle worker, because it holds a game's state or is likely to be used soon. */
  needed = () => false;
  readonly #connect: Connect;
  #worker: { attempts: Attempts<Send>; started: Promise<Send> } | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #wholeLibrary = false;
  /** Code that may have changed this worker's Python. Only that code's own frames may still use the worker. */
  #changedBy: string | undefined;
  #idle: ReturnType<typeof setTimeout> | undefined;

  constructor(connect: Connect) {
    this.#connect = connect;
  }

  /** Starts the worker early. A failure is left for the first question to report. */
  warmUp(): void {
    this.#start().catch(() => {});
    this.#endWhenIdle();
  }

  /** Gives up a stalled download. Questions that were waiting for it go to the new worker. */
  retry(): void {
    if (this.stalled) void this.#worker?.attempts.again();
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
    const source = JSON.stringify([code, answers]);
    if (this.#changedBy && !(request && this.#changedBy === source)) this.end();
    const reply: Reply & WorkerState = JSON.parse(await this.#send(JSON.stringify(question)));
    if (reply.spent) this.#changedBy = source;
    if (!reply.needsLibrary || this.#wholeLibrary) return reply;
    this.#wholeLibrary = true;
    this.end();
    return this.#answer(question);
  }

  async #send(question: string): Promise<string> {
    const send = await this.#start();
    const crashed = () => null;
    const reply = await within(TIME_LIMIT, send(question).catch(crashed));
    if (reply) return reply;
    this.end();
    this.warmUp();
    throw new Stopped(reply === null ? CRASHED : TOO_LONG);
  }

  /** Rejects if the worker cannot start. The next call then tries again. */
  #start(): Promise<Send> {
    if (this.#worker) return this.#worker.started;
    const { promise: started, resolve, reject } = Promise.withResolvers<Send>();
    const attempts = new Attempts(this.#connect.bind(undefined, this.#wholeLibrary), (status) => {
      this.ready = status.state === "ready";
      this.#setStalled(status.state === "stalled");
      if (status.state !== "failed") return;
      this.end();
      reject(status.error);
    });
    this.#worker = { attempts, started };
    void attempts.ready.then(resolve);
    attempts.begin();
    return started;
  }

  #setStalled(stalled: boolean): void {
    if (stalled === this.stalled) return;
    this.stalled = stalled;
    for (const listener of this.onStall) listener();
  }

  #endWhenIdle(): void {
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => {
      const busy = this.#waiting > 0 || (this.#worker && !this.ready) || this.needed();
      if (busy) this.#endWhenIdle();
      else this.end();
    }, IDLE);
  }

  end(): void {
    this.#worker?.attempts.end();
    this.#worker = undefined;
    this.#changedBy = undefined;
    this.ready = false;
    this.#setStalled(false);
  }
}
