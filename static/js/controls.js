// A figure's native controls. They work before Python is live, and hold each parameter as text in its plain form.
import { setText } from "./dom.js";
import { parse, takes } from "./parameters.js";

export class Controls {
  constructor(root, onChange) {
    this.specs = JSON.parse(root.dataset.parameters);
    this.onChange = onChange;
    this.values = {};
    this.inputs = {};
    for (const [name, spec] of Object.entries(this.specs)) {
      const input = (this.inputs[name] = root.querySelector(`.controls [name="${name}"]`));
      this.values[name] = spec.default;
      for (const event of ["input", "change"]) input.addEventListener(event, () => this.read(name));
      if (spec.kind === "Slider") {
        for (const event of ["pointerdown", "keydown"]) {
          input.addEventListener(event, ({ key }) => this.restoreStep(name, key));
        }
      }
    }
    for (const button of root.querySelectorAll("[data-set]")) {
      button.addEventListener("click", () => {
        for (const [name, text] of Object.entries(JSON.parse(button.dataset.set))) this.set(name, text);
      });
    }
    for (const fieldset of root.querySelectorAll("fieldset[disabled]")) fieldset.disabled = false;
  }

  get atDefaults() {
    return Object.entries(this.specs).every(([name, spec]) => this.values[name] === spec.default);
  }

  set(name, text) {
    const [input, spec] = [this.inputs[name], this.specs[name]];
    if (spec.kind === "Switch") input.checked = text === "1";
    else {
      // A link may ask for a value between two steps, which a stepped slider would round.
      if (spec.kind === "Slider") {
        input.step = Number((Math.round(text / spec.step) * spec.step).toFixed(9)) === Number(text) ? spec.step : "any";
      }
      input.value = text;
    }
    this.accept(name, text);
  }

  restoreStep(name, key) {
    if (key === undefined || /^(Arrow|Page|Home|End)/.test(key)) this.inputs[name].step = this.specs[name].step;
  }

  read(name) {
    const [input, spec] = [this.inputs[name], this.specs[name]];
    const text = parse(spec.kind === "Switch" ? String(input.checked) : input.value, spec);
    if (text !== undefined) this.accept(name, text);
    else this.complain(name, `${name} takes ${takes(spec)}. Still using ${this.values[name]}.`);
  }

  complain(name, message) {
    const input = this.inputs[name];
    input.ariaInvalid = message ? "true" : null;
    setText(input.closest(".control").querySelector(".complaint"), message);
  }

  accept(name, text) {
    const [input, spec] = [this.inputs[name], this.specs[name]];
    if (spec.kind === "Typed") this.complain(name, "");
    if (this.values[name] === text) return;
    this.values[name] = text;
    if (spec.kind === "Slider") {
      setText(input.nextElementSibling, Number(Number(text).toPrecision(text.includes("e") ? 1 : 5)) + spec.unit);
    }
    this.onChange(name, text);
  }

  // Sets what the query names. What it named last time and no longer does goes back to its default.
  // Returns [name, what it takes, what it got] for each value that cannot be meant.
  configure(query) {
    const problems = [];
    for (const [name, spec] of Object.entries(this.specs)) {
      const asked = query.get(name);
      const text = asked === undefined ? spec.default : parse(asked, spec);
      if (text === undefined) problems.push([name, takes(spec), spec.default]);
      if (asked !== this.query?.get(name)) this.set(name, text ?? spec.default);
    }
    this.query = query;
    return problems;
  }
}
