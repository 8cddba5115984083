// An exercise's hints, one at a time, and its solution, which has a button of its own.

import { find, findAll, setText } from "../dom.ts";
import { type Item, stamp } from "../record/item.ts";
import type { LearnerRecord } from "../record/record.ts";
import { tr } from "../tr.ts";

export class Hints {
  readonly #root: HTMLElement;
  readonly #hints: HTMLElement[];
  readonly #solution: HTMLElement;
  readonly #next: HTMLElement;
  readonly #reveal: HTMLElement;
  #given = 0;

  constructor(root: HTMLElement, record: LearnerRecord) {
    this.#root = root;
    this.#hints = findAll(root, ".hints > p");
    this.#solution = find(root, ".hints > div");
    this.#next = find(root, "[data-hint]");
    this.#reveal = find(root, "[data-solution]");
    // The second click of a double click does nothing, whatever has come to lie under the pointer.
    this.#next.addEventListener("click", ({ detail }) => {
      if (detail > 1) return;
      record.add(root.id, { hints: Math.min(this.#given + 1, this.#hints.length) });
      this.#hints[this.#given - 1]?.focus();
    });
    this.#reveal.addEventListener("click", ({ detail }) => {
      if (detail > 1) return;
      const showing = this.#solution.classList.contains("given");
      const { passed, hidden } = record.get(root.id);
      const shown = !passed || undefined;
      record.add(root.id, { hints: this.#hints.length + 1, shown, hidden: stamp(showing, hidden) });
      if (!showing) this.#solution.focus();
    });
  }

  /** Whether the solution was ever shown, even if it is hidden again. */
  get solutionShown(): boolean {
    return this.#given > this.#hints.length;
  }

  show({ hints = 0, hidden }: Item): void {
    this.#given = hints;
    const showing = this.solutionShown && !hidden?.value;
    for (const [n, hint] of this.#hints.entries()) hint.classList.toggle("given", n < hints);
    this.#solution.classList.toggle("given", showing);
    this.#root.toggleAttribute("data-solution-shown", this.solutionShown);
    this.#next.hidden = hints >= this.#hints.length;
    this.#reveal.hidden = !this.#next.hidden;
    setText(this.#next, hints ? tr("Next hint") : tr("Hint"));
    setText(this.#reveal, showing ? tr("Hide the solution") : tr("Show the solution"));
  }
}
