// An exercise's hints, one at a time, and its solution, which has a button of its own.

import { find, findAll, setText } from "../dom.ts";
import { stamp } from "../record/item.ts";
import type { LearnerRecord } from "../record/record.ts";
import { tr } from "../tr.ts";

/** Returns a function that says whether the solution was ever shown, even if it is hidden again. */
export function setUpHints(root: HTMLElement, record: LearnerRecord): () => boolean {
  const [hints, solution] = [findAll(root, ".hints > p"), find(root, ".hints > div")];
  const [next, reveal] = [find(root, "[data-hint]"), find(root, "[data-solution]")];
  const given = () => record.get(root.id).hints ?? 0;
  const wasShown = () => given() > hints.length;

  // The second click of a double click does nothing, whatever has come to lie under the pointer.
  next.addEventListener("click", ({ detail }) => {
    if (detail > 1) return;
    record.add(root.id, { hints: Math.min(given() + 1, hints.length) });
    hints[given() - 1]?.focus();
  });
  reveal.addEventListener("click", ({ detail }) => {
    if (detail > 1) return;
    const showing = solution.classList.contains("given");
    const { passed, hidden } = record.get(root.id);
    record.add(root.id, { hints: hints.length + 1, shown: !passed || undefined, hidden: stamp(showing, hidden) });
    if (!showing) solution.focus();
  });
  record.watch(root.id, ({ hidden }) => {
    const showing = wasShown() && !hidden?.value;
    for (const [n, hint] of hints.entries()) hint.classList.toggle("given", n < given());
    solution.classList.toggle("given", showing);
    root.toggleAttribute("data-solution-shown", wasShown());
    next.hidden = given() >= hints.length;
    reveal.hidden = !next.hidden;
    setText(next, given() ? tr("Next hint") : tr("Hint"));
    setText(reveal, showing ? tr("Hide the solution") : tr("Show the solution"));
  });
  return wasShown;
}
