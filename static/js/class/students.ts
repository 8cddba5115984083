// Groups hand-ins by student, and merges each student's work.
import { type Item, merge } from "../record/item.ts";
import { plainName } from "../record/people.ts";
import type { HandIn } from "./files.ts";

/** `smithbob_[LATE_]USERID_ATTACHMENTID_ORIGINAL`, unless the numbers are a date that the student put there. */
const CANVAS = /^(?!anon_)([^\sA-Z]*?)_(?:LATE_|late_)?(?!20\d\d_\d\d?_\d\d?\D|\d\d?_\d\d?_20\d\d\D)(\d+)_\d+_./;
const CANVAS_ANONYMOUS = /^(?:LATE_)?(anon)_(\w{5})_\d+_./;
/** `Full Name_NUMBER_assignsubmission_file`. The number is no user id, and a group may have none. */
const MOODLE = /([^/]+?)(?:_(\d+))?_assignsubmission_(?:file|onlinetext)/;

/** What a course system has put in a file's name. Unlike the name inside, the student cannot choose it. */
export interface Account {
  key: string;
  name: string;
  number: string;
  /** The zip that it came in. Moodle numbers its students anew for each assignment. */
  zip: string;
}

export interface Work extends Item {
  claimsPass: boolean;
  /** Each different code, starting with any that is said to have passed, and otherwise the latest first. */
  codes: string[];
}

export interface Student {
  name: string;
  accounts: Account[];
  /** The ids of the records that the work came from. */
  records: string[];
  /** The latest first. */
  files: HandIn[];
}

function accountOf({ path }: HandIn): Account | undefined {
  const steps = path.split("/");
  const ownZip = steps.slice(1).find((step) => /\.zip$/i.test(step)) ?? ""; // one that the student made, inside the course's
  const inName = (pattern: RegExp) => pattern.exec(ownZip) ?? pattern.exec(steps[steps.length - 1]);
  const found = { moodle: MOODLE.exec(path), canvas: inName(CANVAS), anonymous: inName(CANVAS_ANONYMOUS) };
  const [system, match] = Object.entries(found).find(([, each]) => each) ?? [];
  if (!match) return undefined;
  const [, name, number = ""] = match;
  return { key: `${system} ${number}`, name, number, zip: steps.length > 1 ? steps[0] : "" };
}

/** Canvas writes "Ana Gil" as `gilana`, and a file's name loses signs, so only the letters are compared. */
const lettersOf = (name: string) => [...plainName(name).replaceAll(" ", "")].sort().join("");

export const isSameName = (a: string, b: string): boolean =>
  Boolean(a) &&
  (plainName(a) === plainName(b) || plainName(a.replace(/['’_]/g, "")) === plainName(b.replace(/['’_]/g, "")));

const typedName = ({ owner, handIn }: HandIn) => handIn?.name ?? owner ?? "";

/** Whether a course says that these are two people. */
export const areApart = (some: Account[], others: Account[]): boolean =>
  some.some((a) =>
    others.some((b) => a.key !== b.key && (a.name !== b.name || a.zip === b.zip || !a.key.startsWith("moodle"))),
  );

function asStudent(unsorted: HandIn[]): Student {
  const files = unsorted.toSorted((a, b) => (b.handIn?.at ?? 0) - (a.handIn?.at ?? 0));
  const accounts = files.flatMap((file) => accountOf(file) ?? []);
  const name = files.map(typedName).find(Boolean) ?? accounts[0]?.name ?? files[0].path.replace(/.*\//, "");
  return { name, accounts, records: [...new Set(files.flatMap(({ learners }) => learners))], files };
}

/** It takes two things in common: a name, and a record or an account. A file with no name has to have the record. */
function areOne(student: Student, other: Student): boolean {
  if (areApart(student.accounts, other.accounts)) return false;
  const sameRecord = student.records.some((id) => other.records.includes(id));
  const sameAccount = student.accounts.some((a) => other.accounts.some((b) => a.key === b.key && a.name === b.name));
  const bothNamed = [student, other].every(({ files }) => files.some(typedName));
  if (bothNamed) return (sameRecord || sameAccount) && plainName(student.name) === plainName(other.name);
  return sameRecord || (sameAccount && !(student.records.length && other.records.length));
}

/** `joined` are files that the teacher has said are one student's. */
export function studentsOf(files: HandIn[], joined: HandIn[][] = []): Student[] {
  let students: Student[] = [];
  const unite = (some: Student[]) => {
    students = [...students.filter((each) => !some.includes(each)), asStudent(some.flatMap((each) => each.files))];
  };
  // Files that say most about their owner go first, so that the others have someone to join.
  const certainty = (file: HandIn) => 2 * Number(Boolean(typedName(file))) + Number(Boolean(accountOf(file)));
  for (const file of files.toSorted((a, b) => certainty(b) - certainty(a))) {
    const alone = asStudent([file]);
    const owners = students.filter((student) => areOne(student, alone));
    const accounts = owners.flatMap((owner) => owner.accounts);
    const inDoubt = areApart(accounts, accounts) || (!typedName(file) && owners.length > 1);
    unite(inDoubt ? [alone] : [...owners, alone]);
  }
  for (const together of joined) {
    const some = students.filter((student) => student.files.some((file) => together.includes(file)));
    if (some.length) unite(some);
  }
  return students;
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
export const namesOf = ({ accounts, files }: Student): string[] =>
  [...accounts.map(({ name }) => name), ...files.map(typedName)].filter(Boolean);

/** What else a teacher needs to know who this is: the course's name for them if it differs, or a namesake's file. */
export function whoIs(student: Student, everyone: Student[]): string {
  const { name, accounts, files } = student;
  const [account] = accounts;
  const others = everyone.filter((other) => other !== student);
  // Under anonymous marking all have one name, and only the number tells them apart.
  const isNamesake = ({ accounts: [other] }: Student) => other?.name === account?.name && other?.key !== account?.key;
  if (account?.key.startsWith("anonymous") || others.some(isNamesake)) {
    return `${account.name} ${account.number}`;
  }
  if (account && lettersOf(account.name) !== lettersOf(name)) return account.name;
  if (!others.some((other) => other.name === name)) return "";
  return account?.name ?? files[0].path.replace(/^[^/]*\//, "");
}

export function workOf({ files }: Student, id: string): Work {
  const copies = files.flatMap(({ items }) => items.get(id) ?? []);
  const merged = copies.reduce<Item>((all, { code, passed, hidden, earlier, ...rest }) => merge(all, rest), {});
  const passing = copies.flatMap((copy) => (copy.passed ? [copy.passing?.value, copy.code] : []));
  const codes = [...passing, ...copies.map((copy) => copy.code)].filter((code) => code !== undefined);
  return { ...merged, claimsPass: copies.some((copy) => copy.passed), codes: [...new Set(codes)] };
}
