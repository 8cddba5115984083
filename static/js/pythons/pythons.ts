// The page's Pythons, from the moment that its head is parsed.

import { site } from "../site.js";
import { acrossDeploys } from "../start/deploys.ts";
import { layOutAfter } from "../start/settling.ts";
import { startMicroPython } from "./micropython.ts";
import { startPyodide } from "./pyodide.ts";
import { Relay, type RelayedFigure } from "./relay.ts";

/** Sets MicroPython going. Returns what to call when the figures exist, which resolves when Pyodide draws them. */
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
  if (!site.scorm) layOutAfter(answeredOrGone); // a course has a bookmark to go to
  const start: typeof startPyodide = (...given) => acrossDeploys(() => startPyodide(...given));
  return async (figures) => {
    if (!figures.length) return life.abort();
    for (const figure of figures) void figure.seen.then(want);
    await new Relay(figures, { figures: names, source, onAnswer, end: () => life.abort() }, start).run(alone);
  };
}
