// What a teacher sees of a student's progress: the score, the status, the objectives and the interactions.
import { exerciseName, type Item, partId } from "../record/item.ts";
import { isRead } from "../record/parts.ts";
import type { Progress } from "./progress.ts";

export interface Task {
  id: string;
  /** Whether the package's score counts it. */
  counted: boolean;
  /** How many hints an exercise has before its solution. */
  hints?: number;
}

/** What a package holds, in the page's order. */
export interface Assignment {
  tasks: Task[];
  parts: string[];
}

export interface Mark {
  status: string;
  /** Empty before the first pass. */
  score: string;
}

interface Interaction {
  id: string;
  type: "fill-in" | "true-false";
  student_response: string;
  result: "correct" | "wrong" | "neutral";
}

export interface Report {
  mark: Mark;
  objectives: [id: string, passed: boolean][];
  interactions: Interaction[];
}

export const countedIn = ({ tasks }: Assignment): Task[] => tasks.filter(({ counted }) => counted);

/** A package that counts no task is completed by reading. */
export function unreadParts(assignment: Assignment, progress: Progress): string[] {
  if (countedIn(assignment).length) return [];
  return assignment.parts.filter((name) => !isRead(progress.get(partId(name)) ?? {}));
}

export function isComplete(assignment: Assignment, progress: Progress): boolean {
  return countedIn(assignment).every(({ id }) => progress.get(id)?.passed) && !unreadParts(assignment, progress).length;
}

/** The score is never lower than `held`. A status of passed or failed was set by the course, and is left alone. */
export function markFor(assignment: Assignment, progress: Progress, held: Mark): Mark {
  const counted = countedIn(assignment);
  const passes = counted.filter(({ id }) => progress.get(id)?.passed).length;
  const earned = Math.round((100 * passes) / counted.length);
  const score = passes && earned > Number(held.score) ? `${earned}` : held.score;
  if (["passed", "failed", "completed"].includes(held.status)) return { status: held.status, score };
  return { status: isComplete(assignment, progress) ? "completed" : "incomplete", score };
}

/** SCORM's identifiers are ASCII. */
const identifier = encodeURIComponent;

/** An exercise goes by its bare name. */
export const objectiveOf = (id: string): string => identifier(exerciseName(id) ?? id);

/**
 * Such as "not yet, 4 tries, 2 hints". Hints that were read after the pass are left out. It is in English in every
 * language, so that a course's report can be sorted and compared.
 */
function inWords(task: Task, item: Item): string {
  const tries = item.tries ?? 0;
  const hints = Math.min((item.passed ? item.hintsAtPass : item.hints) ?? 0, task.hints ?? Number.POSITIVE_INFINITY);
  const facts = [];
  if (tries) facts.push(tries === 1 ? "1 try" : `${tries} tries`);
  if (hints) facts.push(hints === 1 ? "1 hint" : `${hints} hints`);
  if (item.shown) facts.push("solution shown");
  if (item.passed) return ["passed", ...facts].join(", ");
  return facts.length ? ["not yet", ...facts].join(", ") : "not started";
}

/** Moodle's report has a column for each index, so every student gets the same list, whole. */
function interactionsFor(assignment: Assignment, progress: Progress): Interaction[] {
  const standings: Interaction[] = [];
  const solutions: Interaction[] = [];
  for (const task of countedIn(assignment)) {
    const item = progress.get(task.id) ?? {};
    const result = item.passed ? "correct" : item.tries ? "wrong" : "neutral";
    standings.push({ id: identifier(task.id), type: "fill-in", student_response: inWords(task, item), result });
    const name = exerciseName(task.id);
    if (name === undefined) continue;
    // The first release did not say how a pass was made, and such a pass has no `hintsAtPass`.
    const student_response = item.shown ? "t" : item.hintsAtPass === undefined ? "" : "f";
    const id = identifier(`${name}-solution-shown`);
    solutions.push({ id, type: "true-false", student_response, result: "neutral" });
  }
  return [...standings, ...solutions];
}

export const reportFor = (assignment: Assignment, progress: Progress, held: Mark): Report => ({
  mark: markFor(assignment, progress, held),
  objectives: countedIn(assignment).map(({ id }) => [objectiveOf(id), Boolean(progress.get(id)?.passed)]),
  interactions: interactionsFor(assignment, progress),
});
