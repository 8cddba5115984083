// Saves one learner's items in this browser's storage, one key for each. Format 2 has its own keys. The keys of format
// 1 are only read: at first, and again if a tab with the old release is still open and writes to them.
import { version } from "./code.ts";
import { hash, randomId } from "./hash.ts";
import { type Item, merge, same, stamp, uncounted } from "./item.ts";
import { asFormat1Item, asItem, type Format1Item, parseObject } from "./shapes.ts";

const FORMAT = 2;
const DAMAGED = "/damaged";

export type StorageProblem = "blocked" | "full" | "newer" | "damaged";

/** A student, as a course identifies them. */
export interface Student {
  id: string;
  forCredit: boolean;
}

export const keysIn = (storage: Storage): string[] =>
  Array.from({ length: storage.length }, (_, n) => storage.key(n) ?? "");

function readStored(text: string | null): Item | undefined {
  const stored = parseObject(text);
  return stored?.version === FORMAT ? asItem(stored) : undefined;
}

function readFormat1(text: string | null): Format1Item | undefined {
  const stored = parseObject(text);
  return stored?.version === 1 ? asFormat1Item(stored) : undefined;
}

export class RecordStore {
  readonly student: Student | undefined;
  /** Tells apart the records of one browser's students, or of one student's attempts in a course. */
  readonly suffix: string;
  /** A function, because even getting hold of the storage may throw. */
  readonly #storage: () => Storage;
  readonly #prefix: string;
  readonly #oldPrefix: string;
  /** For each item, the hash of the format 1 text that has been taken in. */
  readonly #migrated = new Map<string, number>();
  /** Everything that an old tab types while this page is open becomes one version of the code, with this id. */
  readonly #oldPageVersion = randomId();
  readonly #unreadable = new Map<string, StorageProblem>();
  /** Items that storage refused. Each write tries them again. */
  readonly #unsaved = new Map<string, Item>();
  #writeProblem: StorageProblem | undefined;
  #blocked = false;

  /** `lesson` is the name of a teacher's own lesson, and empty for ours. */
  constructor(storage: () => Storage, lesson: string, student?: Student, suffix = "") {
    const owner = `${lesson && `:${lesson}`}${student ? `@${encodeURIComponent(student.id)}` : ""}${suffix}/`;
    this.student = student;
    this.suffix = suffix;
    this.#storage = storage;
    this.#prefix = `hypot2${owner}`;
    this.#oldPrefix = `hypot${owner}`;
  }

  get problem(): StorageProblem | undefined {
    return this.#blocked ? "blocked" : (this.#writeProblem ?? [...this.#unreadable.values()][0]);
  }

  /** Whether the item would still be there after a reload. */
  holds(id: string): boolean {
    return !this.#blocked && !this.#unsaved.has(id);
  }

  /** The items that these keys belong to. By default, all that are stored. */
  ids(keys = this.#keys()): string[] {
    const names = keys.flatMap((key) => this.#nameOf(key) ?? []);
    return [...new Set(names.filter((name) => !name.endsWith(DAMAGED)))];
  }

  read(id: string): Item {
    try {
      this.#unreadable.delete(id);
      const text = this.#storage().getItem(this.#prefix + id);
      const item = readStored(text);
      if (text !== null && !item) this.#noteUnreadable(id, text, FORMAT);
      return this.#withFormat1(id, item ?? {}, parseObject(text)?.format1);
    } catch {
      this.#blocked = true;
      return {};
    }
  }

  items(): Map<string, Item> {
    return new Map(this.ids().map((id) => [id, this.read(id)]));
  }

  /** Whether it holds more than what reading leaves behind. */
  get hasWork(): boolean {
    return [...this.items().values()].some(({ seen, ids, round, ...work }) => !ids && Object.keys(work).length > 0);
  }

  erase(): void {
    for (const key of this.#keys()) if (this.#nameOf(key) !== undefined) this.#storage().removeItem(key);
  }

  /** Adds the item to what is stored. */
  write(id: string, item: Item): void {
    this.#unsaved.set(id, item);
    this.#writeProblem = undefined;
    for (const [waitingId, waiting] of this.#unsaved) {
      try {
        if (this.#save(waitingId, waiting)) this.#unsaved.delete(waitingId);
      } catch (error) {
        this.#writeProblem = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
      }
    }
  }

  /** The raw text of all that could not be read, by its key. */
  unreadable(): Record<string, string> {
    const ours = this.#keys().filter((key) => this.#nameOf(key) !== undefined);
    const texts = ours.map((key) => [key, this.#storage().getItem(key) ?? ""]);
    const readable = (key: string, text: string) => (key.startsWith(this.#prefix) ? readStored : readFormat1)(text);
    return Object.fromEntries(texts.filter(([key, text]) => !readable(key, text)));
  }

  /** False if a later release has written the item, which is then left as it is. */
  #save(id: string, item: Item): boolean {
    const [storage, key] = [this.#storage(), this.#prefix + id];
    const text = storage.getItem(key);
    const before = parseObject(text);
    if (Number(before?.version) > FORMAT) return false;
    const stored = readStored(text);
    const merged = merge(stored ?? {}, this.student?.forCredit === false ? uncounted(item) : item);
    const after = { version: FORMAT, format1: this.#migrated.get(id), ...merged };
    if (text !== null && !stored) storage.setItem(key + DAMAGED, text);
    if (!same(before, after)) storage.setItem(key, JSON.stringify(after));
    return true;
  }

  #keys(): string[] {
    try {
      return keysIn(this.#storage());
    } catch {
      this.#blocked = true;
      return [];
    }
  }

  #nameOf(key: string): string | undefined {
    const prefix = [this.#prefix, this.#oldPrefix].find((each) => key.startsWith(each));
    return prefix && key.slice(prefix.length);
  }

  #noteUnreadable(id: string, text: string, format: number): void {
    this.#unreadable.set(id, Number(parseObject(text)?.version) > format ? "newer" : "damaged");
  }

  /**
   * Merges in the item's format 1 copy, unless that is done: `migrated` is the hash of the text that was last merged.
   */
  #withFormat1(id: string, item: Item, migrated: unknown): Item {
    const text = this.#storage().getItem(this.#oldPrefix + id);
    if (text === null) return item;
    const [earlier, current] = [this.#migrated.get(id), hash(text)];
    this.#migrated.set(id, current);
    if (current === migrated) return item;
    const old = readFormat1(text);
    if (!old) this.#noteUnreadable(id, text, 1);
    if (!old || current === earlier) return item;

    // Format 1 did not tell an earned pass from an imported one, so a course cannot count it.
    const hidden = old.hidden ? stamp(true, item.hidden) : undefined;
    const progress: Item = { round: item.round, passed: old.passed || undefined, hints: old.hints, hidden };
    const merged = merge(item, this.student ? uncounted(progress) : progress);
    const known = Object.values(item.versions ?? {}).some(({ value }) => value === old.code);
    if (old.code === undefined || known) return merged;
    return merge(merged, version(item, old.code, earlier === undefined ? `${current}` : this.#oldPageVersion));
  }
}
