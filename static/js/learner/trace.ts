// A table of a failing call: each line as it ran, beside the values that it made.

import { element, verbatim } from "../dom.ts";
import { tr } from "../tr.ts";
import type { Step } from "./messages.ts";

function row([line, code, made]: Step): HTMLElement {
  if (line === null) return element("tr", { className: "folded" }, element("td", { colSpan: 3 }, code));
  return element("tr", {}, element("th", { scope: "row" }, `${line}`), verbatim("td", code), verbatim("td", made));
}

export function traceOf(steps: Step[]): HTMLElement {
  // Translators: the columns of a table: a line's number, its code, and the values that it made.
  const headings = [tr("Line"), tr("Code"), tr("What it made")];
  const head = headings.map((words) => element("th", { scope: "col" }, words));
  return element(
    "table",
    { className: "trace" },
    element("caption", {}, tr("The failing call, step by step")),
    element("thead", {}, element("tr", {}, ...head)),
    element("tbody", {}, ...steps.map(row)),
  );
}
