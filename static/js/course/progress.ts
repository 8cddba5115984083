// Reads and writes the part of the record that a course stores, in `cmi.suspend_data`. See docs/courses.md.
import { exerciseId, exerciseName, type Item, merge, partId, practiceId } from "../record/item.ts";
import { isRead, TENTHS } from "../record/parts.ts";
import { asItem, isObject, parseObject, textsIn } from "../record/shapes.ts";

const FORMAT = 1;
const ROOM = 4096; // characters, in SCORM 1.2
const PRACTICE = "practice:";

/** By the id of each item. */
export type Progress = Map<string, Item>;

/** Adds what a course keeps of an item: no code, and no answers. */
export function addTo(progress: Progress, id: string, item: Item): void {
  const { passed, shown, tries, hints, hintsAtPass, counts, seen } = item;
  const merged = merge(progress.get(id) ?? {}, { passed, shown, tries, hints, hintsAtPass, counts, seen });
  if (Object.keys(merged).length) progress.set(id, merged);
}

/**
 * For data from the release that first sent objectives. It has no `hintsAtPass`, but it did list every solution that
 * was shown. Setting the field lets report.ts say that the other passes were made without the solution.
 */
export function markUnaided(progress: Progress): void {
  for (const [id, { passed }] of progress) if (passed) addTo(progress, id, { hintsAtPass: 0 });
}

const after = (prefix: string, text: string) => (text.startsWith(prefix) ? text.slice(prefix.length) : undefined);
const entriesOf = (table: unknown) => (isObject(table) ? Object.entries(table) : []);

const nameOf = (id: string) => exerciseName(id) ?? PRACTICE + after(practiceId(""), id);

function idOf(name: string): string {
  const practice = after(PRACTICE, name);
  return practice === undefined ? exerciseId(name) : practiceId(practice);
}

interface SuspendData {
  progress: Progress;
  /** The number of the commit that wrote it, and the attempt's id. Earlier releases may have written neither. */
  commits: number;
  attempt: string;
}

export function readProgress(text: string | null | undefined): SuspendData {
  const saved = parseObject(text) ?? {};
  const progress: Progress = new Map();
  for (const name of textsIn(saved.passed)) addTo(progress, idOf(name), { passed: true });
  for (const name of textsIn(saved.shown)) addTo(progress, idOf(name), { shown: true });
  for (const name of textsIn(saved.read)) addTo(progress, partId(name), { seen: TENTHS });
  for (const [name, digits] of entriesOf(saved.seen)) {
    addTo(progress, partId(name), { seen: TENTHS.filter((tenth) => String(digits).includes(`${tenth}`)) });
  }
  for (const [name, details] of entriesOf(saved.items)) addTo(progress, idOf(name), asItem(details) ?? {});
  return { progress, commits: Number(saved.commits) || 0, attempt: textsIn([saved.attempt])[0] ?? "" };
}

/** If the text is too long for SCORM, leaves out the details of passed items, and if need be those of all. */
export function writeProgress(progress: Progress, commits: number, attempt = ""): string {
  const items: [string, Item][] = [];
  const parts: [string, Item][] = [];
  for (const id of [...progress.keys()].sort()) {
    const [part, item] = [after(partId(""), id), progress.get(id) ?? {}];
    if (part === undefined) items.push([nameOf(id), item]);
    else parts.push([part, item]);
  }
  const names = (list: [string, Item][], test: (item: Item) => unknown) =>
    list.filter(([, item]) => test(item)).map(([name]) => name);
  const begun = parts.filter(([, part]) => !isRead(part));

  function withDetailsOf(detailed: [string, Item][]): string {
    const details = detailed.map(([name, { passed, shown, ...rest }]) => [name, rest]);
    return JSON.stringify({
      version: FORMAT,
      passed: names(items, (item) => item.passed),
      shown: names(items, (item) => item.shown),
      read: names(parts, isRead),
      seen: Object.fromEntries(begun.map(([name, { seen }]) => [name, seen?.join("")])),
      items: Object.fromEntries(details),
      commits,
      attempt,
    });
  }
  const choices = [items, items.filter(([, item]) => !item.passed)].map(withDetailsOf);
  return choices.find((text) => text.length <= ROOM) ?? withDetailsOf([]);
}
