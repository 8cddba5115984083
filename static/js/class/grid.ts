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

export class Grid {
  readonly #table: HTMLTableElement;
  readonly #open: (row: Row) => void;
  #marking: Marking = { tasks: [], shownCounts: true };
  #lines = new Map<Row, HTMLTableRowElement>();

  constructor(root: HTMLElement, open: (row: Row) => void) {
    this.#table = find(root, "table");
    this.#open = open;
    const keys = Object.entries(RESULTS).map(([result, [symbol, words]]) =>
      element("li", {}, element("span", { className: `sign ${result}`, ariaHidden: "true" }, symbol), words),
    );
    find(root, ".key").replaceChildren(
      ...keys,
      element("li", {}, tr("1/3 and 2/3 count a practice's right answers in a row")),
    );
  }

  show(rows: Row[], marking: Marking): void {
    const { tasks } = marking;
    this.#marking = marking;
    const head = find<HTMLTableRowElement>(this.#table, "thead tr");
    const foot = find<HTMLTableRowElement>(this.#table, "tfoot tr");
    head.replaceChildren(...[...head.cells].slice(0, 2), ...tasks.map(heading));
    foot.replaceChildren(...[...foot.cells].slice(0, 2), ...tasks.map(() => element("td")));
    this.#lines = new Map(rows.map((row) => [row, this.#line(row)]));
    this.#table.tBodies[0].replaceChildren(...this.#lines.values());
    this.update(rows);
  }

  update(rows: Row[]): void {
    for (const row of rows) this.#fill(row);
    const totals = [...find<HTMLTableRowElement>(this.#table, "tfoot tr").cells].slice(2);
    for (const [n, task] of this.#marking.tasks.entries()) {
      const one = { ...this.#marking, tasks: [task] };
      setText(totals[n], `${[...this.#lines.keys()].filter((row) => row.points(one)).length}`);
    }
  }

  #line(row: Row): HTMLTableRowElement {
    const name = button(row.student.name, () => this.#open(row));
    // Translators: {name} is what the course system calls this student, or the name of their file.
    const filedAs = row.filedAs && element("small", {}, tr("Filed as {name}", { name: row.filedAs }));
    const line = element("tr", {}, element("th", { scope: "row", translate: false }, name, filedAs), element("td"));
    line.dataset.learner = row.student.name;
    for (const task of this.#marking.tasks) line.insertCell().dataset.item = task.id;
    return line;
  }

  #fill(row: Row): void {
    const line = this.#lines.get(row);
    if (!line) return;
    const { tasks } = this.#marking;
    const passes = tr("{passed} of {total}", { passed: row.points(this.#marking), total: tasks.length });
    setText(line.cells[1], row.findings ? passes : "…");
    for (const [n, task] of tasks.entries()) {
      const [cell, standing] = [line.cells[n + 2], row.standing(task)];
      cell.dataset.result = standing.result;
      cell.toggleAttribute("data-stuck", standing.stuck);
      cell.replaceChildren(...sign(standing));
    }
  }
}
