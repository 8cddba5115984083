// The one record of a learner's work. Exercises, practice, Predict and reading add to it; storage, other tabs, files
// and the course are merged with it; and all that shows progress reads it.
import { codeOf, latestVersionId, version } from "./code.ts";
import { hash, randomId } from "./hash.ts";
import { type Item, merge, same, stamp } from "./item.ts";
import type { Shelf } from "./shelf.ts";

/** The item that holds the record's ids. */
export const LEARNER = "learner";

/** `answer` joins the item's answers, with the time. */
export type Addition = Item & { answer?: object };

export interface Try extends Pick<Addition, "answer" | "counts" | "shown"> {
  passed: boolean;
  mistake?: string;
  code?: string;
}

/** `here` is false for a change that came from storage. */
type Listener = (id: string, here: boolean) => void;

export class LearnerRecord {
  /** The name of a teacher's own lesson, and empty for ours. */
  readonly lesson: string;
  readonly #items = new Map<string, Item>();
  readonly #listeners: Listener[] = [];
  readonly #restartListeners: (() => void)[] = [];
  /** For each item, the version that this page is typing into. */
  readonly #typing = new Map<string, string>();
  #shelf: Shelf | undefined;

  constructor(lesson: string) {
    this.lesson = lesson;
  }

  /** There is none while a course has not said whose work this is. The record is then only in memory. */
  get shelf(): Shelf | undefined {
    return this.#shelf;
  }

  /** For seeds, and to tell hand-ins apart. A student in a course has the same one on any computer. */
  get learner(): string {
    const student = this.#shelf?.student;
    if (student) return hash(`${this.lesson}@${student.id}`).toString(36);
    if (!this.get(LEARNER).ids?.length) this.add(LEARNER, { ids: [stamp(randomId())] });
    return this.get(LEARNER).ids?.[0].value ?? "";
  }

  /** From now on the record is saved there. What the shelf holds and what was done before are merged. */
  keepOn(shelf: Shelf): void {
    this.#shelf = shelf;
    this.#items.delete(LEARNER);
    for (const id of new Set([...shelf.ids(), ...this.#items.keys()])) {
      const stored = shelf.read(id);
      const item = merge(stored, { ...this.get(id), round: stored.round });
      this.#items.set(id, item);
      if (Object.keys(item).length) shelf.write(id, item);
    }
    this.#tell(LEARNER, false);
  }

  get(id: string): Item {
    return this.#items.get(id) ?? {};
  }

  /** Every item, also those that other pages of the site have saved. */
  items(): Map<string, Item> {
    return new Map(this.#items);
  }

  onChange(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** The watcher is called now, after each change to the item, and when the record learns whose it is. */
  watch(id: string, watcher: (item: Item) => void): void {
    watcher(this.get(id));
    this.onChange((changed, here) => {
      if (changed === id || (changed === LEARNER && !here)) watcher(this.get(id));
    });
  }

  /** Takes in what other tabs have written under these keys, or under any. */
  refresh(keys?: string[]): void {
    for (const id of this.#shelf?.ids(keys) ?? []) this.#latest(id);
  }

  add(id: string, { answer, ...addition }: Addition): void {
    const item = this.#latest(id);
    const answers = answer ? [{ ...answer, at: stamp(0, item.answers?.at(-1)).at }] : addition.answers;
    this.#put(id, merge(item, { ...addition, answers, round: item.round }));
  }

  /** One marked try. A pass also ends the spell of typing, so that the next edit leaves this code as it is. */
  tried(id: string, { passed, mistake, code, shown, ...rest }: Try): void {
    const item = this.#latest(id);
    const addition: Addition = { ...rest };
    if (mistake) addition.mistake = stamp(mistake, item.mistake);
    if (passed && code !== undefined) addition.passing = stamp(code, item.passing);
    if (!item.passed) Object.assign(addition, { tries: (item.tries ?? 0) + 1, shown });
    if (!item.passed && passed) Object.assign(addition, { passed, hintsAtPass: item.hints ?? 0 });
    if (passed) this.#typing.delete(id);
    this.add(id, addition);
  }

  /** An edit. It overwrites only what this page has just typed. Undefined is the starter. */
  typed(id: string, code: string | undefined): void {
    const item = this.#latest(id, false);
    const own = this.#typing.get(id);
    const spell = own && own === latestVersionId(item) ? own : randomId();
    this.#typing.set(id, spell);
    this.#put(id, merge(item, version(item, code, spell)));
  }

  /** Puts other code in the editor, and keeps what was there. */
  replaceCode(id: string, code: string | undefined): void {
    const item = this.#latest(id);
    if (code !== codeOf(item)) this.#put(id, merge(item, version(item, code)));
  }

  /** The one way to take something out: a new round, which holds `item` and the versions of the code. */
  restart(id: string, item: Item): void {
    const latest = this.#latest(id);
    this.#put(id, merge(latest, { ...item, round: (latest.round ?? 0) + 1 }));
  }

  /** Forgets all progress, and puts the starters back. The learner's code can still be brought back. */
  startOver(): void {
    this.refresh();
    for (const [id, { passing, ids }] of this.items()) {
      this.restart(id, { passing, ids: this.#shelf?.student ? undefined : ids?.slice(0, 1) });
      this.replaceCode(id, undefined);
    }
    for (const listener of this.#restartListeners) listener();
  }

  onStartOver(listener: () => void): void {
    this.#restartListeners.push(listener);
  }

  /** The item, with whatever storage has gained. It is written back, in case two tabs wrote at once. */
  #latest(id: string, tell = true): Item {
    const before = this.get(id);
    const item = merge(before, this.#shelf?.read(id) ?? {});
    if (same(item, before)) return before;
    this.#items.set(id, item);
    this.#shelf?.write(id, item);
    if (tell) this.#tell(id, false);
    return item;
  }

  #put(id: string, item: Item): void {
    if (same(item, this.get(id))) return;
    this.#items.set(id, item);
    this.#shelf?.write(id, item);
    this.#tell(id, true);
  }

  #tell(id: string, here: boolean): void {
    for (const listener of this.#listeners) listener(id, here);
  }
}
