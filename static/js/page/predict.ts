// Keeps the answers that were chosen in each Predict. Without script they still open, but are not remembered.

import { findAll } from "../dom.ts";
import { hash } from "../record/hash.ts";
import type { Item } from "../record/item.ts";
import type { LearnerRecord } from "../record/record.ts";

const choicesIn = (item: Item) => new Set(item.answers?.map(({ choice }) => choice));

export function setUpPredict(root: HTMLElement, record: LearnerRecord): void {
  const folds = findAll<HTMLDetailsElement>(root, ".answer");
  // The id comes from the words, so that no answer is shown under a question that has since been changed or moved.
  // A translated page has the original's too.
  const words = findAll(root, ":scope > p:first-child, .answer > summary").map(({ textContent }) => textContent);
  const id = `predict-${hash((root.dataset.original ?? words.join()).replace(/\s+/g, " ")).toString(36)}`;
  let chosen = new Set<unknown>();

  for (const [choice, fold] of folds.entries()) {
    // Not `toggle`, which also comes when a fold is opened for print.
    fold.querySelector("summary")?.addEventListener("click", () => {
      if (fold.open || chosen.has(choice)) return;
      chosen.add(choice);
      record.add(id, { answer: { choice, right: fold.classList.contains("right") } });
    });
  }
  record.watch(id, (item) => {
    const now = choicesIn(item);
    for (const [choice, fold] of folds.entries()) {
      if (now.has(choice) !== chosen.has(choice)) fold.open = now.has(choice);
    }
    chosen = now;
  });
}
