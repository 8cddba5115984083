// The cards under “What to teach tomorrow”, one for each common mistake.

import { type Content, codeBlock, element } from "../dom.ts";
import { isolateVectors, readable } from "../figure/typeset.ts";
import { withCode } from "../learner/words.ts";
import { site } from "../site.js";
import { listOf, tr, trN } from "../tr.ts";
import type { Mistake } from "./mistakes.ts";

const MOST_SHOWN = 6;

const link = (path: string, words: string) => element("a", { href: site.root + path, target: "_blank" }, words);

function example({ code, answer }: Mistake): Content[] {
  if (code) return [codeBlock(code)];
  if (!answer) return [element("p", {}, tr("There is no code to show for this mistake."))];
  const given = tr("One student answered: {answer}", { answer: isolateVectors(answer.given) });
  return [element("p", {}, ...withCode(readable(answer.question))), element("p", { className: "given" }, given)];
}

function card(mistake: Mistake, students: number): HTMLElement {
  const { title, rows, figure, task, answer } = mistake;
  const share = trN(["{some} of {count} student", "{some} of {count} students"], students, { some: rows.size });
  const names = element("p", { translate: false }, listOf([...rows].map(({ student }) => student.name)));
  const links = [
    figure ? link(`embed/${figure}.html?present=1`, tr("Show the figure")) : "",
    answer
      ? link(`practice/${task.name}.html?seed=${answer.seed}&present=1`, tr("Ask this question"))
      : link(`exercise/${task.name}.html`, tr("Open the exercise")),
  ];
  return element(
    "li",
    {},
    // Folded, so that the cards can be shown to the class.
    element("details", {}, element("summary", { className: "count" }, students === 1 ? tr("1 student") : share), names),
    element("h3", {}, ...withCode(title)),
    element("div", { className: "example" }, element("p", { className: "kind" }, task.title), ...example(mistake)),
    element("p", { className: "links" }, ...links),
  );
}

export function showMistakes(list: HTMLElement, mistakes: Mistake[], students: number): void {
  const cards = mistakes.slice(0, MOST_SHOWN).map((mistake) => card(mistake, students));
  const markup = cards.map(({ outerHTML }) => outerHTML).join("");
  if (markup !== list.innerHTML) list.replaceChildren(...cards); // or a link would lose the focus
}
