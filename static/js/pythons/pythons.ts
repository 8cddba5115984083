// Gives the figures their Pythons.

import { site } from "../site.js";
import { acrossDeploys } from "../start/deploys.ts";
import { layOutAfter } from "../start/settling.ts";
import type { Started } from "./micropython.ts";
import { startPyodide } from "./pyodide.ts";
import { Relay, type RelayedFigure } from "./relay.ts";

/** Resolves when Pyodide draws them all. */
export async function startFigures(figures: RelayedFigure[], { want, life, ...quick }: Started): Promise<void> {
  const { promise: answeredOrGone, resolve: onAnswer } = Promise.withResolvers<void>();
  quick.source.catch(() => onAnswer());
  layOutAfter(answeredOrGone);
  if (!figures.length) return life.abort();
  for (const figure of figures) void figure.seen.then(want);
  const start: typeof startPyodide = (...given) => acrossDeploys(() => startPyodide(...given));
  const alone = site.page === "figure" || site.page === "practice";
  await new Relay(figures, { ...quick, onAnswer, end: () => life.abort() }, start).run(alone);
}
