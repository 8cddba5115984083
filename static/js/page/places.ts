// Where the reader is, and what is done. No DOM.
import { tr } from "../tr.ts";

export const READING_LINE = 0.3; // of the window's height

/** The last section whose top has passed the reading line. At the end of the page it is the last of all. */
export function currentSection(tops: number[], line: number, atEnd: boolean): number {
  if (atEnd) return tops.length - 1;
  const last = tops.findLastIndex((top) => top <= line);
  return Math.max(last, 0);
}

const count = (passed: boolean[]) => passed.filter(Boolean).length;

/** For the whole page. */
export function progressText(passed: boolean[]): string {
  return passed.length ? tr("{passed} of {total} done", { passed: count(passed), total: passed.length }) : "";
}

/** For one section's line in the contents. */
export function tallyText(passed: boolean[]): string {
  if (!passed.length) return "";
  // Translators: beside a part of the lesson, when all its tasks are passed.
  if (passed.every(Boolean)) return tr("✓ done");
  return tr("{passed} of {total}", { passed: count(passed), total: passed.length });
}
