// The contents: they mark the section being read, and count the exercises and practice that are passed.
import { findAll, setText } from "../dom.ts";
import type { LearnerRecord } from "../record/record.ts";
import { isCounted } from "./assignment.ts";
import { currentSection, progressText, READING_LINE, tallyText } from "./places.ts";

export function setUpContents(nav: HTMLElement, record: LearnerRecord): void {
  const entries = findAll<HTMLAnchorElement>(nav, "ol a").flatMap((link) => {
    const section = document.getElementById(link.hash.slice(1))?.closest("section");
    return section ? [{ link, section }] : [];
  });

  function markPlace(): void {
    const tops = entries.map(({ section }) => section.getClientRects()[0]?.top ?? Number.POSITIVE_INFINITY);
    const atEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
    const here = entries[currentSection(tops, innerHeight * READING_LINE, atEnd)]?.link;
    if (!here || here.hasAttribute("aria-current")) return;
    nav.querySelector("[aria-current]")?.removeAttribute("aria-current");
    here.setAttribute("aria-current", "location");
    setText(nav.querySelector(".here"), here.firstElementChild?.textContent ?? "");
  }

  function markProgress(): void {
    const isPassed = (id: string) => Boolean(record.get(id).passed);
    const ids = findAll(nav, ".tally").flatMap((tally) => {
      const here = tally.dataset.items?.match(/\S+/g) ?? [];
      const passes = here.filter(isCounted).map(isPassed);
      setText(tally, tallyText(passes));
      tally.classList.toggle("done", passes.every(Boolean));
      return here;
    });
    setText(nav.querySelector(".progress"), progressText(ids.filter(isCounted).map(isPassed)));
    const done = ids.filter(isPassed).length;
    for (const score of document.querySelectorAll("[data-score]")) setText(score, `${done}`);
  }

  requestAnimationFrame(markPlace); // not now, or the first figure would wait for the whole page to be laid out
  markProgress();
  addEventListener("scroll", markPlace, { passive: true });
  addEventListener("resize", markPlace);
  record.onChange(markProgress);
  const list = nav.querySelector("ol");
  list?.addEventListener("click", () => list.togglePopover(false));
}
