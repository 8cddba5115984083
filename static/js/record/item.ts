// What the record holds about one item, and how two copies of it merge. docs/saved-work.md has the format.

export const MOST_VERSIONS = 10;
export const TO_PASS = 3; // right answers in a row, for a practice

export const exerciseId = (name: string): string => `exercise-${name}`;
export const practiceId = (name: string): string => `practice-${name}`;
export const partId = (name: string): string => `part-${name}`;

/** Undefined for an item that is not an exercise. */
export const exerciseName = (id: string): string | undefined => /^exercise-(.+)/.exec(id)?.[1];

/** `count` is what a package or an assignment counts: code, practice or both. */
export const isOfKind = (id: string, count: string): boolean =>
  count === "both" || count === (exerciseName(id) ? "code" : "practice");

/** A value with its time, in milliseconds since 1970. In a merge the later one wins. */
export interface Stamped<Value> {
  at: number;
  value: Value;
}

/** One answer to a practice or a Predict. Each has its own further fields. */
export interface Answer {
  at: number;
  [field: string]: unknown;
}

export interface Item {
  /** Start over and Undo begin a new round, and only code survives a merge with an earlier one. */
  round?: number;
  passed?: true;
  /** A pass that a course may not be told of, since it was imported or made in review mode. */
  claimed?: true;
  /** How many tries it took, counting the one that passed. */
  tries?: number;
  /** How many have been given. An exercise's solution counts as the last. */
  hints?: number;
  hintsAtPass?: number;
  /** The solution was shown before the pass. */
  shown?: true;
  /** The solution was shown, and then hidden again. */
  hidden?: Stamped<boolean>;
  /** The last one that was named. */
  mistake?: Stamped<string>;
  answers?: Answer[];
  /** A practice's latest answer, saved before it is marked: the seed, and then the numbers. */
  submitted?: Stamped<string>;
  /** Numbers that only grow, such as how far a practice has come. */
  counts?: Record<string, number>;
  /** Which tenths of a part have been in view, from 0 to 9. */
  seen?: number[];
  /** Versions of the code, by id. The latest is the one in the editor, and null means the starter code. */
  versions?: Record<string, Stamped<string | null>>;
  /** The code that last passed. */
  passing?: Stamped<string>;
  /** Only in the item `learner`: this record's id, and then those of the records that were imported into it. */
  ids?: Stamped<string>[];
}

/** By time, and then by content, so that every copy breaks a tie in the same way. */
export function byTime(a: { at: number }, b: { at: number }): number {
  if (a.at !== b.at) return a.at - b.at;
  const [first, second] = [JSON.stringify(a), JSON.stringify(b)];
  return Number(first > second) - Number(first < second);
}

/** Stamps a value with a time later than all the `others`, even if the clock was put back. */
export function stamp<Value>(value: Value, ...others: ({ at: number } | undefined)[]): Stamped<Value> {
  return { at: Math.max(Date.now(), ...others.map((other) => (other?.at ?? 0) + 1)), value };
}

type Join<Value> = (a: Value, b: Value) => Value;

const either = (): true => true;
const later = <Value>(a: Stamped<Value>, b: Stamped<Value>) => (byTime(a, b) > 0 ? a : b);

function union<Entry extends { at: number }>(a: Entry[], b: Entry[]): Entry[] {
  const distinct = new Map([...a, ...b].map((entry) => [JSON.stringify(entry), entry]));
  return [...distinct.values()].sort(byTime);
}

/** The entries of both, in the order of their keys. */
function joinEntries<Value>(a: Record<string, Value>, b: Record<string, Value>, join: Join<Value>): [string, Value][] {
  const joined = new Map(Object.entries(a));
  for (const [key, value] of Object.entries(b)) joined.set(key, join(joined.get(key) ?? value, value));
  return [...joined].sort(([first], [second]) => (first < second ? -1 : 1));
}

const JOINS: { [Field in keyof Required<Item>]: Join<Required<Item>[Field]> } = {
  round: Math.max,
  passed: either,
  claimed: either,
  tries: Math.max,
  hints: Math.max,
  hintsAtPass: Math.max,
  shown: either,
  hidden: later,
  mistake: later,
  answers: union,
  submitted: later,
  counts: (a, b) => Object.fromEntries(joinEntries(a, b, Math.max)),
  seen: (a, b) => [...new Set([...a, ...b])].sort((first, second) => first - second),
  versions: (a, b) => {
    const oldestFirst = joinEntries(a, b, later).sort(([, first], [, second]) => byTime(first, second));
    return Object.fromEntries(oldestFirst.slice(-MOST_VERSIONS));
  },
  passing: later,
  ids: union,
};

function joinField<Field extends keyof Item>(field: Field, a: Item, b: Item): Item[Field] {
  const [first, second] = [a[field] ?? b[field], b[field] ?? a[field]] as Required<Item>[Field][];
  return first === undefined ? undefined : JOINS[field](first, second);
}

/** All that either copy holds. The order of merges does not matter, and equal items give equal JSON. */
export function merge(a: Item, b: Item): Item {
  const round = Math.max(a.round ?? 0, b.round ?? 0);
  const [first, second] = [a, b].map((item) => ((item.round ?? 0) === round ? item : { versions: item.versions }));
  const fields = (Object.keys(JOINS) as (keyof Item)[]).map((field) => [field, joinField(field, first, second)]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The fields that cannot make a mark, for work that a course must not count. */
export function uncounted({ round, passed, claimed, hints, hidden, versions, passing, ids }: Item): Item {
  return { round, claimed: passed ?? claimed, hints, hidden, versions, passing, ids };
}
