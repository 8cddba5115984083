// The result of one student's work on one task.
import { TO_PASS } from "../record/item.ts";
import { tr } from "../tr.ts";
import type { Task } from "./lesson.ts";
import type { Work } from "./students.ts";

/** One entry of a practice's answers. With nothing `given`, the student asked for the steps. */
export interface Marked {
  seed: number;
  question: string;
  given: string;
  right: boolean;
  mistake: string;
  advice: string;
}

/** What the real checks made of it. */
export interface Finding {
  passed: boolean;
  /** For an exercise: the code that passed, or else the latest, with what is wrong with it. */
  code?: string;
  fault?: string;
  /** The class of the exception, if the fault is one. */
  kind?: string;
  advice?: string;
  answers?: Marked[];
  /** For a practice: how many of the latest were right at the first try, in a row. */
  run?: number;
  /** The checks were not run on it, because too much of this student's other code hung. */
  skipped?: boolean;
}

/** Each has a sign that needs no colour, and its words. */
export const RESULTS = {
  // Translators: how a student stands on one task, as are "tried" and "untouched".
  passed: ["✓", tr("passed")],
  shown: ["✓s", tr("passed, with the solution shown")],
  "shown-unsolved": ["s", tr("solution shown, and not passed")],
  tried: ["◔", tr("tried")],
  stuck: ["✕", tr("stuck: wrong again and again")],
  untouched: ["·", tr("untouched")],
  claimed: ["?", tr("claims a pass that its work does not show")],
  unchecked: ["…", tr("not checked")],
} as const;

export type Result = Exclude<keyof typeof RESULTS, "stuck">;

/** What a cell shows. */
export interface Standing {
  result: Result;
  stuck: boolean;
  symbol: string;
  words: string;
}

const STUCK_AFTER = 3; // wrong answers

export const needsChecking = (task: Task, { codes, answers = [] }: Work): boolean =>
  (task.kind === "exercise" ? codes : answers).length > 0;

/** A solution that was read only after the pass does not count. Older files do not say which came first. */
function sawSolution(task: Task, { shown, hints = 0, hintsAtPass }: Work): boolean {
  return task.kind === "exercise" && (Boolean(shown) || (hintsAtPass ?? hints) > task.hints);
}

function resultOf(task: Task, work: Work, finding: Finding | undefined): Result {
  const checkable = needsChecking(task, work);
  if (checkable && (!finding || finding.skipped)) return "unchecked";
  // Answers from two computers may interleave, so where a wrong one broke a run, the file has to say that it passed.
  const wasInARow = work.claimsPass || !work.answers?.some(({ broke }) => broke);
  if (finding?.passed && wasInARow) return sawSolution(task, work) ? "shown" : "passed";
  if (work.claimsPass) return "claimed";
  if (sawSolution(task, work)) return "shown-unsolved";
  return checkable || work.tries || work.hints ? "tried" : "untouched";
}

export function standingOf(task: Task, work: Work, finding: Finding | undefined): Standing {
  const result = resultOf(task, work, finding);
  const { answers, run = 0 } = finding ?? {};
  const wrong = answers ? answers.filter(({ given, right }) => given && !right).length : (work.tries ?? 0);
  const stuck = (result === "tried" || result === "shown-unsolved") && wrong >= STUCK_AFTER && !run;
  const [symbol, words] = RESULTS[stuck && result === "tried" ? "stuck" : result];
  if (result !== "tried" || !run) return { result, stuck, symbol, words };
  const onTheWay = tr("on the way: {run} of {total}", { run, total: TO_PASS });
  return { result, stuck, symbol: `${run}/${TO_PASS}`, words: onTheWay };
}
