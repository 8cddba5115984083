// Hand in: the record as one file, with the learner's name on it.

import { button, type Content, element, find, reply } from "../dom.ts";
import { allTasks, isCounted, linkTo } from "../page/assignment.ts";
import { type Assigned, exportWork, LARGEST_FILE } from "../record/file.ts";
import { TO_PASS } from "../record/item.ts";
import type { LearnerRecord } from "../record/record.ts";
import { save } from "../share/save.ts";
import { copy } from "../share/share.ts";
import { plain, tr } from "../tr.ts";
import { giveName, typedName } from "./names.ts";
import type { Sitting } from "./sitting.ts";

const ABOUT = tr(
  "It holds your name, your code and answers, your tries and hints, when you made them, and which parts you have read.",
);
const IN_THE_FILE = tr(
  "A student's work in a Hypot lesson: their name, code and answers, tries and hints, when they made them, and which parts they have read. A teacher reads it on the lesson's class page. The student can also import it.",
);
const TOO_LARGE = tr(
  "Your work is over 5 MB, which is too much to hand in. Shorten the very long code, or press Reset under it, and hand in again.",
);

/** Says which passes the class page could not confirm, because the work behind them is at another computer. */
function unproven(record: LearnerRecord): Content[] {
  const lacksProof = ({ id, dataset }: HTMLElement) => {
    const { passed, claimed, passing, answers = [] } = record.get(id);
    const isProven = dataset.exercise ? passing : answers.filter(({ counted }) => counted).length >= TO_PASS;
    return (passed || claimed) && isCounted(id) && !isProven;
  };
  const tasks = allTasks().filter(lacksProof);
  if (!tasks.length) return [];
  const words = tr(
    "This file cannot prove these passes, so they may earn no point. Run a right answer to each exercise here, get three right in each practice, and hand in again.",
  );
  return [element("span", { className: "note unproven" }, words, element("ul", {}, ...tasks.map(linkTo)))];
}

/** There is no `sitting` in a course, which says whose work it is. */
export function setUpHandIn(root: HTMLElement, record: LearnerRecord, assigned?: Assigned, sitting?: Sitting): void {
  const field = find<HTMLInputElement>(root, "[name=learner]");
  const outcome = find(root, ".outcome");
  const say = (...content: Content[]) => reply(outcome, ...content);

  function handIn(): void {
    const name = typedName(field);
    field.ariaInvalid = name ? null : "true";
    if (!name) {
      say(tr("Type your name first, so that your teacher knows whose work this is."));
      field.focus();
    } else if (sitting) giveName(sitting, name, outcome, () => giveFile(name));
    else giveFile(name);
  }

  function giveFile(name: string) {
    const lesson = plain(find<HTMLMetaElement>(document, "meta[name=application-name]").content);
    const text = exportWork(record, { about: plain(IN_THE_FILE), lesson, name, at: Date.now(), assigned });
    if (new Blob([text]).size > LARGEST_FILE) return say(TOO_LARGE);
    const file = save(text, "application/json", `${name} - ${lesson}`, "json");
    const unsent = tr("Nothing has been sent yet. Give your teacher the file “{file}”, from your downloads.", { file });
    // A frame may be forbidden to download, and is never told so.
    const asText = button(tr("Copy it as text"), () => void copy(text, asText));
    const inFrame =
      window.parent === window ? [] : [tr("If no file came, save a copy in a text file instead."), asText];
    say(element("b", {}, unsent), ...unproven(record), ABOUT, ...inFrame);
  }

  find(root, "[data-hand-in]").addEventListener("click", handIn);
  field.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && handIn());
}
