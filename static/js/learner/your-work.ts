// Export, Import, Start over and Remove, and the note that says when work is not being saved.

import { attempt } from "../attempt.ts";
import { button, type Content, choices, element, find, findAll, reply, setText } from "../dom.ts";
import {
  type Assigned,
  decode,
  exportWork,
  type Imported,
  importWork,
  LARGEST_FILE,
  readWork,
  type WorkFile,
} from "../record/file.ts";
import type { LearnerRecord } from "../record/record.ts";
import { save } from "../share/save.ts";
import { site } from "../site.js";
import { tr, trN } from "../tr.ts";
import { setUpHandIn } from "./hand-in.ts";
import { openAs } from "./names.ts";
import type { Sitting } from "./sitting.ts";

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
    "Your course keeps its mark and its passes, and they show again next time. Only your teacher can reset those.",
  ),
  framed: tr(
    "Inside another site, some browsers, Safari among them, keep your work only until they quit. Export it to be sure.",
  ),
  startedOver: tr("You have started over."),
};

function showSaving({ store }: LearnerRecord): void {
  for (const note of findAll(document, ".saving")) setText(note, store?.problem ? SAVING[store.problem] : "");
}

class YourWork {
  readonly #root: HTMLElement;
  readonly #record: LearnerRecord;
  readonly #sitting: Sitting | undefined;
  /** Each can be undone, the latest first. */
  #imports: Imported["undo"][] = [];

  constructor(root: HTMLElement, record: LearnerRecord, sitting: Sitting | undefined) {
    this.#sitting = sitting;
    this.#root = root;
    this.#record = record;
    const picker = find<HTMLInputElement>(root, "input[type=file]");
    find(root, "[data-export]").addEventListener("click", () => this.#export());
    find(root, "[data-import]").addEventListener("click", () => picker.click());
    find(root, "[data-start-over]").addEventListener("click", () => this.#askToStartOver());
    find(root, "[data-remove]").addEventListener("click", () => this.#askToRemove());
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

  #export(): string {
    const name = this.#sitting?.name;
    return save(
      exportWork(this.#record, undefined, name),
      "application/json",
      name ? `hypot-work - ${name}` : "hypot-work",
      "json",
    );
  }

  async #import(file: File): Promise<void> {
    try {
      if (file.size > LARGEST_FILE) throw new Error(WORDS.tooLarge);
      this.#checkOwner(readWork(decode(await file.arrayBuffer()), this.#record.lesson));
    } catch (error) {
      this.#sayWithUndo((error as Error).message, WORDS.refused);
    }
  }

  /** Takes the file in at once, unless it may be another student's. */
  #checkOwner(work: WorkFile): void {
    const sitting = this.#sitting;
    const name = work.owner || (sitting?.people.ownerOf(work.learners[0]) ?? "");
    const namesake = sitting?.people.named(name);
    const isFree = !sitting?.name && namesake === undefined;
    const isOwn = isFree && (!this.#record.store?.hasWork || work.learners[0] === this.#record.learner);
    if (sitting && name && isOwn) {
      sitting.name = name;
      this.#take(work, sitting);
      return;
    }
    if (!name || isOwn || (sitting && namesake === sitting.id)) {
      this.#take(work);
      return;
    }
    const answers: [string, () => void][] = [[tr("It is mine: add it to this work"), () => this.#take(work)]];
    const apart = (to: Sitting) => openAs(to, name, (theirs) => importWork(theirs, work));
    if (sitting) answers.unshift([tr("Open the work of {name}", { name }), () => apart(sitting)]);
    this.#say(tr("This file holds the work of {name}. Nothing has been imported yet.", { name }), choices(...answers));
  }

  /** `named` has taken its name from the file, and Undo takes that back too. */
  #take(work: WorkFile, named?: Sitting): void {
    const imported = importWork(this.#record, work);
    this.#imports.push(() => {
      if (named) named.name = "";
      return imported.undo();
    });
    const counted = trN(
      [
        "Imported {count} item. No code runs until you press Run.",
        "Imported {count} items. No code runs until you press Run.",
      ],
      work.items.size,
    );
    this.#sayWithUndo(counted, imported.uncountedPasses ? WORDS.passAgain : "");
  }

  /** It saves the file first, and lets the student see that it came. */
  #askToRemove(why = ""): void {
    const work = () => JSON.stringify([...this.#record.items()].filter(([, { seen }]) => !seen));
    const saved = work();
    const remove = () => {
      if (work() !== saved)
        return this.#askToRemove(tr("You have worked since that file was made, so here is a new one."));
      this.#sitting?.people.remove(this.#sitting.id ?? "");
      this.#sitting?.switchTo();
    };
    const words = tr("Check that “{file}” is in your downloads, and take it with you. It will be your only copy.", {
      file: this.#export(),
    });
    this.#say(
      why,
      words,
      choices([tr("I have the file: remove my work"), remove], [tr("Keep my work"), () => this.#say()]),
    );
  }

  #undo(): void {
    const kept = this.#imports.pop()?.();
    this.#sayWithUndo(kept ? WORDS.partlyUndone : WORDS.undone, this.#imports.length ? WORDS.oneMore : "");
    find(this.#root, "[data-import]").focus();
  }

  #askToStartOver(): void {
    const close = (words: string) => {
      this.#sayWithUndo(words);
      find(this.#root, "[data-start-over]").focus();
    };
    const startOver = () => {
      this.#record.startOver();
      this.#imports = [];
      close(WORDS.startedOver);
    };
    const name = this.#sitting?.name;
    const whose = name
      ? tr("This is the work of {name}. If that is not you, press Switch student, at the top.", { name })
      : "";
    const answers = choices([tr("Yes, start over"), startOver], [tr("Keep my work"), () => close("")]);
    this.#say(whose, WORDS.confirm, this.#record.store?.student?.id ? WORDS.confirmInCourse : "", answers);
    find(answers, "button:last-child").focus();
  }
}

export function setUpYourWork(record: LearnerRecord, assigned?: Assigned, sitting?: Sitting): void {
  const needed = site.scorm || assigned || document.querySelector("main :is(textarea, [data-practice])");
  if (!needed) document.querySelector(".spare-work")?.remove();
  const onAnotherSite = attempt(() => window.top?.origin) !== window.origin;
  for (const root of findAll(document, ".your-work")) {
    new YourWork(root, record, sitting);
    setUpHandIn(root, record, assigned, sitting);
    if (onAnotherSite) root.append(element("small", {}, WORDS.framed));
  }
  record.onChange(() => showSaving(record));
  showSaving(record);
}
