// The learner's work on this page: where it is kept, and all that adds to it or shows it.
import { joinCourse } from "./course/join.ts";
import type { Figure } from "./figure/figure.ts";
import { showWhoseWork } from "./learner/names.ts";
import { setUpLearner } from "./learner/set-up.ts";
import { Sitting } from "./learner/sitting.ts";
import { setUpYourWork } from "./learner/your-work.ts";
import { showWhatIsLeft } from "./page/assignment.ts";
import { setUpReading } from "./page/reading.ts";
import type { Assigned } from "./record/file.ts";
import { LearnerRecord } from "./record/record.ts";
import { site } from "./site.js";

export function setUpWork(figures: Figure[], assigned: Assigned | undefined): LearnerRecord {
  const record = new LearnerRecord(site.lesson);
  const inCourse = !ONE_FIGURE && site.scorm && joinCourse(record);
  const sitting = inCourse ? undefined : new Sitting(record);
  addEventListener("storage", ({ key }) => key && record.refresh([key]));
  // A page that comes back from the browser's history has missed other tabs' changes.
  addEventListener("pageshow", ({ persisted }) => persisted && record.refresh());
  setUpLearner(figures, record);
  setUpYourWork(record, assigned, sitting);
  if (sitting) showWhoseWork(sitting, Boolean(assigned));
  if (!ONE_FIGURE && assigned) showWhatIsLeft(record, assigned);
  if (!ONE_FIGURE) setUpReading(record);
  return record;
}
