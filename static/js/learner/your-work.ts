// Export, Import and Start over, and the note that says when work is not being saved.

import { button, type Content, element, find, findAll, reply, setText } from "../dom.ts";
import { type Assigned, exportWork, type Imported, importWork, LARGEST_FILE, readWork } from "../record/file.ts";
import type { LearnerRecord } from "../record/record.ts";
import { save } from "../share/save.ts";
import { site } from "../site.js";
import { tr, trN } from "../tr.ts";
import { setUpHandIn } from "./hand-in.ts";

const SAVING = {
  blocked: tr(
    "This browser does not let the page save, so your work will be gone when you leave. Export your work to keep it.",
  ),
  full: tr("The browser's storage is full, so your latest changes are not saved. Export your work to keep it."),
  damaged: tr(
    "Some of your saved work was damaged and could not be read. The damaged copy is kept, and goes into an export.",
  ),
  newer: tr(
    "Some of your work was saved by a newer version of this lesson, and is left as it is. Export your work to keep it.",
  ),
  unnamed: tr(
    "Your course has not said who you are, so this browser is not saving your code. Export your work to keep it.",
  ),
};

const WORDS = {
  tooLarge: tr("This file is too large to be one that the lesson exported."),
  refused: tr("Nothing was changed."),
  passAgain: tr("Your course counts only passes that are made here, so run each answer again."),
  undone: tr("The import is undone."),
  partlyUndone: tr("The import is undone, except where you have worked since."),
  oneMore: tr("The one before it can be undone too."),
  confirm: tr(
    "This clears your passes, tries, hints and answers in the whole lesson, and cannot be undone. Your code stays, under “Earlier code”.",
  ),
  confirmInCourse: tr(
    "Your course keeps the mark and the passes that it had when you opened the lesson, and they show again next time. Only your teacher can reset those.",
  ),
  startedOver: tr("You have started over."),
};

export function showSaving({ store }: LearnerRecord): void {
  const problem = store ? store.problem : "unnamed";
  for (const note of findAll(document, ".saving")) setText(note, problem ? SAVING[problem] : "");
}

class YourWork {
  readonly #root: HTMLElement;
  readonly #record: LearnerRecord;
  /** Each can be undone, the latest first. */
  #imports: Imported[] = [];

  constructor(root: HTMLElement, record: LearnerRecord) {
    this.#root = root;
    this.#record = record;
    const picker = find<HTMLInputElement>(root, "input[type=file]");
    find(root, "[data-export]").addEventListener("click", () => this.#export());
    find(root, "[data-import]").addEventListener("click", () => picker.click());
    find(root, "[data-start-over]").addEventListener("click", () => this.#askToStartOver());
    picker.addEventListener("change", async () => {
      if (picker.files?.[0]) await this.#import(picker.files[0]);
      picker.value = "";
    });
  }

  #say(...content: Content[]): void {
    reply(find(this.#root, ".outcome"), ...content);
  }

  #sayWithUndo(...sentences: string[]): void {
    this.#say(...sentences, this.#imports.length ? button(tr("Undo"), () => this.#undo()) : "");
  }

  #export(): void {
    save(exportWork(this.#record), "application/json", "hypot-work", "json");
  }

  async #import(file: File): Promise<void> {
    try {
      if (file.size > LARGEST_FILE) throw new Error(WORDS.tooLarge);
      const work = readWork(await file.arrayBuffer(), this.#record.lesson);
      const imported = importWork(this.#record, work);
      this.#imports.push(imported);
      const { size } = work.items;
      const counted = trN(
        [
          "Imported {count} item. No code runs until you press Run.",
          "Imported {count} items. No code runs until you press Run.",
        ],
        size,
      );
      this.#sayWithUndo(counted, imported.uncountedPasses ? WORDS.passAgain : "");
    } catch (error) {
      this.#sayWithUndo((error as Error).message, WORDS.refused);
    }
  }

  #undo(): void {
    const kept = this.#imports.pop()?.undo();
    this.#sayWithUndo(kept ? WORDS.partlyUndone : WORDS.undone, this.#imports.length ? WORDS.oneMore : "");
    find(this.#root, "[data-import]").focus();
  }

  #askToStartOver(): void {
    const close = (words: string) => {
      this.#sayWithUndo(words);
      find(this.#root, "[data-start-over]").focus();
    };
    const yes = button(tr("Yes, start over"), () => {
      this.#record.startOver();
      this.#imports = [];
      close(WORDS.startedOver);
    });
    const no = button(tr("Keep my work"), () => close(""));
    const choices = element("span", { className: "choices" }, yes, no);
    this.#say(WORDS.confirm, this.#record.store?.student ? WORDS.confirmInCourse : "", choices);
    no.focus();
  }
}

export function setUpYourWork(record: LearnerRecord, assigned: Assigned | undefined): void {
  const needed = site.scorm || assigned || document.querySelector("main :is(textarea, [data-practice])");
  if (!needed) document.querySelector(".spare-work")?.remove();
  for (const root of findAll(document, ".your-work")) {
    new YourWork(root, record);
    setUpHandIn(root, record, assigned);
  }
  record.onChange(() => showSaving(record));
  showSaving(record);
}
