// The one record of a learner's work. Exercises, practice, Predict and reading add to it; storage, other tabs, files
// and the course are merged with it; and all that shows progress reads it.
import { codeOf, latestVersionId, version } from "./code.ts";
import { hash, randomId } from "./hash.ts";
import { type Item, merge, same, stamp } from "./item.ts";
import type { RecordStore } from "./store.ts";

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
  /** For each item, the version that this page is typing into. */
  readonly #typing = new Map<string, string>();
  #store: RecordStore | undefined;

  constructor(lesson: string) {
    this.lesson = lesson;
  }

  /** Undefined until it is known who is at the browser. */
  get store(): RecordStore | undefined {
    return this.#store;
  }

  /** For seeds, and to tell hand-ins apart. A student in a course has the same one on any computer. */
  get learner(): string {
    const student = this.#store?.student;
    if (student?.id) return hash(`${this.lesson}@${student.id}`).toString(36);
    if (!this.get(LEARNER).ids?.length) this.add(LEARNER, { ids: [stamp(randomId())] });
    return this.get(LEARNER).ids?.[0].value ?? "";
  }

  /** Merges the record with what the store holds, and saves every change there from now on. */
  saveTo(store: RecordStore): void {
    this.#store = store;
    this.#items.delete(LEARNER);
    for (const id of new Set([...store.ids(), ...this.#items.keys()])) {
      const stored = store.read(id);
      const item = merge(stored, { ...this.get(id), round: stored.round });
      this.#items.set(id, item);
      if (Object.keys(item).length) store.write(id, item);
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
    for (const id of this.#store?.ids(keys) ?? []) this.#latest(id);
  }

  add(id: string, { answer, ...addition }: Addition): void {
    const item = this.#latest(id);
    const answers = answer ? [{ ...answer, at: stamp(0, item.answers?.at(-1)).at }] : addition.answers;
    this.#put(id, merge(item, { ...addition, answers, round: item.round }));
  }

  /** Takes in the items of another record that is this learner's too. */
  addAll(items: Iterable<[string, Item]>): void {
    for (const [id, item] of items) if (id !== LEARNER) this.add(id, item);
  }

  /** Records one marked try. After a pass the next edit starts a new version, so the passing code is kept. */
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

  /** Records an edit, which overwrites only a version that this page typed. Undefined means the starter code. */
  typed(id: string, code: string | undefined): void {
    const item = this.#latest(id, false);
    const own = this.#typing.get(id);
    const versionId = own && own === latestVersionId(item) ? own : randomId();
    this.#typing.set(id, versionId);
    this.#put(id, merge(item, version(item, code, versionId)));
  }

  /** Puts other code in the editor, and keeps what was there. */
  replaceCode(id: string, code: string | undefined): void {
    const item = this.#latest(id);
    if (code !== codeOf(item)) this.#put(id, merge(item, version(item, code)));
  }

  /** Merging can only add, so this is how to remove progress: it starts a new round with just `item` and the code. */
  restart(id: string, item: Item): void {
    const latest = this.#latest(id);
    this.#put(id, merge(latest, { ...item, round: (latest.round ?? 0) + 1 }));
  }

  /** Forgets all progress, and puts the starters back. The learner's code can still be brought back. */
  startOver(): void {
    this.refresh();
    for (const [id, { passing, ids, answers }] of this.items()) {
      const seen = answers?.filter(({ steps, linked }) => steps || linked); // so that those questions still earn no mark
      const own = this.#store?.student ? undefined : ids?.slice(0, 1);
      this.restart(id, { passing, ids: own, answers: seen?.length ? seen : undefined });
      this.replaceCode(id, undefined);
    }
  }

  /** The item, merged with what other tabs have stored. The result is written back, in case two tabs wrote at once. */
  #latest(id: string, tell = true): Item {
    const before = this.get(id);
    const item = merge(before, this.#store?.read(id) ?? {});
    if (same(item, before)) return before;
    this.#items.set(id, item);
    this.#store?.write(id, item);
    if (tell) this.#tell(id, false);
    return item;
  }

  #put(id: string, item: Item): void {
    if (same(item, this.get(id))) return;
    this.#items.set(id, item);
    this.#store?.write(id, item);
    this.#tell(id, true);
  }

  #tell(id: string, here: boolean): void {
    for (const listener of this.#listeners) listener(id, here);
  }
}
