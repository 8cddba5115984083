// A figure's native controls, and the values that they show. They work before Python does.

import { find, findAll, onClick, setText } from "../dom.ts";
import { tr } from "../tr.ts";
import type { Change } from "./inputs.ts";
import type { Values } from "./messages.ts";
import { parse, type Query, refusal, type Spec, whatItTakes } from "./parameters.ts";
import { typeset } from "./typeset.ts";

interface Control {
  spec: Spec;
  input: HTMLInputElement;
}

export class Controls {
  /** Those in `data-values` have no control, and only the page's script sets them. */
  readonly values: Values;
  readonly #controls = new Map<string, Control>();
  readonly #onChange: (change: Change, isNew: boolean) => void;

  constructor(root: HTMLElement, onChange: (change: Change, isNew: boolean) => void) {
    this.#onChange = onChange;
    this.values = JSON.parse(root.dataset.values ?? "{}");
    for (const [name, spec] of Object.entries<Spec>(JSON.parse(root.dataset.parameters ?? "{}"))) {
      const input = find<HTMLInputElement>(root, `.controls [name="${name}"]`);
      this.#controls.set(name, { spec, input });
      this.values[name] = spec.default;
      for (const event of ["input", "change"]) input.addEventListener(event, () => this.#read(name, { spec, input }));
      if (spec.kind !== "Slider") continue;
      const restoreStep = () => input.setAttribute("step", `${spec.step}`);
      input.addEventListener("pointerdown", restoreStep);
      input.addEventListener("keydown", ({ key }) => /^(Arrow|Page|Home|End)/.test(key) && restoreStep());
    }
    onClick(root, "[data-set]", ({ dataset }) => this.set(JSON.parse(dataset.set ?? "{}")));
    onClick(root, "[data-swap]", ({ dataset }) => this.swap(dataset.swap?.split(" ") ?? []));
    for (const fieldset of findAll<HTMLFieldSetElement>(root, "fieldset[disabled]")) fieldset.disabled = false;
  }

  get atDefaults(): boolean {
    return [...this.#controls].every(([name, { spec }]) => this.values[name] === spec.default);
  }

  /** Takes values that `parse` has already checked. */
  set(values: Values): void {
    this.change(() => values);
  }

  swap([first, second]: string[]): void {
    this.change((values) => ({ [first]: values[second], [second]: values[first] }));
  }

  /** For values that depend on the others. */
  change(change: Change): void {
    const changed = Object.entries(change(this.values)).filter(([name, text]) => this.#put(name, text));
    this.#onChange(change, changed.length > 0);
  }

  spec(name: string): Spec | undefined {
    return this.#controls.get(name)?.spec;
  }

  /** Shows what Python has changed. */
  follow(values: Values): void {
    for (const [name, text] of Object.entries(values)) {
      if (text !== this.values[name]) this.#put(name, text);
    }
  }

  /** Sets the controls that the query names. An invalid value gives the default, and a message in the result. */
  configure(query: Query): string[] {
    const problems: string[] = [];
    const values: Values = {};
    for (const [name, { spec }] of this.#controls) {
      const asked = query.get(name);
      if (asked === undefined) continue;
      const text = parse(asked, spec);
      if (text === undefined) problems.push(refusal(name, spec));
      values[name] = text ?? spec.default;
    }
    this.set(values);
    return problems;
  }

  #put(name: string, text: string): boolean {
    const control = this.#controls.get(name);
    if (!control) return name in this.values && this.#keep(name, text);
    const { spec, input } = control;
    if (spec.kind === "Switch") input.checked = text === "1";
    else input.value = text;
    if (spec.kind === "Slider" && input.valueAsNumber !== Number(text)) {
      input.step = "any"; // a link may ask for a value between two steps, which the slider has just rounded
      input.value = text;
    }
    return this.#accept(name, control, text);
  }

  #read(name: string, control: Control): void {
    const { spec, input } = control;
    const text = parse(spec.kind === "Switch" ? String(input.checked) : input.value, spec);
    const used = text ?? this.values[name];
    const stillUsing = tr("Still using {value}.", { value: used });
    if (text === undefined) complain(input, `${whatItTakes(name, spec)} ${stillUsing}`);
    const isNew = text !== undefined && this.#accept(name, control, text);
    this.#onChange(() => ({ [name]: used }), isNew);
  }

  /** Says whether the value is new. */
  #keep(name: string, text: string): boolean {
    const changed = this.values[name] !== text;
    this.values[name] = text;
    return changed;
  }

  #accept(name: string, { spec, input }: Control, text: string): boolean {
    if (spec.kind === "Typed") complain(input, "");
    if (!this.#keep(name, text)) return false;
    if (spec.kind === "Slider") {
      const rounded = Number(Number(text).toPrecision(text.includes("e") ? 1 : 5));
      setText(input.nextElementSibling, typeset(rounded + spec.unit));
    }
    return true;
  }
}

function complain(input: HTMLInputElement, message: string): void {
  input.ariaInvalid = message ? "true" : null;
  setText(input.parentElement?.querySelector(".complaint"), message);
}
