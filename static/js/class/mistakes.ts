// The commonest mistakes in a class, each with an example that has no name on it.
import type { ExerciseTask, PracticeTask, Task } from "./lesson.ts";
import type { Marked } from "./results.ts";
import type { Row } from "./roll.ts";

export interface Mistake {
  title: string;
  figure: string;
  rows: Set<Row>;
  /** Where the example comes from. */
  task: Task;
  code?: string;
  answer?: Marked;
}

type Sighting = [key: string, mistake: Omit<Mistake, "rows">];

/** Comments go, and so does the student's name wherever else it stands as a word. */
export function anonymous(code: string, name: string): string {
  const words = new Set(name.toLowerCase().match(/\p{L}{3,}/gu));
  const lines = code.split("\n").map((line) => line.replace(/#.*/, "").trimEnd());
  const bare = lines.filter(Boolean).join("\n");
  return bare.replace(/\p{L}+/gu, (word) => (words.has(word.toLowerCase()) ? "name" : word));
}

/** What is wrong with their code now. Or else what they were told on the way, if that is one of our own sentences. */
function inCode(task: ExerciseTask, row: Row): Sighting[] {
  const { passed, advice, code = "" } = row.findings?.get(task.id) ?? {};
  const about = { task, figure: task.figure };
  const { name } = row.student;
  if (advice && !passed) {
    const title = anonymous(advice, name);
    return [[`${task.id} ${title}`, { ...about, title, code: anonymous(code, name) }]];
  }
  const told = row.work(task).mistake?.value ?? "";
  return task.advice.includes(told) ? [[`${task.id} ${told}`, { ...about, title: told }]] : [];
}

function inAnswers(task: PracticeTask, row: Row): Sighting[] {
  const named = (row.findings?.get(task.id)?.answers ?? []).filter(({ mistake }) => task.mistakes[mistake]);
  return named.map((answer) => [answer.mistake, { ...task.mistakes[answer.mistake], task, answer }]);
}

/** By how many students made each, however often. */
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
