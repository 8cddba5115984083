// The class page's entry point. It reads and writes no storage, and fetches only the site's own files.

import { button, type Content, element, find, findAll, onClick, setText } from "../dom.ts";
import type { Assigned } from "../record/file.ts";
import { isOfKind } from "../record/item.ts";
import type { FileItem } from "../record/shapes.ts";
import { save } from "../share/save.ts";
import { site } from "../site.js";
import { download } from "../start/download.ts";
import { asFailure } from "../start/errors.ts";
import { listOf, pageLanguage, plain, tr, trN } from "../tr.ts";
import { csv } from "./csv.ts";
import { type HandIn, type LeftOut, readFiles } from "./files.ts";
import type { Gradebook } from "./gradebook.ts";
import { showGrid, showKey } from "./grid.ts";
import type { Task } from "./lesson.ts";
import { showMistakes } from "./mistake-cards.ts";
import { commonest } from "./mistakes.ts";
import { showPortfolio } from "./portfolio.ts";
import { recheck } from "./rechecking.ts";
import { duplicateNotes, gradebookNotes, leftOutList, otherAssignmentNote, otherMajorityNote } from "./remarks.ts";
import { assignmentKey, type Marking, Roster, type Row } from "./roster.ts";

const MOST_RECOUNTS = 10;

const part = <Kind extends HTMLElement>(selector: string) => find<Kind>(document, selector);

const field = (name: string) => part<HTMLInputElement>(`[name=${name}]`);
const ticked = () => findAll<HTMLInputElement>(document, "[name=part]:checked");

/** "Gil" for "Ana Gil", and for "Gil, Ana". */
const lastName = (name: string) => name.split(",")[0].trim().split(" ").at(-1) ?? "";

// Translators: the name of a file that belongs to the example class.
const madeUpName = (name: string) => tr("{name} (made up)", { name });

async function exampleClass(): Promise<HandIn[]> {
  const students: Record<string, FileItem>[] = await download(`${site.app}example-class.json`, (file) => file.json());
  return students.map((items, n) => {
    const name = plain(tr("Student {number}", { number: n + 1 }));
    const work = new Map(Object.entries(items));
    return { path: madeUpName(name), learners: [name], handIn: { name, at: 0 }, items: work };
  });
}

class ClassPage {
  readonly #tasks: Task[] = JSON.parse(part("main").dataset.tasks ?? "[]");
  readonly #dialog = part<HTMLDialogElement>("#portfolio");
  #updateGrid: ((checked: Row[]) => void) | undefined;
  #roster = new Roster(this.#tasks);
  #madeUp = false;
  #gradebook: Gradebook | undefined;
  #opened: Row | undefined;
  #reading = Promise.resolve();

  constructor() {
    showKey(part(".key"));
    const picker = part<HTMLInputElement>("input[type=file]");
    picker.addEventListener("change", () => {
      this.#take([...(picker.files ?? [])]);
      picker.value = "";
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#take([...(event.dataTransfer?.files ?? [])]);
    });
    part("[data-example]").addEventListener("click", () => this.#inTurn(() => this.#showExample()));
    part("[data-clear]").addEventListener("click", () => {
      this.#startAfresh(false);
      this.#gradebook = undefined;
      this.#show();
      picker.focus();
    });
    part("#students").addEventListener("change", () => this.#show());
    part("[data-gradebook]").addEventListener("click", () => this.#downloadGradebook());
    // This page keeps nothing, so Back would find it empty.
    for (const link of findAll<HTMLAnchorElement>(document, "a[href]")) link.target = "_blank";
    onClick(document, "[data-csv]", ({ dataset }) => this.#download(dataset.csv === "details"));
    find(this.#dialog, "button").addEventListener("click", () => this.#dialog.close());
  }

  get #assigned(): Assigned {
    return { parts: ticked().map(({ value }) => value), count: part<HTMLInputElement>("[name=count]:checked").value };
  }

  /** The tasks of the assigned parts that are of the kind that counts. Those of the opening are in every assignment. */
  #tasksOf({ parts, count }: Assigned): Task[] {
    return this.#tasks.filter((task) => (!task.part || parts.includes(task.part)) && isOfKind(task.id, count));
  }

  get #marking(): Marking {
    return { tasks: this.#tasksOf(this.#assigned), shownCounts: !field("unaided").checked };
  }

  get #rows(): Row[] {
    const key = ({ student: { name } }: Row) => (field("order").value === "last" ? `${lastName(name)} ${name}` : name);
    return this.#roster.rows.toSorted((a, b) => key(a).localeCompare(key(b), pageLanguage(), { numeric: true }));
  }

  get #forCanvas(): boolean {
    return this.#roster.rows.some(({ student }) => student.accounts.some(({ key }) => !key.startsWith("moodle")));
  }

  #say(...content: Content[]): void {
    part("#news").replaceChildren(...content);
  }

