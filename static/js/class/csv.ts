// The marks as a spreadsheet. The first four columns are those of Canvas's gradebook, which knows them by their
// English names.
import { unparse } from "papaparse";
import { hasDecimalComma, plain, tr } from "../tr.ts";
import type { Task } from "./lesson.ts";
import type { Row } from "./roster.ts";

const BYTE_ORDER_MARK = "\ufeff"; // without it, Excel does not read UTF-8
const FORMULA = /^\s*[=+\-@＝＋－＠]/; // a spreadsheet would run it

/** Canvas would make an assignment of every further column, so it is given no `tasks`. */
export function csv(rows: Row[], assignment: string, markOf: (row: Row) => number, tasks: Task[]): string {
  const withFiling = tasks.length > 0 && rows.some(({ filedAs }) => filedAs);
  const head = ["Student", "ID", "Section", assignment, ...tasks.map(({ id }) => id)];
  // Translators: the heading of a column with the name that the course system has for each student.
  if (withFiling) head.push(tr("Filed as"));
  const [delimiter, point] = hasDecimalComma() ? [";", ","] : [",", "."];
  const lines = rows.map((row) => {
    const id = row.student.accounts.find(({ key }) => key.startsWith("canvas "))?.number ?? "";
    const mark = `${Math.round(100 * markOf(row)) / 100}`.replace(".", point);
    const results = tasks.map((task) => row.standing(task).words);
    return [row.student.name, id, "", mark, ...results, ...(withFiling ? [row.filedAs] : [])];
  });
  const cells = [head, ...lines].map((line) => line.map(plain));
  return `${BYTE_ORDER_MARK}${unparse(cells, { delimiter, escapeFormulae: FORMULA })}\r\n`;
}
