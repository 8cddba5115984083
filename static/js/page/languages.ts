// The links to this page in other languages lead to the same place in it: the same link's values, and the same section.
import { findAll } from "../find.ts";

function place(): string {
  const section = document.querySelector<HTMLAnchorElement>(".contents [aria-current]");
  const isAtTop = scrollY < innerHeight / 2;
  if (!section) return location.hash;
  return isAtTop ? "" : section.hash;
}

export function setUpLanguages(): void {
  for (const link of findAll<HTMLAnchorElement>(document, "a.language")) {
    const aim = () => Object.assign(link, { search: location.search, hash: place() });
    link.search = location.search;
    // Also before a menu opens, or the link is dragged or opened in another tab.
    for (const type of ["pointerdown", "focus", "click"]) link.addEventListener(type, aim);
  }
}
