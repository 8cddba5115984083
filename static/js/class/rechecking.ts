// Goes through the students who have not been checked, a few at a time.
import { checkStudent, fetchPython } from "./checker.ts";
import type { Task } from "./lesson.ts";
import type { Row } from "./roster.ts";

/** Two at least, so that one student whose code hangs does not hold up the rest. */
const AT_ONCE = Math.min(Math.max(navigator.hardwareConcurrency - 1, 2), 4);

export class Rechecking {
  readonly #tasks: Task[];
  readonly #onChecked: (row: Row) => void;
  readonly #running = new Map<Row, Promise<void>>();
  #python: ReturnType<typeof fetchPython> | undefined;

  constructor(tasks: Task[], onChecked: (row: Row) => void) {
    this.#tasks = tasks;
    this.#onChecked = onChecked;
  }

  /** Resolves when all `rows`, which may change meanwhile, are checked. Rejects if Python cannot start. */
  async finish(rows: () => Row[]): Promise<void> {
    while (rows().some((row) => !row.findings)) {
      const waiting = rows().filter((row) => !row.findings && !this.#running.has(row));
      for (const row of waiting.slice(0, AT_ONCE - this.#running.size)) this.#running.set(row, this.#check(row));
      await Promise.race(this.#running.values());
    }
  }

  async #check(row: Row): Promise<void> {
    try {
      this.#python ??= fetchPython();
      row.findings = await checkStudent(await this.#python, row.student, this.#tasks);
    } catch (error) {
      this.#python = undefined; // so that Try again downloads it again
      throw error;
    } finally {
      this.#running.delete(row);
    }
    this.#onChecked(row);
  }
}
