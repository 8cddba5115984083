// An editor with its Run button and its verdict. It starts as a plain text area, which works even if CodeMirror
// never arrives.

import { button, type Content, element, find, setText } from "../dom.ts";
import type { createEditor, Editor } from "../runtime/editor.ts";
import { site } from "../site.js";
import { acrossDeploys } from "../start/deploys.ts";
import { importScript } from "../start/download.ts";
import { LoadError } from "../start/errors.ts";
import { explain } from "../start/explain.ts";
import { tr } from "../tr.ts";
import type { Problem } from "./messages.ts";
import { type Runner, Stopped } from "./runner.ts";
import { isPythons } from "./words.ts";

const MOST_BYTES = 100_000;
const TOO_LARGE = tr("Not run: this is over 100 kB of code, which is the most that can run.");
const LOADING = tr("Loading Python…");
const STALLED = tr("The download of Python has stalled. Check your connection, and press Run to try again.");

/** Translations of CodeMirror's messages, keyed by their English. */
const EDITOR_PHRASES = {
  // Translators: said of an invisible character in the editor. Its name or its number follows.
  "Control character": tr("Control character"),
  "Selection deleted": tr("Selection deleted"),
};

interface Owner {
  runner: Runner;
  onChange(code: string): void;
  /** `current` says whether this Run is still the latest. */
  onRun(code: string, current: () => boolean): Promise<void>;
  onReset(): void;
}

export const whyNot = (error: unknown): Content[] => (error instanceof Stopped ? [error.message] : explain(error));

export class Workbench {
  readonly #root: HTMLElement;
  readonly #owner: Owner;
  readonly #area: HTMLTextAreaElement;
  readonly #listing: HTMLElement;
  readonly #verdict: HTMLElement;
  #text: string;
  #editor: Editor | undefined;
  #upgrading: Promise<void> | undefined;
  #turn = 0;

  constructor(root: HTMLElement, owner: Owner) {
    this.#root = root;
    this.#owner = owner;
    this.#area = find(root, "textarea");
    this.#listing = Object.assign(find(root, ".listing"), { editor: this });
    this.#verdict = find(root, ".verdict");
    this.#text = this.#area.value;
    this.#area.addEventListener("input", () => this.#typed(this.#area.value));
    this.#area.addEventListener("focus", () => void this.#upgrade());
    this.#area.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) void this.#run();
    });
    this.#listing.addEventListener("focusin", ({ target }) => {
      if (!(target instanceof HTMLButtonElement || target instanceof HTMLPreElement)) owner.runner.warmUp();
    });
    owner.runner.onStall.add(() => {
      if (this.busy) this.say("busy", [owner.runner.stalled ? STALLED : LOADING]);
    });
    find(root, "[data-run]").addEventListener("click", () => void this.#run());
    find(root, "[data-reset]").addEventListener("click", () => owner.onReset());
  }

  get code(): string {
    return this.#text;
  }

  set code(text: string) {
    if (text === this.#text) return;
    this.#text = this.#area.value = text;
    this.#editor?.set(text);
    this.#listing.classList.remove("untouched");
  }

  get busy(): boolean {
    return this.#verdict.dataset.verdict === "busy";
  }

  /** The build has coloured only the starter. Other code gets the editor once it comes into view. */
  colourWhenSeen(): void {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      void this.#upgrade();
    });
    observer.observe(this.#area);
  }

  focus(at: number): void {
    this.#area.setSelectionRange(at, at);
    if (this.#editor) this.#editor.focus(at);
    else this.#area.focus({ preventScroll: true });
  }

  /** Ignores the result of any Run that is under way. */
  cancel(): void {
    this.#turn++;
    this.say("");
    this.print("");
  }

  /** A screen reader gets one text, `spoken`, since it may read several new elements in any order. */
  say(state: "" | "busy" | "passed" | "failed", content: Content[] = [], spoken?: string): void {
    this.#verdict.dataset.verdict = state;
    this.#verdict.replaceChildren(...content);
    if (this.#root.matches(".editing:focus-within")) this.#verdict.scrollIntoView({ block: "nearest" });
    const parts = content.map((part) => (typeof part === "string" ? part : part.textContent));
    setText(find(this.#root, ".heard"), spoken ?? parts.join(" "));
  }

  print(text: string): void {
    const printed = find(this.#root, ".printed");
    printed.hidden = !text;
    setText(printed, text);
  }

  /** Shows a problem beside its line, if the code is still what was run. */
  async mark(problem?: Problem | null, code?: string): Promise<void> {
    await this.#upgrading;
    const current = code === this.#text && problem;
    this.#editor?.mark(current ? { ...current, english: isPythons(current.kind) } : undefined);
  }

  #typed(text: string): void {
    if (this.#editor) this.#area.value = text; // it is what gets printed
    this.#text = text;
    this.#listing.classList.remove("untouched");
    this.#owner.onChange(text);
    this.#owner.runner.warmUp();
  }

  #upgrade(): Promise<void> {
    this.#upgrading ??= this.#loadEditor();
    return this.#upgrading;
  }

  async #loadEditor(): Promise<void> {
    const area = this.#area;
    const load = () => importScript<{ createEditor: typeof createEditor }>(`${site.runtime}editor.js`);
    const module = await acrossDeploys(load).catch(() => undefined);
    const keys = find(this.#root, ".keys");
    if (!module) {
      keys.hidden = true; // in a plain text area, Tab just leaves
      this.#listing.classList.remove("untouched");
      return;
    }
    const focused = document.activeElement === area;
    const host = element("div", { className: "editor", translate: false });
    host.style.setProperty("--least-height", `${Math.min(area.offsetHeight, 320)}px`);
    area.after(host);
    this.#editor = module.createEditor(host, {
      code: this.#text,
      label: area.ariaLabel ?? "",
      description: keys.textContent ?? "",
      phrases: EDITOR_PHRASES,
      selection: [area.selectionStart, area.selectionEnd],
      onChange: (text) => this.#typed(text),
      onRun: () => void this.#run(),
    });
    if (focused) this.#editor.focus();
    area.classList.add("replaced");
    this.#listing.classList.remove("untouched");
  }

  async #run(): Promise<void> {
    const turn = ++this.#turn;
    void this.mark();
    if (new Blob([this.#text]).size > MOST_BYTES) return this.say("failed", [TOO_LARGE]);
    this.#owner.runner.retry();
    this.say("busy", [this.#owner.runner.ready ? tr("Running…") : LOADING]);
    this.print("");
    void this.#upgrade();
    try {
      await this.#owner.onRun(this.#text, () => this.#turn === turn);
    } catch (error) {
      if (this.#turn !== turn) return;
      const mayMend = error instanceof LoadError && error.kind !== "lasting";
      const again = mayMend ? [" ", button(tr("Try again"), () => void this.#run())] : [];
      this.say("failed", [...whyNot(error), ...again]);
    }
  }
}
