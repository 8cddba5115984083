// The learner's work on this page: where it is kept, and all that adds to it or shows it.
import { joinCourse } from "./course/join.ts";
import type { Figure } from "./figure/figure.ts";
import { setUpLearner } from "./learner/set-up.ts";
import { setUpYourWork, showSaving } from "./learner/your-work.ts";
import { showWhatIsLeft } from "./page/assignment.ts";
import { setUpReading } from "./page/reading.ts";
import type { Assigned } from "./record/file.ts";
import { LearnerRecord } from "./record/record.ts";
import { Shelf } from "./record/shelf.ts";
import { site } from "./site.js";

export function setUpWork(figures: Figure[], assigned: Assigned | undefined): LearnerRecord {
  const record = new LearnerRecord(site.lesson);
  if (site.scorm) joinCourse(record, () => showSaving(record));
  else record.keepOn(new Shelf(() => localStorage, site.lesson));
  addEventListener("storage", ({ key }) => key && record.refresh([key]));
  addEventListener("pageshow", ({ persisted }) => persisted && record.refresh()); // a page that comes back from the browser's history has missed other tabs' changes
  setUpLearner(figures, record);
  setUpYourWork(record, assigned);
  if (assigned) showWhatIsLeft(record, assigned);
  setUpReading(record);
  return record;
}
