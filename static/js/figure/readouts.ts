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

export class Readouts {
  /** As the build wrote them. */
  readonly poster: Words;
  readonly #root: HTMLElement;
  readonly #slots: { node: Element; name: string; label: Element | null }[];
  readonly #cells: HTMLElement[];
  readonly #description: HTMLElement;
  readonly #presses: string; // a selector for the words that work this figure
  #lastDescription = "";
  #speech: ReturnType<typeof setTimeout> | undefined;

  constructor(root: HTMLElement, figure: string) {
    this.#root = root;
    this.#presses = `[data-press="${figure}"]`;
    this.#description = find(root, ".description span");
    this.#cells = findAll(root, ".figure-body tbody :is(th, td)");
    const inProse = IN_PROSE.filter(({ dataset }) => dataset.readout?.startsWith(`${figure}.`));
    this.#slots = [...inProse, ...findAll(root, "[data-readout]")].map((node) => ({
      node,
      name: node.dataset.readout?.slice(figure.length + 1) ?? "",
      label: node.matches("output") ? node.previousElementSibling : null,
    }));
    const text = (node: Element | null) => node?.textContent ?? "";
    const labelledLast = this.#slots.toSorted((a, b) => Number(Boolean(a.label)) - Number(Boolean(b.label)));
    this.poster = {
      readouts: Object.fromEntries(labelledLast.map(({ node, name, label }) => [name, [text(node), text(label)]])),
      cells: this.#cells.map(text),
      description: text(this.#description),
    };
  }

  show({ readouts, cells, description }: Words): void {
    for (const { node, name, label } of this.#slots) {
      const [text, words] = readouts[name] ?? ["", ""];
      write(node, text);
      if (label && words) setText(label, words);
    }
    for (const [n, text] of cells.entries()) write(this.#cells[n], text);
    setText(this.#description, readable(description));
  }

  /** A screen reader hears the description once things have come to rest, not on every frame. */
  speakSoon(description: string, wanted: boolean, dragging: boolean): void {
    const isNews = wanted && description !== this.#lastDescription;
    if (!dragging) this.#lastDescription = description;
    if (!isNews && !dragging) return;
    clearTimeout(this.#speech);
    if (dragging) return;
    this.#speech = setTimeout(() => {
      const inUse = this.#root.matches(":focus-within") || document.activeElement?.matches(this.#presses);
      if (inUse) setText(find(this.#root, ".spoken"), this.#description.textContent);
    }, QUIET_BEFORE_SPEAKING);
  }
}
