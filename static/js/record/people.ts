// The students who work at this browser outside a course. Each has a record of their own, and may have a name.
import { attempt } from "../attempt.ts";
import { randomId } from "./hash.ts";
import { LEARNER } from "./record.ts";
import { isObject, parseObject } from "./shapes.ts";
import { RecordStore } from "./store.ts";

/** The first student's id. Their record has the keys of the one record that earlier releases kept. */
export const FIRST = "";

/** "ana  garcia" and "García, Ana" are one name. */
export function plainName(name: string): string {
  const letters = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (letters.match(/[\p{L}\p{N}]+/gu) ?? [letters]).sort().join(" ");
}

export class People {
  readonly key: string;
  readonly #storage: () => Storage;
  readonly #lesson: string;
  /** What storage would not take. */
  #unsaved: string | undefined;

  constructor(storage: () => Storage, lesson: string) {
    this.key = `hypot-people:${lesson}`;
    this.#storage = storage;
    this.#lesson = lesson;
  }

  /** Who was last chosen. After Switch student, nobody is. */
  get current(): string | undefined {
    const { current } = this.#read();
    return typeof current === "string" ? current : undefined;
  }

  set current(id: string | undefined) {
    this.#write({ current: id });
  }

  /** The name of each, by id. One who has neither a name nor any work is left out. */
  listed(): Map<string, string> {
    return new Map(Object.entries(this.#names()).filter(([id, name]) => name || this.storeOf(id).hasWork));
  }

  named(name: string): string | undefined {
    return Object.entries(this.#names()).find(([, each]) => each && plainName(each) === plainName(name))?.[0];
  }

  /** The name of the student here whose record has this id. */
  ownerOf(record: string): string | undefined {
    return [...this.listed()].find(([id]) => record && this.storeOf(id).read(LEARNER).ids?.[0].value === record)?.[1];
  }

  nameOf(id: string): string {
    return this.#names()[id] ?? "";
  }

  storeOf(id: string): RecordStore {
    return new RecordStore(this.#storage, this.#lesson, undefined, id && `~${id}`);
  }

  /** With no id, this adds a student. Returns the id. */
  setName(name: string, id = randomId()): string {
    this.#write({ names: { ...this.#names(), [id]: name } });
    return id;
  }

  remove(id: string): void {
    this.storeOf(id).erase();
    this.#write({ names: { ...this.#names(), [id]: undefined } });
  }

  #names(): Record<string, string> {
    const { names } = this.#read();
    const entries = Object.entries(isObject(names) ? names : {});
    return { [FIRST]: "", ...Object.fromEntries(entries.map(([id, name]) => [id, String(name)])) };
  }

  #read(): Record<string, unknown> {
    return parseObject(this.#unsaved ?? attempt(() => this.#storage().getItem(this.key))) ?? {};
  }

  #write(change: object): void {
    const text = JSON.stringify({ ...this.#read(), ...change });
    this.#unsaved = text;
    attempt(() => {
      this.#storage().setItem(this.key, text);
      this.#unsaved = undefined;
    });
  }
}
