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
import { cardText } from "./words.ts";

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

export type Card = ReturnType<typeof setUpCard>;

export function setUpCard(root: HTMLElement, record: LearnerRecord) {
  const name = root.dataset.practice ?? "";
  const figure = new Figure(root, `practice/${name}`);
  const progress = new Progress(record, name);
  const text = cardText(root);
  const handle = root.querySelector<HTMLElement>("[data-handle]");
  const targets = root.querySelector<HTMLElement>(".targets");
  const reply = targets ? new Targets(targets, onEdit) : new Boxes(root, onType);
  /** From the link. Without one, the questions are the learner's own. */
  let classSeed: number | undefined;
  let asked: Asked | undefined;
  /** The boxes that show the handle's position. Moving the handle adds both, and typing in one removes it. */
  let following = new Set<number>();
  let edits = 0;
  let turn = 0;
  let onFrame: ((frame: Frame) => void) | undefined;
  let queue = Promise.resolve();
  const currentSeed = () => classSeed ?? progress.seed;
  const isLinked = () => classSeed !== undefined;

  find(root, "[data-check]").addEventListener("click", checkInTurn);
  find(root, "[data-another]").addEventListener("click", () => inTurn(another));
  find(root, "[data-steps]").addEventListener("click", () => inTurn(showSteps));
  find(root, "[data-own]").addEventListener("click", () => moveClassTo(undefined));
  root.addEventListener("keydown", (event) => {
    const answering = (event.target as Element).matches("input, [data-handle], [data-target]");
    if (event.key !== "Enter" || event.isComposing || !answering) return;
    event.preventDefault();
    checkInTurn();
  });
  figure.onShow = show;
  figure.onGesture = () => {
    following = new Set([0, 1]);
    onEdit();
  };
  record.watch(progress.id, follow);
  return { figure, configure };

  /** Takes the seed that a link or a host names. An empty one gives the learner's own questions back. */
  function configure(query: Query, others: string[]): void {
    const given = query.has("seed") ? tidy(query.get("seed") ?? "") : `${classSeed ?? ""}`;
    classSeed = SEED.test(given) ? Number(given) : undefined;
    figure.notices.note(given && !isLinked() ? [BAD_SEED, ...others] : others);
    follow();
  }

  /** Each action waits for the last to finish, so that a quick Another cannot drop the mark of a Check. */
  function inTurn(action: () => Promise<void> | void): void {
    queue = queue.then(action).catch(reportError);
  }

  /** Waits until the boxes hold the end of any drag. If the answer has changed by then, nothing is marked. */
  function checkInTurn(): void {
    const editsAtPress = edits;
    inTurn(async () => {
      if (figure.inputs.hasGesture) await ask({});
      if (edits === editsAtPress) await check();
    });
  }

  /** Resolves to the first frame that has these values, and all the dragging that came before them. */
  function ask(values: Values): Promise<Frame> {
    figure.controls.set({ ...values, turn: `${++turn}` });
    return new Promise((resolve) => {
      onFrame = resolve;
    });
  }

  function show(frame: Frame): void {
    const { x, y } = figure.controls.values;
    if (following.size) reply.write([Number(x), Number(y)], following);
    if (frame.values.turn !== `${turn}`) return;
    onFrame?.(frame);
    onFrame = undefined;
  }

  /** The record has changed, here or in another tab, or the link's seed has. */
  function follow(): void {
    const isAsked = () => asked?.seed === currentSeed() && Boolean(asked.linked) === isLinked();
    const history = asked && isAsked() ? progress.history(asked) : undefined;
    text.standing(progress, isLinked(), history);
    inTurn(() => (isAsked() ? undefined : open()));
  }

  /** Shows the question as the learner left it. One that is new to them here, yet would not count, is passed over. */
  async function open(mayPassOver = true): Promise<void> {
    const seed = currentSeed();
    following.clear();
    if (asked) reply.write([]); // what is typed before the first question is kept
    text.clear();
    const frame = await ask({ ...UNANSWERED, seed: `${seed}` });
    if (seed !== currentSeed()) return open();
    const next: Asked = { seed, numbers: numbersOf(frame), linked: isLinked() || undefined };
    const [{ spent, steps }, given] = [progress.history(next), progress.lastAnswer(next)];
    if (mayPassOver && spent && !steps && !given.length && !next.linked) {
      progress.moveTo(await nextSeed());
      return open(false);
    }
    asked = next;
    text.question(readout(frame, "question"), seed);
    text.steps(steps ? readout(await ask({ steps: "1" }), "steps") : "");
    if (reply instanceof Targets) reply.arrange(frame);
    follow();
    for (const button of findAll<HTMLButtonElement>(root, ".reply button")) button.disabled = false;
    if (given.length !== reply.size) return;
    reply.write(given);
    await mark(next, given);
  }

  /** Has Python mark the answer, and draw it in place of the worked solution. Says whether it is right. */
  async function mark(asked: Asked, given: number[]): Promise<boolean> {
    const passedBefore = progress.passed;
    const frame = await ask({ given: given.join(" "), steps: "0", ...place(given) });
    const [verdict, advice] = [readout(frame, "verdict"), readout(frame, "advice")];
    const right = verdict === "passed";
    if (verdict === "short") text.unread(advice);
    else progress.tried(asked, { given, right, mistake: readout(frame, "mistake") });
    if (verdict === "failed") text.failed(advice);
    if (right) text.passed(progress, progress.history(asked), isLinked());
    if (progress.passed && !passedBefore) {
      tellHost({ subject: "hypot.passed", practice: root.dataset.practice });
    }
    return right;
  }

  /** Where the handle goes, if there is one. */
  function place([x, y]: number[]): Values {
    return handle ? { x: `${x}`, y: `${y}` } : {};
  }

  function onEdit(): void {
    edits++;
    inTurn(() => {
      text.outdate();
      figure.controls.set({ given: "" });
    });
  }

  /** Moves the handle to the typed answer. For a box that follows the handle, use the handle's value: it is newer. */
  function onType(edited: number[], texts: string[]): void {
    for (const box of edited) following.delete(box);
    const followers = new Set(following);
    figure.controls.change(({ x, y }) => {
      const given = readBoxes(texts.map((text, box) => (followers.has(box) ? [x, y][box] : text)));
      return given instanceof Unreadable ? {} : place(given);
    });
    onEdit();
  }

  async function check(): Promise<void> {
    const given = reply.read();
    if (given instanceof Unreadable) return text.unread(given.message);
    progress.submit(asked as Asked, given);
    const right = await mark(asked as Asked, given);
    if (right && root.matches(":focus-within")) find(root, "[data-another]").focus({ preventScroll: true });
  }

  async function showSteps(): Promise<void> {
    progress.showedSteps(asked as Asked);
    if (!progress.history(asked as Asked).solved) text.clear();
    const list = text.steps(readout(await ask({ steps: "1" }), "steps"));
    list.focus({ preventScroll: true });
    list.scrollIntoView({ block: "nearest" });
  }

  /** With a link's seed, all students get the same next question. Otherwise it depends on the learner's progress. */
  async function nextSeed(): Promise<number> {
    const own = !isLinked();
    let seed = currentSeed();
    for (let skipped = 0; skipped < 5 * MOST_SKIPPED; skipped++) {
      const isChoosy = own && skipped < MOST_SKIPPED;
      seed = isChoosy ? progress.seedAfter(seed) : seed + 1;
      const numbers = numbersOf(await ask({ ...UNANSWERED, seed: `${seed}` }));
      const isUsed = isChoosy ? progress.hasMet(numbers) : own && progress.wasGivenAway(numbers);
      if (!isUsed && String(numbers) !== String(asked?.numbers)) break;
    }
    return seed;
  }

  async function another(): Promise<void> {
    following.clear();
    text.clear();
    const seed = await nextSeed();
    if (classSeed === undefined) progress.moveTo(seed);
    else moveClassTo(seed);
    await open(false);
    // A finger would get a keyboard over the new question.
    if (matchMedia("(pointer: coarse)").matches) find(root, ".question").focus({ preventScroll: true });
    else (handle ?? reply).focus();
  }

  /** On a page of its own, the address follows, so that a reload or a copied link brings this question. */
  function moveClassTo(seed: number | undefined): void {
    classSeed = seed;
    follow();
    const address = new URL(location.href);
    address.searchParams.set("seed", `${seed ?? ""}`);
    if (site.page === "practice" && window.origin !== "null") history.replaceState(null, "", address);
  }
}
