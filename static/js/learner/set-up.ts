// Everything on a page that a learner can type code into. It shows saved code, and never runs it.
import { findAll } from "../dom.ts";
import type { Figure } from "../figure/figure.ts";
import type { LearnerRecord } from "../record/record.ts";
import { connect } from "./connection.ts";
import { Exercise } from "./exercise.ts";
import { LiveMath, mathModuleOf } from "./live-math.ts";
import { PlayOffer } from "./play-offer.ts";
import { Runner } from "./runner.ts";

function setUpMath(figures: Figure[], record: LearnerRecord): void {
  const math = new LiveMath(figures, record, new Runner(connect));
  const games = math.panels.filter(({ figure }) => figure.root.dataset.keys).map((p) => new PlayOffer(math, p, record));
  math.onStop = () => {
    for (const game of games) game.stopped();
  };
  record.onChange(() => {
    for (const game of games) game.refresh();
  });
}

function isNearTheWindow(root: HTMLElement): boolean {
  const { top, bottom } = root.getBoundingClientRect();
  return bottom > -innerHeight && top < 2 * innerHeight;
}

export function setUpLearner(figures: Figure[], record: LearnerRecord): void {
  const runner = new Runner(connect); // not the one that edited math uses, so that stopping one does not stop the other
  const roots = findAll(document, "[data-exercise]");
  if (!ONE_FIGURE) for (const root of roots) new Exercise(root, record, runner);
  // Keep an idle worker while the learner may be about to press Run. Of many embeds, only one has the focus.
  runner.needed = () => document.hasFocus() && roots.some(isNearTheWindow);
  for (const module of new Set(figures.map(mathModuleOf))) {
    const sharing = figures.filter((figure) => mathModuleOf(figure) === module);
    setUpMath(sharing, record);
  }
}
