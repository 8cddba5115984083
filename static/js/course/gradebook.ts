// One SCORM session: reading what the course holds, and setting the values that the next commit takes.
import type { Student } from "../record/store.ts";
import { type Api, call, get, set, timespan } from "./api.ts";
import type { Mark, Report } from "./report.ts";

/** The API's copy of the course's data. It may be out of date, or hold values that never reached the server. */
export interface CourseData {
  /** Its id is empty if the course names nobody. */
  student: Student;
  mark: Mark;
  suspendData: string;
  place: string;
}

export class Gradebook {
  /** What an earlier page left on this same API, if only the lesson's frame has been loaded again. */
  readonly earlierVisit: Api["hypotVisit"];
  readonly #api: Api;
  /**
   * Whether each objective was passed at launch, in the course's order. Undefined if the course does not support them.
   */
  #objectives: Map<string, boolean> | undefined;
  #began = Date.now();

  constructor(api: Api) {
    this.#api = api;
    this.earlierVisit = api.hypotVisit;
  }

  /** The earlier page finished the session, and the course has not begun another. */
  get ended(): boolean {
    return this.#api.hypotVisit?.finished ?? false;
  }

  get hadObjectives(): boolean {
    return Boolean(this.#objectives?.size);
  }

  heldAsPassed(objective: string): boolean {
    return this.#objectives?.get(objective) ?? false;
  }

  /** Interactions cannot be read back, but they are sent with the objectives, so this shows when they were lost too. */
  lacksPassIn(objectives: Report["objectives"]): boolean {
    return objectives.some(([id, passed]) => passed && this.#objectives?.get(id) === false);
  }

  /** Begins the session. If one is open already, LMSInitialize fails but the session still works. */
  open(): CourseData | undefined {
    const api = this.#api;
    if (call(api, "LMSInitialize")) {
      this.#began = Date.now();
      delete api.hypotVisit;
    }
    const copy = this.read();
    if (!copy) return undefined;
    api.hypotVisit ??= { student: copy.student, finished: false };
    this.#objectives ??= this.#readObjectives();
    return copy;
  }

  /** Undefined if any part cannot be read: treating it as empty would erase it at the next commit. */
  read(): CourseData | undefined {
    const api = this.#api;
    const [status, score, suspendData] = ["core.lesson_status", "core.score.raw", "suspend_data"].map((n) =>
      get(api, n),
    );
    if (status === undefined || score === undefined || suspendData === undefined) return undefined;
    const looking = ["review", "browse"].includes(get(api, "core.lesson_mode") ?? "");
    const forCredit = !looking && get(api, "core.credit") !== "no-credit";
    const student = { id: get(api, "core.student_id") ?? "", forCredit };
    return { student, mark: { status, score }, suspendData, place: get(api, "core.lesson_location") ?? "" };
  }

  setProgress(suspendData: string): boolean {
    return set(this.#api, "suspend_data", suspendData);
  }

  setPlace(place: string): void {
    set(this.#api, "core.lesson_location", place);
  }

  /** `held` is the mark in the API's copy. Only a mark that is refused counts as a failure: the rest is optional. */
  setReport({ mark, objectives, interactions }: Report, held: Mark): boolean {
    const api = this.#api;
    this.#setObjectives(objectives);
    for (const [index, { id, ...fields }] of interactions.entries()) {
      if (!set(api, `interactions.${index}.id`, id)) break;
      for (const [field, value] of Object.entries(fields)) set(api, `interactions.${index}.${field}`, value);
    }
    const taken = [];
    if (mark.status !== held.status) taken.push(set(api, "core.lesson_status", mark.status));
    if (mark.score !== held.score) {
      set(api, "core.score.min", 0);
      set(api, "core.score.max", 100);
      taken.push(set(api, "core.score.raw", mark.score));
    }
    return taken.every(Boolean);
  }

  /** False means that it failed. True does not mean that it arrived. */
  commit(): boolean {
    this.#setSession(); // some systems end a session unasked
    return call(this.#api, "LMSCommit");
  }

  finish(): void {
    this.#setSession();
    call(this.#api, "LMSFinish");
    if (this.#api.hypotVisit) this.#api.hypotVisit = { ...this.#api.hypotVisit, finished: true };
  }

  #setSession(): void {
    set(this.#api, "core.session_time", timespan(Date.now() - this.#began));
    set(this.#api, "core.exit", "suspend");
  }

  #readObjectives(): Map<string, boolean> | undefined {
    const count = get(this.#api, "objectives._count");
    if (!count) return undefined;
    const held = new Map<string, boolean>();
    for (let index = 0; index < Number(count); index++) {
      const id = get(this.#api, `objectives.${index}.id`);
      if (id === undefined) return undefined;
      held.set(id, get(this.#api, `objectives.${index}.status`) === "passed");
    }
    return held;
  }

  #setObjectives(objectives: Report["objectives"]): void {
    const held = this.#objectives;
    if (!held) return;
    for (const [id, passed] of objectives) {
      if (!held.has(id)) {
        if (!set(this.#api, `objectives.${held.size}.id`, id)) return;
        held.set(id, false);
      }
      const index = [...held.keys()].indexOf(id);
      set(this.#api, `objectives.${index}.status`, passed || held.get(id) ? "passed" : "incomplete");
    }
  }
}
