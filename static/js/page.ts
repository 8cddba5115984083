// The entry point. It is a classic script, as head.ts is, because module scripts do not load from file:// or in a
// sandbox without CORS, and those are just the places where a learner needs a message.

import { findAll } from "./dom.ts";
import { fitFrame } from "./embed/frame.ts";
import { serveHost } from "./embed/messages.ts";
import { Figure } from "./figure/figure.ts";
import { type Query, readQuery, refusal, switchValue } from "./figure/parameters.ts";
import { setUpPresses } from "./figure/presses.ts";
import { keepOffline } from "./offline/keep.ts";
import { foldOptional, keepAssigned } from "./page/assignment.ts";
import { setUpEngine } from "./page/engine.ts";
import { setUpLanguages } from "./page/languages.ts";
import { Card } from "./practice/card.ts";
import { startFigures } from "./pythons/pythons.ts";
import { Projector } from "./share/present.ts";
import { setUpSharing } from "./share/share.ts";
import { offerNextSlide } from "./share/slides.ts";
import { site } from "./site.js";
import { setUpTeachers } from "./teachers/teachers.ts";
import { setTheme } from "./theme.ts";
import { setUpWork } from "./work.ts";

const html = document.documentElement;
const query = readQuery(location.search);

/** Sets what the query names, and nothing else. */
function configure(figures: Figure[], projectors: Projector[], cards: Card[], query: Query): void {
  if (!query.size) return;
  const problems = setTheme(query.get("theme"));
  const [code, present] = ["code", "present"].map((name) => {
    const text = query.get(name);
    if (text !== undefined && !switchValue(text)) problems.push(refusal(name, { kind: "Switch", default: "0" }));
    return text === undefined ? undefined : switchValue(text) === "1";
  });
  if (present !== undefined && site.page === "figure") projectors[0].ask(present);
  for (const figure of figures) {
    figure.configure(query, code, problems);
    figure.canvas.restyle();
  }
  if (present !== undefined && site.page === "practice") html.classList.toggle("enlarged", present);
  for (const card of cards) {
    card.configure(query, problems);
    card.figure.canvas.restyle();
  }
}

async function setUp(): Promise<void> {
  setUpLanguages();
  const assigned = ONE_FIGURE ? undefined : keepAssigned(query);
  if (!ONE_FIGURE) foldOptional();
  if (!ONE_FIGURE) setUpEngine(query);
  const figures = findAll(document, "figure[data-figure]").map((root) => new Figure(root));
  window.hypot.surfaces = figures;
  const projectors = figures.map((figure) => new Projector(figure));
  setUpSharing(figures);
  if (!ONE_FIGURE && site.page === "teachers") setUpTeachers();
  else offerNextSlide();
  const record = site.page === "teachers" ? undefined : setUpWork(figures, assigned);
  const cards = !ONE_FIGURE && record ? findAll(document, "[data-practice]").map((root) => new Card(root, record)) : [];
  configure(figures, projectors, cards, query);
  if (!ONE_FIGURE) setUpPresses(figures);
  if (html.classList.contains("framed")) {
    fitFrame(figures[0]);
    serveHost(figures[0], (query: Query) => configure(figures, projectors, cards, query));
  }
  html.classList.remove("parsing");
  await startFigures([...figures, ...cards.map((card) => card.figure)], window.hypot.microPython);
  await keepOffline();
}

void setUp();
