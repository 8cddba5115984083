// The links to this page in other languages lead to the same place in it: with its query, and at the same task.
import { findAll } from "../dom.ts";

/** The heading, exercise or practice that the reader has reached. */
function place(): string {
  const places = findAll(document, ".lesson main :is(h2, h3, [data-exercise], [data-practice])[id]");
  const isReached = (each: HTMLElement) => each.checkVisibility() && each.getBoundingClientRect().top < innerHeight / 2;
  return scrollY ? (places.findLast(isReached)?.id ?? "") : "";
}

export function setUpLanguages(): void {
  for (const link of findAll<HTMLAnchorElement>(document, "a.language")) {
    const aim = () => Object.assign(link, { search: location.search, hash: place() });
    link.search = location.search;
    // Also before a menu opens, or the link is dragged or opened in another tab.
    for (const type of ["pointerdown", "focus", "click"]) link.addEventListener(type, aim);
  }
}
