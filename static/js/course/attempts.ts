// One student's attempts at one activity, as this browser knows them. Each has a record of its own.
//
// SCORM gives an attempt no id, so we make one and keep it in the suspend data. A course that holds none has either
// begun a new attempt or lost every commit, and only the student can say which.
import { attempt } from "../attempt.ts";
import { hash, randomId } from "../record/hash.ts";
import type { Item } from "../record/item.ts";
import { parseObject, textsIn } from "../record/shapes.ts";
import { keysIn, RecordStore, type Student } from "../record/store.ts";
import { type Progress, readProgress } from "./progress.ts";

/** Stands for the one record that earlier releases kept for all of a student's attempts. */
export const RELEASED = "";

export class Attempts {
  readonly #storage: () => Storage;
  readonly #lesson: string;
  readonly #student: Student;
  readonly #key: string;
  /** What storage said was the last attempt, once this page had opened its own. A full storage keeps an older one. */
  #lastAtOpening = RELEASED;

  /** `activity` tells apart the packages of one site. */
  constructor(storage: () => Storage, lesson: string, student: Student, activity: string) {
    this.#storage = storage;
    this.#lesson = lesson;
    this.#student = student;
    this.#key = `hypot-attempts:${lesson}@${encodeURIComponent(student.id)}/${hash(activity)}`;
  }

  /** The attempt that was last opened here, and then those whose passes may belong to it. */
  get ids(): string[] {
    const ids = textsIn(this.#read().ids);
    return ids.length ? ids : [RELEASED];
  }

  /** The number of the last commit that any page here has made. An API whose copy has a lower one is out of date. */
  get commits(): number {
    return Number(this.#read().commits) || 0;
  }

  set commits(commits: number) {
    this.#write({ commits });
  }

  storeOf(id: string): RecordStore {
    return new RecordStore(this.#storage, this.#lesson, this.#student, id && `#${id}`);
  }

  /** `held` is the id that the course holds, if any. Returns the id of the attempt that is now open. */
  open(held: string): string {
    const [last] = this.ids;
    const hasPass = [...this.storeOf(last).items().values()].some(({ passed }) => passed);
    const isUnused = last !== RELEASED && !this.commits && !hasPass;
    const id = held || (isUnused ? last : randomId());
    if (id !== last) this.#write({ ids: [id, ...this.ids.filter((other) => other !== id)], commits: held ? 1 : 0 });
    [this.#lastAtOpening] = this.ids;
    return id;
  }

  /** Whether another page has opened another attempt since. */
  isReplaced(id: string): boolean {
    return ![id, this.#lastAtOpening, RELEASED].includes(this.ids[0]);
  }

  earlierItems(): [string, Item][] {
    return this.ids.slice(1).flatMap((id) => [...this.storeOf(id).items()]);
  }

  /** Their records stay in the browser. */
  forgetEarlier(): void {
    this.#write({ ids: this.ids.slice(0, 1) });
  }

  /** Format 1 stored the passes that a course had refused. Gives each batch to `keep`, and removes it if that saved it. */
  migrate(keep: (progress: Progress) => boolean): void {
    const prefix = `hypot-unsent:${this.#lesson}@${encodeURIComponent(this.#student.id)}/`;
    attempt(() => {
      const storage = this.#storage();
      for (const key of keysIn(storage).filter((each) => each.startsWith(prefix))) {
        if (keep(readProgress(storage.getItem(key)).progress)) storage.removeItem(key);
      }
    });
  }

  #read(): Record<string, unknown> {
    return parseObject(attempt(() => this.#storage().getItem(this.#key))) ?? {};
  }

  /** Nothing is noted for a student with no id, since the next student without one would be given their work. */
  #write(change: object): void {
    const text = JSON.stringify({ ...this.#read(), ...change });
    if (this.#student.id) attempt(() => this.#storage().setItem(this.#key, text));
  }
}
