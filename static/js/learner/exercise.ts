// One exercise: its checks, its pass mark, and the way back from a Reset.

import { button, type Content, element, find, findAll, verbatim } from "../dom.ts";
import { tellHost } from "../embed/messages.ts";
import { codeOf } from "../record/code.ts";
import type { LearnerRecord } from "../record/record.ts";
import { plain, tr } from "../tr.ts";
import { connect } from "./connection.ts";
import { earlierCodeFold } from "./earlier.ts";
import { setUpHints } from "./hints.ts";
import type { Verdict } from "./messages.ts";
import { Runner } from "./runner.ts";
import { showRunning } from "./showing.ts";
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

function setUpExercise(root: HTMLElement, record: LearnerRecord, runner: Runner): void {
  const { id } = root;
  const exercise = root.dataset.exercise ?? "";
  const starter = find<HTMLTextAreaElement>(root, "textarea").defaultValue;
  const undo = find(root, ".undo");
  const wasSolutionShown = setUpHints(root, record);
  const bench = new Workbench(root, { runner, onChange, onRun, onReset });
  let judged: string | undefined; // the code that the verdict, the trace and the figure are about
  let closeFigure: (() => void) | undefined;

  function markOutdated(): void {
    find(root, ".outdated").hidden = judged === undefined || judged === bench.code;
  }

  /** With no verdict, what was shown of the last one goes. */
  function showWorking(verdict?: Verdict, code?: string): void {
    find(root, ".working").replaceChildren(verdict?.steps.length ? traceOf(verdict.steps) : "");
    closeFigure?.();
    closeFigure = verdict?.layout ? showRunning(root, runner, code ?? "", verdict.layout) : undefined;
    judged = code;
    markOutdated();
  }

  function onChange(code: string): void {
    undo.replaceChildren(); // withdraws any Undo, which would erase the new code
    record.typed(id, code);
    markOutdated();
  }

  async function onRun(code: string, current: () => boolean): Promise<void> {
    const verdict = await runner.ask("exercise", { exercise, code }, current).catch((error) => {
      if (current()) showWorking();
      throw error;
    });
    if (!verdict || !current()) return;
    const { passed } = verdict;
    bench.say(passed ? "passed" : "failed", written(verdict), spoken(verdict));
    bench.print(verdict.printed);
    void bench.mark(verdict.problem, code);
    showWorking(verdict, code);
    const mistake = passed ? undefined : verdict.mistake || plain(verdict.advice);
    record.tried(id, { passed, code, shown: wasSolutionShown() || undefined, mistake });
    if (passed) tellHost({ subject: "hypot.passed", exercise });
  }

  function onReset(): void {
    const { code } = bench;
    if (code === starter) return;
    record.replaceCode(id, undefined);
    const bringBack = button(tr("Undo"), () => {
      record.replaceCode(id, code);
      find(root, "[data-reset]").focus();
    });
    undo.replaceChildren(tr("The starter code is back."), bringBack);
  }

  record.watch(id, (item) => {
    root.toggleAttribute("data-passed", Boolean(item.passed));
    const code = codeOf(item) ?? starter;
    if (code === bench.code) return;
    bench.cancel();
    bench.code = code;
    bench.colourWhenSeen();
    showWorking();
    undo.replaceChildren();
  });
  undo.after(earlierCodeFold(record, id, starter, () => bench.focus(0)));
}

function isNearTheWindow(root: HTMLElement): boolean {
  const { top, bottom } = root.getBoundingClientRect();
  return bottom > -innerHeight && top < 2 * innerHeight;
}

export function setUpExercises(record: LearnerRecord): void {
  const runner = new Runner(connect); // not the one that edited math uses, so that stopping one does not stop the other
  const roots = findAll(document, "[data-exercise]");
  for (const root of roots) setUpExercise(root, record, runner);
  // Keep an idle worker while the learner may be about to press Run. Of many embeds, only one has the focus.
  runner.needed = () => document.hasFocus() && roots.some(isNearTheWindow);
}
