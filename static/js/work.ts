// The learner's work on this page: where it is kept, and all that adds to it or shows it.
import { joinCourse } from "./course/course.ts";
import type { Figure } from "./figure/figure.ts";
import { setUpLearner } from "./learner/set-up.ts";
import { setUpReading } from "./page/reading.ts";
import { site } from "./site.js";

export function setUpWork(figures: Figure[]): void {
  setUpReading(setUpLearner(figures, site.scorm ? joinCourse() : undefined));
}
