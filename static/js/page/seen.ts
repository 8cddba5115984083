// Records which stretches of each part have been in view for long enough to be read at all.
import { findAll } from "../dom.ts";
import { partId } from "../record/item.ts";
import { tenthsBetween } from "../record/parts.ts";
import type { LearnerRecord } from "../record/record.ts";

const GLANCE = 200; // milliseconds

/** Where the window's top and bottom are, as shares of the section's height. */
function inView(section: HTMLElement): [from: number, to: number] {
  const { top, height } = section.getBoundingClientRect();
  return [-top / height, (innerHeight - top) / height];
}

/** Records what is in view both now and a moment later. It stops checking while the page is not scrolled. */
export function followReading(record: LearnerRecord): void {
  const sections = findAll(document, ".lesson main > section");
  let timer: ReturnType<typeof setTimeout> | undefined;

  function look(): void {
    if (timer !== undefined || document.hidden || !sections.length) return;
    const [before, startedAt] = [sections.map(inView), scrollY];
    timer = setTimeout(() => {
      timer = undefined;
      for (const [index, section] of sections.entries()) {
        const [from, to] = inView(section);
        const seen = tenthsBetween(Math.max(from, before[index][0]), Math.min(to, before[index][1]));
        const name = section.querySelector("h2")?.id;
        if (name && seen.length) record.add(partId(name), { seen });
      }
      if (scrollY !== startedAt) look();
    }, GLANCE);
  }

  addEventListener("scroll", look, { passive: true });
  addEventListener("resize", look);
  document.addEventListener("visibilitychange", look);
  requestAnimationFrame(look);
}
