// How far a learner has come in one practice, as the record holds it. It has no DOM. docs/practice.md has the format.

import { hash } from "../record/hash.ts";
import { type Item, practiceId, stamp, TO_PASS } from "../record/item.ts";
import type { LearnerRecord } from "../record/record.ts";

/** Seeds cycle through this many levels of difficulty. See `level_of` in hypot/engine/marking.py. */
const LEVELS = 3;
const STARTS = 1e8;
/** So many of the latest questions whose answers were given away earn no mark. A practice has at least ten. */
const REMEMBERED = 8;

/** A question, with all that a later release needs to ask it again. */
export interface Asked {
  seed: number;
  numbers: number[];
  /** A link chose it, so it earns no mark. */
  linked?: true | undefined;
}

export interface Marked {
  given: number[];
  right: boolean;
  mistake: string;
}

/** What has happened to one question. */
export interface History {
  /** The last answer that was marked. */
  given: number[] | undefined;
  solved: boolean;
  counted: boolean;
  steps: boolean;
  /** It was tried, or its steps were shown, so no answer to it counts from now on. */
  spent: boolean;
}

const isNumbers = (value: unknown): value is number[] => Array.isArray(value) && value.every(Number.isFinite);

export class Progress {
  readonly id: string;
  readonly #record: LearnerRecord;

  constructor(record: LearnerRecord, name: string) {
    this.#record = record;
    this.id = practiceId(name);
  }

  get #item(): Item {
    return this.#record.get(this.id);
  }

  /** The learner's own questions have the seeds from this one on. */
  get #firstSeed(): number {
    // Each attempt in a course has its own, and a review, in which the steps leave no trace, has others.
    const { suffix = "", student } = this.#record.store ?? {};
    const whose = this.#record.learner + suffix + (student?.forCredit === false ? "?" : "");
    const start = hash(`${whose} ${this.id} ${this.#item.round ?? 0}`) % STARTS;
    return start * LEVELS + 1;
  }

  get passed(): boolean {
    return Boolean(this.#item.passed);
  }

  /** How many in a row were right at the first try. */
  get right(): number {
    return this.passed ? TO_PASS : Math.min(this.#run, TO_PASS - 1);
  }

  /** Counts only grow, so `broken` notes what `right` was at the last wrong first try. */
  get #run(): number {
    const { right = 0, broken = 0 } = this.#item.counts ?? {};
    return Math.max(right - broken, 0);
  }

  /** The seed of the learner's current question, when no link gives one. */
  get seed(): number {
    return this.#firstSeed + (this.#item.counts?.asked ?? 0);
  }

  /** The seed of the learner's next question. Each right answer in a row raises the level. */
  seedAfter(seed: number): number {
    const level = Math.min(this.right, LEVELS - 1);
    let next = seed + 1;
    while ((next - 1) % LEVELS !== level) next++;
    return next;
  }

  moveTo(seed: number): void {
    this.#record.add(this.id, { counts: { asked: seed - this.#firstSeed } });
  }

  hasMet(numbers: number[]): boolean {
    return (this.#item.answers ?? []).some((answer) => String(answer.numbers) === String(numbers));
  }

  /** Whether the learner has lately seen the steps of a question with these numbers, or tried one by a link. */
  wasGivenAway(numbers: number[]): boolean {
    const seen = (this.#item.answers ?? [])
      .filter(({ steps, linked }) => steps || linked)
      .map((each) => String(each.numbers));
    return [...new Set(seen.reverse())].slice(0, REMEMBERED).includes(String(numbers));
  }

  history({ seed, numbers }: Asked): History {
    const { answers = [], counts = {} } = this.#item;
    const entries = answers.filter((answer) => answer.seed === seed && String(answer.numbers) === String(numbers));
    const given = entries.map((entry) => entry.given).findLast(isNumbers);
    // A course carries the counts from one computer to another, but not the answers.
    const spentElsewhere = seed === this.seed && seed < this.#firstSeed + (counts.spent ?? 0);
    return {
      given,
      solved: entries.some((entry) => entry.right),
      counted: entries.some((entry) => entry.counted),
      steps: entries.some((entry) => entry.steps),
      spent: entries.length > 0 || spentElsewhere || this.wasGivenAway(numbers),
    };
  }

  /** Saves an answer before it is marked, so that a reload neither loses it nor gives a second first try. */
  submit({ seed }: Asked, given: number[]): void {
    this.#record.add(this.id, { submitted: stamp([seed, ...given].join(" "), this.#item.submitted) });
  }

  /** The last answer to this question, marked or not. */
  lastAnswer(asked: Asked): number[] {
    const [seed, ...given] = this.#item.submitted?.value.split(" ").map(Number) ?? [];
    return seed === asked.seed ? given : (this.history(asked).given ?? []);
  }

  /** Records an answer, unless the question is already solved or the answer is the same as the last. */
  tried(asked: Asked, { given, right, mistake }: Marked): void {
    const before = this.history(asked);
    if (before.solved || String(before.given) === String(given)) return;
    const counts = !before.spent && !asked.linked;
    const [counted, broke] = [counts && right, (counts && !right) || undefined];
    const rights = this.#item.counts?.right ?? 0;
    this.#record.tried(this.id, {
      passed: counted && this.#run + 1 >= TO_PASS,
      mistake,
      answer: { ...asked, given, right, counted, broke, mistake },
      counts: { ...this.#spending(asked), right: rights + Number(counted), ...(broke && { broken: rights }) },
    });
  }

  showedSteps(asked: Asked): void {
    const before = this.history(asked);
    if (before.steps) return;
    const hints = (this.#item.hints ?? 0) + Number(!before.solved);
    this.#record.add(this.id, { hints, answer: { ...asked, steps: true }, counts: this.#spending(asked) });
  }

  #spending({ seed }: Asked): Record<string, number> {
    return seed === this.seed ? { spent: seed - this.#firstSeed + 1 } : {};
  }
}
