// What a teacher should know about the files: which are from elsewhere, and which students may be one, or have shared.

import { button, type Content, element } from "../dom.ts";
import { plainName } from "../record/people.ts";
import { dateAndTime, listOf, pageLanguage, tr } from "../tr.ts";
import type { HandIn, LeftOut } from "./files.ts";
import type { Filled } from "./gradebook.ts";
import { areApart, type Student, sharing } from "./students.ts";

const note = (...content: Content[]) => element("p", { className: "note" }, ...content.flatMap((each) => [each, " "]));

function sharedRecord(some: Student[]): string {
  const areNamesakes = some[0].name === some[1].name; // as when one has handed in the other's file
  const names = some.map(({ name, accounts }) => (areNamesakes && accounts[0] ? accounts[0].name : name));
  return tr(
    "The hand-ins of {names} share one record. That happens on a shared computer, after importing another's file, or when one student types two names.",
    { names: listOf(names) },
  );
}

const sharedName = ([{ name }]: Student[]) =>
  tr(
    "Several hand-ins have the name “{name}”, but different records. They may be different students, or one who used two browsers.",
    { name },
  );
const sharedAccount = (some: Student[]) =>
  tr("The hand-ins of {names} are filed together, under “{account}”. They may be a group.", {
    names: listOf(some.map(({ name }) => name)),
    account: some[0].accounts[0].name,
  });

function handedInAgain({ name, files }: Student): HTMLElement[] {
  const times = new Set(files.flatMap(({ handIn }) => handIn?.at || []));
  const list = new Intl.ListFormat(pageLanguage()).format(new Set([...times].reverse().map(dateAndTime)));
  const words = tr("“{name}” handed in more than once, on {times}. A pass in any of those counts.", {
    name,
    times: list,
  });
  return times.size > 1 ? [note(words)] : [];
}

export function duplicateNotes(students: Student[], join: (students: Student[]) => void): HTMLElement[] {
  const remark = (some: Student[], words: string) => {
    const accounts = some.flatMap((student) => student.accounts);
    return note(words, areApart(accounts, accounts) ? "" : button(tr("They are one student"), () => join(some)));
  };
  const unrelated = (some: Student[]) => !sharing(some, ({ records }) => records).length;
  const named = students.filter(({ files }) => files.some(({ handIn }) => handIn));
  const namesakes = sharing(named, ({ name }) => [plainName(name)]);
  const groups = sharing(students, ({ accounts }) => [...new Set(accounts.map(({ key, name }) => key + name))]);
  return [
    ...sharing(students, ({ records }) => records).map((some) => remark(some, sharedRecord(some))),
    ...namesakes.filter(unrelated).map((some) => remark(some, sharedName(some))),
    ...groups.filter(unrelated).map((some) => remark(some, sharedAccount(some))),
    ...students.flatMap(handedInAgain),
  ];
}

export const takeOutButton = (file: HandIn, takeOut: (file: HandIn) => void): HTMLElement =>
  button(tr("Take this file out"), () => takeOut(file));

export function otherAssignmentNote(file: HandIn, takeOut: (file: HandIn) => void): HTMLElement {
  const words = tr("“{file}” is from another assignment. It is marked on this one.", { file: file.path });
  return note(words, takeOutButton(file, takeOut));
}

export function otherMajorityNote(change: () => void): HTMLElement {
  const words = tr("Most of the files are from another assignment than the one above, which the first files set.");
  return note(words, button(tr("Mark on theirs"), change));
}

/** What is said of each list of names that filling the gradebook gives. */
const ABOUT = {
  unmatched: (names: string) =>
    tr(
      "Rows are matched by the numbers in this assignment's own zip. These have no row, or share one, so they are left for you to enter: {names}.",
      { names },
    ),
  kept: (names: string) =>
    tr("These rows are locked, or hold a mark such as EX, and stay as they are: {names}.", { names }),
  lowered: (names: string) => tr("The file has a higher mark, which this replaces, for {names}.", { names }),
  missing: (names: string) => tr("No hand-in was matched to these rows, which stay as they are: {names}.", { names }),
};

export function gradebookNotes(filled: Filled): HTMLElement[] {
  const lists = (Object.keys(ABOUT) as (keyof typeof ABOUT)[]).filter((list) => filled[list].length);
  const total = element("p", {}, tr("Marks that go into the file: {count}.", { count: filled.marked }));
  return [total, ...lists.map((list) => note(ABOUT[list](listOf(filled[list]))))];
}

export function leftOutList(files: LeftOut[]): HTMLElement[] {
  return files.map(({ path, cause }) => element("li", {}, element("b", { translate: false }, path), " ", cause));
}
