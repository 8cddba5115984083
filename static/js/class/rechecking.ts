// Goes through the students who have not been checked, a few at a time.
import { checkStudent, fetchPython } from "./checker.ts";
import type { Task } from "./lesson.ts";
import type { Row } from "./roster.ts";

/** Two at least, so that one student whose code hangs does not hold up the rest. */
const LANES = Math.min(Math.max(navigator.hardwareConcurrency - 1, 2), 4);

export class Rechecking {
  readonly #tasks: Task[];
  readonly #rows: () => Row[];
  readonly #onChecked: (row: Row) => void;
  readonly #lanes = new Set<Promise<void>>();
  #python: ReturnType<typeof fetchPython> | undefined;

  constructor(tasks: Task[], rows: () => Row[], onChecked: (row: Row) => void) {
    this.#tasks = tasks;
    this.#rows = rows;
    this.#onChecked = onChecked;
  }

  /** Resolves when every student has been checked, and rejects if Python cannot start. Calling it again tries again. */
  async finish(): Promise<void> {
    while (this.#rows().some((row) => !row.findings)) {
      while (this.#lanes.size < LANES && this.#next()) {
        const lane = this.#work().finally(() => this.#lanes.delete(lane));
        this.#lanes.add(lane);
      }
      await Promise.all(this.#lanes);
    }
  }

  #next(): Row | undefined {
    return this.#rows().find((row) => !row.findings && !row.taken);
  }

  async #work(): Promise<void> {
    for (let row = this.#next(); row; row = this.#next()) {
      row.taken = true;
      try {
        this.#python ??= fetchPython();
        row.findings = await checkStudent(await this.#python, row.student, this.#tasks);
      } catch (error) {
        this.#python = undefined;
        throw error;
      } finally {
        row.taken = false;
      }
      this.#onChecked(row);
    }
  }
}
