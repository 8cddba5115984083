// Goes through the students who have not been checked, a few at a time.
import { checkStudent, fetchPython } from "./checker.ts";
import type { Task } from "./lesson.ts";
import type { Row } from "./roster.ts";

/** Two at least, so that one student whose code hangs does not hold up the rest. */
const AT_ONCE = Math.min(Math.max(navigator.hardwareConcurrency - 1, 2), 4);

const running = new Map<Row, Promise<void>>();
let python: ReturnType<typeof fetchPython> | undefined;

async function check(row: Row, tasks: Task[]): Promise<void> {
  try {
    python ??= fetchPython();
    row.findings = await checkStudent(await python, row.student, tasks);
  } catch (error) {
    python = undefined; // so that Try again downloads it again
    throw error;
  } finally {
    running.delete(row);
  }
}

/** Resolves when all `rows`, which may change meanwhile, are checked. Rejects if Python cannot start. */
export async function recheck(rows: () => Row[], tasks: Task[], onChecked: (row: Row) => void): Promise<void> {
  const start = (row: Row) => check(row, tasks).then(() => onChecked(row));
  while (rows().some((row) => !row.findings)) {
    const waiting = rows().filter((row) => !row.findings && !running.has(row));
    for (const row of waiting.slice(0, AT_ONCE - running.size)) running.set(row, start(row));
    await Promise.race(running.values());
  }
}
