// Laying out a long page takes as long as MicroPython's start, and would stall a drag. So on a visit to the top, the
// later sections are left out until the first figure is live, and then come one by one. See `.settling` in page.css.
import { findAll } from "../dom.ts";

const LONGEST = 500; // milliseconds after the page is parsed
const BETWEEN = 30; // milliseconds in which a figure can answer an input

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function finish(): void {
  const { classList } = document.documentElement;
  if (!classList.contains("settling")) return;
  classList.remove("settling");
  document.querySelector(":target")?.scrollIntoView(); // a jump made meanwhile had nowhere to go
}

async function settle(live: Promise<void>): Promise<void> {
  await Promise.race([live, pause(LONGEST)]);
  for (const section of findAll(document, ".settling .lesson main > section")) {
    await pause(BETWEEN);
    section.classList.add("settled");
    section.getBoundingClientRect(); // lays it out in this task, and not together with the next
  }
  finish();
}

/** Returns what to call when the first figure is live. */
export function layOutLater(): () => void {
  const { promise: live, resolve } = Promise.withResolvers<void>();
  if (location.hash) finish();
  void settle(live);
  addEventListener("hashchange", finish, { capture: true });
  addEventListener("keydown", ({ key, ctrlKey, metaKey }) => (key === "End" || ctrlKey || metaKey) && finish()); // as for Find
  addEventListener("click", ({ target }) => (target as Element).closest("a") && finish(), { capture: true });
  return resolve;
}
