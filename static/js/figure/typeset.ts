// Numbers as print would set them. Frames and messages keep plain hyphens, so that a program can read them.
// The build does the same for posters: see `typeset` in hypot/formats.py.
import { isRightToLeft } from "../tr.ts";

const NEGATIVE = /(^|[ ([=,\u200e\u200f\u2060-\u2068])-(?=\d|inf)/g;
const VECTOR = /\([−\d.e+-]+(, [−\d.e+-]+)+\)/g;
/** Also one that keeps its hyphens or has been made `readable`, unless it is isolated already. */
const LOOSE_VECTOR = /(?<!\u2066)\([−\d.e+-]+(,\s[−\d.e+-]+)+\)/g;

/** Keeps a piece of a sentence in its order on a right-to-left page. */
export const leftToRight = (text: string): string => (isRightToLeft() ? `\u2066${text}\u2069` : text);

/** Among words that run from right to left, (3, 4) would show as (4 ,3). */
export const isolateVectors = (text: string): string => text.replace(LOOSE_VECTOR, leftToRight);

export const typeset = (text: string): string => text.replace(NEGATIVE, "$1−");

/** For a sentence, whose lines must not break inside a vector. */
export const readable = (text: string): string =>
  isolateVectors(typeset(text).replace(VECTOR, (vector) => vector.replaceAll(" ", "\u00a0")));
