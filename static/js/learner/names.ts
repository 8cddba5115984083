// A student's name: showing whose work this is, and asking before two people's work could be mixed.
import { button, type Content, choices, element, find, findAll, reply } from "../dom.ts";
import { putUnderTitle } from "../page/masthead.ts";
import { LearnerRecord } from "../record/record.ts";
import { site } from "../site.js";
import { tr } from "../tr.ts";
import type { Sitting } from "./sitting.ts";

export const typedName = ({ value }: HTMLInputElement): string => value.normalize().replace(/\s+/g, " ").trim();

/** Changes the record of the student with this name, who may be new, and switches to them. */
export function openAs(sitting: Sitting, name: string, change?: (theirs: LearnerRecord) => void): void {
  const id = sitting.people.named(name) ?? sitting.people.setName(name);
  const theirs = new LearnerRecord(site.lesson);
  theirs.saveTo(sitting.people.storeOf(id));
  change?.(theirs);
  sitting.switchTo(id);
}

/** Gives the work this name, and then calls `named`. If it may be another's work or name, it asks in `holder`. */
export function giveName(sitting: Sitting, name: string, holder: HTMLElement, named?: () => void): void {
  const { people, id = "", name: owner } = sitting;
  const namesake = people.named(name);
  const rename = () => {
    sitting.name = name;
    named?.();
  };
  const addThisWork = (theirs: LearnerRecord) => {
    theirs.addAll(people.storeOf(id).items());
    if (!theirs.store?.problem) people.remove(id);
  };
  const ownWork: [string, () => void] = [tr("Open the work of {name}", { name }), () => openAs(sitting, name)];
  if (namesake === id || (!owner && namesake === undefined)) rename();
  else if (namesake === undefined) {
    const words = tr("This is the work of {owner}. Are you someone else, or was the name wrong?", { owner });
    const start: [string, () => void] = [tr("Start my own work as {name}", { name }), ownWork[1]];
    reply(holder, words, choices(start, [tr("It is mine: correct the name"), rename]));
  } else {
    const words = tr("{name} has other work in this browser. If that is not you, type more of your name.", { name });
    const both: [string, () => void] = [tr("Add this work to it"), () => openAs(sitting, name, addThisWork)];
    reply(holder, words, !owner && people.storeOf(id).hasWork ? choices(ownWork, both) : choices(ownWork));
  }
}

function nameForm(sitting: Sitting): HTMLElement[] {
  const field = element("input", { type: "text", maxLength: 100, autocomplete: "off", spellcheck: false });
  const outcome = element("span", { className: "outcome", ariaLive: "polite" });
  const start = () => typedName(field) && giveName(sitting, typedName(field), outcome);
  field.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && start());
  return [element("label", {}, tr("Who is working? Type your name."), field), button(tr("Start"), start), outcome];
}

/** At the top of the page. An assignment asks for a name there. */
export function showWhoseWork(sitting: Sitting, isAssignment: boolean): void {
  const line = element("div", { className: "whose" });
  if (site.page === "lesson") putUnderTitle(line);
  else find(document, site.page === "figure" ? ".your-work" : "main").prepend(line);
  const form = isAssignment ? nameForm(sitting) : [];
  sitting.onChange = () => {
    const { id, name, people } = sitting;
    const isShared = [...people.listed().keys()].some((other) => other !== id);
    const whose = name ? [element("span", {}, tr("This is the work of {name}.", { name }))] : form;
    const switching: Content[] = name || isShared ? [button(tr("Switch student"), () => sitting.switchTo())] : [];
    if (isAssignment && !name && people.storeOf(id ?? "").hasWork) {
      const words = element("span", {}, tr("The work that is already in this browser will take that name."));
      const newcomer = button(tr("Someone else"), () => sitting.switchTo(people.setName("")));
      switching.unshift(words, newcomer);
    }
    line.replaceChildren(...(id === undefined ? [] : [...whose, ...switching]));
    // A field shows its default until somebody types in it.
    for (const field of findAll<HTMLInputElement>(document, "[name=learner]")) field.defaultValue = name;
    for (const each of findAll(document, "[data-remove]")) each.hidden = !name;
  };
  sitting.onChange();
}
