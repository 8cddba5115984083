// An exercise's live figure. It is an ordinary figure, whose frames come from the learner's worker.

import { find, setText } from "../dom.ts";
import { Figure } from "../figure/figure.ts";
import type { Request } from "../figure/messages.ts";
import { tr } from "../tr.ts";
import type { Layout } from "./messages.ts";
import type { Runner } from "./runner.ts";
import { whyNot } from "./workbench.ts";

/** Puts a copy of a pattern in its place for each of the items. */
function repeat<Each>(pattern: HTMLElement, items: Each[], fill: (copy: HTMLElement, item: Each, n: number) => void) {
  pattern.replaceWith(
    ...items.map((item, n) => {
      const copy = pattern.cloneNode(true) as HTMLElement;
      fill(copy, item, n);
      return copy;
    }),
  );
}

export class Showing {
  readonly #template: HTMLTemplateElement;
  readonly #exercise: string;
  readonly #runner: Runner;
  #figure: Figure | undefined;

  constructor(root: HTMLElement, exercise: string, runner: Runner) {
    this.#template = find(root, "template");
    this.#exercise = exercise;
    this.#runner = runner;
  }

  close(): void {
    void this.#figure?.offer(undefined);
    this.#figure?.root.remove();
    this.#figure = undefined;
  }

  open(code: string, layout: Layout): void {
    this.close();
    const root = this.#build(layout);
    this.#template.after(root);
    const figure = new Figure(root, `run-${this.#exercise}`);
    this.#figure = figure;
    for (const event of ["pointerenter", "focusin"]) root.addEventListener(event, () => this.#runner.warmUp());
    const ask = async (request: Request) => {
      try {
        const question = { exercise: this.#exercise, code, request };
        return await this.#runner.ask("show", question, () => this.#figure === figure);
      } catch (error) {
        void figure.offer(undefined);
        figure.notices.fail(...whyNot(error));
        return undefined;
      }
    };
    void figure.offer({ python: "pyodide", ask });
  }

  #build({ hint, empty, aspect, handles, dragged, parameters }: Layout): HTMLElement {
    const root = find(document.importNode(this.#template.content, true), "figure");
    root.dataset.parameters = JSON.stringify(parameters);
    setText(find(root, ".hint"), empty ? tr("Move a slider, and your function runs again.") : hint);
    root.classList.toggle("no-picture", empty);
    find(root, ".shape").setAttribute("viewBox", `0 0 1 ${aspect}`);
    repeat(find(root, "[data-handle]"), handles, (knob, label, n) => {
      knob.dataset.handle = `${n}`;
      knob.ariaLabel = label;
    });
    repeat(find(root, ".slider"), Object.entries(parameters), (row, [name, spec]) => {
      const id = `run-${this.#exercise}-${name}`;
      const { label, low, high, step } = spec;
      row.hidden = !empty && dragged.includes(name);
      Object.assign(find(row, "label"), { htmlFor: id, textContent: label });
      Object.assign(find(row, "input"), { id, name, min: low, max: high, step, value: spec.default });
      setText(find(row, "span"), spec.default);
    });
    return root;
  }
}
