// The working of a failing call: each line as it ran, beside the values that it made.
import { element } from "../dom.js";
import type { Step } from "./messages.ts";
import { verbatim } from "./words.ts";

function row([line, code, made]: Step): HTMLElement {
  if (line === null) return element("tr", { className: "folded" }, element("td", { colSpan: 3 }, code));
  return element("tr", {}, element("th", { scope: "row" }, `${line}`), verbatim("td", code), verbatim("td", made));
}

export function traceOf(steps: Step[]): HTMLElement {
  const head = ["Line", "Code", "What it made"].map((words) => element("th", { scope: "col" }, words));
  return element(
    "table",
    { className: "trace" },
    element("caption", {}, "The failing call, step by step"),
    element("thead", {}, element("tr", {}, ...head)),
    element("tbody", {}, ...steps.map(row)),
  );
}
