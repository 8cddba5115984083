// A practice card. Its picture is a figure, and py/hypot/engine/asking.py says what that takes and gives.

import { find, findAll } from "../dom.ts";
import { tellHost } from "../embed/messages.ts";
import { Figure } from "../figure/figure.ts";
import type { Frame, Values } from "../figure/messages.ts";
import { type Query, tidy } from "../figure/parameters.ts";
import type { LearnerRecord } from "../record/record.ts";
import { site } from "../site.js";
import { tr } from "../tr.ts";
import { type Asked, Progress } from "./progress.ts";
import { Boxes, Targets } from "./replies.ts";
import { readBoxes, Unreadable } from "./typed.ts";
import { CardText } from "./words.ts";

const SEED = /^\d{1,9}$/;
// Translators: "seed" is what a link says, and stays in English.
const BAD_SEED = tr(
  "The link's value for seed cannot be used: seed takes a whole number of up to nine digits. Showing your own numbers instead.",
);
/** Another skips up to this many questions that the learner has met. After that it takes any level, and any that counts. */
const MOST_SKIPPED = 12;
const UNANSWERED: Values = { given: "", steps: "0", x: "0", y: "0" };

const readout = (frame: Frame, name: string) => frame.readouts[name][0];
const numbersOf = (frame: Frame) => readout(frame, "numbers").split(" ").map(Number);

export class Card {
  readonly figure: Figure;
  readonly #root: HTMLElement;
  readonly #progress: Progress;
  readonly #text: CardText;
  readonly #reply: Boxes | Targets;
  readonly #handle: HTMLElement | null;
  /** From the link. Without one, the questions are the learner's own. */
  #classSeed: number | undefined;
  #asked: Asked | undefined;
  /** The boxes that show the handle's position. Moving the handle adds both, and typing in one removes it. */
  #following = new Set<number>();
  #edits = 0;
  #turn = 0;
  #onFrame: ((frame: Frame) => void) | undefined;
  #queue = Promise.resolve();

  constructor(root: HTMLElement, record: LearnerRecord) {
    const name = root.dataset.practice ?? "";
    this.#root = root;
    this.#progress = new Progress(record, name);
    this.#text = new CardText(root);
    this.#handle = root.querySelector("[data-handle]");
    const targets = root.querySelector<HTMLElement>(".targets");
    this.#reply = targets ? new Targets(targets, () => this.#edited()) : new Boxes(root, this.#typed.bind(this));
    this.figure = new Figure(root, `practice/${name}`);
    this.figure.onShow = (frame) => this.#show(frame);

    const check = () => this.#checkInTurn();
    find(root, "[data-check]").addEventListener("click", check);
    find(root, "[data-another]").addEventListener("click", () => this.#inTurn(() => this.#another()));
    find(root, "[data-steps]").addEventListener("click", () => this.#inTurn(() => this.#steps()));
    find(root, "[data-own]").addEventListener("click", () => this.#moveClassTo(undefined));
    root.addEventListener("keydown", (event) => {
      const answering = (event.target as Element).matches("input, [data-handle], [data-target]");
      if (event.key !== "Enter" || event.isComposing || !answering) return;
      event.preventDefault();
      check();
    });
    this.figure.onGesture = () => {
      this.#following = new Set([0, 1]);
      this.#edited();
    };
    record.watch(this.#progress.id, () => this.#follow());
  }

  /** Takes the seed that a link or a host names. An empty one gives the learner's own questions back. */
  configure(query: Query, others: string[]): void {
    const text = query.has("seed") ? tidy(query.get("seed") ?? "") : `${this.#classSeed ?? ""}`;
    this.#classSeed = SEED.test(text) ? Number(text) : undefined;
    const unusable = text && this.#classSeed === undefined;
    const problems = unusable ? [BAD_SEED] : [];
    this.figure.notices.note([...problems, ...others]);
    this.#follow();
  }

  get #seed(): number {
    return this.#classSeed ?? this.#progress.seed;
  }

  /** Each action waits for the last to finish, so that a quick Another cannot drop the mark of a Check. */
  #inTurn(action: () => Promise<void> | void): void {
    this.#queue = this.#queue.then(action).catch(reportError);
  }

  /** Waits until the boxes hold the end of any drag. If the answer has changed by then, nothing is marked. */
  #checkInTurn(): void {
    const edits = this.#edits;
    this.#inTurn(async () => {
      if (this.figure.inputs.hasGesture) await this.#ask({});
      if (edits === this.#edits) await this.#check();
    });
  }

