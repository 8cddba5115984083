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

class Checker {
  readonly #runner: Runner<Questions>;
  #hangs = 0;

  constructor(python: Setup) {
    const refused = tr("The browser would not start Python's worker.");
    this.#runner = new Runner<Questions>((_, onProgress, signal) => startWorker(python, refused, onProgress, signal));
  }

  end(): void {
    this.#runner.end();
  }

  async check(task: Task, student: Student): Promise<Finding> {
    const { codes, answers = [] } = workOf(student, task.id);
    if (task.kind === "practice") {
      const question = { name: task.name, answers: answers.slice(0, MOST_ANSWERS) };
      return this.#guarded(async () => (await this.#runner.ask("practice", question)) ?? { passed: false });
    }
    const failures: Finding[] = [];
    for (const code of codes) {
      const finding = { ...(await this.#guarded(() => this.#checkCode(task.name, code))), code };
      if (finding.passed) return finding;
      failures.push(finding);
    }
    return failures[0];
  }

  async #checkCode(name: string, code: string): Promise<Finding> {
    const reply = await this.#runner.ask("code", { name, code });
    return {
      passed: reply?.passed === true,
      fault: text(reply?.fault),
      kind: text(reply?.kind),
      advice: text(reply?.advice),
    };
  }

  async #guarded(check: () => Promise<Finding>): Promise<Finding> {
    if (this.#hangs >= MOST_HANGS) return { passed: false, skipped: true };
    try {
      return await check();
    } catch (error) {
      if (!(error instanceof Stopped || error instanceof SyntaxError)) throw error;
      this.#hangs++;
      return { passed: false, fault: tr("It hung or crashed Python, and was stopped.") };
    }
  }
}

/** Practice goes first, while none of the student's code has run. Rejects only if Python cannot start. */
export async function checkStudent(python: Setup, student: Student, tasks: Task[]): Promise<Map<string, Finding>> {
  const wanted = tasks.filter((task) => needsChecking(task, workOf(student, task.id)));
  const practiceFirst = wanted.toSorted((a, b) => Number(b.kind === "practice") - Number(a.kind === "practice"));
  const [checker, findings] = [new Checker(python), new Map<string, Finding>()];
  try {
    for (const task of practiceFirst) findings.set(task.id, await checker.check(task, student));
  } finally {
    checker.end();
  }
  return findings;
}
