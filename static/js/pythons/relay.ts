// Which Python draws each figure, and when Pyodide starts. MicroPython holds the place until Pyodide takes over.

import type { Figure } from "../figure/figure.ts";
import type { FrameSource, Request } from "../figure/messages.ts";
import { Attempts, type Start, type Status } from "../start/attempts.ts";
import { LoadError } from "../start/errors.ts";
import { within } from "../start/patience.ts";
import { tr } from "../tr.ts";

export const PATIENCE = 3000; // milliseconds for which a MicroPython that is on its way holds Pyodide back
export const SILENCE = 8000; // milliseconds without an answer, after which a worker is taken for dead
const MOST_RESTARTS = 2; // automatic ones, which a figure that hangs would otherwise cause without end

/** The parts of a figure that the relay uses. */
export type RelayedFigure = Pick<Figure, "name" | "visible" | "touched" | "seen" | "used" | "notices" | "offer">;

export interface Quick {
  figures: string[];
  source: Promise<FrameSource>;
  /** Called each time that a figure goes live on it. */
  onAnswer?(): void;
  end(): void;
}

/** One at a time, so that none waits behind a queue, and each time the one that ranks highest just then. */
function* byRank(figures: RelayedFigure[], rank: (figure: RelayedFigure) => number): Generator<RelayedFigure> {
  const waiting = [...figures];
  while (waiting.length) yield waiting.sort((a, b) => rank(b) - rank(a)).shift() as RelayedFigure;
}

/** A practice is touched as soon as it is given its seed, so for one that counts for nothing. */
function urgency({ name, touched, visible }: RelayedFigure): number {
  return Number(touched && !name.startsWith("practice/")) + 2 * Number(visible);
}

export class Relay {
  readonly #figures: RelayedFigure[];
  readonly #quick: Quick;
  readonly #startPyodide: Start<FrameSource>;
  #pyodide: Attempts<FrameSource>;
  #restarts = 0;
  readonly #leftToQuick = new Set<RelayedFigure>(); // drawn by MicroPython, or in its queue
  readonly #onQuick = new Set<RelayedFigure>();
  readonly #onPyodide = new Set<RelayedFigure>();
  #status: Status | undefined;

  constructor(figures: RelayedFigure[], quick: Quick, startPyodide: Start<FrameSource>) {
    this.#figures = figures;
    this.#quick = quick;
    this.#startPyodide = startPyodide;
    this.#pyodide = new Attempts(startPyodide, (status) => this.#tellAll(status));
  }

  /** Resolves when Pyodide draws every figure. An embed, being `alone`, may be one of many, and may never need it. */
  async run(alone: boolean): Promise<void> {
    const begin = () => this.#pyodide.begin();
    const quick = this.#figures.filter((figure) => this.#quick.figures.includes(figure.name));
    for (const figure of this.#figures) if (!quick.includes(figure)) void figure.seen.then(begin);
    if (alone) await Promise.any(this.#figures.map((figure) => figure.seen));
    const patience = setTimeout(begin, quick.length ? PATIENCE : 0);
    const answered = (figure: RelayedFigure) => {
      clearTimeout(patience);
      this.#quick.onAnswer?.();
      if (alone) void figure.used.then(begin);
      else begin();
    };
    if (quick.length) this.#startQuickly(quick, answered).catch(begin);
    await this.#takeOver(this.#pyodide);
  }

  #tellAll(status: Status): void {
    this.#status = status;
    for (const figure of this.#figures) this.#tell(figure);
  }

  #tell(figure: RelayedFigure): void {
    if (this.#status?.state === "failed" && this.#leftToQuick.has(figure)) return; // MicroPython is about to draw it, so the message would only flash
    if (this.#status) figure.notices.show(this.#status, () => void this.#pyodide.again());
  }

  async #startQuickly(figures: RelayedFigure[], answered: (figure: RelayedFigure) => void): Promise<void> {
    const source = await this.#quick.source;
    for (const figure of figures) this.#leftToQuick.add(figure);
    for (const figure of byRank(figures, urgency)) {
      if (this.#onPyodide.has(figure)) continue;
      this.#onQuick.add(figure);
      const ask = async (request: Request) =>
        (await within(SILENCE, source.ask(request)).catch(() => undefined)) ?? this.#giveUp(figure);
      await figure.offer({ python: source.python, ask });
      answered(figure);
    }
  }

  /** The figure then waits for Pyodide, which gets the input that MicroPython could not answer. */
  #giveUp(figure: RelayedFigure): undefined {
    this.#leftToQuick.delete(figure);
    if (!this.#onQuick.delete(figure)) return;
    void figure.offer(undefined);
    this.#tell(figure);
    this.#pyodide.begin();
  }

  /** A figure's first frame is slow, and a live one would stutter. So those go last, after a first frame unseen. */
  async #takeOver(pyodide: Attempts<FrameSource>): Promise<void> {
    const worker = await pyodide.ready;
    const ask = async (request: Request) => (await within(SILENCE, worker.ask(request))) ?? this.#restart(pyodide);
    const source = { python: worker.python, ask };
    const rank = (figure: RelayedFigure) => (this.#onQuick.has(figure) ? -1 - urgency(figure) : urgency(figure));
    for (const figure of byRank(this.#figures, rank)) {
      if (this.#onQuick.has(figure)) await source.ask({ figure: figure.name, values: {} }).catch(() => {});
      if (pyodide !== this.#pyodide) return;
      this.#onQuick.delete(figure);
      this.#onPyodide.add(figure);
      await figure.offer(source);
    }
    this.#quick.end();
  }

  /** The figures of a dead worker go back to their posters, and the next one gets the input that was waiting. */
  #restart(dead: Attempts<FrameSource>): undefined {
    if (dead !== this.#pyodide) return;
    dead.end();
    this.#pyodide = new Attempts(this.#startPyodide, (status) => this.#tellAll(status));
    for (const figure of this.#onPyodide) {
      this.#leftToQuick.delete(figure);
      void figure.offer(undefined);
    }
    this.#onPyodide.clear();
    void this.#takeOver(this.#pyodide);
    if (this.#restarts++ < MOST_RESTARTS) this.#pyodide.begin();
    else this.#tellAll({ state: "failed", error: new LoadError(tr("Python has stopped answering.")) });
  }
}
