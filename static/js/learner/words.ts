// The pieces of a verdict. A browser that translates the page is told to leave code alone.
import { element } from "../dom.js";
import type { Problem } from "./messages.ts";

export type Content = string | Node;

export const verbatim = (tag: string, text: string, className = ""): HTMLElement =>
  element(tag, { translate: false, className }, text);

/** Text in which `this` is code. */
export const ticked = (text: string): Content[] =>
  text.split("`").map((part, n) => (n % 2 ? verbatim("code", part) : part));

export const problemText = ({ line, message }: Problem): string => (line ? `Line ${line}: ${message}` : message);

export const report = (problem: Problem): Content[] => [
  verbatim("p", problemText(problem), "problem"),
  problem.trace && verbatim("pre", problem.trace, "traceback"),
];

export const button = (words: string, onclick: () => void): HTMLButtonElement =>
  element("button", { type: "button", onclick }, words);
