// The lesson in a course system: when to report, and telling the learner what has not been recorded.
import { element, setText } from "../dom.js";
import { find, findAll } from "../find.ts";
import type { Course } from "../learner/exercise.ts";
import { withStorage } from "../page/storage.ts";
import { site } from "../site.js";
import { findApi } from "./api.ts";
import { Gradebook, readProgress } from "./gradebook.ts";
import { followPlace, onRead, partId, resume } from "./reading.ts";

const RETRY = 15_000; // milliseconds
const HEARTBEAT = 60_000;

const WORDS = {
  absent: "No course system answered, so your progress is not being reported to one. The lesson works all the same.",
  silent: "Your course is not answering, so your progress is not being recorded just now. This page keeps trying.",
  uncounted: "Your course opened this lesson for review or practice, so nothing that you do here changes your mark.",
  passed: "Your course has already marked this lesson as passed, and that stays. Your score can only go up.",
  failed:
    "Your course has marked this lesson as failed, and this page leaves that alone. New passes are still recorded.",
  passAbsent: "This pass was not recorded, because no course system answered.",
  passUncounted: "This pass was not recorded, because your course opened the lesson for review or practice.",
  passKept:
    "Your course has not recorded this pass yet. It is sent again while this page is open, and when you next open the lesson in this browser.",
  passUnkept:
    "Your course has not recorded this pass yet. Keep this page open, and it is sent again. Or export your work.",
  passSent: "Your course has now recorded this pass.",
  byExercises: "Your course marks this lesson as completed when you have passed all of its exercises.",
  byReading:
    "Your course marks this lesson as completed when you have read each part to its end. Still to read: {parts}.",
  done: "You have completed this lesson, and your course has recorded that.",
  doneUnsent: "You have completed this lesson, but your course has not recorded that yet. This page keeps trying.",
};

function say(note: HTMLElement, words: string, tryAgain?: () => void): void {
  note.hidden = !words;
  if (note.firstChild?.textContent === words) return;
  const button = tryAgain && element("button", { type: "button", onclick: tryAgain }, "Send it now");
  note.replaceChildren(words, ...(button ? [" ", button] : []));
}

class Session implements Course {
  readonly learner: string;
  readonly passed: Set<string>;
  readonly #book: Gradebook;
  readonly #notes: Map<string, HTMLElement>;
  /** Passes that the course once refused. They stay in storage until it takes them. */
  readonly #unsent = new Set<string>();
  readonly #key: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(book: Gradebook, notes: Map<string, HTMLElement>, sections: HTMLElement[]) {
    this.#book = book;
    this.#notes = notes;
    this.passed = book.passed;
    // Somebody whom the course does not name gets a shelf of their own, never the one that others would open.
    this.learner = book.learner ?? `unnamed-${Math.random().toString(36).slice(2)}`;
    this.#key =
      book.learner && `hypot-unsent:${site.lesson}@${encodeURIComponent(book.learner)}/${sections.map(partId)}`;
    this.#recover();
    const send = () => this.#send();
    for (const section of notes.size ? [] : sections) {
      onRead(section, () => {
        book.read.add(partId(section));
        send();
      });
    }
    followPlace((id) => Object.assign(book, { place: id }), send);
    addEventListener("online", send);
    const onHide = () => document.hidden && send();
    document.addEventListener("visibilitychange", onHide);
    addEventListener("pagehide", ({ persisted }) => {
      send();
      if (persisted) return; // Back may bring it to life again
      document.removeEventListener("visibilitychange", onHide);
      book.finish();
    });
    send();
    resume(book.place, find(document, "#course-note"));
  }

  pass(name: string, { solutionShown }: { solutionShown: boolean }): void {
    const news = !this.passed.has(name);
    if (news && solutionShown) this.#book.shown.add(name);
    this.passed.add(name);
    this.#send(news ? name : undefined);
  }

  sawSolution(name: string): void {
    if (this.passed.has(name) || this.#book.shown.has(name)) return;
    this.#book.shown.add(name);
    this.#send();
  }

  #recover(): void {
    const [book, key] = [this.#book, this.#key];
    if (!key || book.opening?.forCredit === false) return;
    const kept = readProgress(withStorage((storage) => storage.getItem(key)));
    for (const name of kept.passed) if (!book.passed.has(name)) this.#unsent.add(name);
    book.add(kept);
  }

  #keep(): boolean {
    const [{ shown, read }, key] = [this.#book, this.#key];
    const text = JSON.stringify({ passed: [...this.#unsent], shown: [...shown], read: [...read] });
    return Boolean(key && withStorage((storage) => storage.setItem(key, text) ?? true));
  }

  #send(newPass?: string): void {
    const book = this.#book;
    const sent = book.send();
    const [top, foot] = [find(document, "#course-note"), find(document, "#course-rule")];
    if (book.opening?.forCredit === false) {
      say(top, WORDS.uncounted);
      const note = this.#notes.get(newPass ?? "");
      if (note) say(note, WORDS.passUncounted);
      return;
    }
    if (newPass && !sent) this.#unsent.add(newPass);
    if (sent) withStorage((storage) => this.#key && storage.removeItem(this.#key));
    const unsent = sent || (this.#keep() ? WORDS.passKept : WORDS.passUnkept);
    for (const [name, note] of this.#notes) {
      if (!this.#unsent.has(name)) continue;
      if (unsent === true) say(note, WORDS.passSent);
      else say(note, unsent, () => this.#send());
    }
    if (sent) this.#unsent.clear();
    const status = book.opening?.status;
    if (top.hidden || top.textContent === WORDS.silent) {
      say(top, status === undefined ? WORDS.silent : status === "passed" || status === "failed" ? WORDS[status] : "");
    }
    const unread = findAll(document, "main > section > h2").filter(({ id }) => !book.read.has(id));
    const parts = unread.map(({ textContent }) => `“${textContent}”`).join(", ");
    const rule = this.#notes.size ? WORDS.byExercises : WORDS.byReading.replace("{parts}", () => parts);
    const decided = ["completed", "passed", "failed"].includes(status ?? "");
    const done = sent || foot.textContent === WORDS.done ? WORDS.done : WORDS.doneUnsent;
    setText(foot, decided ? "" : book.complete ? done : rule);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#send(), sent ? HEARTBEAT : RETRY);
  }
}

/** Nothing, if no course system is listening. */
export function joinCourse(): Course | undefined {
  // To leave the page would end the session.
  for (const link of findAll<HTMLAnchorElement>(document, "a[href]:not([href^='#'])")) link.target = "_blank";
  const api = findApi();
  if (!api) {
    say(find(document, "#course-note"), WORDS.absent);
    for (const root of findAll(document, "[data-exercise]")) {
      find(root, ".verdict").after(element("p", { className: "note unrecorded once-passed" }, WORDS.passAbsent));
    }
    return undefined;
  }
  const exercises = new Map(findAll(document, "[data-exercise]").map((root) => [root.dataset.exercise ?? "", root]));
  const sections = findAll(document, "main > section");
  const notes = new Map<string, HTMLElement>();
  for (const [name, root] of exercises) {
    const note = element("p", { className: "note unrecorded", role: "alert", hidden: true });
    find(root, ".verdict").after(note);
    notes.set(name, note);
  }
  const session = new Session(new Gradebook(api, [...exercises.keys()], sections.map(partId)), notes, sections);
  for (const [name, root] of exercises) {
    const look = () => root.hasAttribute("data-solution-shown") && session.sawSolution(name);
    new MutationObserver(look).observe(root, { attributeFilter: ["data-solution-shown"] });
  }
  return session;
}
