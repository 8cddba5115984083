// A browser's storage, and the pages that share it.
import { exportWork, importWork, readWork } from "../../static/js/record/file.ts";
import { LearnerRecord } from "../../static/js/record/record.ts";
import { RecordStore, type Student } from "../../static/js/record/store.ts";

export class FakeStorage {
  readonly kept: Map<string, string>;
  full = false;

  constructor(entries: Record<string, string> = {}) {
    this.kept = new Map(Object.entries(entries));
  }

  get length() {
    return this.kept.size;
  }

  key = (index: number) => [...this.kept.keys()][index] ?? null;
  getItem = (key: string) => this.kept.get(key) ?? null;
  removeItem = (key: string) => void this.kept.delete(key);
  setItem = (key: string, value: string) => {
    if (this.full) throw new DOMException("", "QuotaExceededError");
    this.kept.set(key, value);
  };
  /** As the record wants it. */
  reach = () => this as unknown as Storage;
}

export function openTab(storage = new FakeStorage(), student?: Student, lesson = ""): LearnerRecord {
  const record = new LearnerRecord(lesson);
  record.saveTo(new RecordStore(storage.reach, lesson, student));
  return record;
}

export const fileOf = (items: unknown) => JSON.stringify({ format: "hypot", version: 1, items }, null, 2);

export const bringIn = (record: LearnerRecord, text: string) => importWork(record, readWork(text, record.lesson));

export const exported = (record: LearnerRecord) => JSON.parse(exportWork(record));

/** Whole numbers below `limit`, the same for the same seed. */
export function dice(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}