  /** Resolves to the first frame that has these values, and all the dragging that came before them. */
  #ask(values: Values): Promise<Frame> {
    this.figure.controls.set({ ...values, turn: `${++this.#turn}` });
    return new Promise((resolve) => {
      this.#onFrame = resolve;
    });
  }

  #show(frame: Frame): void {
    const { x, y } = this.figure.controls.values;
    if (this.#following.size) this.#reply.write([Number(x), Number(y)], this.#following);
    if (frame.values.turn !== `${this.#turn}`) return;
    this.#onFrame?.(frame);
    this.#onFrame = undefined;
  }

  /** The record has changed, here or in another tab, or the link's seed has. */
  #follow(): void {
    const isAsked = () => this.#asked?.seed === this.#seed && Boolean(this.#asked.linked) === this.#isLinked;
    const history = this.#asked && isAsked() ? this.#progress.history(this.#asked) : undefined;
    this.#text.standing(this.#progress, this.#isLinked, history);
    this.#inTurn(() => (isAsked() ? undefined : this.#open()));
  }

  get #isLinked(): boolean {
    return this.#classSeed !== undefined;
  }

  /** Shows the question as the learner left it. One that is new to them here, yet would not count, is passed over. */
  async #open(mayPassOver = true): Promise<void> {
    const seed = this.#seed;
    this.#following.clear();
    if (this.#asked) this.#reply.write([]); // what is typed before the first question is kept
    this.#text.clear();
    const frame = await this.#ask({ ...UNANSWERED, seed: `${seed}` });
    if (seed !== this.#seed) return this.#open();
    const asked: Asked = { seed, numbers: numbersOf(frame), linked: this.#isLinked || undefined };
    const [{ spent, steps }, given] = [this.#progress.history(asked), this.#progress.lastAnswer(asked)];
    if (mayPassOver && spent && !steps && !given.length && !asked.linked) {
      this.#progress.moveTo(await this.#nextSeed());
      return this.#open(false);
    }
    this.#asked = asked;
    this.#text.question(readout(frame, "question"), seed);
    this.#text.steps(steps ? readout(await this.#ask({ steps: "1" }), "steps") : "");
    if (this.#reply instanceof Targets) this.#reply.arrange(frame);
    this.#follow();
    for (const button of findAll<HTMLButtonElement>(this.#root, ".reply button")) button.disabled = false;
    if (given.length !== this.#reply.size) return;
    this.#reply.write(given);
    await this.#mark(asked, given);
  }

  /** Has Python mark the answer, and draw it in place of the worked solution. Says whether it is right. */
  async #mark(asked: Asked, given: number[]): Promise<boolean> {
    const passedBefore = this.#progress.passed;
    const frame = await this.#ask({ given: given.join(" "), steps: "0", ...this.#place(given) });
    const [verdict, advice] = [readout(frame, "verdict"), readout(frame, "advice")];
    const right = verdict === "passed";
    if (verdict === "short") this.#text.unread(advice);
    else this.#progress.tried(asked, { given, right, mistake: readout(frame, "mistake") });
    if (verdict === "failed") this.#text.failed(advice);
    if (right) this.#text.passed(this.#progress, this.#progress.history(asked), this.#isLinked);
    if (this.#progress.passed && !passedBefore) {
      tellHost({ subject: "hypot.passed", practice: this.#root.dataset.practice });
    }
    return right;
  }

  /** Where the handle goes, if there is one. */
  #place([x, y]: number[]): Values {
    return this.#handle ? { x: `${x}`, y: `${y}` } : {};
  }

  #edited(): void {
    this.#edits++;
    this.#inTurn(() => {
      this.#text.outdate();
      this.figure.controls.set({ given: "" });
    });
  }

  /** Moves the handle to the typed answer. For a box that follows the handle, use the handle's value: it is newer. */
  #typed(edited: number[], texts: string[]): void {
    for (const box of edited) this.#following.delete(box);
    const following = new Set(this.#following);
    this.figure.controls.change(({ x, y }) => {
      const given = readBoxes(texts.map((text, box) => (following.has(box) ? [x, y][box] : text)));
      return given instanceof Unreadable ? {} : this.#place(given);
    });
    this.#edited();
  }

  async #check(): Promise<void> {
    const given = this.#reply.read();
    if (given instanceof Unreadable) return this.#text.unread(given.message);
    this.#progress.submit(this.#asked as Asked, given);
    const right = await this.#mark(this.#asked as Asked, given);
    if (right && this.#root.matches(":focus-within")) find(this.#root, "[data-another]").focus({ preventScroll: true });
  }

  async #steps(): Promise<void> {
    this.#progress.showedSteps(this.#asked as Asked);
    if (!this.#progress.history(this.#asked as Asked).solved) this.#text.clear();
    const list = this.#text.steps(readout(await this.#ask({ steps: "1" }), "steps"));
    list.focus({ preventScroll: true });
    list.scrollIntoView({ block: "nearest" });
  }

  /** With a link's seed, all students get the same next question. Otherwise it depends on the learner's progress. */
  async #nextSeed(): Promise<number> {
    const own = !this.#isLinked;
    let seed = this.#seed;
    for (let skipped = 0; skipped < 5 * MOST_SKIPPED; skipped++) {
      const isChoosy = own && skipped < MOST_SKIPPED;
      seed = isChoosy ? this.#progress.seedAfter(seed) : seed + 1;
      const numbers = numbersOf(await this.#ask({ ...UNANSWERED, seed: `${seed}` }));
      const isUsed = isChoosy ? this.#progress.hasMet(numbers) : own && this.#progress.wasGivenAway(numbers);
      if (!isUsed && String(numbers) !== String(this.#asked?.numbers)) break;
    }
    return seed;
  }

  async #another(): Promise<void> {
    this.#following.clear();
    this.#text.clear();
    const seed = await this.#nextSeed();
    if (this.#classSeed === undefined) this.#progress.moveTo(seed);
    else this.#moveClassTo(seed);
    await this.#open(false);
    // A finger would get a keyboard over the new question.
    if (matchMedia("(pointer: coarse)").matches) find(this.#root, ".question").focus({ preventScroll: true });
    else (this.#handle ?? this.#reply).focus();
  }

  /** On a page of its own, the address follows, so that a reload or a copied link brings this question. */
  #moveClassTo(seed: number | undefined): void {
    this.#classSeed = seed;
    this.#follow();
    const address = new URL(location.href);
    address.searchParams.set("seed", `${seed ?? ""}`);
    if (site.page === "practice" && window.origin !== "null") history.replaceState(null, "", address);
  }
}
