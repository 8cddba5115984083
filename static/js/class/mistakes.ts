// The commonest mistakes in a class, each with an example that has no name on it.
import { plainName } from "../record/people.ts";
import type { ExerciseTask, PracticeTask, Task } from "./lesson.ts";
import type { Marked } from "./results.ts";
import type { Row } from "./roster.ts";
import { namesOf } from "./students.ts";

export interface Mistake {
  title: string;
  figure: string;
  rows: Set<Row>;
  /** Where the example comes from. */
  task: Task;
  code?: string;
  answer?: Marked;
}

type Occurrence = [key: string, mistake: Omit<Mistake, "rows">];

const DOCSTRING = /^[ \t]*("""|''')[\s\S]*?\1/gm;
/** Never replaced: a student may be called Max, and `max(…)` in their code must stay. */
const PYTHONS_OWN = new Set("abs all and any def del for len max min not pow sum else math range round".split(" "));

/** Replaces each word that is part of one of the names with "name". */
function withoutNames(text: string, names: string[]): string {
  const parts = names.flatMap((name) => plainName(name).split(" "));
  const isName = (word: string) => word.length > 2 && parts.includes(plainName(word)) && !PYTHONS_OWN.has(word);
  return text.replace(/\p{L}+/gu, (word) => (isName(word) ? "name" : word));
}

/** Comments and docstrings go too. */
export function anonymousCode(code: string, names: string[]): string {
  const lines = code.replace(DOCSTRING, "").split("\n");
  const bare = lines.map((line) => line.replace(/#.*/, "").trimEnd()).filter(Boolean);
  return withoutNames(bare.join("\n"), names);
}

/** Advice quotes the student's code in backticks. The rest is our own sentence, and stays. */
export const anonymousAdvice = (advice: string, names: string[]): string =>
  advice.replace(/`[^`]*`/g, (quoted) => withoutNames(quoted, names));

/** The mistake in their latest code. If that has none, the last listed mistake that their file records. */
function inCode(task: ExerciseTask, row: Row): Occurrence[] {
  const { passed, advice, code = "" } = row.findings?.get(task.id) ?? {};
  const about = { task, figure: task.figure };
  const names = namesOf(row.student);
  if (advice && !passed) {
    const title = anonymousAdvice(advice, names);
    return [[`${task.id} ${title}`, { ...about, title, code: anonymousCode(code, names) }]];
  }
  const told = row.work(task).mistake?.value ?? "";
  if (!Object.hasOwn(task.advice, told)) return [];
  return [[`${task.id} ${task.advice[told]}`, { ...about, title: task.advice[told] }]];
}

function inAnswers(task: PracticeTask, row: Row): Occurrence[] {
  const named = (row.findings?.get(task.id)?.answers ?? []).filter(({ mistake }) => task.mistakes[mistake]);
  return named.map((answer) => [answer.mistake, { ...task.mistakes[answer.mistake], task, answer }]);
}

/** Sorted by how many students made each. A student counts once. */
export function commonest(rows: Row[], tasks: Task[]): Mistake[] {
  const found = new Map<string, Mistake>();
  for (const task of tasks) {
    for (const row of rows) {
      for (const [key, seen] of task.kind === "exercise" ? inCode(task, row) : inAnswers(task, row)) {
        const mistake = found.get(key) ?? { ...seen, rows: new Set() };
        mistake.code ??= seen.code;
        mistake.rows.add(row);
        found.set(key, mistake);
      }
    }
  }
  return [...found.values()].sort((a, b) => b.rows.size - a.rows.size);
}
