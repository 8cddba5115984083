// The pieces of a verdict.

import { type Content, element, verbatim } from "../dom.ts";
import { isolateVectors } from "../figure/typeset.ts";
import { inEnglish } from "../start/explain.ts";
import { tr, trNodes } from "../tr.ts";
import type { Problem } from "./messages.ts";

/** Text in which `this` is code. */
export const withCode = (text: string): Content[] =>
  text.split("`").map((part, n) => (n % 2 ? verbatim("code", part) : isolateVectors(part)));

/** The lesson has its own words for these. See `describe` in hypot/learner/running.py. */
const OUR_KINDS = ["Stop", "RecursionError", "MemoryError"];

/** Whether a problem of this kind has Python's own message, which is in English on every page. */
export const isPythons = (kind = ""): boolean => kind !== "" && !OUR_KINDS.includes(kind);

export const problemText = ({ line, message }: Problem): string =>
  line ? tr("Line {line}: {message}", { line, message }) : message;

export function problemNodes({ line, message, kind }: Problem): Content[] {
  const said = isPythons(kind) ? inEnglish(message) : isolateVectors(message);
  return line ? trNodes("Line {line}: {message}", { line, message: said }) : [said];
}

export const report = (problem: Problem): Content[] => [
  element("p", { translate: false, className: "problem" }, ...problemNodes(problem)),
  problem.trace && verbatim("pre", problem.trace, "traceback"),
];
