// Decides which Python draws each figure. MicroPython starts quickly and draws first, and Pyodide then takes over.

import type { Figure } from "../figure/figure.ts";
import type { FrameSource, Request } from "../figure/messages.ts";
import { Attempts, type Start, type Status } from "../start/attempts.ts";
import { LoadError } from "../start/errors.ts";
import { within } from "../start/timeout.ts";
import { tr } from "../tr.ts";

export const HEAD_START = 3000; // milliseconds that MicroPython gets to answer before Pyodide is started anyway
export const ANSWER_TIMEOUT = 8000; // milliseconds without an answer, after which a worker counts as dead
const MOST_RESTARTS = 2; // without a limit, a figure that hangs would restart Pyodide for ever

/** The parts of a figure that the relay uses. */
export type RelayedFigure = Pick<Figure, "name" | "visible" | "touched" | "seen" | "used" | "notices" | "offer">;

export interface MicroPython {
  figures: string[];
  source: Promise<FrameSource>;
  /** Called each time that a figure goes live on it. */
  onAnswer?(): void;
  end(): void;
}

/** Yields the highest-ranked figure each time. Ranks are read afresh, since the reader may scroll meanwhile. */
function* byRank(figures: RelayedFigure[], rank: (figure: RelayedFigure) => number): Generator<RelayedFigure> {
  const waiting = [...figures];
  while (waiting.length) yield waiting.sort((a, b) => rank(b) - rank(a)).shift() as RelayedFigure;
}

/** Figures in view come first, and then touched ones. Ignore `touched` for a practice: setting its seed sets it. */
function urgency({ name, touched, visible }: RelayedFigure): number {
  return Number(touched && !name.startsWith("practice/")) + 2 * Number(visible);
}

export class Relay {
  readonly #figures: RelayedFigure[];
  readonly #microPython: MicroPython;
  readonly #startPyodide: Start<FrameSource>;
  #pyodide: Attempts<FrameSource>;
  #restarts = 0;
  readonly #givenToMicroPython = new Set<RelayedFigure>(); // drawn by MicroPython, or in its queue
  readonly #onMicroPython = new Set<RelayedFigure>();
  readonly #onPyodide = new Set<RelayedFigure>();
  #status: Status | undefined;

  constructor(figures: RelayedFigure[], quick: MicroPython, startPyodide: Start<FrameSource>) {
    this.#figures = figures;
    this.#microPython = quick;
    this.#startPyodide = startPyodide;
    this.#pyodide = new Attempts(startPyodide, (status) => this.#tellAll(status));
  }

  /** Resolves when Pyodide draws every figure. An embed (`alone`) starts Pyodide only once it needs it. */
  async run(alone: boolean): Promise<void> {
    const begin = () => this.#pyodide.begin();
    const quick = this.#figures.filter((figure) => this.#microPython.figures.includes(figure.name));
    for (const figure of this.#figures) if (!quick.includes(figure)) void figure.seen.then(begin);
    if (alone) await Promise.any(this.#figures.map((figure) => figure.seen));
    const headStart = setTimeout(begin, quick.length ? HEAD_START : 0);
    const answered = (figure: RelayedFigure) => {
      clearTimeout(headStart);
      this.#microPython.onAnswer?.();
      if (alone) void figure.used.then(begin);
      else begin();
    };
    if (quick.length) this.#drawOnMicroPython(quick, answered).catch(begin);
    await this.#moveToPyodide(this.#pyodide);
  }

  #tellAll(status: Status): void {
    this.#status = status;
    for (const figure of this.#figures) this.#tell(figure);
  }

  #tell(figure: RelayedFigure): void {
    // MicroPython is about to draw this figure, so a message that Pyodide has failed would only flash.
    if (this.#status?.state === "failed" && this.#givenToMicroPython.has(figure)) return;
    if (this.#status) figure.notices.show(this.#status, () => void this.#pyodide.again());
  }

  async #drawOnMicroPython(figures: RelayedFigure[], answered: (figure: RelayedFigure) => void): Promise<void> {
    const source = await this.#microPython.source;
    for (const figure of figures) this.#givenToMicroPython.add(figure);
    for (const figure of byRank(figures, urgency)) {
      if (this.#onPyodide.has(figure)) continue;
      this.#onMicroPython.add(figure);
      const ask = async (request: Request) =>
        (await within(ANSWER_TIMEOUT, source.ask(request)).catch(() => undefined)) ?? this.#giveUp(figure);
      await figure.offer({ python: source.python, ask });
      answered(figure);
    }
  }

  /** MicroPython has failed this figure, so it waits for Pyodide, which gets the unanswered input. */
  #giveUp(figure: RelayedFigure): undefined {
    this.#givenToMicroPython.delete(figure);
    if (!this.#onMicroPython.delete(figure)) return;
    void figure.offer(undefined);
    this.#tell(figure);
    this.#pyodide.begin();
  }

  /** A figure's first frame is slow, so one that is live on MicroPython goes last, after a hidden warm-up frame. */
  async #moveToPyodide(pyodide: Attempts<FrameSource>): Promise<void> {
    const worker = await pyodide.ready;
    const ask = async (request: Request) =>
      (await within(ANSWER_TIMEOUT, worker.ask(request))) ?? this.#restart(pyodide);
    const source = { python: worker.python, ask };
    const rank = (figure: RelayedFigure) => (this.#onMicroPython.has(figure) ? -1 - urgency(figure) : urgency(figure));
    for (const figure of byRank(this.#figures, rank)) {
      if (this.#onMicroPython.has(figure)) await source.ask({ figure: figure.name, values: {} }).catch(() => {});
      if (pyodide !== this.#pyodide) return;
      this.#onMicroPython.delete(figure);
      this.#onPyodide.add(figure);
      await figure.offer(source);
    }
    this.#microPython.end();
  }

  /** Replaces a dead worker. Its figures show their posters meanwhile, and keep their unanswered input. */
  #restart(dead: Attempts<FrameSource>): undefined {
    if (dead !== this.#pyodide) return;
    dead.end();
    this.#pyodide = new Attempts(this.#startPyodide, (status) => this.#tellAll(status));
    for (const figure of this.#onPyodide) {
      this.#givenToMicroPython.delete(figure);
      void figure.offer(undefined);
    }
    this.#onPyodide.clear();
    void this.#moveToPyodide(this.#pyodide);
    if (this.#restarts++ < MOST_RESTARTS) this.#pyodide.begin();
    else this.#tellAll({ state: "failed", error: new LoadError(tr("Python has stopped answering.")) });
  }
}
