// A gradebook's own file, which is given back with the marks in it: Moodle's grading worksheet, or Canvas's export.
import { parse, unparse } from "papaparse";
import { attempt } from "../attempt.ts";
import { tr } from "../tr.ts";
import { isSameName, type Student } from "./students.ts";

type Cells = string[];

/** Where one assignment's marks go. */
export interface Column {
  title: string;
  at: number;
  /** The most points, as the file writes them. */
  most: string;
}

/** What differs between the two systems. */
interface Layout {
  students: Cells[];
  columns: Column[];
  nameOf(row: Cells): string;
  isFor(row: Cells, student: Student): boolean;
  isLocked?(row: Cells): boolean;
  /** Does whatever else a changed mark needs. */
  changed?(row: Cells): void;
}

export interface Filled {
  text: string;
  marked: number;
  /** The names of those whose hand-in has no row, whose row has no hand-in, and whose mark in the file goes down. */
  unmatched: string[];
  missing: string[];
  lowered: string[];
  /** Those whose row is locked, or holds something other than a number, such as EX. */
  kept: string[];
}

const RESAVED = tr("A spreadsheet has saved this in another encoding. Give the file as you downloaded it.");
const UNKNOWN = tr(
  "This is not Moodle's grading worksheet or Canvas's gradebook export, or it is graded on a scale and not in points.",
);

const isNumber = (cell = "") => /^\d+([.,]\d+)?$/.test(cell.trim());
const isWords = (cell: string) => /^\D+$/.test(cell) && cell !== "-";
const isTime = (cell: string) => /^(-|[^<{]{0,60}\p{Nd}{4}[^<{]{0,30})$/u.test(cell);
const numberIn = (cell: string) => Number(cell.replace(",", "."));

function canvas([head, ...rows]: Cells[]): Layout | undefined {
  const id = head.indexOf("ID");
  if (id !== 1 && id !== 2) return undefined;
  const notStudents = rows.filter((row) => !row[id]);
  const columns = head.flatMap((title, at) => {
    const most = notStudents.map((row) => row[at]).find(isNumber);
    return /\(\d+\)$/.test(title) && most ? [{ title, at, most }] : [];
  });
  const students = rows.filter((row) => row[id]);
  const isFor = (row: Cells, { accounts }: Student) => accounts.some(({ key }) => key === `canvas ${row[id]}`);
  return { students, columns, isFor, nameOf: (row) => row.slice(0, id).join(", ") };
}

/** Its headings are in the teacher's language, and its settings add columns. So each column is known by its cells. */
function moodle([head, ...rows]: Cells[]): Layout | undefined {
  const students = rows.filter(([first]) => /\D\d+$/.test(first));
  const all = (at: number, fits: (cell: string) => boolean) => students.every((row) => fits(row[at] ?? ""));
  // After the grade and its maximum come perhaps a state of marking, whether it can be changed, and two times.
  const firstTime = (after: number) => head.findIndex((_, at) => at > after && all(at, isTime));
  const most = head.findLastIndex(
    (_, at) =>
      all(at - 1, (grade) => !grade || isNumber(grade)) &&
      all(at, (cell) => isNumber(cell) && cell === students[0][at]) &&
      all(at + 1, isWords) &&
      firstTime(at) === (all(at + 2, isWords) ? at + 3 : at + 2),
  );
  if (!students.length || most < 2) return undefined;
  const submitted = firstTime(most);
  const graded = firstTime(submitted);
  return {
    students,
    columns: [{ title: head[most - 1], at: most - 1, most: students[0][most] }],
    nameOf: (row) => (most > 3 && /@/.test(row[2]) ? row[1] : row[0]),
    isFor: (row, { name, accounts }) =>
      accounts.some((account) => {
        const [, word, number] = /^(.*?)(\d+)$/.exec(row[0]) ?? [];
        // A group's folder has the group's number, which may also be that of some participant.
        const isOwn =
          account.key === `moodle ${number}` && [word, row[1]].some((cell) => isSameName(cell, account.name));
        return isOwn || (isSameName(row[1], name) && row.slice(2).some((cell) => isSameName(cell, account.name)));
      }),
    isLocked: (row) => /^(no|non|nein|nee|não)$/i.test(row[submitted - 1]), // in other languages, Moodle refuses the mark
    changed(row) {
      // Moodle skips a row that looks older than the student's last mark, as any does at a second upload.
      if (graded >= 0) row[graded] = new Date().toISOString().replace(/\.\d+Z/, "+00:00");
    },
  };
}

export class Gradebook {
  readonly name: string;
  readonly columns: Column[];
  readonly #text: string;

  constructor(name: string, bytes: ArrayBuffer) {
    this.name = name;
    this.#text = attempt(() => new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes)) ?? "";
    if (!this.#text) throw new Error(RESAVED);
    this.columns = this.#read().layout?.columns ?? [];
    if (!this.columns.length) throw new Error(UNKNOWN);
  }

  /** `shares` has each student's mark, from 0 to 1. */
  fill({ at, most }: Column, shares: Map<Student, number>): Filled {
    const { data, meta, layout } = this.#read();
    const { students: rows, isFor, nameOf, isLocked, changed } = layout as Layout;
    const point = most.match(/[.,]/)?.[0] ?? (meta.delimiter === ";" ? "," : ".");
    const claims = rows.map((row) => [...shares.keys()].filter((student) => isFor(row, student)));
    const matched: Student[] = [];
    const [missing, lowered, kept]: string[][] = [[], [], []];
    for (const [n, row] of rows.entries()) {
      const [student, rival] = claims[n];
      if (!student) missing.push(nameOf(row));
      const isClear = student && !rival && claims.filter((each) => each.includes(student)).length === 1;
      if (!isClear) continue;
      matched.push(student);
      if (isLocked?.(row) || (row[at] && !isNumber(row[at]))) {
        kept.push(nameOf(row));
        continue;
      }
      const mark = Math.min(Math.round(100 * (shares.get(student) ?? 0) * numberIn(most)) / 100, numberIn(most));
      if (row[at] && numberIn(row[at]) === mark) continue;
      if (numberIn(row[at]) > mark) lowered.push(nameOf(row));
      row[at] = mark.toFixed(2).replace(".", point);
      changed?.(row);
    }
    const unmatched = [...shares.keys()].filter((student) => !matched.includes(student)).map(({ name }) => name);
    const byteOrderMark = this.#text.startsWith("\ufeff") ? "\ufeff" : "";
    const text = byteOrderMark + unparse(data, { delimiter: meta.delimiter, newline: meta.linebreak }) + meta.linebreak;
    return { text, marked: matched.length - kept.length, unmatched, missing, lowered, kept };
  }

  #read() {
    const { data, meta } = parse(this.#text, { delimitersToGuess: [",", ";", "\t"], skipEmptyLines: true });
    return { data, meta, layout: data.length > 1 ? (canvas(data) ?? moodle(data)) : undefined };
  }
}
