// Everything on a page that a learner can type into. It shows saved code, and never runs it.
import { setText } from "../dom.js";
import type { Figure } from "../figure/figure.ts";
import { findAll } from "../find.ts";
import { site } from "../site.js";
import { type Course, Exercise, KEY_PREFIX } from "./exercise.ts";
import { setUpFiles } from "./files.ts";
import { openLine } from "./line.ts";
import { LiveMath } from "./live-math.ts";
import { Playing } from "./playing.ts";
import { Runner } from "./runner.ts";
import { Store } from "./store.ts";

function fill(selector: string, text: string): void {
  for (const node of findAll(document, selector)) setText(node, text);
}

function setUpMath(figures: Figure[], store: Store): void {
  const math = new LiveMath(figures, store, new Runner(openLine));
  const games = math.panels.filter(({ figure }) => figure.root.dataset.keys).map((p) => new Playing(math, p, store));
  math.onStop = () => {
    for (const game of games) game.stopped();
  };
  store.onChange = () => {
    for (const game of games) game.refresh();
  };
}

/** Returns a way to ask whether an exercise on another page is passed. */
export function setUpLearner(figures: Figure[], course: Course | undefined): (exercise: string) => boolean {
  const store = new Store(
    () => localStorage,
    course?.learner,
    (note) => fill(".saving", note),
    site.lesson,
  );
  addEventListener("storage", ({ key }) => store.refresh(key));
  addEventListener("pageshow", ({ persisted }) => persisted && store.refresh()); // it heard nothing while it was away
  const runner = new Runner(openLine); // apart from the edited math's, so that stopping one leaves the other be
  for (const root of findAll(document, "[data-exercise]")) new Exercise(root, { store, runner, course });
  if (figures.length) setUpMath(figures, store);
  if (!document.querySelector("main textarea")) document.querySelector(".spare-work")?.remove();
  for (const root of findAll(document, ".your-work")) setUpFiles(root, store);
  const { onChange } = store;
  store.onChange = () => {
    onChange?.();
    dispatchEvent(new Event("hypot:saved"));
  };
  return (exercise) => Boolean(store.get(KEY_PREFIX + exercise).passed);
}
