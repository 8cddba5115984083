// The table of students and tasks.

import { button, element, find, setText } from "../dom.ts";
import { tr } from "../tr.ts";
import type { Task } from "./lesson.ts";
import { RESULTS, type Standing } from "./results.ts";
import type { Marking, Row } from "./roster.ts";

/** The sign, with its words for a screen reader and a pointer. */
export function sign({ result, stuck, symbol, words }: Standing): HTMLElement[] {
  return [
    element("span", { className: `sign ${stuck ? "stuck" : result}`, ariaHidden: "true", title: words }, symbol),
    element("span", { className: "unseen" }, words),
  ];
}

function heading(task: Task): HTMLElement {
  // Translators: the kind of a task, under its title: a Python exercise, or practice with sums and pictures.
  const kind = element("small", {}, task.kind === "exercise" ? tr("code") : tr("practice"));
  return element("th", { scope: "col" }, element("span", {}, task.title, " ", kind));
}

export function showKey(list: HTMLElement): void {
  for (const [result, [symbol, words]] of Object.entries(RESULTS)) {
    list.append(element("li", {}, element("span", { className: `sign ${result}`, ariaHidden: "true" }, symbol), words));
  }
  list.append(element("li", {}, tr("1/3 and 2/3 count a practice's right answers in a row")));
}

function lineOf(row: Row, tasks: Task[], open: (row: Row) => void): HTMLTableRowElement {
  const name = button(row.student.name, () => open(row));
  // Translators: {name} is what the course system calls this student, or the name of their file.
  const filedAs = row.filedAs && element("small", {}, tr("Filed as {name}", { name: row.filedAs }));
  const line = element("tr", {}, element("th", { scope: "row", translate: false }, name, filedAs), element("td"));
  line.dataset.learner = row.student.name;
  for (const task of tasks) line.insertCell().dataset.item = task.id;
  return line;
}

function fill({ cells }: HTMLTableRowElement, row: Row, marking: Marking): void {
  const passes = tr("{passed} of {total}", { passed: row.points(marking), total: marking.tasks.length });
  setText(cells[1], row.findings ? passes : "…");
  for (const [n, task] of marking.tasks.entries()) {
    const [cell, standing] = [cells[n + 2], row.standing(task)];
    cell.dataset.result = standing.result;
    cell.toggleAttribute("data-stuck", standing.stuck);
    cell.replaceChildren(...sign(standing));
  }
}

/** Returns a function to call with the students who have been checked since. */
export function showGrid(table: HTMLTableElement, rows: Row[], marking: Marking, open: (row: Row) => void) {
  const { tasks } = marking;
  const [head, foot] = [find<HTMLTableRowElement>(table, "thead tr"), find<HTMLTableRowElement>(table, "tfoot tr")];
  const lines = rows.map((row) => lineOf(row, tasks, open));
  head.replaceChildren(head.cells[0], head.cells[1], ...tasks.map(heading));
  table.tBodies[0].replaceChildren(...lines);

  function update(checked: Row[]): void {
    for (const [n, row] of rows.entries()) if (checked.includes(row)) fill(lines[n], row, marking);
    const totals = tasks.map((task) => rows.filter((row) => row.points({ ...marking, tasks: [task] })).length);
    foot.replaceChildren(foot.cells[0], foot.cells[1], ...totals.map((total) => element("td", {}, `${total}`)));
  }
  update(rows);
  return update;
}
