// The marks as a spreadsheet. The first four columns are those of Canvas's gradebook, which knows them by their
// English names.
import { plain, tr } from "../tr.ts";
import type { Task } from "./lesson.ts";
import { isPass, RESULTS } from "./results.ts";
import type { Row } from "./roster.ts";

const BYTE_ORDER_MARK = "\ufeff"; // without it, Excel does not read UTF-8

/** A spreadsheet would run a text that starts like a formula. */
function cell(value: string | number): string {
  const words = plain(`${value}`);
  const text = /^\s*[=+\-@]/.test(words.normalize("NFKC")) ? `'${words}` : words;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Canvas would make an assignment of every further column, so `detailed` is not for it. */
export function csv(rows: Row[], tasks: Task[], assignment: string, detailed: boolean): string {
  const shown = detailed ? tasks : [];
  const withFiling = detailed && rows.some(({ filedAs }) => filedAs);
  const head = ["Student", "ID", "Section", assignment, ...shown.map(({ id }) => id)];
  // Translators: the heading of a column with the name that the course system has for each student.
  if (withFiling) head.push(tr("Filed as"));
  const lines = rows.map((row) => {
    const passes = tasks.filter((task) => isPass(row.result(task))).length;
    const results = shown.map((task) => RESULTS[row.result(task)][1]);
    return [row.student.name, row.student.canvasId, "", passes, ...results, ...(withFiling ? [row.filedAs] : [])];
  });
  return BYTE_ORDER_MARK + [head, ...lines].map((line) => `${line.map(cell).join(",")}\r\n`).join("");
}
