// The heading at which the lesson opens next time.
import { findAll } from "../dom.ts";
import { currentSection, READING_LINE } from "../page/places.ts";

const HEADINGS = "main > section :is(h2, h3)[id]:not(details *)";

/** Scrolls to the bookmark, or else to its part, and moves the course's `note` there so that it is seen. */
export function resume(id: string, note: HTMLElement): void {
  const marked = document.getElementById(id);
  const heading = marked?.matches(HEADINGS) ? marked : marked?.closest("main > section")?.querySelector("h2");
  const isAsking = document.querySelector(".masthead .choices");
  if (isAsking || location.hash || !heading || heading === document.querySelector(HEADINGS)) return;
  if (!note.hidden) heading.after(note);
  heading.scrollIntoView();
}

export function followPlace(moved: (id: string) => void): void {
  const headings = findAll(document, HEADINGS);
  const look = () => {
    const tops = headings.map((heading) => heading.getBoundingClientRect().top);
    const here = headings[currentSection(tops, innerHeight * READING_LINE, false)];
    if (here) moved(here.id);
  };
  addEventListener("scroll", look, { passive: true });
}
