// The course system's side of SCORM 1.2. Any call may fail by its result, by its error code, or by throwing.
import { attempt } from "../attempt.ts";
import type { Student } from "../record/store.ts";

/** When the learner last used the page, and whether they have ever left it for long. */
export interface Clock {
  lastActive: number;
  wasPaused: boolean;
}

export interface Api {
  LMSInitialize(empty: ""): unknown;
  LMSFinish(empty: ""): unknown;
  LMSCommit(empty: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSGetLastError(): unknown;
  /** Our own field. It survives a reload of the lesson's frame, after which some systems no longer name the student. */
  hypotVisit?: { student: Student; finished: boolean };
  /** Ours too. A reload of the frame does not make the API's copy of the data any newer. */
  hypotClock?: Clock;
}

/** Searches the parent windows, and then the opener's. A window from another origin throws, and is skipped. */
export function findApi(): Api | undefined {
  for (let view of [window, window.opener, attempt(() => window.top?.opener)]) {
    for (; view; view = view.parent === view ? null : view.parent) {
      if (attempt(() => view.API.LMSInitialize)) return view.API;
    }
  }
  return undefined;
}

export const call = (api: Api, name: "LMSInitialize" | "LMSFinish" | "LMSCommit"): boolean =>
  attempt(() => String(api[name](""))) === "true";

export const set = (api: Api, name: string, value: string | number): boolean =>
  attempt(() => String(api.LMSSetValue(`cmi.${name}`, String(value)))) === "true";

/** Undefined if the value could not be read, which is not the same as an empty one. */
export const get = (api: Api, name: string): string | undefined =>
  attempt(() => String(api.LMSGetValue(`cmi.${name}`) ?? "") || (Number(api.LMSGetLastError()) ? undefined : ""));

/** SCORM's HHHH:MM:SS. */
export function timespan(milliseconds: number): string {
  const seconds = Math.min(Math.max(Math.round(milliseconds / 1000), 0), 10_000 * 3600 - 1);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
