// A package's page, as a course launches it.
import type { Api } from "../../static/js/course/api.ts";
import { Course } from "../../static/js/course/course.ts";
import type { Assignment } from "../../static/js/course/report.ts";
import { LearnerRecord } from "../../static/js/record/record.ts";
import type { FakeStorage } from "./browser.ts";
import type { Server } from "./systems.ts";

export const IDS = ["exercise-step", "practice-step", "exercise-gap", "exercise-nan"];

export const assignmentOf = (ids: string[], counts = /./): Assignment => ({
  tasks: ids.map((id) => ({ id, counted: counts.test(id), hints: id.startsWith("exercise") ? 3 : undefined })),
  parts: ["one", "two"],
});

export function visit(
  api: Api,
  server: Server,
  storage: FakeStorage,
  assignment = assignmentOf(IDS),
  cameBack = false,
) {
  const record = new LearnerRecord("");
  const browser = {
    storage: storage.reach,
    activity: server.activity,
    cameBack,
    offline: () => server.network === "offline",
    reachesServer: async () => server.network === "up",
  };
  const course = new Course(api, record, assignment, browser);
  function pass(...ids: string[]) {
    for (const id of ids) record.tried(id, { passed: true });
  }
  return { api, record, course, pass };
}
