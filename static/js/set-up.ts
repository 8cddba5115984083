// What every page sets up: its figures, the learner's work, and then the Pythons. Saved code is shown, and never run.
import { findAll } from "./dom.ts";
import { fitFrame } from "./embed/frame.ts";
import { serveHost } from "./embed/messages.ts";
import { Figure } from "./figure/figure.ts";
import { type Query, readQuery, refusal, switchValue } from "./figure/parameters.ts";
import { setUpMath } from "./learner/live-math.ts";
import { showWhoseWork } from "./learner/names.ts";
import { Sitting } from "./learner/sitting.ts";
import { setUpYourWork } from "./learner/your-work.ts";
import { keepOffline } from "./offline/keep.ts";
import { setUpLanguages } from "./page/languages.ts";
import type { Card } from "./practice/card.ts";
import { startPyodide } from "./pythons/pyodide.ts";
import { relay } from "./pythons/relay.ts";
import type { Assigned } from "./record/file.ts";
import { LearnerRecord } from "./record/record.ts";
import { setUpProjector } from "./share/present.ts";
import { setUpSharing } from "./share/share.ts";
import { offerNextSlide } from "./share/slides.ts";
import { site } from "./site.js";
import { acrossDeploys } from "./start/deploys.ts";
import { setTheme } from "./theme.ts";

const html = document.documentElement;
export const record = new LearnerRecord(site.lesson);

export function setUpFigures(): Figure[] {
  const figures = findAll(document, "figure[data-figure]").map((root) => new Figure(root));
  window.hypot.surfaces = figures;
  setUpSharing(figures);
  setUpLanguages();
  offerNextSlide();
  return figures;
}

export function setUpWork(figures: Figure[], assigned?: Assigned, inCourse = false): void {
  const sitting = inCourse ? undefined : new Sitting(record);
  addEventListener("storage", ({ key }) => key && record.refresh([key]));
  // A page that comes back from the browser's history has missed other tabs' changes.
  addEventListener("pageshow", ({ persisted }) => persisted && record.refresh());
  setUpMath(figures, record);
  setUpYourWork(record, assigned, sitting);
  if (sitting) showWhoseWork(sitting, Boolean(assigned));
}

/** Sets what the page's link names, and later what its host asks for. */
export function followQuery(figures: Figure[], cards: Card[] = []): void {
  const [project] = figures.map(setUpProjector);

  function configure(query: Query): void {
    if (!query.size) return;
    const problems = setTheme(query.get("theme"));
    const [code, present] = ["code", "present"].map((name) => {
      const text = query.get(name);
      if (text !== undefined && !switchValue(text)) problems.push(refusal(name, { kind: "Switch", default: "0" }));
      return text === undefined ? undefined : switchValue(text) === "1";
    });
    if (present !== undefined && site.page === "figure") project(present);
    if (present !== undefined && site.page === "practice") html.classList.toggle("enlarged", present);
    for (const figure of figures) figure.configure(query, code, problems);
    for (const card of cards) card.configure(query, problems);
    for (const { canvas } of [...figures, ...cards.map((card) => card.figure)]) canvas.restyle();
  }

  configure(readQuery(location.search));
  if (html.classList.contains("framed")) {
    fitFrame(figures[0]);
    serveHost(figures[0], configure);
  }
  html.classList.remove("parsing");
}

/** `onLive` is called when MicroPython has drawn a figure, or has failed. */
export async function startPythons(figures: Figure[], onLive = () => {}): Promise<void> {
  const { want, life, ...quick } = window.hypot.microPython;
  const start: typeof startPyodide = (...given) => acrossDeploys(() => startPyodide(...given));
  quick.source.catch(onLive);
  for (const figure of figures) void figure.seen.then(want);
  const microPython = { ...quick, onAnswer: onLive, end: () => life.abort() };
  if (figures.length) await relay(figures, microPython, start, site.page === "figure" || site.page === "practice");
  else life.abort();
  await keepOffline();
}
