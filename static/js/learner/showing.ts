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
  for (const [n, item] of items.entries()) {
    const copy = pattern.cloneNode(true) as HTMLElement;
    fill(copy, item, n);
    pattern.before(copy);
  }
  pattern.remove();
}

function fillIn(root: HTMLElement, figure: string, { hint, empty, aspect, handles, dragged, parameters }: Layout) {
  root.dataset.parameters = JSON.stringify(parameters);
  setText(find(root, ".hint"), empty ? tr("Move a slider, and your function runs again.") : hint);
  root.classList.toggle("no-picture", empty);
  find(root, ".shape").setAttribute("viewBox", `0 0 1 ${aspect}`);
  repeat(find(root, "[data-handle]"), handles, (knob, label, n) => {
    knob.dataset.handle = `${n}`;
    knob.ariaLabel = label;
  });
  repeat(find(root, ".slider"), Object.entries(parameters), (row, [name, spec]) => {
    const id = `${figure}-${name}`;
    const { label, low, high, step } = spec;
    row.hidden = !empty && dragged.includes(name);
    Object.assign(find(row, "label"), { htmlFor: id, textContent: label });
    Object.assign(find(row, "input"), { id, name, min: low, max: high, step, value: spec.default });
    setText(find(row, "span"), spec.default);
  });
}

/** Adds the figure to the exercise's `card`. Returns a function that takes it away. */
export function showRunning(card: HTMLElement, runner: Runner, code: string, layout: Layout): () => void {
  const { exercise = "" } = card.dataset;
  const template = find<HTMLTemplateElement>(card, "template");
  const root = find(document.importNode(template.content, true), "figure");
  fillIn(root, `run-${exercise}`, layout);
  template.after(root);
  const figure = new Figure(root, `run-${exercise}`);
  for (const event of ["pointerenter", "focusin"]) root.addEventListener(event, () => runner.warmUp());

  function giveUp(error: unknown): undefined {
    void figure.offer(undefined);
    figure.notices.fail(...whyNot(error));
  }
  const isShown = () => root.isConnected;
  const ask = (request: Request) => runner.ask("show", { exercise, code, request }, isShown).catch(giveUp);
  void figure.offer({ python: "pyodide", ask });
  return () => {
    void figure.offer(undefined);
    root.remove();
  };
}
