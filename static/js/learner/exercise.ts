// One exercise: its checks, its pass mark, and the way back from a Reset.
import { element } from "../dom.js";
import { tellHost } from "../embed/messages.ts";
import { find } from "../find.ts";
import { Hints } from "./hints.ts";
import type { Item } from "./items.ts";
import type { Verdict } from "./messages.ts";
import type { Runner } from "./runner.ts";
import { Showing } from "./showing.ts";
import type { Store } from "./store.ts";
import { button, type Content, problemText, report, ticked, verbatim } from "./words.ts";
import { Workbench } from "./workbench.ts";

export interface Course {
  learner: string;
  passed: Set<string>;
  pass(name: string, how: { solutionShown: boolean }): void;
}

export interface Surroundings {
  store: Store;
  runner: Runner;
  course: Course | undefined;
}

export const KEY_PREFIX = "exercise-";

function written({ summary, facts, advice, problem }: Verdict): Content[] {
  const rows = facts.flatMap(([term, text]) => [element("dt", {}, term), verbatim("dd", text)]);
  return [
    element("p", { className: "outcome" }, ...ticked(summary)),
    rows.length ? element("dl", {}, ...rows) : "",
    ...(problem ? report(problem) : []),
    advice && element("p", { className: "advice" }, ...ticked(advice)),
  ];
}

const spoken = ({ summary, sentence, problem, advice }: Verdict): string =>
  [summary, sentence, problem && problemText(problem), advice].filter(Boolean).join(" ").replaceAll("`", "");

export class Exercise {
  readonly #root: HTMLElement;
  readonly #around: Surroundings;
  readonly #name: string;
  readonly #key: string;
  readonly #starter: string;
  readonly #bench: Workbench;
  readonly #hints: Hints;
  readonly #showing: Showing;
  readonly #undo: HTMLElement;

  constructor(root: HTMLElement, around: Surroundings) {
    const { store, runner } = around;
    this.#root = root;
    this.#around = around;
    this.#name = root.dataset.exercise ?? "";
    this.#key = KEY_PREFIX + this.#name;
    this.#starter = find<HTMLTextAreaElement>(root, "textarea").defaultValue;
    this.#undo = find(root, ".undo");
    this.#hints = new Hints(root, (fields) => this.#save(fields));
    this.#showing = new Showing(root, this.#name, runner);
    this.#bench = new Workbench(root, {
      runner,
      onChange: (code) => {
        this.#undo.replaceChildren(); // it would now erase this
        store.update(this.#key, { code });
      },
      onRun: (code, current) => this.#check(code, current),
      onReset: () => this.#startAgain(),
    });
    store.watch(this.#key, (item) => this.#show(item));
  }

  #save(fields: Item): void {
    const { store } = this.#around;
    store.update(this.#key, fields);
    this.#show({ ...store.get(this.#key), code: fields.code ?? this.#bench.code });
  }

  #show(item: Item): void {
    const { course } = this.#around;
    const code = item.code ?? this.#starter;
    if (code !== this.#bench.code) {
      this.#bench.cancel();
      this.#bench.code = code;
      this.#bench.colourWhenSeen();
      this.#showing.close();
      this.#undo.replaceChildren();
    }
    // In a course, the course's record is the one that counts.
    this.#root.toggleAttribute("data-passed", course ? course.passed.has(this.#name) : Boolean(item.passed));
    this.#hints.show(item);
  }

  #startAgain(): void {
    const { code } = this.#bench;
    if (code === this.#starter) return;
    this.#save({ code: this.#starter });
    const undo = button("Undo", () => {
      this.#save({ code });
      find(this.#root, "[data-reset]").focus();
    });
    this.#undo.replaceChildren("The starter code is back.", undo);
  }

  async #check(code: string, current: () => boolean): Promise<void> {
    const { runner, store, course } = this.#around;
    const verdict = await runner.ask("exercise", { exercise: this.#name, code }, current).catch((error) => {
      if (current()) this.#showing.close();
      throw error;
    });
    if (!verdict || !current()) return;
    this.#bench.say(verdict.passed ? "passed" : "failed", written(verdict), spoken(verdict));
    this.#bench.print(verdict.printed);
    void this.#bench.mark(verdict.problem, code);
    if (verdict.layout) this.#showing.open(code, verdict.layout);
    else this.#showing.close();
    if (!verdict.passed) return;
    course?.pass(this.#name, { solutionShown: this.#hints.solutionShown });
    store.pass(this.#key);
    this.#save({});
    tellHost({ subject: "hypot.passed", exercise: this.#name });
  }
}
