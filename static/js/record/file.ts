// The record as a file. It is format 1 with more fields, so a site that has not been updated can import it too.
import { tr } from "../tr.ts";
import { codeOf, earlierCode, version } from "./code.ts";
import { hash } from "./hash.ts";
import { type Item, merge, same, stamp, uncounted } from "./item.ts";
import { LEARNER, type LearnerRecord } from "./record.ts";
import { asFileItem, type FileItem, isObject, parseObject, textsIn } from "./shapes.ts";

const FORMAT = 1;
const MOST_ITEMS = 200;
const LONGEST_NAME = 100;
const ITEM_ID = /^[^\s/]{1,120}$/u;
export const LARGEST_FILE = 5_000_000; // bytes: about what a browser's storage holds
const NOT_UTF_8 = tr(
  "This file is not UTF-8 text, as an export is. If an editor has saved it again, import the original, or save it as UTF-8.",
);

/** What a link assigned. */
export interface Assigned {
  parts: string[];
  count: string;
}

/** What Hand in adds to an export. */
export interface HandInDetails {
  name: string;
  at: number;
  assigned?: Assigned | undefined;
  /** For whoever opens the file: what it holds, and the lesson's title. */
  about?: string;
  lesson?: string;
}

export interface WorkFile {
  handIn?: HandInDetails | undefined;
  /** The name of the student whose work it is, or empty. */
  owner?: string;
  /** The id of the record that it came from, and then of those that were imported into that. Older files have none. */
  learners: string[];
  items: Map<string, FileItem>;
}

export interface Imported {
  /** Whether the file had passes that the course will not count. */
  uncountedPasses: boolean;
  /** Returns how many items could not be fully undone, because the learner has worked on them since. */
  undo(): number;
}

/** A teacher is not given earlier code. */
function toFile(item: Item, forTeacher: boolean): FileItem {
  const { tries, hints, hintsAtPass, shown, mistake, answers, counts, seen } = item;
  const passed = item.passed ?? item.claimed;
  const released = { code: codeOf(item), passed, hints, hidden: item.hidden?.value || undefined };
  const [passing, kept] = [passed && item.passing, earlierCode(item, "")];
  const earlier = forTeacher || !kept.length ? undefined : kept;
  return { ...released, tries, hintsAtPass, shown, mistake, answers, counts, seen, passing, earlier };
}

const learnersOf = (record: LearnerRecord): string[] => [
  ...new Set([record.learner, ...(record.get(LEARNER).ids ?? []).map(({ value }) => value)]),
];

export function exportWork(record: LearnerRecord, handIn?: HandInDetails, owner = ""): string {
  record.refresh();
  const items = [...record.items()].map(([id, item]) => [id, toFile(item, Boolean(handIn))]);
  const file = {
    format: "hypot",
    version: FORMAT,
    lesson: record.lesson || undefined,
    handIn,
    owner: owner || undefined,
    learners: learnersOf(record),
    items: Object.fromEntries(items.filter(([, item]) => !same(item, {}))),
    unreadable: handIn ? undefined : (record.store?.unreadable() ?? {}),
  };
  return JSON.stringify(file, null, 2);
}

export function decode(bytes: ArrayBuffer | Uint8Array): string {
  if (String.fromCharCode(...new Uint8Array(bytes).slice(0, 4)) === "PK\x03\x04") {
    throw new Error(tr("This is a zip, or a document such as Word's. Give the .json file itself."));
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(NOT_UTF_8, { cause: "encoding" });
  }
}

function readDetails(details: unknown): HandInDetails | undefined {
  if (!isObject(details) || typeof details.name !== "string" || !details.name.trim()) return undefined;
  const { assigned } = details;
  return {
    name: details.name.replace(/\s+/g, " ").trim().slice(0, LONGEST_NAME),
    at: typeof details.at === "number" ? details.at : 0,
    assigned: isObject(assigned) ? { parts: textsIn(assigned.parts), count: textsIn([assigned.count])[0] } : undefined,
  };
}

