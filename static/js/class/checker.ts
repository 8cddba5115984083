// Runs the real checks on one student's work, in a Python that has seen nobody else's.

import { learnerPython, startWorker } from "../learner/connection.ts";
import { Runner, Stopped } from "../learner/runner.ts";
import type { Setup } from "../learner/worker.ts";
import type { Answer } from "../record/item.ts";
import { checkPlatform } from "../start/explain.ts";
import { downloadPython } from "../start/python.ts";
import { tr } from "../tr.ts";
import type { Task } from "./lesson.ts";
import { type Finding, type Marked, needsChecking } from "./results.ts";
import { type Student, workOf } from "./students.ts";

const MOST_HANGS = 3; // each takes 12 seconds, and the rest of the class is waiting
const MOST_ANSWERS = 2000;
const LONGEST_TEXT = 1000;
const SKIPPED: Finding = { passed: false, skipped: true };

/** py/hypot/learner/recheck.py is the other side. */
interface Questions {
  code: [{ name: string; code: string }, { passed: unknown; fault: unknown; kind: unknown; advice: unknown }];
  practice: [{ name: string; answers: Answer[] }, { passed: boolean; answers: Marked[] }];
}

/** Once, for all the students. */
export async function fetchPython(): Promise<Setup> {
  checkPlatform();
  const from = learnerPython(true);
  const files = downloadPython(from);
  const [wasm, library, archive] = await Promise.all([files.wasm, files.library, files.archive]);
  return { role: "class", ...from, files: { wasm, library, archive } };
}

/** The student's code can tamper with any reply that follows it, so accept only text of a limited length. */
const text = (value: unknown): string => (typeof value === "string" ? value.slice(0, LONGEST_TEXT) : "");

async function check(runner: Runner<Questions>, task: Task, student: Student, code?: string): Promise<Finding> {
  const { name } = task;
  if (code === undefined) {
    const answers = workOf(student, task.id).answers?.slice(0, MOST_ANSWERS) ?? [];
    return (await runner.ask("practice", { name, answers })) ?? { passed: false };
  }
  const { passed, fault, kind, advice } = (await runner.ask("code", { name, code })) ?? {};
  return { passed: passed === true, fault: text(fault), kind: text(kind), advice: text(advice) };
}

/** Practice goes first, while none of the student's code has run. Rejects only if Python cannot start. */
export async function checkStudent(python: Setup, student: Student, tasks: Task[]): Promise<Map<string, Finding>> {
  const refused = tr("The browser would not start Python's worker.");
  const runner = new Runner<Questions>((_, onProgress, signal) => startWorker(python, refused, onProgress, signal));
  const wanted = tasks.filter((task) => needsChecking(task, workOf(student, task.id)));
  const findings = new Map<string, Finding>();
  let hangs = 0;

  function hung(error: unknown): Finding {
    if (!(error instanceof Stopped || error instanceof SyntaxError)) throw error;
    hangs++;
    return { passed: false, fault: tr("It hung or crashed Python, and was stopped.") };
  }

  try {
    for (const task of wanted.sort((a, b) => Number(b.kind === "practice") - Number(a.kind === "practice"))) {
      // An exercise may have several codes. The finding is of the first that passes, or else of the very first.
      for (const code of task.kind === "exercise" ? workOf(student, task.id).codes : [undefined]) {
        const finding = hangs < MOST_HANGS ? await check(runner, task, student, code).catch(hung) : SKIPPED;
        if (finding.passed || !findings.has(task.id)) findings.set(task.id, { ...finding, code });
        if (finding.passed) break;
      }
    }
  } finally {
    runner.end();
  }
  return findings;
}
