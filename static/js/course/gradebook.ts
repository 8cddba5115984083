// What the course holds about one learner, and adding to it. Nothing that it holds is ever lowered. No DOM.
import { type Api, call, get, set, timespan } from "./api.ts";

const FORMAT = 1;

/** Exercises that are passed, those whose solution was shown before a pass, and parts that were read to their end. */
export type Progress = Record<"passed" | "shown" | "read", string[]>;

export function readProgress(text: string | null | undefined): Progress {
  let saved: Partial<Progress> | undefined;
  try {
    saved = JSON.parse(text ?? "");
  } catch {
    // A first visit.
  }
  const names = (list: unknown) => (Array.isArray(list) ? list.filter((name) => typeof name === "string") : []);
  return { passed: names(saved?.passed), shown: names(saved?.shown), read: names(saved?.read) };
}

export class Gradebook {
  readonly passed = new Set<string>();
  readonly shown = new Set<string>();
  readonly read = new Set<string>();
  /** The id of the heading to resume at. */
  place = "";
  /** As the course had them when it first answered. */
  opening: { status: string; forCredit: boolean; passed: string[] } | undefined;
  readonly #api: Api;
  readonly #exercises: string[];
  readonly #parts: string[];
  readonly #interactions = new Map<string, number>();
  #reachable = false;
  #began = Date.now();

  constructor(api: Api, exercises: string[], parts: string[]) {
    this.#api = api;
    this.#exercises = exercises;
    this.#parts = parts;
    this.#fetch();
  }

  get learner(): string | undefined {
    return this.#api.hypotLearner;
  }

  get complete(): boolean {
    const [assigned, done] = this.#exercises.length ? [this.#exercises, this.passed] : [this.#parts, this.read];
    return assigned.every((name) => done.has(name));
  }

  add(progress: Partial<Progress>): void {
    for (const kind of ["passed", "shown", "read"] as const)
      for (const name of progress[kind] ?? []) this[kind].add(name);
  }

  /** Says whether the course now has everything that decides a mark. It is safe to repeat. */
  send(): boolean {
    const held = this.#fetch();
    if (!held || !this.opening?.forCredit) return false;
    const api = this.#api;
    const listed = (names: Set<string>) => (names.size ? [...names] : undefined);
    const data = { version: FORMAT, passed: [...this.passed], shown: listed(this.shown), read: listed(this.read) };
    const marks: [string, string | number][] = [["suspend_data", JSON.stringify(data)]];
    const count = this.#exercises.filter((name) => this.passed.has(name)).length;
    const score = Math.round((100 * count) / this.#exercises.length);
    if (count && score >= Number(held.score)) {
      marks.push(["core.score.min", 0], ["core.score.max", 100], ["core.score.raw", score]);
    }
    if (!["passed", "failed"].includes(held.status)) {
      marks.push(["core.lesson_status", this.complete || held.status === "completed" ? "completed" : "incomplete"]);
    }
    const optional = (name: string) => /\.(min|max)$/.test(name);
    const refused = marks.filter(([name, value]) => !set(api, name, value) && !optional(name));
    this.#sendDetails();
    if (this.place) set(api, "core.lesson_location", this.place);
    set(api, "core.session_time", timespan(Date.now() - this.#began)); // some systems end a session unasked
    set(api, "core.exit", "suspend");
    this.#reachable = call(api, "LMSCommit") && !refused.length;
    return this.#reachable;
  }

  finish(): void {
    call(this.#api, "LMSFinish");
  }

  /** Nothing may be written until the record has been read, or a failed read would wipe it. */
  #fetch(): { status: string; score: string } | undefined {
    const api = this.#api;
    // A session that is already open refuses this, and goes on working.
    if (!this.#reachable && call(api, "LMSInitialize")) {
      this.#began = Date.now();
      if (!this.opening) api.hypotLearner = undefined;
    }
    api.hypotLearner = get(api, "core.student_id") || api.hypotLearner;
    const [status, score, data] = ["core.lesson_status", "core.score.raw", "suspend_data"].map((n) => get(api, n));
    this.#reachable = status !== undefined && score !== undefined && data !== undefined;
    if (status === undefined || score === undefined || data === undefined) return undefined;
    const progress = readProgress(data);
    this.add(progress);
    if (!this.opening) {
      const looking = ["review", "browse"].includes(get(api, "core.lesson_mode") ?? "");
      this.opening = {
        status,
        forCredit: !looking && get(api, "core.credit") !== "no-credit",
        passed: progress.passed,
      };
      this.place ||= get(api, "core.lesson_location") ?? "";
    }
    return { status, score };
  }

  /** Objectives and interactions are optional in SCORM 1.2, so a system that lacks them loses no mark. */
  #sendDetails(): void {
    const api = this.#api;
    const count = get(api, "objectives._count");
    const ids = Array.from({ length: Number(count ?? 0) }, (_, n) => get(api, `objectives.${n}.id`));
    for (const name of count && !ids.includes(undefined) ? this.#exercises : []) {
      if (!ids.includes(name) && !set(api, `objectives.${ids.push(name) - 1}.id`, name)) break;
      const objective = `objectives.${ids.indexOf(name)}`;
      if (this.passed.has(name)) set(api, `${objective}.status`, "passed");
      else if (get(api, `${objective}.status`) !== "passed") set(api, `${objective}.status`, "incomplete");
    }
    for (const name of this.#exercises) {
      if (this.opening?.passed.includes(name) || !(this.passed.has(name) || this.shown.has(name))) continue;
      const index = this.#interactions.get(name) ?? get(api, "interactions._count");
      const interaction = `interactions.${index}`;
      if (index === undefined || !set(api, `${interaction}.id`, `${name}-solution-shown`)) break;
      this.#interactions.set(name, Number(index));
      set(api, `${interaction}.type`, "true-false");
      set(api, `${interaction}.student_response`, this.shown.has(name) ? "t" : "f");
      set(api, `${interaction}.result`, "neutral");
    }
  }
}
