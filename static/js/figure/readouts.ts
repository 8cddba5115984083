// A figure's words: its outputs, tables and description, and the numbers in prose and formulas that move with it.
import { find, findAll, setText } from "../dom.ts";
import type { Words } from "./messages.ts";
import { readable, typeset } from "./typeset.ts";

const QUIET_BEFORE_SPEAKING = 700; // milliseconds
const IN_PROSE = findAll(document, "[data-readout]:not(figure *)"); // found once, as a search of the page is slow

/** Code keeps its hyphens. */
function write(node: Element | undefined, text: string): void {
  setText(node, text.includes("-") && !node?.closest("[translate=no]") ? typeset(text) : text);
}

export type Readouts = ReturnType<typeof readoutsOf>;

export function readoutsOf(root: HTMLElement, figure: string) {
  const sentence = find(root, ".description span");
  const tableCells = findAll(root, ".figure-body tbody :is(th, td)");
  const inProse = IN_PROSE.filter(({ dataset }) => dataset.readout?.startsWith(`${figure}.`));
  const slots = [...inProse, ...findAll(root, "[data-readout]")].map((node) => ({
    node,
    name: node.dataset.readout?.slice(figure.length + 1) ?? "",
    label: node.matches("output") ? node.previousElementSibling : null,
  }));
  const textOf = (node: Element | null) => node?.textContent ?? "";
  const labelledLast = slots.toSorted((a, b) => Number(Boolean(a.label)) - Number(Boolean(b.label)));
  /** As the build wrote them. */
  const poster: Words = {
    readouts: Object.fromEntries(labelledLast.map(({ node, name, label }) => [name, [textOf(node), textOf(label)]])),
    cells: tableCells.map(textOf),
    description: textOf(sentence),
  };
  let lastDescription = "";
  let speech: ReturnType<typeof setTimeout> | undefined;
  return { poster, show, speakSoon };

  function show({ readouts, cells, description }: Words): void {
    for (const { node, name, label } of slots) {
      const [text, words] = readouts[name] ?? ["", ""];
      write(node, text);
      if (label && words) setText(label, words);
    }
    for (const [n, text] of cells.entries()) write(tableCells[n], text);
    setText(sentence, readable(description));
  }

  /** A screen reader hears the description once things have come to rest, not on every frame. */
  function speakSoon(description: string, wanted: boolean, dragging: boolean): void {
    const isNews = wanted && description !== lastDescription;
    if (!dragging) lastDescription = description;
    if (!isNews && !dragging) return;
    clearTimeout(speech);
    if (dragging) return;
    speech = setTimeout(() => {
      const inUse = root.matches(":focus-within") || document.activeElement?.matches(`[data-press="${figure}"]`);
      if (inUse) setText(find(root, ".spoken"), sentence.textContent);
    }, QUIET_BEFORE_SPEAKING);
  }
}
