// Cuts the lesson's page to some of its parts, for a link or a package. py/hypot/build/pages/cutting.py has the rules.
import { element, find, findAll } from "../dom.ts";

export const idOf = (section: Element): string => find(section, "h2").id;

function cutOpening(page: Document, parts: string[]): void {
  const masthead = find(page, ".masthead");
  for (const lead of findAll(masthead, ".lead")) lead.remove();
  const { needs } = masthead.dataset;
  if (!needs || parts.includes(needs)) return;
  masthead.replaceChildren(...findAll(masthead, "h1, #course-note"));
  delete masthead.dataset.needs;
}

function removeOrphans(page: Document): void {
  const isOrphan = (each: Element) =>
    each.hasAttribute("data-goes-with") && !page.getElementById(each.getAttribute("data-goes-with") ?? "");
  const wouldBeEmpty = (parent: Element | null) => parent?.matches("dl") && [...parent.children].every(isOrphan);
  const orphans = findAll(page, "[data-goes-with]").filter(isOrphan);
  for (const orphan of orphans.filter((each) => !wouldBeEmpty(each.parentElement))) orphan.remove();
}

/** Returns the links that now lead nowhere, for the caller to mend. */
export function cut(page: Document, parts: string[]): HTMLAnchorElement[] {
  const gone = findAll(page, "main > section").filter((section) => !parts.includes(idOf(section)));
  if (!gone.length) return [];
  const hasTarget = (link: HTMLAnchorElement) => page.getElementById(link.getAttribute("href")?.slice(1) ?? "");
  const links = findAll<HTMLAnchorElement>(page, "a[href^='#']").filter(hasTarget);
  const yourWork = find(page, ".your-work");
  for (const section of gone) section.remove();
  cutOpening(page, parts);
  removeOrphans(page);
  if (!page.querySelector(".your-work"))
    find(page, "main").append(element("div", { className: "spare-work" }, yourWork));
  const dead = links.filter((link) => !hasTarget(link));
  for (const link of dead) link.closest(".contents li")?.remove();
  return dead;
}
