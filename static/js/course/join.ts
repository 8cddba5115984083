// Connects a SCORM package's page to the course that launched it.
import { find, findAll } from "../dom.ts";
import { isCounted } from "../page/contents.ts";
import type { LearnerRecord } from "../record/record.ts";
import { RecordStore } from "../record/store.ts";
import { site } from "../site.js";
import { findApi } from "./api.ts";
import { followPlace, resume } from "./bookmark.ts";
import { Course } from "./course.ts";
import { setUpNotes } from "./notes.ts";
import { type Assignment, countedIn } from "./report.ts";

function readAssignment(): Assignment {
  const tasks = findAll(document, "[data-exercise], [data-practice]").map((root) => ({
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

/** `onChange` is called whenever the course's state may have changed. */
export function joinCourse(record: LearnerRecord, onChange: () => void): void {
  // Links open in a new tab, because leaving this page would end the session.
  for (const link of findAll<HTMLAnchorElement>(document, "a[href]:not([href^='#'])")) link.target = "_blank";
  const assignment = readAssignment();
  const counted = countedIn(assignment).map(({ id }) => id);
  const storage = () => localStorage;
  const api = findApi();
  if (!api) {
    record.saveTo(new RecordStore(storage, record.lesson));
    const updateNotes = setUpNotes(counted, record, undefined);
    record.onChange(updateNotes);
    updateNotes();
    return;
  }

  // If the lesson was launched with no network, this is an offline player, and commits need none either.
  const needsNetwork = navigator.onLine && location.protocol !== "file:";
  const course = new Course(api, record, assignment, {
    storage,
    offline: () => needsNetwork && !navigator.onLine,
    reachesServer: async () => !needsNetwork || reachesServer(),
  });
  const updateNotes = setUpNotes(counted, record, course);
  course.onChange = () => {
    updateNotes();
    onChange();
  };
  updateNotes();
  followPage(course);
  resume(course.opening?.place ?? "", find(document, "#course-note"));
}
