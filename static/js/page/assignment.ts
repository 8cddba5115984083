// A link to just some parts: index.html?parts=diagonal,squares&count=practice. It shows what is left, and ends at Hand in.

import { element, find, findAll, setText } from "../dom.ts";
import type { Query } from "../figure/parameters.ts";
import type { Assigned } from "../record/file.ts";
import { isOfKind } from "../record/item.ts";
import type { LearnerRecord } from "../record/record.ts";
import { site } from "../site.js";
import { tr } from "../tr.ts";
import { cut, idOf } from "./cutting.ts";
import { putUnderTitle, warn } from "./masthead.ts";

const COUNTS = ["code", "practice", "both"];
const LONGEST_QUOTED = 60;

/** A package or an assignment says whether it counts code, practice or both. Any other page counts all. */
export const isCounted = (id: string): boolean =>
  isOfKind(id, document.querySelector("main")?.dataset.count ?? (site.scorm ? "code" : "both"));

export const allTasks = (): HTMLElement[] => findAll(document, "[data-exercise], [data-practice]");

/** Call it before anything else is set up. */
export function keepAssigned(query: Query): Assigned | undefined {
  const end = document.querySelector<HTMLElement>(".assignment");
  if (!end || !query.has("parts")) return undefined;
  const asked = (query.get("parts") ?? "").toLowerCase().match(/[^\s,;]+/g) ?? ([] as string[]);
  const parts = findAll(document, "main > section")
    .map(idOf)
    .filter((id) => asked.includes(id.toLowerCase()));
  const unknown = asked.filter((id) => !parts.some((part) => part.toLowerCase() === id));
  const count = query.get("count")?.trim().toLowerCase() || "both";

  if (parts.length) {
    find(end, ".hand-in-here").append(find(document, ".your-work"));
    for (const link of cut(document, parts)) link.href = `index.html${link.hash}`; // which has the whole lesson
    end.hidden = false;
    find(document, ".to-hand-in").hidden = false;
    find(document, ".assigned-note").hidden = false;
    putUnderTitle(find(document, ".assigned-note"));
  }
  const part = unknown.join(", ").slice(0, LONGEST_QUOTED);
  const lacking = tr(
    "This link names a part that the lesson does not have: “{part}”. Ask your teacher for the link again.",
    { part },
  );
  if (part) warn(lacking);
  if (!COUNTS.includes(count)) {
    // Translators: "count" and its values "code", "practice" and "both" are what a link says, and stay in English.
    warn(tr("The count in this link is not code, practice or both, so both are counted."));
  }
  if (!parts.length) return undefined;
  const assigned = { parts, count: COUNTS.includes(count) ? count : "both" };
  find(document, "main").dataset.count = assigned.count;
  return assigned;
}

function nameOf(task: HTMLElement): string {
  const heading = find(task, ".title").cloneNode(true) as HTMLElement;
  find(heading, ".kind").remove();
  const title = heading.textContent.trim();
  return task.dataset.exercise ? tr("Exercise: {title}", { title }) : tr("Practice: {title}", { title });
}

export const linkTo = (task: HTMLElement): HTMLElement =>
  element("li", {}, element("a", { href: `#${task.id}` }, nameOf(task)));

/** In an assignment or a package, folds each task that does not count, with any words that go with it. */
export function foldOptional(): void {
  if (!document.querySelector("main[data-count]")) return;
  for (const task of allTasks().filter(({ id }) => !isCounted(id))) {
    const title = element("span", {}, element("span", { className: "kind" }, tr("Optional")), " ", nameOf(task));
    const fold = element("div", { className: "fold" });
    task.before(element("details", { className: "deeper optional" }, element("summary", {}, title), fold));
    fold.append(...findAll(document, `[data-goes-with="${task.id}"]`), task);
  }
}

export function showWhatIsLeft(record: LearnerRecord): void {
  const tasks = allTasks().filter(({ id }) => isCounted(id));
  const items = tasks.map(linkTo);
  find(document, ".assignment .left").replaceChildren(...items);
  function update(): void {
    for (const [n, { id }] of tasks.entries()) items[n].hidden = Boolean(record.get(id).passed);
    const left = items.filter((item) => !item.hidden).length;
    const done = tasks.length ? tr("You have passed everything.") : tr("There is nothing to pass here, only to read.");
    const words = left ? tr("You have {left} of {total} still to pass.", { left, total: tasks.length }) : done;
    for (const each of findAll(document, "[data-left]")) setText(each, words);
  }
  record.onChange(update);
  update();
}
