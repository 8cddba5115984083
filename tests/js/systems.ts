// Course systems: a server, and two kinds of SCORM client in front of it.
import { Scorm12API } from "scorm-again/scorm12";
import type { Api } from "../../static/js/course/api.ts";

export type Values = Record<string, string>;

/** `refusing` is a 503. `losing` drops each request, though the browser thinks that it is online. */
export type Network = "up" | "refusing" | "offline" | "losing";

export class Server {
  network: Network = "up";
  /** Every call to a client throws. */
  throwing = false;
  requests = 0;
  activity = "/week1/";
  values: Values;
  onStore: ((before: Values, after: Values) => void) | undefined;

  constructor(student = "7", values: Values = {}) {
    this.values = { "cmi.core.student_id": student, ...values };
  }

  get mark(): string[] {
    return [this.values["cmi.core.lesson_status"] ?? "", this.values["cmi.core.score.raw"] ?? ""];
  }

  get passed(): string[] {
    return JSON.parse(this.values["cmi.suspend_data"] || "{}").passed ?? [];
  }

  /** Such as `list("objectives", "id", "status")`. */
  list(name: string, ...fields: string[]): string[] {
    const rows = [];
    for (let n = 0; this.values[`cmi.${name}.${n}.id`]; n++) {
      rows.push(fields.map((field) => this.values[`cmi.${name}.${n}.${field}`] ?? "").join(": "));
    }
    return rows;
  }

  /** As a teacher does. */
  reset(): void {
    this.values = { "cmi.core.student_id": this.values["cmi.core.student_id"] };
  }

  /** Says whether the values arrived. */
  post(values: Values): boolean {
    this.requests++;
    if (this.network !== "up") return false;
    const before = this.values;
    this.values = { ...before, ...values };
    this.onStore?.(before, this.values);
    return true;
  }
}

/** `page` is what the server wrote into the course's page, which Back may bring up long after. */
export type Client = (server: Server, page: Values) => Api;

function throwingWith(server: Server, api: Api): Api {
  const guarded = Object.entries(api).map(([name, call]) => [
    name,
    (...given: string[]) => {
      if (server.throwing) throw new Error("The API is not ready.");
      return call(...given);
    },
  ]);
  return Object.fromEntries(guarded);
}

/**
 * Moodle's habits. It sends only what has changed since its last request, whether or not that one arrived. It says
 * "true" when a request cannot be made at all. A page's first request has every objective and interaction, changed or
 * not. And once it has sent objectives, another LMSInitialize throws. LMSFinish completes an attempt that has no status,
 * in a preview too.
 */
export const moodle: Client = (server, page) => {
  const sent: Values = { "cmi.core.lesson_status": "not attempted", ...page };
  let values: Values = {};
  let [open, sentAny, sentObjectives, error] = [false, false, false, "0"];
  const count = (list: string) =>
    Object.keys(values).filter((key) => key.startsWith(list) && key.endsWith(".id")).length;
  const inSession = <Result>(otherwise: Result, call: () => Result) => {
    error = open ? "0" : "301";
    return open ? call() : otherwise;
  };
  function commit(): string {
    const isNew = (name: string) => sent[name] !== values[name] || (!sentAny && /^cmi\.\w+\.\d/.test(name));
    const changes = Object.entries(values).filter(([name]) => isNew(name));
    Object.assign(sent, values);
    sentAny = true;
    sentObjectives ||= count("cmi.objectives.") > 0;
    server.post(Object.fromEntries(changes.filter(([name]) => !/lesson_mode|credit/.test(name))));
    return String(server.network !== "refusing");
  }
  return throwingWith(server, {
    LMSInitialize() {
      if (sentObjectives) throw new TypeError("Cannot set properties of undefined");
      const wasOpen = open;
      [values, open] = [{ ...sent }, true];
      return String(!wasOpen);
    },
    LMSGetValue: (name) =>
      inSession("", () => (name.endsWith("_count") ? `${count(name.slice(0, -6))}` : (values[name] ?? ""))),
    LMSSetValue: (name, value) => inSession("false", () => Object.assign(values, { [name]: value }) && "true"),
    LMSCommit: () => inSession("false", commit),
    LMSFinish: () =>
      inSession("false", () => {
        open = false;
        if (values["cmi.core.lesson_status"] === "not attempted") values["cmi.core.lesson_status"] = "completed";
        return commit();
      }),
    LMSGetLastError: () => error,
  });
};

/** The calls that `scorm-again` has found fault with. */
export const faults: string[] = [];

/** The real library. It commits the whole of its copy, and keeps that copy when a commit fails. */
export const scormAgain: Client = (server, page) => {
  const lms = new Scorm12API({ logLevel: 5 });
  lms.loadFromFlattenedJSON(page);
  const call = (name: string, ...given: string[]) => {
    const result = lms[name](...given);
    if (lms.LMSGetLastError() !== "0") faults.push(`${name} ${given}`);
    return result;
  };
  function commit(name: string): string {
    if (call(name, "") !== "true") return "false";
    const whole = Object.entries(lms.getFlattenedCMI()).filter(([key]) => !/_time$|\.exit$/.test(key));
    const values = whole.filter(([key, value]) => typeof value === "string" && (value || key in server.values));
    return String(server.post(Object.fromEntries(values)) || server.network === "losing");
  }
  return throwingWith(server, {
    LMSInitialize: () => call("LMSInitialize", ""),
    LMSGetValue: (name) => call("LMSGetValue", name),
    LMSSetValue: (name, value) => call("LMSSetValue", name, value),
    LMSCommit: () => commit("LMSCommit"),
    LMSFinish: () => commit("LMSFinish"),
    LMSGetLastError: () => lms.LMSGetLastError(),
  });
};

export const CLIENTS = Object.entries({ Moodle: moodle, "scorm-again": scormAgain });
