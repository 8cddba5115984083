// Connects a SCORM package's page to the course that launched it.
import { find, findAll } from "../dom.ts";
import { allTasks, isCounted } from "../page/assignment.ts";
import type { LearnerRecord } from "../record/record.ts";
import { site } from "../site.js";
import { type Api, findApi } from "./api.ts";
import { followPlace, resume } from "./bookmark.ts";
import { Course } from "./course.ts";
import { setUpNotes } from "./notes.ts";
import { type Assignment, countedIn } from "./report.ts";
import { keepUnclaimed } from "./unclaimed.ts";

const LOOK_AGAIN = 1000; // milliseconds, while no course has answered

function readAssignment(): Assignment {
  const tasks = allTasks().map((root) => ({
    id: root.id,
    counted: isCounted(root.id),
    hints: root.dataset.exercise ? findAll(root, ".hints > p").length : undefined,
  }));
  return { tasks, parts: findAll(document, "main > section").map((section) => find(section, "h2").id) };
}

function followPage(course: Course): void {
  let gone = false;
  const send = () => gone || course.send();
  followPlace((id) => course.moveTo(id));
  for (const type of ["pointermove", "pointerdown", "keydown", "wheel"]) {
    addEventListener(type, () => course.noteActivity(), { passive: true });
  }
  addEventListener("online", send);
  document.addEventListener("visibilitychange", () => document.hidden && send());
  addEventListener("pagehide", ({ persisted }) => {
    gone = !persisted; // otherwise Back may bring it to life again
    if (gone) course.leave();
    else course.send();
  });
}

/** Asks for the package's smallest file. Any answer will do, even a login page, unless it is a server's error. */
function reachesServer(): Promise<boolean> {
  return fetch(`${site.app}icon.svg`, { cache: "no-store", redirect: "manual" }).then(
    ({ status }) => status < 500,
    () => false,
  );
}

function startCourse(api: Api, record: LearnerRecord, assignment: Assignment): Course {
  // If the lesson was launched with no network, this is an offline player, and commits need none either.
  const needsNetwork = navigator.onLine && location.protocol !== "file:";
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return new Course(api, record, assignment, {
    storage: () => localStorage,
    activity: location.pathname,
    cameBack: visit?.type === "back_forward",
    offline: () => needsNetwork && !navigator.onLine,
    reachesServer: async () => !needsNetwork || reachesServer(),
  });
}

/** Says whether there can be a course. There is none for a package that is opened by itself. */
export function joinCourse(record: LearnerRecord): boolean {
  // Links open in a new tab, because leaving this page would end the session.
  for (const link of findAll<HTMLAnchorElement>(document, "a[href]:not([href^='#'])")) link.target = "_blank";
  const assignment = readAssignment();
  const counted = countedIn(assignment).map(({ id }) => id);
  const isAlone = window.parent === window && !window.opener && !findApi();
  const offerUnclaimed = isAlone ? undefined : keepUnclaimed(record);
  const showNotes = setUpNotes(counted, record);
  let course: Course | undefined;

  function update(): void {
    offerUnclaimed?.();
    showNotes(course);
  }

  function look(isLaunch: boolean): void {
    const api = findApi();
    course = api && startCourse(api, record, assignment);
    update();
    if (!course && !isAlone) setTimeout(look, LOOK_AGAIN, false);
    if (!course) return;
    course.onChange = update;
    followPage(course);
    if (isLaunch) resume(course.opening?.place ?? "", find(document, "#course-note"));
  }

  record.onChange(() => course || showNotes(undefined));
  look(true);
  return !isAlone;
}
