// How far the learner has read: the place to come back to, and the parts that were seen from heading to end.
import { element } from "../dom.js";
import { find, findAll } from "../find.ts";
import { currentSection, READING_LINE } from "../page/places.ts";

const SETTLED = 1000; // milliseconds after scrolling
const HEADINGS = "main > section > :is(h2, h3)[id]";

export const partId = (section: HTMLElement): string => find(section, "h2").id;

export function onRead(section: HTMLElement, then: () => void): void {
  const end = element("div", { className: "end-of-part" });
  section.append(end);
  const unseen = new Set<Element>([find(section, "h2"), end]);
  const watcher = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) unseen.delete(target);
    if (unseen.size) return;
    watcher.disconnect();
    then();
  });
  for (const mark of unseen) watcher.observe(mark);
}

/** Goes to the bookmark, or else to its part. The course's `note` comes along, since it must be seen. */
export function resume(id: string, note: HTMLElement): void {
  const marked = document.getElementById(id);
  const heading = marked?.matches(HEADINGS) ? marked : marked?.closest("main > section")?.querySelector("h2");
  if (location.hash || !heading || heading === document.querySelector(HEADINGS)) return;
  if (!note.hidden) heading.after(note);
  heading.scrollIntoView();
}

/** `moved` hears of each new place at once, and `settled` is called when the learner has stopped at one. */
export function followPlace(moved: (id: string) => void, settled: () => void): void {
  const headings = findAll(document, HEADINGS);
  let place = "";
  let timer: ReturnType<typeof setTimeout> | undefined;
  const look = () => {
    const tops = headings.map((heading) => heading.getBoundingClientRect().top);
    const here = headings[currentSection(tops, innerHeight * READING_LINE, false)]?.id;
    if (!here || here === place) return;
    place = here;
    moved(here);
    clearTimeout(timer);
    timer = setTimeout(settled, SETTLED);
  };
  addEventListener("scroll", look, { passive: true });
}
