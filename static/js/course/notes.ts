// What the learner is told about their course. A commit is never called "recorded": only the next launch shows that.

import { choices, element, find, setText } from "../dom.ts";
import { putUnderTitle } from "../page/masthead.ts";
import { exerciseName } from "../record/item.ts";
import type { LearnerRecord } from "../record/record.ts";
import { listOf, tr, trN } from "../tr.ts";
import type { Course, State } from "./course.ts";
import { countedIn, isComplete, unreadParts } from "./report.ts";

const AT_THE_TOP = {
  absent: tr(
    "No course system answered, so your progress is not being reported to one. The lesson works all the same.",
  ),
  silent: tr("Your course is not answering, so your progress is not being recorded just now. This page keeps trying."),
  ended: tr(
    "This page can no longer reach your course. Reopen the activity from your course to have your progress recorded.",
  ),
  review: tr("Your course opened this lesson for review or practice, so nothing that you do here changes your mark."),
  passed: tr("Your course has already marked this lesson as passed, and that stays. Your score can only go up."),
  failed: tr(
    "Your course has marked this lesson as failed, and this page leaves that alone. New passes are still sent.",
  ),
};

const AT_A_PASS = {
  absent: tr("This pass has not been recorded, because no course system has answered."),
  review: tr("This pass was not recorded, because your course opened the lesson for review or practice."),
  endedKept: tr("This page can no longer reach your course. Reopen the activity in this browser to send this pass."),
  endedUnkept: tr(
    "This page can no longer reach your course, so this pass was not recorded. Export your work, and reopen the activity.",
  ),
  paused: tr(
    "This pass is not sent yet, because the page was left for a while. If you worked on this lesson at another computer meanwhile, reopen the activity here, which sends it without lowering your score.",
  ),
  waitingKept: tr(
    "Your course has not recorded this pass yet. It is sent again while this page is open, and when you next open the lesson in this browser.",
  ),
  waitingUnkept: tr(
    "Your course has not recorded this pass yet. Keep this page open, and it is sent again. Or export your work.",
  ),
  doubtful: tr(
    "The connection failed as this pass was sent, so your course may lack it. When you are back online, reopen the activity in this browser, and it is sent again.",
  ),
  sentKept: tr("This pass has now been sent. If your course lacks it at your next visit, this browser sends it again."),
  sentUnkept: tr("This pass has now been sent to your course."),
};

const AT_THE_FOOT = {
  code: tr("Your course marks this lesson as completed when you have passed all of its exercises."),
  practice: tr("Your course marks this lesson as completed when you have passed all of its practice."),
  both: tr("Your course marks this lesson as completed when you have passed all of its exercises and practice."),
  recorded: tr("You have completed this lesson, and your course has recorded that."),
  sent: tr("You have completed this lesson, and that has been sent to your course."),
  doubtful: tr(
    "You have completed this lesson, but the connection failed as that was sent. When you are back online, reopen the activity in this browser, and it is sent again.",
  ),
  unsent: tr("You have completed this lesson."),
  waiting: tr("You have completed this lesson, but your course has not recorded that yet. This page keeps trying."),
};

const WAITING: State[] = ["silent", "offline", "refused"];

function topWords({ state, opening }: Course): string {
  if (state === "silent" || state === "ended" || state === "review") return AT_THE_TOP[state];
  const status = opening?.mark.status;
  return status === "passed" || status === "failed" ? AT_THE_TOP[status] : "";
}

function footWords(course: Course): string {
  const { state, assignment, progress, opening, completion } = course;
  if (state === "review" || ["passed", "failed"].includes(opening?.mark.status ?? "")) return "";
  if (state === "ended") return AT_THE_TOP.ended;
  if (completion !== "unsent") return AT_THE_FOOT[completion];
  if (isComplete(assignment, progress)) return WAITING.includes(state) ? AT_THE_FOOT.waiting : AT_THE_FOOT.unsent;
  const counted = countedIn(assignment);
  const exercises = counted.filter(({ id }) => exerciseName(id));
  if (counted.length)
    return AT_THE_FOOT[exercises.length === counted.length ? "code" : exercises.length ? "both" : "practice"];
  const titles = unreadParts(assignment, progress).map((id) => document.getElementById(id)?.textContent ?? "");
  const parts = listOf(titles);
  return tr(
    "Your course marks this lesson as completed when you have read each part to its end. Still to read: {parts}.",
    { parts },
  );
}

function say(note: HTMLElement, words: string, ...answers: [string, () => void][]): void {
  note.hidden = !words;
  setText(note, words, ...(answers.length ? [" ", choices(...answers)] : []));
}

function noteAtTheTop(note: HTMLElement, course: Course): void {
  const count = course.state === "ended" ? 0 : course.earlierPasses;
  const words = trN(
    [
      "This browser holds {count} pass of yours that your course lacks. Is this a new attempt, or did the course lose it? Your code stays either way.",
      "This browser holds {count} passes of yours that your course lacks. Is this a new attempt, or did the course lose them? Your code stays either way.",
    ],
    count,
  );
  const settle = (belong: boolean) => () => course.settleEarlier(belong);
  if (!count) say(note, topWords(course));
  else say(note, words, [tr("It is a new attempt"), settle(false)], [tr("Send my earlier passes"), settle(true)]);
}

/** The note under a task that is passed on this page. It is hidden unless there is trouble in sending the pass. */
function notePass(id: string, record: LearnerRecord): (course: Course | undefined) => void {
  const note = element("p", { className: "note unrecorded", role: "alert", hidden: true });
  document.getElementById(id)?.querySelector(".verdict")?.after(note);
  let passedBefore: boolean | undefined;
  let isFirst = true;
  let wasLate = false;

  return (course) => {
    const { passed } = record.get(id);
    passedBefore = (isFirst || passedBefore) && passed;
    isFirst = !record.store;
    if (!passed) wasLate = false;
    if (!passed || passedBefore || course?.deliveryOf(id) === "recorded") return say(note, "");
    if (!course) return say(note, AT_A_PASS.absent);
    if (course.state === "review") return say(note, AT_A_PASS.review);
    if (course.deliveryOf(id) === "doubtful") return say(note, AT_A_PASS.doubtful);
    const kept = record.store?.holds(id) ? "Kept" : "Unkept";
    if (course.deliveryOf(id) === "sent") return say(note, wasLate ? AT_A_PASS[`sent${kept}`] : "");
    if (course.state === "ended") return say(note, AT_A_PASS[`ended${kept}`]);
    if (!WAITING.includes(course.state) && course.state !== "paused") return say(note, "");
    wasLate = true;
    const anyway = tr("I did no work elsewhere: send it");
    if (course.state === "paused") return say(note, AT_A_PASS.paused, [anyway, () => course.sendAnyway()]);
    say(note, AT_A_PASS[`waiting${kept}`], [tr("Send it now"), () => course.send()]);
  };
}

/** Returns a function that brings the notes up to date. There is no `course` if no system is listening. */
export function setUpNotes(ids: string[], record: LearnerRecord): (course: Course | undefined) => void {
  const top = find(document, "#course-note");
  putUnderTitle(top);
  const foot = find(document, "#course-rule");
  const passNotes = ids.map((id) => notePass(id, record));
  return (course) => {
    if (course) noteAtTheTop(top, course);
    else say(top, AT_THE_TOP.absent);
    setText(foot, course ? footWords(course) : "");
    for (const update of passNotes) update(course);
  };
}
