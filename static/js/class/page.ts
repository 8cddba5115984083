// The class page's entry point. It reads and writes no storage, and fetches only the site's own files.

import { button, type Content, element, find, findAll, onClick, setText } from "../dom.ts";
import { isOfKind } from "../record/item.ts";
import type { FileItem } from "../record/shapes.ts";
import { save } from "../share/save.ts";
import { site } from "../site.js";
import { download } from "../start/download.ts";
import { asFailure } from "../start/errors.ts";
import { plain, tr, trN } from "../tr.ts";
import { csv } from "./csv.ts";
import { Batch, type HandIn } from "./files.ts";
import { Grid } from "./grid.ts";
import type { Task } from "./lesson.ts";
import { showMistakes } from "./mistake-cards.ts";
import { commonest } from "./mistakes.ts";
import { showPortfolio } from "./portfolio.ts";
import { Rechecking } from "./rechecking.ts";
import { duplicateNotes, leftOutList } from "./remarks.ts";
import { Roster, type Row } from "./roster.ts";

const MOST_RECOUNTS = 10;

const part = <Kind extends HTMLElement>(selector: string) => find<Kind>(document, selector);

// Translators: the name of a file that belongs to the example class.
const madeUpName = (name: string) => tr("{name} (made up)", { name });

async function exampleClass(): Promise<HandIn[]> {
  const students: Record<string, FileItem>[] = await download(`${site.app}example-class.json`, (file) => file.json());
  return students.map((items, n) => {
    const name = plain(tr("Student {number}", { number: n + 1 }));
    return {
      path: madeUpName(name),
      learners: [name],
      handIn: { name, at: 0 },
      items: new Map(Object.entries(items)),
    };
  });
}

class ClassPage {
  readonly #tasks: Task[] = JSON.parse(part("main").dataset.tasks ?? "[]");
  readonly #grid = new Grid(part("#students"), (row) => this.#open(row));
  readonly #dialog = part<HTMLDialogElement>("#portfolio");
  readonly #rechecking = new Rechecking(this.#tasks, (row) => this.#update(row));
  #roster = new Roster(this.#tasks);
  #madeUp = false;
  #chosenByTeacher = false;
  #opened: Row | undefined;

  constructor() {
    const picker = part<HTMLInputElement>("input[type=file]");
    picker.addEventListener("change", async () => {
      await this.#read([...(picker.files ?? [])]);
      picker.value = "";
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      void this.#read([...(event.dataTransfer?.files ?? [])]);
    });
    part("[data-example]").addEventListener("click", () => this.#showExample());
    part("[data-clear]").addEventListener("click", () => {
      this.#startAfresh(false);
      this.#show();
      picker.focus();
    });
    part(".assigned").addEventListener("change", () => {
      this.#chosenByTeacher = true;
      this.#show();
    });
    onClick(document, "[data-csv]", ({ dataset }) => this.#download(dataset.csv === "details"));
    find(this.#dialog, "button").addEventListener("click", () => this.#dialog.close());
  }

  /** The tasks of the ticked parts that are of the kind that counts. Those of the opening are in every assignment. */
  get #counted(): Task[] {
    const parts = findAll<HTMLInputElement>(document, "[name=part]:checked").map(({ value }) => value);
    const count = part<HTMLInputElement>("[name=count]:checked").value;
    return this.#tasks.filter((task) => (!task.part || parts.includes(task.part)) && isOfKind(task.id, count));
  }

  get #forCanvas(): boolean {
    return this.#roster.rows.some(({ student }) => student.canvasId);
  }

  #say(...content: Content[]): void {
    part("#news").replaceChildren(...content);
  }

