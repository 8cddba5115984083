// The fold under an editor that lists the code which it held before. It is there only when there is some.

import { button, codeBlock, element, setText } from "../dom.ts";
import { earlierCode } from "../record/code.ts";
import type { Stamped } from "../record/item.ts";
import type { LearnerRecord } from "../record/record.ts";
import { dateAndTime, tr } from "../tr.ts";

const SHOWN_LINES = 12;

/** Of a long file, the stretch where it first differs from the starter. */
function excerpt(code: string, starter: string): string {
  const [lines, original] = [code.trimEnd().split("\n"), starter.split("\n")];
  if (lines.length <= SHOWN_LINES) return lines.join("\n");
  const changed = lines.findIndex((line, index) => line !== original[index]);
  const from = Math.min(Math.max(changed - 2, 0), lines.length - SHOWN_LINES);
  const to = from + SHOWN_LINES;
  return [...(from ? ["…"] : []), ...lines.slice(from, to), ...(to < lines.length ? ["…"] : [])].join("\n");
}

/** `onBack` is called once a version is in the editor again. */
export function earlierCodeFold(record: LearnerRecord, id: string, starter: string, onBack: () => void): HTMLElement {
  const summary = element("summary");
  const list = element("ol");
  const fold = element("details", { className: "earlier" }, summary, list);

  function entry({ at, value }: Stamped<string>): HTMLElement {
    const time = dateAndTime(at);
    // Translators: the date and time of some earlier code, which passed the checks.
    const label = value === record.get(id).passing?.value ? tr("{time}, passed", { time }) : time;
    const bringBack = button(tr("Bring back"), () => {
      fold.open = false;
      record.replaceCode(id, value);
      onBack();
    });
    return element("li", {}, element("span", {}, label), bringBack, codeBlock(excerpt(value, starter)));
  }

  function show(): void {
    const earlier = earlierCode(record.get(id), starter);
    fold.hidden = !earlier.length;
    setText(summary, tr("Earlier code ({count})", { count: earlier.length }));
    list.replaceChildren(...(fold.open ? earlier.map(entry) : []));
  }

  fold.addEventListener("toggle", show);
  record.watch(id, show);
  return fold;
}
