// Groups hand-ins by student, and merges each student's work.
import { type Item, merge } from "../record/item.ts";
import { plainName } from "../record/people.ts";
import type { HandIn } from "./files.ts";

/** `smithbob_[LATE_]USERID_ATTACHMENTID_ORIGINAL` */
const CANVAS = /^([^\sA-Z_]*)_(?:LATE_|late_)?(\d+)_\d+_./;
/** `Full Name_NUMBER_assignsubmission_file`, and then a folder's end or not. The number is no user id. */
const MOODLE = /([^/]+?)_(\d+)_assignsubmission_file/;

export interface Work extends Item {
  claimsPass: boolean;
  /** Each different code, starting with any that is said to have passed, and otherwise the latest first. */
  codes: string[];
}

export interface Student {
  name: string;
  /** Their account in a course system, if a file's name gives it. */
  account: string;
  /** As that system writes it. Unlike `name`, the student cannot choose it. */
  accountName: string;
  canvasId: string;
  /** The ids of the records that the work came from. */
  records: string[];
  /** The latest first. */
  files: HandIn[];
}

/** What a course system has put in a file's name. */
function account({ path }: HandIn): { key: string; name: string; canvasId: string } {
  const steps = path.split("/");
  const ownZip = steps.slice(1).find((step) => /\.zip$/i.test(step)); // one that the student made, inside the course's
  const moodle = MOODLE.exec(path);
  const canvas = CANVAS.exec(ownZip ?? "") ?? CANVAS.exec(steps[steps.length - 1]);
  if (moodle) return { key: `moodle ${moodle[2]}`, name: moodle[1], canvasId: "" };
  if (canvas) return { key: `canvas ${canvas[2]}`, name: canvas[1], canvasId: canvas[2] };
  return { key: "", name: "", canvasId: "" };
}

class Group {
  files: HandIn[] = [];
  account = "";
  readonly names = new Set<string>();
  readonly records = new Set<string>();

  add(file: HandIn): void {
    this.files.push(file);
    this.account ||= account(file).key;
    if (file.handIn) this.names.add(plainName(file.handIn.name));
    for (const id of file.learners) this.records.add(id);
  }

  /** Whether the file is this student's. A course account decides. Without one, both name and record must match. */
  owns(file: HandIn): boolean {
    const { key } = account(file);
    if (key && this.account) return key === this.account;
    const sameRecord = file.learners.some((id) => this.records.has(id));
    return sameRecord && (!file.handIn || this.names.has(plainName(file.handIn.name)));
  }
}

function asStudent(group: Group): Student {
  const files = group.files.toSorted((a, b) => (b.handIn?.at ?? 0) - (a.handIn?.at ?? 0));
  const accounts = files.map(account);
  const fileName = files[0].path.split("/").at(-1) ?? "";
  const accountName = accounts.find(({ name }) => name)?.name ?? "";
  return {
    name: files[0].handIn?.name || accountName || fileName,
    account: group.account,
    accountName,
    canvasId: accounts.find(({ canvasId }) => canvasId)?.canvasId ?? "",
    records: [...group.records],
    files,
  };
}

/** `joined` are files that the teacher has said are one student's. */
export function studentsOf(files: HandIn[], joined: HandIn[][] = []): Student[] {
  let groups: Group[] = [];
  // Files that say most about their owner go first, so that the others have someone to join.
  const certainty = (file: HandIn) => 2 * Number(Boolean(account(file).key)) + Number(Boolean(file.handIn));
  const unite = (some: Group[]) => {
    const others = some.slice(1);
    for (const file of others.flatMap((group) => group.files)) some[0].add(file);
    groups = groups.filter((group) => !others.includes(group));
  };
  for (const file of files.toSorted((a, b) => certainty(b) - certainty(a))) {
    const owners = groups.filter((group) => group.owns(file));
    const accounts = new Set(owners.map((group) => group.account).filter(Boolean));
    const inDoubt = accounts.size > 1 || (!file.handIn && owners.length > 1);
    if (!owners.length || inDoubt) groups.push(new Group());
    else unite(owners);
    (owners.length && !inDoubt ? owners[0] : groups[groups.length - 1]).add(file);
  }
  for (const together of joined) unite(groups.filter((group) => group.files.some((file) => together.includes(file))));
  return groups.map(asStudent).sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

/** The students who have a key in common, for each key that several have. */
export function sharing(students: Student[], keysOf: (student: Student) => string[]): Student[][] {
  const byKey = new Map<string, Student[]>();
  for (const student of students) {
    for (const key of keysOf(student)) byKey.set(key, [...(byKey.get(key) ?? []), student]);
  }
  const several = [...byKey.values()].filter((some) => some.length > 1);
  return [...new Map(several.map((some) => [String(some.map((one) => students.indexOf(one))), some])).values()];
}

/** Every name that the student goes by. File names do not count. */
export const namesOf = ({ accountName, files }: Student): string[] =>
  [accountName, ...files.map(({ handIn }) => handIn?.name ?? "")].filter(Boolean);

/** Canvas writes "Ana Gil" as `gilana`, so only the letters are compared. */
const lettersOf = (name: string) => [...plainName(name).replaceAll(" ", "")].sort().join("");

/** What else a teacher needs to know who this is: the course's name for them if it differs, or a namesake's file. */
export function whoIs(student: Student, everyone: Student[]): string {
  const { name, accountName, files } = student;
  if (accountName && lettersOf(accountName) !== lettersOf(name)) return accountName;
  const hasNamesake = everyone.some((other) => other !== student && plainName(other.name) === plainName(name));
  return hasNamesake ? files[0].path.replace(/^[^/]*\//, "") : "";
}

export function workOf({ files }: Student, id: string): Work {
  const copies = files.flatMap(({ items }) => items.get(id) ?? []);
  const merged = copies.reduce<Item>((all, { code, passed, hidden, earlier, ...rest }) => merge(all, rest), {});
  const passing = copies.flatMap((copy) => (copy.passed ? [copy.passing?.value, copy.code] : []));
  const codes = [...passing, ...copies.map((copy) => copy.code)].filter((code) => code !== undefined);
  return { ...merged, claimsPass: copies.some((copy) => copy.passed), codes: [...new Set(codes)] };
}
