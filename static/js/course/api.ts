// The course system's side of SCORM 1.2. Any call may fail by its result, by its error code, or by throwing.
import { attempt } from "../attempt.ts";
import type { Student } from "../record/shelf.ts";

export interface Api {
  LMSInitialize(empty: ""): unknown;
  LMSFinish(empty: ""): unknown;
  LMSCommit(empty: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSGetLastError(): unknown;
  /** Ours. It outlives a reload of the lesson's frame, after which some systems no longer say who is there. */
  hypotVisit?: { student: Student; finished: boolean };
}

/** Up the parents, then up the opener's. A window from another origin throws, and is passed over. */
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

/** Nothing if it could not be read, which is not the same as being empty. */
export const get = (api: Api, name: string): string | undefined =>
  attempt(() => String(api.LMSGetValue(`cmi.${name}`) ?? "") || (Number(api.LMSGetLastError()) ? undefined : ""));

/** SCORM's HHHH:MM:SS. */
export function timespan(milliseconds: number): string {
  const seconds = Math.min(Math.max(Math.round(milliseconds / 1000), 0), 10_000 * 3600 - 1);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
