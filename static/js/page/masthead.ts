// The top of the lesson's page.
import { element, find } from "../dom.ts";

/** Puts a note where a phone shows it without scrolling. A teacher's own lesson may have no title. */
export function putUnderTitle(note: HTMLElement): void {
  const masthead = find(document, ".masthead");
  const title = masthead.querySelector("h1");
  if (title) title.after(note);
  else masthead.prepend(note);
}

export const warn = (words: string): void => putUnderTitle(element("p", { className: "note" }, words));
