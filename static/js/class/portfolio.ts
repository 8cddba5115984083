// One student's code and answers, in a dialog.
import { element, setText } from "../dom.js";
import { readable } from "../figure/typeset.ts";
import { find } from "../find.ts";
import { type Content, ticked, verbatim } from "../learner/words.ts";
import { sign } from "./grid.ts";
import type { Task } from "./lesson.ts";
import { type Marked, RESULTS } from "./results.ts";
import type { Row } from "./roll.ts";

const LONGEST_CODE = 20_000; // characters
const MOST_ANSWERS = 100;

function outcome({ given, right, advice }: Marked): Content[] {
  if (!given) return ["Asked for the steps."];
  const verdict = element("strong", {}, right ? `Answered ${given}: right.` : `Answered ${given}: wrong.`);
  return [verdict, " ", ...ticked(advice)];
}

function answerList(answers: Marked[]): HTMLElement {
  const item = (answer: Marked) =>
    element("li", {}, element("p", {}, ...ticked(readable(answer.question))), element("p", {}, ...outcome(answer)));
  const more = answers.length > MOST_ANSWERS ? element("li", {}, "Only the first 100 are listed.") : "";
  return element("ol", {}, ...answers.slice(0, MOST_ANSWERS).map(item), more);
}

function entry(task: Task, row: Row): HTMLElement {
  const { tries = 0, hints = 0, codes } = row.work(task);
  const { code = codes[0], fault, advice, answers, skipped } = row.findings?.get(task.id) ?? {};
  const result = row.result(task);
  const facts = `Result: ${RESULTS[result][1]}. By the file's own count, tries: ${tries}; hints: ${hints}.`;
  const said = skipped ? ["This was not run, because three of this student's other answers hung."] : [fault, advice];
  return element(
    "div",
    { className: "entry" },
    element("h3", {}, sign(result)[0], task.title),
    element("p", { className: "facts" }, facts),
    code ? Object.assign(verbatim("pre", code.slice(0, LONGEST_CODE)), { tabIndex: 0 }) : "",
    ...said.map((words) => (words ? element("p", {}, ...ticked(words)) : "")),
    answers?.length ? answerList(answers) : "",
  );
}

export function showPortfolio(dialog: HTMLDialogElement, row: Row, tasks: Task[]): void {
  const touched = tasks.filter((task) => row.result(task) !== "untouched");
  const files = row.student.files.map(({ path }) => element("li", {}, path));
  setText(find(dialog, "h2"), row.student.name);
  find(dialog, ".files").replaceChildren(...files);
  const entries = touched.map((task) => entry(task, row));
  find(dialog, ".entries").replaceChildren(...(entries.length ? entries : ["Nothing here has been tried."]));
}
