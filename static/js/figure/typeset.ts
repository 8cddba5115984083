// Numbers as print would set them. Frames and messages keep plain hyphens, so that a program can read them.
// The build does the same for posters: see `typeset` in hypot/formats.py.

const NEGATIVE = /(^|[ ([=,])-(?=\d|inf)/g;
const VECTOR = /\([−\d.e+-]+(, [−\d.e+-]+)+\)/g;

export const typeset = (text: string): string => text.replace(NEGATIVE, "$1−");

/** For a sentence, whose lines must not break inside a vector. */
export const readable = (text: string): string =>
  typeset(text).replace(VECTOR, (vector) => vector.replaceAll(" ", "\u00a0"));