/** Reads a whole file or none of it. What is thrown names the cause, for the learner. */
export function readWork(text: string, lesson: string): WorkFile {
  // A student may have pasted it between their name and a greeting.
  const start = text.search(/\{\s*"format":\s*"hypot"/);
  const file = parseObject(text) ?? parseObject(text.slice(start, text.lastIndexOf("}") + 1));
  const cutOff = tr("This export is cut off or damaged, so it cannot be read. Export it again, and copy all of it.");
  if (!file && start >= 0) throw new Error(cutOff, { cause: "cut" });
  if (file?.format !== "hypot") throw new Error(tr("This is not a file that the lesson exported."));
  if (Number(file.version) > FORMAT) throw new Error(tr("This file comes from a newer version of the lesson."));
  if (file.version !== FORMAT || !isObject(file.items)) throw new Error(tr("This file is damaged."));
  if ((file.lesson ?? "") !== lesson)
    throw new Error(tr("This file holds work from another lesson. Import it there."), { cause: "lesson" });
  const entries = Object.entries(file.items);
  if (entries.length > MOST_ITEMS) throw new Error(tr("This file holds over 200 items, which no export does."));
  const items = new Map<string, FileItem>();
  for (const [id, value] of entries) {
    const item = asFileItem(value);
    if (!item || !ITEM_ID.test(id) || id === LEARNER) throw new Error(tr("This file is damaged."));
    items.set(id, item);
  }
  const handIn = readDetails(file.handIn);
  const owner = handIn?.name ?? readDetails({ name: file.owner })?.name ?? "";
  return { handIn, owner, learners: textsIn(file.learners).slice(0, MOST_ITEMS), items };
}

/** What a file's item adds to `own`. Its code goes in the editor, but the learner's own passing code is kept too. */
function fromFile({ code, passed, hidden, passing, earlier = [], ...rest }: FileItem, own: Item): Item {
  const item: Item = { ...rest, passed: passed || undefined, passing: own.passing ?? passing };
  if (own.passed) Object.assign(item, { shown: undefined, hintsAtPass: undefined });
  if (hidden) item.hidden = stamp(true, own.hidden);
  const known = new Set([codeOf(own), ...earlierCode(own, "").map(({ value }) => value)]);
  const added = earlier.filter(({ value }) => !known.has(value));
  if (!added.length && (code === undefined || code === codeOf(own))) return item;
  if (added.length) item.versions = Object.fromEntries(added.map((each) => [`${hash(each.value)}`, each]));
  // Only the latest versions are kept, so the learner's own code is put on top of the file's earlier code.
  const withOwn = added.length ? merge(item, version(merge(own, item), codeOf(own))) : item;
  return code === undefined ? withOwn : merge(withOwn, version(merge(own, withOwn), code));
}

const progressOf = (item: Item): Item => ({ ...item, round: undefined, versions: undefined });

/** Takes back what an import did to one item, and says whether all of it could be. */
function takeBack(record: LearnerRecord, id: string, before: Item, after: Item): boolean {
  const now = record.get(id);
  const sameCode = codeOf(now) === codeOf(after);
  // Ignore `counts`: a practice moves to a new question by itself, and any work on it also adds an answer.
  const sameProgress = same(progressOf({ ...now, counts: after.counts }), progressOf(after));
  const addedProgress = !same(progressOf(before), progressOf(after));
  if (sameProgress && addedProgress) record.restart(id, progressOf(before));
  if (sameCode) record.replaceCode(id, codeOf(before));
  return (sameCode || codeOf(before) === codeOf(after)) && (sameProgress || !addedProgress);
}

/** In a course, a file brings code and hints, and nothing that could make a mark. */
export function importWork(record: LearnerRecord, { learners, items }: WorkFile): Imported {
  record.refresh();
  const inCourse = !record.store || record.store.student !== undefined;
  const additions = new Map([...items].map(([id, item]) => [id, fromFile(item, record.get(id))]));
  const known = learnersOf(record);
  const ids = learners.filter((id) => !known.includes(id)).map((id) => stamp(id, ...(record.get(LEARNER).ids ?? [])));
  if (ids.length) additions.set(LEARNER, { ids });

  const changes = [...additions].map(([id, addition]) => {
    const before = record.get(id);
    record.add(id, inCourse ? uncounted(addition) : addition);
    return { id, before, after: record.get(id) };
  });
  return {
    uncountedPasses: [...items].some(([id, { passed }]) => passed && !record.get(id).passed),
    undo() {
      record.refresh();
      return changes.filter(({ id, before, after }) => !takeBack(record, id, before, after)).length;
    },
  };
}
