// One exercise: its checks, its pass mark, and the way back from a Reset.

import { button, type Content, element, find, verbatim } from "../dom.ts";
import { tellHost } from "../embed/messages.ts";
import { codeOf } from "../record/code.ts";
import { exerciseId, type Item } from "../record/item.ts";
import type { LearnerRecord } from "../record/record.ts";
import { plain, tr } from "../tr.ts";
import { earlierCodeFold } from "./earlier.ts";
import { Hints } from "./hints.ts";
import type { Verdict } from "./messages.ts";
import type { Runner } from "./runner.ts";
import { Showing } from "./showing.ts";
import { traceOf } from "./trace.ts";
import { problemText, report, withCode } from "./words.ts";
import { Workbench } from "./workbench.ts";

function written({ summary, facts, advice, problem, steps }: Verdict): Content[] {
  const rows = facts.flatMap(([term, text]) => [element("dt", {}, term), verbatim("dd", text)]);
  return [
    element("p", { className: "outcome" }, ...withCode(summary)),
    rows.length ? element("dl", {}, ...rows) : "",
    ...(problem ? report(steps.length ? { ...problem, trace: "" } : problem) : []),
    advice && element("p", { className: "advice" }, ...withCode(advice)),
  ];
}

const spoken = ({ summary, sentence, problem, advice }: Verdict): string =>
  [summary, sentence, problem && problemText(problem), advice].filter(Boolean).join(" ").replaceAll("`", "");

export class Exercise {
  readonly #root: HTMLElement;
  readonly #record: LearnerRecord;
  readonly #runner: Runner;
  readonly #name: string;
  readonly #id: string;
  readonly #starter: string;
  readonly #bench: Workbench;
  readonly #hints: Hints;
  readonly #showing: Showing;
  readonly #undo: HTMLElement;
  /** The code that the verdict, the trace and the figure are about. */
  #judged: string | undefined;

  constructor(root: HTMLElement, record: LearnerRecord, runner: Runner) {
    this.#root = root;
    this.#record = record;
    this.#runner = runner;
    this.#name = root.dataset.exercise ?? "";
    this.#id = exerciseId(this.#name);
    this.#starter = find<HTMLTextAreaElement>(root, "textarea").defaultValue;
    this.#undo = find(root, ".undo");
    this.#hints = new Hints(root, record);
    this.#showing = new Showing(root, this.#name, runner);
    this.#bench = new Workbench(root, {
      runner,
      onChange: (code) => {
        this.#undo.replaceChildren(); // withdraws any Undo, which would erase the new code
        record.typed(this.#id, code);
        this.#markOutdated();
      },
      onRun: (code, current) => this.#check(code, current),
      onReset: () => this.#startAgain(),
    });
    record.watch(this.#id, (item) => this.#show(item));
    const source = { record, id: this.#id, starter: this.#starter };
    this.#undo.after(earlierCodeFold(source, () => this.#bench.focus(0)));
  }

  #show(item: Item): void {
    const code = codeOf(item) ?? this.#starter;
    if (code !== this.#bench.code) {
      this.#bench.cancel();
      this.#bench.code = code;
      this.#bench.colourWhenSeen();
      this.#showWorking();
      this.#undo.replaceChildren();
    }
    this.#root.toggleAttribute("data-passed", Boolean(item.passed));
    this.#hints.show(item);
  }

  #markOutdated(): void {
    find(this.#root, ".outdated").hidden = this.#judged === undefined || this.#judged === this.#bench.code;
  }

  /** With no verdict, what was shown of the last one goes. */
  #showWorking(verdict?: Verdict, code?: string): void {
    find(this.#root, ".working").replaceChildren(verdict?.steps.length ? traceOf(verdict.steps) : "");
    if (verdict?.layout && code !== undefined) this.#showing.open(code, verdict.layout);
    else this.#showing.close();
    this.#judged = code;
    this.#markOutdated();
  }

  #startAgain(): void {
    const { code } = this.#bench;
    if (code === this.#starter) return;
    this.#record.replaceCode(this.#id, undefined);
    const undo = button(tr("Undo"), () => {
      this.#record.replaceCode(this.#id, code);
      find(this.#root, "[data-reset]").focus();
    });
    this.#undo.replaceChildren(tr("The starter code is back."), undo);
  }

  async #check(code: string, current: () => boolean): Promise<void> {
    const verdict = await this.#runner.ask("exercise", { exercise: this.#name, code }, current).catch((error) => {
      if (current()) this.#showWorking();
      throw error;
    });
    if (!verdict || !current()) return;
    this.#bench.say(verdict.passed ? "passed" : "failed", written(verdict), spoken(verdict));
    this.#bench.print(verdict.printed);
    void this.#bench.mark(verdict.problem, code);
    this.#showWorking(verdict, code);
    const { passed } = verdict;
    const mistake = verdict.mistake || plain(verdict.advice);
    const shown = this.#hints.solutionShown || undefined;
    this.#record.tried(this.#id, { passed, code, shown, mistake: passed ? undefined : mistake });
    if (passed) tellHost({ subject: "hypot.passed", exercise: this.#name });
  }
}
