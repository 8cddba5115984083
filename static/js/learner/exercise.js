// One exercise: its checks, its hints and its pass mark.
import { Canvas } from "../canvas.js";
import { element } from "../dom.js";
import { tellHost } from "../frame.js";
import { Workbench, ticked, undoButton } from "./workbench.js";

export class Exercise {
  constructor(root, { store, runner, course, onProgress }) {
    Object.assign(this, { root, store, runner, course, onProgress });
    this.name = root.dataset.exercise;
    this.key = `exercise-${this.name}`;
    this.starter = root.querySelector("textarea").defaultValue;
    this.hints = [...root.querySelectorAll(".hints > *")];
    this.hintButton = root.querySelector("[data-hint]");
    this.bench = new Workbench(root, {
      runner,
      onChange: (code) => store.update(this.key, { code }),
      onRun: (code, current) => this.check(code, current),
      onReset: () => this.startAgain(),
    });
    this.hintButton.addEventListener("click", () => {
      const hints = Math.min((store.get(this.key).hints ?? 0) + 1, this.hints.length);
      this.save({ hints });
      this.hints[hints - 1].focus();
    });
    store.watch(this.key, (item) => this.show(item));
  }

  save(fields) {
    this.store.update(this.key, fields);
    this.show({ ...this.store.get(this.key), code: fields.code ?? this.bench.code });
  }

  show({ code = this.starter, passed = false, hints = 0 }) {
    if (code !== this.bench.code) this.bench.say("");
    this.bench.code = code;
    // In a course, the course's record is the one that counts.
    this.root.toggleAttribute("data-passed", this.course ? this.course.passed.has(this.name) : passed);
    this.hints.forEach((hint, n) => hint.classList.toggle("given", n < hints));
    this.hintButton.hidden = hints >= this.hints.length;
    this.hintButton.textContent = hints === this.hints.length - 1 ? "Show the solution" : hints ? "Next hint" : "Hint";
    this.onProgress();
  }

  startAgain() {
    const { code } = this.bench;
    if (code === this.starter) return;
    this.bench.turn = undefined;
    this.save({ code: this.starter });
    this.bench.say("", "The starter code is back. ", undoButton(() => this.save({ code })));
  }

  async check(code, current) {
    const verdict = await this.runner.ask({ kind: "exercise", exercise: this.name, code }, current);
    if (!current()) return;
    const facts = verdict.facts.flatMap(([term, text]) => [element("dt", {}, term), element("dd", {}, text)]);
    const words = [
      element("p", { className: "outcome" }, ...ticked(verdict.summary)),
      facts.length ? element("dl", {}, ...facts) : "",
      ...(verdict.problem ? Workbench.report(verdict.problem) : []),
      verdict.advice && element("p", {}, ...ticked(verdict.advice)),
    ];
    const picture = verdict.drawing && (this.sketch ??= this.createSketch()).canvas;
    this.bench.say(verdict.passed ? "passed" : "failed", element("div", {}, ...words), picture);
    if (picture) this.sketch.show(JSON.parse(verdict.drawing));
    this.bench.print(verdict.printed);
    this.bench.mark(verdict.problem, code);
    if (!verdict.passed) return;
    this.course?.pass(this.name);
    this.save({ passed: true });
    tellHost({ subject: "hypot.passed", exercise: this.name });
  }

  createSketch() {
    return new Canvas(element("canvas", { role: "img", ariaLabel: "A picture of the input that fails" }));
  }
}
