// One student's code and answers, in a dialog.

import { type Content, codeBlock, element, find, setText } from "../dom.ts";
import { isolateVectors, readable } from "../figure/typeset.ts";
import { isPythons, withCode } from "../learner/words.ts";
import { inEnglish } from "../start/explain.ts";
import { tr } from "../tr.ts";
import type { HandIn } from "./files.ts";
import { sign } from "./grid.ts";
import type { Task } from "./lesson.ts";
import { takeOutButton } from "./remarks.ts";
import type { Finding, Marked } from "./results.ts";
import type { Row } from "./roster.ts";

const LONGEST_CODE = 20_000; // characters
const MOST_ANSWERS = 100;

function outcome({ given, right, advice }: Marked): Content[] {
  if (!given) return [tr("Asked for the steps.")];
  const words = right
    ? tr("Answered {answer}: right.", { answer: given })
    : tr("Answered {answer}: wrong.", { answer: given });
  const verdict = element("strong", {}, isolateVectors(words));
  return [verdict, " ", ...withCode(advice)];
}

function answerList(answers: Marked[]): HTMLElement {
  const item = (answer: Marked) =>
    element("li", {}, element("p", {}, ...withCode(readable(answer.question))), element("p", {}, ...outcome(answer)));
  const more = answers.length > MOST_ANSWERS ? element("li", {}, tr("Only the first 100 are listed.")) : "";
  return element("ol", {}, ...answers.slice(0, MOST_ANSWERS).map(item), more);
}

function remarksOn({ skipped, fault, kind, advice }: Finding): Content[] {
  if (skipped) return [element("p", {}, tr("This was not run, because three of this student's other answers hung."))];
  const paragraph = (words: string) => element("p", {}, ...withCode(words));
  const faults = fault ? [isPythons(kind) ? element("p", {}, inEnglish(fault)) : paragraph(fault)] : [];
  return [...faults, advice ? paragraph(advice) : ""];
}

function entry(task: Task, row: Row): HTMLElement {
  const { tries = 0, hints = 0, codes } = row.work(task);
  const finding = row.findings?.get(task.id);
  const { code = codes[0], answers } = finding ?? {};
  const standing = row.standing(task);
  const values = { result: standing.words, tries, hints };
  const counts = tr("Result: {result}. By the file's own count, tries: {tries}; hints: {hints}.", values);
  return element(
    "div",
    { className: "entry" },
    element("h3", {}, sign(standing)[0], task.title),
    element("p", { className: "facts" }, counts),
    code ? codeBlock(code.slice(0, LONGEST_CODE)) : "",
    ...(finding ? remarksOn(finding) : []),
    answers?.length ? answerList(answers) : "",
  );
}

export function showPortfolio(
  dialog: HTMLDialogElement,
  row: Row,
  tasks: Task[],
  takeOut: (file: HandIn) => void,
): void {
  const touched = tasks.filter((task) => row.standing(task).result !== "untouched");
  const files = row.student.files.map((file) => element("li", {}, file.path, " ", takeOutButton(file, takeOut)));
  setText(find(dialog, "h2"), row.student.name);
  find(dialog, ".files").replaceChildren(...files);
  const entries = touched.map((task) => entry(task, row));
  find(dialog, ".entries").replaceChildren(...(entries.length ? entries : [tr("Nothing here has been tried.")]));
}
