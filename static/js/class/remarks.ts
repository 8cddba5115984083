// What a teacher should know about the files: which were left out, and which students may be one, or may have shared.

import { button, element } from "../dom.ts";
import { plainName } from "../record/people.ts";
import { pageLanguage, tr, trN } from "../tr.ts";
import type { LeftOut } from "./files.ts";
import { namesOf, type Student, sharing } from "./students.ts";

function listed(names: string[]): string {
  // Translators: a name or a title in a list, in your language's quotation marks.
  const quoted = names.map((name) => tr("“{name}”", { name }));
  return new Intl.ListFormat(pageLanguage()).format(quoted);
}

/** Each different name that was typed in a student's hand-ins. */
function typedNames({ files }: Student): string[] {
  const names = files.flatMap(({ handIn }) => handIn?.name ?? []);
  return [...new Map(names.map((name) => [plainName(name), name])).values()];
}

const sharedRecord = (some: Student[]) =>
  tr(
    "The hand-ins of {names} share one record. That happens on a shared computer, after importing another's file, or when one student types two names.",
    { names: listed(some.map(({ name }) => name)) },
  );
const sharedName = (some: Student[]) =>
  trN(
    [
      "{count} hand-in has the name “{name}”, but different records. They may be different students, or one who used two browsers.",
      "{count} hand-ins have the name “{name}”, but different records. They may be different students, or one who used two browsers.",
    ],
    some.length,
    { name: some[0].name },
  );
const sharedAccount = (student: Student) =>
  tr(
    "The hand-ins of {names} count as one student's, because their files are named as a course names those of “{account}”. If that is wrong, rename the files and give them anew.",
    { names: listed(typedNames(student)), account: student.accountName },
  );

export function duplicateNotes(students: Student[], join: (students: Student[]) => void): HTMLElement[] {
  const remark = (some: Student[], words: string) => {
    const differentAccounts = new Set(some.map(({ account }) => account).filter(Boolean)).size > 1;
    const offer = differentAccounts ? "" : button(tr("They are one student"), () => join(some));
    return element("p", { className: "note" }, words, " ", offer);
  };
  const unrelated = (some: Student[]) => !sharing(some, ({ records }) => records).length;
  const named = students.filter((student) => namesOf(student).length);
  const namesakes = sharing(named, ({ name }) => [plainName(name)]).filter(unrelated);
  const withTwoNames = students.filter((student) => student.account && typedNames(student).length > 1);
  return [
    ...sharing(students, ({ records }) => records).map((some) => remark(some, sharedRecord(some))),
    ...namesakes.map((some) => remark(some, sharedName(some))),
    ...withTwoNames.map((student) => element("p", { className: "note" }, sharedAccount(student))),
  ];
}

export function leftOutList(files: LeftOut[]): HTMLElement[] {
  return files.map(({ path, cause }) => element("li", {}, element("b", { translate: false }, path), " ", cause));
}