  #startAfresh(madeUp: boolean): void {
    this.#roster = new Roster(this.#tasks);
    this.#madeUp = madeUp;
  }

  /** One batch at a time, so that a small one does not overtake the zip that says what was assigned. */
  #inTurn(read: () => Promise<void>): void {
    this.#reading = this.#reading.then(read).catch((error) => this.#say(asFailure(error).message));
  }

  #take(files: File[]): void {
    if (!files.length) return;
    this.#inTurn(async () => {
      const batch = await readFiles(files, site.lesson);
      if (this.#madeUp) this.#startAfresh(false);
      if (batch.gradebook) this.#takeGradebook(batch.gradebook);
      this.#add(batch.handIns, batch.leftOut);
    });
  }

  async #showExample(): Promise<void> {
    const files = await exampleClass();
    this.#startAfresh(true);
    this.#add(files, []);
  }

  /** The first files say what was assigned. After that, only the teacher changes it. */
  #add(files: HandIn[], leftOut: LeftOut[]): void {
    const areFirst = !this.#roster.rows.length;
    this.#roster.add(files, leftOut);
    if (areFirst) this.#assign(this.#roster.assigned);
    else this.#show();
  }

  #assign(assigned: Assigned | undefined): void {
    this.#roster.assigned = assigned;
    const { parts = [], count } = assigned ?? {};
    const boxes = findAll<HTMLInputElement>(document, "[name=part]");
    const any = boxes.some(({ value }) => parts.includes(value));
    for (const box of boxes) box.checked = !any || parts.includes(box.value);
    const radios = findAll<HTMLInputElement>(document, "[name=count]");
    (radios.find(({ value }) => value === count) ?? radios[radios.length - 1]).checked = true;
    this.#show();
  }

  /** Of several assignments, none is chosen for the teacher, unless it has the name that they gave. */
  #takeGradebook(gradebook: Gradebook): void {
    const { columns } = gradebook;
    const name = field("assignment").value.trim();
    const options = columns.map(({ title }, n) => new Option(title, `${n}`, false, title.startsWith(`${name} (`)));
    for (const [n, { most }] of columns.entries()) options[n].disabled = !/[1-9]/.test(most); // out of 0 points
    field("column").replaceChildren(...(columns.length > 1 ? [new Option(tr("Choose…"), "")] : []), ...options);
    this.#gradebook = gradebook;
  }

  readonly #takeOut = (file: HandIn): void => {
    this.#roster.takeOut(file);
    this.#dialog.close();
    this.#show();
  };

  readonly #join = (students: Row["student"][]): void => {
    this.#roster.join(students);
    this.#show();
  };

  /** When the teacher counts less than the link did, all the files that came by that link still belong. */
  #aboutStrays(): HTMLElement[] {
    const { files, assigned, commonest } = this.#roster;
    const idsOf = (link: Assigned) => String(this.#tasksOf(link).map(({ id }) => id));
    const isOther = (link?: Assigned) =>
      link && idsOf(link) !== idsOf(this.#assigned) && assignmentKey(link) !== assignmentKey(assigned);
    const strays = files.filter(({ handIn }) => isOther(handIn?.assigned));
    if (strays.length > files.length / 2) return [otherMajorityNote(() => this.#assign(commonest))];
    return strays.map((file) => otherAssignmentNote(file, this.#takeOut));
  }

  #show(): void {
    const [rows, { leftOut }] = [this.#rows, this.#roster];
    const students = rows.map(({ student }) => student);
    for (const each of findAll(document, "[data-with-class]")) each.hidden = !rows.length;
    part("[data-example]").hidden = rows.length > 0;
    part("[data-clear]").hidden = !rows.length && !leftOut.length;
    part("[data-csv=details]").hidden = !this.#forCanvas;
    part("#made-up").hidden = !this.#madeUp;
    part("#left-out").hidden = !leftOut.length;
    setText(part("#left-out summary"), tr("Files left out: {count}", { count: leftOut.length }));
    part("#left-out ul").replaceChildren(...leftOutList(leftOut));
    part("#likenesses").replaceChildren(...this.#aboutStrays(), ...duplicateNotes(students, this.#join));
    this.#sayWhatCounts();
    this.#updateGrid = showGrid(part("table.grid"), rows, this.#marking, (row) => this.#open(row));
    this.#update();
    void this.#checkAll();
  }

  #sayWhatCounts(): void {
    const parts = listOf(ticked().map((box) => box.parentElement?.textContent.trim() ?? ""));
    const values = { parts, shown: this.#marking.tasks.length, all: this.#tasks.length };
    const words =
      values.shown === values.all
        ? tr("The assignment is the whole lesson.")
        : tr("The assignment is {parts}. Tasks that count: {shown} of the lesson's {all}.", values);
    setText(part("#what-counts"), words);
  }

  #filledGradebook() {
    const [marking, column] = [this.#marking, this.#gradebook?.columns[Number(field("column").value || Number.NaN)]];
    const shares = this.#rows.map((row) => [row.student, row.points(marking) / marking.tasks.length] as const);
    return column && marking.tasks.length ? this.#gradebook?.fill(column, new Map(shares)) : undefined;
  }

  #update(checked?: Row): void {
    const { rows } = this.#roster;
    const done = rows.filter((row) => row.findings).length;
    const words = tr("Working the marks out again: {done} of {total} done.", { done, total: rows.length });
    Object.assign(part("progress"), { max: rows.length || 1, value: done, hidden: done === rows.length });
    setText(part("#progress-words"), done === rows.length ? "" : words);
    if (checked) this.#updateGrid?.([checked]);
    if (checked && checked === this.#opened) showPortfolio(this.#dialog, checked, this.#marking.tasks, this.#takeOut);
    // Counting mistakes goes through the whole class, so a large one is not counted again after every student.
    if (checked && done < rows.length && done % Math.ceil(rows.length / MOST_RECOUNTS)) return;
    const mistakes = commonest(rows, this.#marking.tasks);
    showMistakes(part("#mistakes"), mistakes, rows.length);
    part("#no-mistakes").hidden = mistakes.length > 0 || done < rows.length;
    const filled = done === rows.length && this.#filledGradebook();
    part("#gradebook").hidden = !this.#gradebook;
    part("#matches").replaceChildren(...(filled ? gradebookNotes(filled) : []));
  }

  /** Says whether every student has now been checked. */
  async #checkAll(): Promise<boolean> {
    this.#say();
    try {
      await recheck(() => this.#roster.rows, this.#tasks, this.#update.bind(this));
    } catch (error) {
      const again = button(tr("Try again"), () => void this.#checkAll());
      this.#say(element("b", {}, tr("The marks could not be worked out.")), " ", asFailure(error).message, " ", again);
      return false;
    }
    const students = this.#roster.rows.length;
    if (students)
      this.#say(trN(["{count} student has been checked.", "All {count} students have been checked."], students));
    else if (this.#gradebook) this.#say(tr("The gradebook is read. Now give the hand-ins."));
    return true;
  }

  #open(row: Row): void {
    this.#opened = row;
    showPortfolio(this.#dialog, row, this.#marking.tasks, this.#takeOut);
    this.#dialog.showModal();
    this.#dialog.scrollTop = 0;
  }

  /** A download waits for the checks, since a mark that is not worked out yet would read as a fail. */
  async #isWhole(): Promise<boolean> {
    const [roster, outcome] = [this.#roster, part("#csv-outcome")];
    setText(outcome, tr("The file will come when every student has been checked."));
    const whole = (await this.#checkAll()) && roster === this.#roster;
    setText(outcome, whole ? "" : tr("Nothing was downloaded, as not every student has been checked."));
    return whole;
  }

  async #download(details: boolean): Promise<void> {
    if (!(await this.#isWhole())) return;
    const [marking, assignment] = [this.#marking, field("assignment").value.trim() || field("assignment").defaultValue];
    const perTask = field("most").valueAsNumber > 0 ? field("most").valueAsNumber / (marking.tasks.length || 1) : 1;
    const tasks = details || !this.#forCanvas ? marking.tasks : [];
    const text = csv(this.#rows, assignment, (row) => row.points(marking) * perTask, tasks);
    save(text, "text/csv", this.#madeUp ? madeUpName(assignment) : assignment, "csv");
  }

  async #downloadGradebook(): Promise<void> {
    if (!(await this.#isWhole())) return;
    const filled = this.#filledGradebook();
    const name = tr("{name} (marked)", { name: this.#gradebook?.name.replace(/\.csv$/i, "") ?? "" });
    if (filled) save(filled.text, "text/csv", name, "csv");
    else setText(part("#csv-outcome"), tr("Choose the gradebook's column first, and at least one task that counts."));
  }
}

document.documentElement.classList.add("scripted");
document.addEventListener("DOMContentLoaded", () => new ClassPage());
