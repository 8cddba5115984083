// What this browser stores about one student's package, apart from the record.
import { attempt } from "../attempt.ts";
import { hash } from "../record/hash.ts";
import { keysIn } from "../record/store.ts";
import { type Progress, readProgress } from "./progress.ts";
import type { Assignment } from "./report.ts";

export class CourseStorage {
  readonly #storage: () => Storage;
  readonly #commitsKey: string;
  readonly #unsentPrefix: string;

  constructor(storage: () => Storage, lesson: string, student: string, assignment: Assignment) {
    const owner = `${lesson}@${encodeURIComponent(student)}/`;
    this.#storage = storage;
    this.#commitsKey = `hypot-commits:${owner}${hash(JSON.stringify(assignment))}`;
    this.#unsentPrefix = `hypot-unsent:${owner}`;
  }

  /** The number of the last commit that any page here has made. An API whose copy has a lower one is out of date. */
  get commits(): number {
    return Number(attempt(() => this.#storage().getItem(this.#commitsKey))) || 0;
  }

  set commits(count: number) {
    attempt(() => this.#storage().setItem(this.#commitsKey, `${count}`));
  }

  /**
   * Format 1 stored the passes that a course had refused. Gives each batch to `keep`, and removes it if that saved it.
   */
  migrate(keep: (progress: Progress) => boolean): void {
    attempt(() => {
      const storage = this.#storage();
      for (const key of keysIn(storage).filter((each) => each.startsWith(this.#unsentPrefix))) {
        if (keep(readProgress(storage.getItem(key)).progress)) storage.removeItem(key);
      }
    });
  }
}
