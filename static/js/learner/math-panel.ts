// One figure's side of the edited math: its editor, and the marks that say whose code it runs.

import { type Content, element, find, setText } from "../dom.ts";
import type { Figure } from "../figure/figure.ts";
import type { FrameSource } from "../figure/messages.ts";
import { tr } from "../tr.ts";
import type { LiveMath } from "./live-math.ts";
import type { Problem } from "./messages.ts";
import { Workbench } from "./workbench.ts";

function markPage(): void {
  document.body.classList.toggle("runs-edits", document.querySelector("figure[data-edited=editor]") !== null);
}

export class MathPanel {
  readonly figure: Figure;
  readonly bench: Workbench;
  /** The functions of its math module that the figure calls, the chief one first. */
  readonly calls: string[];
  /** What its last frame ran into. */
  problem: Problem | null = null;
  readonly #root: HTMLElement;
  readonly #banner: HTMLElement;
  readonly #undo: HTMLElement = element("div", { className: "undo", ariaLive: "polite" });

  constructor(figure: Figure, owner: LiveMath) {
    this.figure = figure;
    this.#root = find(figure.root, "[data-calls]");
    this.calls = this.#root.dataset.calls?.split(" ") ?? [];
    this.#banner = find(figure.root, ".edited");
    this.#banner.after(this.#undo);
    this.bench = new Workbench(this.#root, {
      runner: owner.runner,
      onChange: (code) => owner.edit(code),
      onRun: (code, current) => owner.run(this, code, current),
      onReset: () => owner.reset(this),
    });
    find(this.#root, "[data-edit]").addEventListener("click", () => this.#startEditing());
    find(this.#root, "pre:not(.printed)").addEventListener("click", () => {
      if (getSelection()?.isCollapsed) this.#startEditing();
    });
    find(this.#banner, "button").addEventListener("click", () => {
      owner.reset(this);
      const next = this.#undo.querySelector("button") ?? find(figure.root, "[data-more], summary");
      next.focus({ preventScroll: true });
    });
  }

  showEditor(): void {
    if (!this.#root.classList.contains("editing")) this.bench.colourWhenSeen();
    this.#root.classList.add("editing");
  }

  /** Switches the figure to the learner's functions, which come from the editor or from passed exercises. */
  use(ask: FrameSource["ask"], names: string[], from: "editor" | "exercises"): void {
    this.figure.root.dataset.edited = from;
    // Translators: a badge beside the title of a figure that runs the learner's code.
    find(this.figure.root, ".title").dataset.badge = tr("your code");
    markPage();
    setText(find(this.#banner, "code"), names.join(", "));
    this.figure.edited = { python: "pyodide", ask };
  }

  release(): void {
    this.problem = null;
    this.tell();
    void this.bench.mark();
    if (!this.bench.busy) this.bench.say("");
    if (!this.figure.edited) return;
    delete this.figure.root.dataset.edited;
    markPage();
    this.figure.edited = undefined;
  }

  tell(...content: Content[]): void {
    setText(find(this.figure.root, ".trouble"), ...content);
  }

  /** Shows the offer where the banner was, so that it is in sight whether or not the editor is. */
  offerUndo(...content: Content[]): void {
    this.#undo.replaceChildren(...content);
    if (content.length) this.#undo.scrollIntoView({ block: "nearest" });
  }

  /** Opens at the function that the figure is about. */
  #startEditing(): void {
    this.showEditor();
    this.bench.focus(Math.max(this.bench.code.indexOf(`def ${this.calls[0]}(`), 0));
    this.#root.scrollIntoView({ block: "nearest" });
  }
}
