// All that a practice card says: its question, its steps, its verdict, and where the learner stands.

import { type Content, element, find, findAll, setText, verbatim } from "../dom.ts";
import { leftToRight } from "../figure/typeset.ts";
import { TO_PASS } from "../record/item.ts";
import { tr } from "../tr.ts";
import type { History, Progress } from "./progress.ts";

/** `code`, or else a number, a vector or a whole sum, with the stop after it. */
const MARKED = /(`[^`]*`|[(√−]*\b\d(?:(?:[\d ()²√+−×/=≈<≥]|\.(?=\d)|, (?=[−\d][\d.]*[,)]))*[\d)²])?[.,:;?،؛؟]?)/;
/** A translation isolates each value, which would cut a sum into its numbers. */
const ISOLATED_NUMBERS = /[\u2066\u2068]([\d\s.,()²√+−×/=≈<≥]+)\u2069/g;

/** Makes a sum read left to right. Its final punctuation and any unmatched bracket belong to the sentence. */
function ordered(piece: string): string {
  const unclosed = piece.split("(").length - piece.split(")").length;
  const from = unclosed > 0 && piece.startsWith("(") ? 1 : 0;
  const to = piece.search(unclosed < 0 ? /\)?[.,:;?،؛؟]?$/ : /[.,:;?،؛؟]?$/);
  return piece.slice(0, from) + leftToRight(piece.slice(from, to)) + piece.slice(to);
}

/** Words, and at each odd place some code or a sum. */
export const piecesOf = (text: string): string[] => text.replace(ISOLATED_NUMBERS, "$1").split(MARKED);

/** Text in which numbers stand out, and a sum goes onto the next line in one piece. */
function rich(text: string): Content[] {
  return piecesOf(text).map((piece, n) => {
    if (n % 2 === 0) return piece;
    if (piece.startsWith("`")) return verbatim("code", piece.slice(1, -1));
    return element("span", { className: "sum" }, ordered(piece));
  });
}

function praise({ passed, right }: Progress, { counted }: History, linked: boolean): string {
  if (passed || linked) return counted && passed ? tr("Right! You have passed this practice.") : tr("Right!");
  if (!counted) return tr("Right! Only a first try without the steps counts, so press Another for a fresh one.");
  return tr("Right, at the first try! That makes {right} of {total} in a row.", { right, total: TO_PASS });
}

export function cardText(root: HTMLElement) {
  const verdict = find(root, ".verdict");
  // Until the card is used, a screen reader is not told of verdicts, or it would read out every saved one.
  for (const type of ["focusin", "pointerdown"]) {
    root.addEventListener(type, () => verdict.removeAttribute("aria-live"), { once: true });
  }
  return { question, steps, passed, failed, unread, outdate, clear, standing };

  function question(text: string, seed: number): void {
    const holder = find(root, ".question");
    holder.dataset.seed = `${seed}`;
    const { rounding } = holder.dataset;
    holder.replaceChildren(element("p", {}, ...rich(text), " ", rounding ? element("small", {}, rounding) : ""));
  }

  /** One to a line. Returns their list. */
  function steps(text: string): HTMLElement {
    const list = find(root, ".steps");
    list.replaceChildren(...text.split("\n").map((step) => element("li", {}, ...rich(step))));
    list.hidden = !text;
    return list;
  }

  function passed(progress: Progress, history: History, linked: boolean): void {
    say("passed", element("strong", {}, praise(progress, history, linked)));
  }

  function failed(advice: string): void {
    say("failed", element("strong", {}, tr("Not quite.")), " ", ...rich(advice));
  }

  function unread(cause: string): void {
    say("unread", cause, " ", element("small", {}, tr("This was not counted as a try.")));
  }

  /** The answer has changed. Advice on the last one stays, fainter, to be read while it is mended. */
  function outdate(): void {
    if (verdict.dataset.verdict === "failed") delete verdict.dataset.verdict;
    else if (verdict.dataset.verdict) clear();
  }

  function clear(): void {
    delete verdict.dataset.verdict;
    verdict.replaceChildren();
  }

  function standing({ passed, right }: Progress, linked: boolean, history: History | undefined): void {
    const { spent, counted } = history ?? {};
    root.toggleAttribute("data-passed", passed);
    const gems = find(root, ".gems");
    const score = tr("{right} of {total} in a row right at the first try", { right, total: TO_PASS });
    gems.ariaLabel = passed ? tr("Passed") : score;
    for (const [n, gem] of findAll(gems, "i").entries()) gem.classList.toggle("won", n < right);
    let words = "";
    find(root, ".linked").hidden = !linked;
    if (linked) words = "";
    else if (passed) words = tr("You have passed this practice. There are always more, if you like.");
    else if (counted) words = tr("This one has been counted. Press Another for the next.");
    else if (spent) words = tr("This one no longer counts. Press Another for a fresh one.");
    setText(find(root, ".standing"), words);
  }

  function say(state: string, ...words: Content[]): void {
    verdict.replaceChildren(element("p", {}, ...words));
    verdict.dataset.verdict = state;
    if (root.matches(":focus-within")) verdict.scrollIntoView({ block: "nearest" });
  }
}