  #startAfresh(madeUp: boolean): void {
    this.#roster = new Roster(this.#tasks);
    this.#madeUp = madeUp;
    this.#chosenByTeacher = false;
  }

  async #read(files: File[]): Promise<void> {
    if (!files.length) return;
    const batch = new Batch(site.lesson);
    try {
      await batch.read(files);
    } catch (error) {
      return this.#say(asFailure(error).message);
    }
    if (this.#madeUp) this.#startAfresh(false);
    this.#roster.add(batch.handIns, batch.leftOut);
    this.#show();
  }

  async #showExample(): Promise<void> {
    try {
      const files = await exampleClass();
      this.#startAfresh(true);
      this.#roster.add(files, []);
      this.#show();
    } catch (error) {
      this.#say(asFailure(error).message);
    }
  }

  /** Ticks what the students' links assigned. A file that came by no link says nothing of that. */
  #followAssignments(): void {
    const assigned = this.#roster.files.flatMap(({ handIn }) => handIn?.assigned ?? []);
    const parts = new Set(assigned.flatMap((each) => each.parts));
    const boxes = findAll<HTMLInputElement>(document, "[name=part]");
    const any = boxes.some(({ value }) => parts.has(value));
    for (const box of boxes) box.checked = !any || parts.has(box.value);
    const counts = new Set(assigned.map((each) => each.count));
    const count = counts.size === 1 ? [...counts][0] : "both";
    const radios = findAll<HTMLInputElement>(document, "[name=count]");
    (radios.find(({ value }) => value === count) ?? radios[radios.length - 1]).checked = true;
  }

  #show(): void {
    const { rows, leftOut } = this.#roster;
    if (!this.#chosenByTeacher) this.#followAssignments();
    for (const each of findAll(document, "[data-with-class]")) each.hidden = !rows.length;
    part("[data-example]").hidden = rows.length > 0;
    part("[data-clear]").hidden = !rows.length && !leftOut.length;
    part("[data-csv=details]").hidden = !this.#forCanvas;
    part("#made-up").hidden = !this.#madeUp;
    part("#left-out").hidden = !leftOut.length;
    setText(part("#left-out summary"), tr("Files left out: {count}", { count: leftOut.length }));
    part("#left-out ul").replaceChildren(...leftOutList(leftOut));
    const join = (students: Row["student"][]) => {
      this.#roster.join(students);
      this.#show();
    };
    const students = rows.map(({ student }) => student);
    part("#likenesses").replaceChildren(...duplicateNotes(students, join));
    this.#sayWhatCounts();
    this.#grid.show(rows, this.#counted);
    this.#update();
    void this.#checkAll();
  }

  /** Says when some tasks are not shown, so that a teacher does not think that nobody did them. */
  #sayWhatCounts(): void {
    const [counted, all] = [this.#counted.length, this.#tasks.length];
    const words = this.#chosenByTeacher
      ? trN(
          [
            "This shows {shown} of the lesson's {count} task, as you chose.",
            "This shows {shown} of the lesson's {count} tasks, as you chose.",
          ],
          all,
          { shown: counted },
        )
      : trN(
          [
            "This shows {shown} of the lesson's {count} task, as the students' links assigned.",
            "This shows {shown} of the lesson's {count} tasks, as the students' links assigned.",
          ],
          all,
          { shown: counted },
        );
    setText(part("#what-counts"), words);
    part("#what-counts").hidden = counted === all;
  }

  #update(checked?: Row): void {
    const { rows } = this.#roster;
    const done = rows.filter((row) => row.findings).length;
    const progress = Object.assign(part("progress"), {
      max: rows.length || 1,
      value: done,
      hidden: done === rows.length,
    });
    setText(
      part("#progress-words"),
      progress.hidden ? "" : tr("Working the marks out again: {done} of {total} done.", { done, total: rows.length }),
    );
    if (checked) this.#grid.update([checked]);
    if (checked && checked === this.#opened) showPortfolio(this.#dialog, checked, this.#counted);
    // Counting mistakes goes through the whole class, so a large one is not counted again after every student.
    if (checked && done < rows.length && done % Math.ceil(rows.length / MOST_RECOUNTS)) return;
    const mistakes = commonest(rows, this.#counted);
    showMistakes(part("#mistakes"), mistakes, rows.length);
    part("#no-mistakes").hidden = mistakes.length > 0 || done < rows.length;
  }

  /** Says whether every student has now been checked. */
  async #checkAll(): Promise<boolean> {
    this.#say();
    try {
      await this.#rechecking.finish(() => this.#roster.rows);
    } catch (error) {
      const again = button(tr("Try again"), () => void this.#checkAll());
      this.#say(element("b", {}, tr("The marks could not be worked out.")), " ", asFailure(error).message, " ", again);
      return false;
    }
    const students = this.#roster.rows.length;
    if (students)
      this.#say(trN(["{count} student has been checked.", "All {count} students have been checked."], students));
    return true;
  }

  #open(row: Row): void {
    this.#opened = row;
    showPortfolio(this.#dialog, row, this.#counted);
    this.#dialog.showModal();
    this.#dialog.scrollTop = 0;
  }

  /** It waits for the checks, since a mark that is not worked out yet would read as a fail. */
  async #download(details: boolean): Promise<void> {
    const [roster, outcome] = [this.#roster, part("#csv-outcome")];
    setText(outcome, tr("The file will come when every student has been checked."));
    const whole = (await this.#checkAll()) && roster === this.#roster;
    setText(outcome, whole ? "" : tr("Nothing was downloaded, as not every student has been checked."));
    if (!whole) return;
    const field = part<HTMLInputElement>("[name=assignment]");
    const assignment = field.value.trim() || field.defaultValue;
    const text = csv(roster.rows, this.#counted, assignment, details || !this.#forCanvas);
    save(text, "text/csv", this.#madeUp ? madeUpName(assignment) : assignment, "csv");
  }
}

document.documentElement.classList.add("scripted");
document.addEventListener("DOMContentLoaded", () => {
  new ClassPage();
});
