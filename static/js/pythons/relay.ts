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

/** Resolves when Pyodide draws every figure. An embed (`alone`) starts Pyodide only once it needs it. */
export async function relay(
  figures: RelayedFigure[],
  microPython: MicroPython,
  start: Start<FrameSource>,
  alone: boolean,
): Promise<void> {
  const givenToMicroPython = new Set<RelayedFigure>(); // drawn by MicroPython, or in its queue
  const onMicroPython = new Set<RelayedFigure>();
  const onPyodide = new Set<RelayedFigure>();
  let pyodide = new Attempts(start, tellAll);
  let restarts = 0;
  let status: Status | undefined;

  const begin = () => pyodide.begin();
  const quick = figures.filter((figure) => microPython.figures.includes(figure.name));
  for (const figure of figures) if (!quick.includes(figure)) void figure.seen.then(begin);
  if (alone) await Promise.any(figures.map((figure) => figure.seen));
  const headStart = setTimeout(begin, quick.length ? HEAD_START : 0);
  if (quick.length) drawOnMicroPython().catch(begin);
  await moveToPyodide(pyodide);

  function tellAll(news: Status): void {
    status = news;
    for (const figure of figures) tell(figure);
  }

  function tell(figure: RelayedFigure): void {
    // MicroPython is about to draw this figure, so a message that Pyodide has failed would only flash.
    if (status?.state === "failed" && givenToMicroPython.has(figure)) return;
    if (status) figure.notices.show(status, () => void pyodide.again());
  }

  async function drawOnMicroPython(): Promise<void> {
    const source = await microPython.source;
    for (const figure of quick) givenToMicroPython.add(figure);
    for (const figure of byRank(quick, urgency)) {
      if (onPyodide.has(figure)) continue;
      onMicroPython.add(figure);
      const ask = async (request: Request) =>
        (await within(ANSWER_TIMEOUT, source.ask(request)).catch(() => undefined)) ?? giveUp(figure);
      await figure.offer({ python: source.python, ask });
      clearTimeout(headStart);
      microPython.onAnswer?.();
      if (alone) void figure.used.then(begin);
      else begin();
    }
  }

  /** MicroPython has failed this figure, so it waits for Pyodide, which gets the unanswered input. */
  function giveUp(figure: RelayedFigure): undefined {
    givenToMicroPython.delete(figure);
    if (!onMicroPython.delete(figure)) return;
    void figure.offer(undefined);
    tell(figure);
    pyodide.begin();
  }

  /** A figure's first frame is slow, so one that is live on MicroPython goes last, after a hidden warm-up frame. */
  async function moveToPyodide(attempts: Attempts<FrameSource>): Promise<void> {
    const worker = await attempts.ready;
    const ask = async (request: Request) => (await within(ANSWER_TIMEOUT, worker.ask(request))) ?? restart(attempts);
    const source = { python: worker.python, ask };
    const rank = (figure: RelayedFigure) => (onMicroPython.has(figure) ? -1 - urgency(figure) : urgency(figure));
    for (const figure of byRank(figures, rank)) {
      if (onMicroPython.has(figure)) await source.ask({ figure: figure.name, values: {} }).catch(() => {});
      if (attempts !== pyodide) return;
      onMicroPython.delete(figure);
      onPyodide.add(figure);
      await figure.offer(source);
    }
    microPython.end();
  }

  /** Replaces a dead worker. Its figures show their posters meanwhile, and keep their unanswered input. */
  function restart(dead: Attempts<FrameSource>): undefined {
    if (dead !== pyodide) return;
    dead.end();
    pyodide = new Attempts(start, tellAll);
    for (const figure of onPyodide) {
      givenToMicroPython.delete(figure);
      void figure.offer(undefined);
    }
    onPyodide.clear();
    void moveToPyodide(pyodide);
    if (restarts++ < MOST_RESTARTS) pyodide.begin();
    else tellAll({ state: "failed", error: new LoadError(tr("Python has stopped answering.")) });
  }
}
