// Export, Import, Start over and Remove, and the note that says when work is not being saved.

import { attempt } from "../attempt.ts";
import { button, type Content, choices, element, find, findAll, onClick, reply, setText } from "../dom.ts";
import {
  type Assigned,
  decode,
  exportWork,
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

function setUpButtons(root: HTMLElement, record: LearnerRecord, sitting: Sitting | undefined): void {
  const picker = find<HTMLInputElement>(root, "input[type=file]");
  const say = (...content: Content[]) => reply(find(root, ".outcome"), ...content);
  const sayWithUndo = (...sentences: string[]) => say(...sentences, imports.length ? button(tr("Undo"), undo) : "");
  let imports: (() => number)[] = []; // what undoes each import

  function saveFile(): string {
    const name = sitting?.name;
    const text = exportWork(record, undefined, name);
    return save(text, "application/json", name ? `hypot-work - ${name}` : "hypot-work", "json");
  }

  /** Takes the file in at once, unless it may be another student's. */
  async function open(file: File): Promise<void> {
    if (file.size > LARGEST_FILE) throw new Error(WORDS.tooLarge);
    const work = readWork(decode(await file.arrayBuffer()), record.lesson);
    const name = work.owner || (sitting?.people.ownerOf(work.learners[0]) ?? "");
    const namesake = sitting?.people.named(name);
    const isFree = !sitting?.name && namesake === undefined;
    const isOwn = isFree && (!record.store?.hasWork || work.learners[0] === record.learner);
    if (!name || isOwn || (sitting && namesake === sitting.id)) return take(work, isOwn ? name : "");
    const answers: [string, () => void][] = [[tr("It is mine: add it to this work"), () => take(work)]];
    const apart = (to: Sitting) => openAs(to, name, (theirs) => importWork(theirs, work));
    if (sitting) answers.unshift([tr("Open the work of {name}", { name }), () => apart(sitting)]);
    say(tr("This file holds the work of {name}. Nothing has been imported yet.", { name }), choices(...answers));
  }

  /** With a `name`, the work takes that from the file, and Undo takes it back too. */
  function take(work: WorkFile, name = ""): void {
    if (sitting && name) sitting.name = name;
    const imported = importWork(record, work);
    imports.push(() => {
      if (sitting && name) sitting.name = "";
      return imported.undo();
    });
    const counted = trN(["Imported {count} item.", "Imported {count} items."], work.items.size);
    sayWithUndo(counted, tr("No code runs until you press Run."), imported.uncountedPasses ? WORDS.passAgain : "");
  }

  function undo(): void {
    const kept = imports.pop()?.();
    sayWithUndo(kept ? WORDS.partlyUndone : WORDS.undone, imports.length ? WORDS.oneMore : "");
    find(root, "[data-import]").focus();
  }

  /** It saves the file first, and lets the student see that it came. */
  function askToRemove(why = ""): void {
    const work = () => JSON.stringify([...record.items()].filter(([, { seen }]) => !seen));
    const saved = work();
    const file = saveFile();
    const remove = () => {
      if (work() !== saved) return askToRemove(tr("You have worked since that file was made, so here is a new one."));
      sitting?.people.remove(sitting.id ?? "");
      sitting?.switchTo();
    };
    const words = tr("Check that “{file}” is in your downloads, and take it with you. It will be your only copy.", {
      file,
    });
    say(why, words, choices([tr("I have the file: remove my work"), remove], [tr("Keep my work"), () => say()]));
  }

  function askToStartOver(): void {
    const close = (words: string) => {
      sayWithUndo(words);
      find(root, "[data-start-over]").focus();
    };
    const startOver = () => {
      record.startOver();
      imports = [];
      close(WORDS.startedOver);
    };
    const name = sitting?.name ?? "";
    const whose =
      name && tr("This is the work of {name}. If that is not you, press Switch student, at the top.", { name });
    const answers = choices([tr("Yes, start over"), startOver], [tr("Keep my work"), () => close("")]);
    say(whose, WORDS.confirm, record.store?.student?.id ? WORDS.confirmInCourse : "", answers);
    find(answers, "button:last-child").focus();
  }

  onClick(root, "[data-export]", saveFile);
  onClick(root, "[data-import]", () => picker.click());
  onClick(root, "[data-start-over]", askToStartOver);
  onClick(root, "[data-remove]", () => askToRemove());
  picker.addEventListener("change", async () => {
    for (const file of picker.files ?? []) await open(file).catch(({ message }) => sayWithUndo(message, WORDS.refused));
    picker.value = "";
  });
}

export function setUpYourWork(record: LearnerRecord, assigned?: Assigned, sitting?: Sitting): void {
  const needed = site.scorm || assigned || document.querySelector("main :is(textarea, [data-practice])");
  if (!needed) document.querySelector(".spare-work")?.remove();
  const onAnotherSite = attempt(() => window.top?.origin) !== window.origin;
  for (const root of findAll(document, ".your-work")) {
    setUpButtons(root, record, sitting);
    setUpHandIn(root, record, assigned, sitting);
    if (onAnotherSite) root.append(element("small", {}, WORDS.framed));
  }
  const notes = findAll(document, ".saving");
  const showSaving = () => {
    for (const note of notes) setText(note, record.store?.problem ? SAVING[record.store.problem] : "");
  };
  record.onChange(showSaving);
  showSaving();
}
