// The places where an answer is given: boxes to type in, or targets to pick in the picture.

import { element, find, findAll } from "../dom.ts";
import type { Frame } from "../figure/messages.ts";
import { tr } from "../tr.ts";
import { readBoxes, Unreadable } from "./typed.ts";

export class Boxes {
  readonly #boxes: HTMLInputElement[];

  constructor(root: HTMLElement, onEdit: (edited: number[], texts: string[]) => void) {
    this.#boxes = findAll(root, ".box input");
    for (const [n, box] of this.#boxes.entries()) {
      box.addEventListener("input", (event) => {
        const filledAll = (event as InputEvent).inputType === "insertFromPaste" && this.#spread(box);
        onEdit(filledAll ? [...this.#boxes.keys()] : [n], this.#texts);
      });
      const sign = find(box.parentElement as HTMLElement, "[data-sign]");
      sign.addEventListener("pointerdown", (event) => event.preventDefault()); // the phone's keyboard stays open
      sign.addEventListener("click", () => {
        const text = box.value.trim();
        box.value = /^[-−]/.test(text) ? text.slice(1) : `−${text}`;
        box.focus();
        onEdit([n], this.#texts);
      });
    }
  }

  /** How many numbers an answer has. */
  get size(): number {
    return this.#boxes.length;
  }

  get #texts(): string[] {
    return this.#boxes.map((box) => box.value);
  }

  read(): number[] | Unreadable {
    return readBoxes(this.#texts);
  }

  /** An empty answer clears it. With `only`, the other boxes stay as they are. */
  write(answer: number[], only?: Set<number>): void {
    for (const [n, box] of this.#boxes.entries()) {
      const text = `${answer[n] ?? ""}`.replace(/^-/, "−");
      if ((only && !only.has(n)) || box.value === text) continue;
      box.value = text;
      if (box === document.activeElement) box.select(); // or what the learner is about to type would be added to it
    }
  }

  /** If a whole vector was pasted into this box, each box gets its part. Says whether it was. */
  #spread(box: HTMLInputElement): boolean {
    const vector = readBoxes(this.#boxes.map((each) => (each === box ? box.value : "")));
    if (this.size === 1 || vector instanceof Unreadable) return false;
    this.write(vector);
    return true;
  }

  focus(): void {
    this.#boxes[0].focus({ preventScroll: true });
  }
}

export class Targets {
  readonly #group: HTMLElement;
  readonly #onEdit: () => void;

  constructor(group: HTMLElement, onEdit: () => void) {
    this.#group = group;
    this.#onEdit = onEdit;
  }

  get #targets(): HTMLElement[] {
    return findAll(this.#group, "[data-target]");
  }

  get size(): number {
    return this.#targets.length;
  }

  read(): number[] | Unreadable {
    const picks = this.#targets.map((target) => Number(target.ariaChecked === "true"));
    return picks.includes(1) ? picks : new Unreadable(tr("Pick at least one in the picture first."));
  }

  write(answer: number[]): void {
    for (const [n, target] of this.#targets.entries()) target.setAttribute("aria-checked", `${answer[n] === 1}`);
  }

  arrange({ readouts }: Frame): void {
    this.#group.replaceChildren();
    for (let n = 0; `target${n}` in readouts; n++) {
      const [place, label] = readouts[`target${n}`];
      const [x, y] = place.split(" ").map(Number);
      const target = element("button", { type: "button", role: "checkbox", ariaLabel: label, ariaChecked: "false" });
      target.dataset.target = `${n}`;
      target.style.translate = `${x * 100}cqw ${y * 100}cqw`;
      target.addEventListener("click", () => {
        target.ariaChecked = `${target.ariaChecked !== "true"}`;
        this.#onEdit();
      });
      this.#group.append(target);
    }
  }

  focus(): void {
    this.#targets[0]?.focus({ preventScroll: true });
  }
}
