// Who is at the browser. A sitting lasts while any of its tabs is open. The next one asks who is there.
import { attempt } from "../attempt.ts";
import { choices, element, find } from "../dom.ts";
import { FIRST, People } from "../record/people.ts";
import type { LearnerRecord } from "../record/record.ts";
import { site } from "../site.js";
import { tr } from "../tr.ts";

const OTHER_TABS = 150; // milliseconds for an open tab to say that the sitting goes on

export class Sitting {
  readonly people = new People(() => localStorage, site.lesson);
  /** The student's, once it is known who is here. */
  id: string | undefined;
  onChange: (() => void) | undefined;
  readonly #record: LearnerRecord;
  readonly #tabs = new BroadcastChannel(this.people.key);
  readonly #question = element("dialog", { className: "who", ariaLabel: tr("Who is working?") });

  constructor(record: LearnerRecord) {
    this.#record = record;
    this.#tabs.onmessage = ({ data }) => {
      if (data === "here") this.#follow(true);
      else if (this.id !== undefined) this.#tabs.postMessage("here");
    };
    addEventListener("storage", ({ key }) => key === this.people.key && this.#follow(false));
    addEventListener("pageshow", ({ persisted }) => persisted && this.#follow(false));
    const { current, key } = this.people;
    const listed = [...this.people.listed()];
    if (current !== undefined && current === attempt(() => sessionStorage.getItem(key))) this.#begin(current);
    else if (listed.length < 2 && !listed[0]?.[1]) this.#begin(listed[0]?.[0] ?? FIRST);
    else {
      this.#tabs.postMessage("anyone?");
      // An embedded figure shows no work until its math is opened.
      if (site.page !== "figure") this.#ask();
      else find(document, "[data-calls]").addEventListener("toggle", () => this.#ask());
    }
  }

  get name(): string {
    return this.id === undefined ? "" : this.people.nameOf(this.id);
  }

  set name(name: string) {
    this.people.setName(name, this.id);
    this.onChange?.();
  }

  /** With no id, every tab asks who is there. A reload makes sure that nothing of the last student's stays. */
  switchTo(id?: string): void {
    this.people.current = id;
    attempt(() => sessionStorage.setItem(this.people.key, id ?? "-"));
    location.reload();
  }

  /** Another tab may have changed the student. `goesOn` says that it is in the sitting now. */
  #follow(goesOn: boolean): void {
    const { current } = this.people;
    if (this.id === undefined && goesOn && current !== undefined) this.#begin(current);
    else if (this.id !== undefined && this.id !== current) location.reload();
    else this.onChange?.();
  }

  #begin(id: string): void {
    this.id = id;
    if (this.people.current !== id) this.people.current = id;
    attempt(() => sessionStorage.setItem(this.people.key, id));
    this.#question.remove();
    find(document, "main").inert = false;
    this.#record.saveTo(this.people.storeOf(id));
    this.#tabs.postMessage("here");
    this.onChange?.();
  }

  #ask(): void {
    if (this.id !== undefined) return;
    find(document, "main").inert = true;
    const answer = (words: string, id: () => string): [string, () => void] => [words, () => this.#begin(id())];
    const known = [...this.people.listed()].map(([id, name]) => answer(name || tr("The work with no name"), () => id));
    const newcomer = answer(tr("Someone else"), () => this.people.setName(""));
    this.#question.replaceChildren(element("h2", {}, tr("Who is working?")), choices(...known, newcomer));
    setTimeout(() => {
      if (this.id !== undefined) return;
      document.body.prepend(this.#question);
      // In a frame it does not take the focus, which would scroll the page that holds the frame.
      if (window.parent === window) this.#question.show();
      else this.#question.open = true;
    }, OTHER_TABS);
  }
}
