// Starts the figures' Pythons, as early as while the page's head is parsed.

import { site } from "../site.js";
import { acrossDeploys } from "../start/deploys.ts";
import { layOutAfter } from "../start/settling.ts";
import { startMicroPython } from "./micropython.ts";
import { startPyodide } from "./pyodide.ts";
import { Relay, type RelayedFigure } from "./relay.ts";

/** Starts MicroPython. Call the result once the figures exist: it resolves when Pyodide draws them all. */
export function startPythons(): (figures: RelayedFigure[]) => Promise<void> {
  const { quick, archive = "", practiceArchive } = document.currentScript?.dataset ?? {};
  const names = quick?.split(" ") ?? [];
  const absolute = (path: string) => new URL(path, location.href).href;
  const from = {
    runtime: site.runtime,
    archive: absolute(archive),
    practice: practiceArchive && absolute(practiceArchive),
  };
  const alone = site.page === "figure" || site.page === "practice";
  const life = new AbortController();
  const { promise: wanted, resolve: want } = Promise.withResolvers<void>();
  if (!alone || window.parent === window) want();
  const source = names.length ? startMicroPython(from, wanted, life.signal) : Promise.reject();
  source.catch(() => life.abort());
  const { promise: answeredOrGone, resolve: onAnswer } = Promise.withResolvers<void>();
  life.signal.addEventListener("abort", () => onAnswer());
  if (!site.scorm) layOutAfter(answeredOrGone); // a course scrolls to its bookmark, which needs the whole page
  const start: typeof startPyodide = (...given) => acrossDeploys(() => startPyodide(...given));
  return async (figures) => {
    if (!figures.length) return life.abort();
    for (const figure of figures) void figure.seen.then(want);
    await new Relay(figures, { figures: names, source, onAnswer, end: () => life.abort() }, start).run(alone);
  };
}
