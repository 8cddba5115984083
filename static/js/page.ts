// The entry point of most pages. It is a classic script, as head.ts is, because module scripts do not load from file://
// or in a sandbox without CORS, and those are just the places where a learner needs a message.
import { joinCourse } from "./course/join.ts";
import { findAll } from "./dom.ts";
import { readQuery } from "./figure/parameters.ts";
import { setUpPresses } from "./figure/presses.ts";
import { setUpExercises } from "./learner/exercise.ts";
import { foldOptional, keepAssigned, showWhatIsLeft } from "./page/assignment.ts";
import { setUpContents } from "./page/contents.ts";
import { setUpEngine } from "./page/engine.ts";
import { setUpFolds } from "./page/folds.ts";
import { setUpPinning } from "./page/pinning.ts";
import { setUpPredict } from "./page/predict.ts";
import { followReading } from "./page/seen.ts";
import { setUpCard } from "./practice/card.ts";
import { followQuery, record, setUpFigures, setUpWork, startPythons } from "./set-up.ts";
import { site } from "./site.js";
import { layOutLater } from "./start/settling.ts";
import { setUpTeachers } from "./teachers/teachers.ts";

const query = readQuery(location.search);
const assigned = keepAssigned(query);
foldOptional();
setUpEngine(query);
const figures = setUpFigures();
if (site.page === "teachers") setUpTeachers();
else {
  setUpWork(figures, assigned, site.scorm && joinCourse(record));
  setUpExercises(record);
  if (assigned) showWhatIsLeft(record);
  for (const nav of findAll(document, ".contents")) setUpContents(nav, record);
  for (const root of findAll(document, ".predict")) setUpPredict(root, record);
  setUpFolds();
  followReading(record);
  setUpPinning();
}
const cards = findAll(document, "[data-practice]").map((root) => setUpCard(root, record));
followQuery(figures, cards);
setUpPresses(figures);
void startPythons([...figures, ...cards.map((card) => card.figure)], layOutLater());
