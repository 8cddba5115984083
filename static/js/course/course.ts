// Keeps a course up to date with the record. No DOM: notes.ts puts the state into words.
//
// A commit can report success and still be lost. So each launch compares what the course holds with the record of its
// attempt, and sends what is missing. Two habits of real systems explain the rest. Moodle sends each value only once,
// even if that request fails. Other systems send their whole copy of the data, however old it is.
import { type Item, partId, same, uncounted } from "../record/item.ts";
import type { LearnerRecord } from "../record/record.ts";
import type { Student } from "../record/store.ts";
import type { Api, Clock } from "./api.ts";
import { Attempts, RELEASED } from "./attempts.ts";
import { type CourseData, Gradebook } from "./gradebook.ts";
import { addTo, markUnaided, type Progress, readProgress, writeProgress } from "./progress.ts";
import type { Assignment, Report } from "./report.ts";
import { countedIn, isComplete, markFor, objectiveOf, reportFor } from "./report.ts";

const SETTLE = 1000; // milliseconds to wait before committing a change that leaves the mark as it is
const RETRY = 15_000;
const LONG_PAUSE = 5 * 60_000; // time enough to pass something at another computer

export type State =
  | "silent" // the course cannot be read
  | "ended" // this page can send no more, and only opening the activity again begins another session
  | "review" // the course takes no marks
  | "current" // there is nothing to send
  | "pending" // there are changes, which are about to be sent
  | "paused" // there are changes, which could overwrite newer ones from another computer
  | "offline" // there are changes, which wait for the network
  | "refused"; // there are changes, and the last commit failed

export type Delivery =
  | "recorded" // the course itself gave it to us at launch
  | "sent" // it went into a commit that did not fail
  | "doubtful" // the same, but the server could not be reached just afterwards
  | "unsent";

export interface Browser {
  storage(): Storage;
  /** The package's address. */
  activity: string;
  /** The page came from the browser's history, and so may the course's data. */
  cameBack: boolean;
  offline(): boolean;
  /** Whether the package's server answers. A browser can be "online" on a network that leads nowhere. */
  reachesServer(): Promise<boolean>;
}

export class Course {
  state: State = "silent";
  /** What the course held when it first answered. */
  opening: CourseData | undefined;
  /** The course's progress and the record's, merged. */
  progress: Progress = new Map();
  onChange: (() => void) | undefined;
  readonly assignment: Assignment;
  readonly #gradebook: Gradebook;
  readonly #record: LearnerRecord;
  readonly #browser: Browser;
  #attempts: Attempts | undefined;
  #attempt = RELEASED;
  /** What the course held at launch. */
  #atLaunch: Progress = new Map();
  #sent: { progress: Progress; status: string } | undefined;
  /** Whether the server could not be reached just after the last new mark was sent. */
  #unreachable = false;
  /** What had been sent when the server last answered. */
  #sentWhileOnline: Progress = new Map();
  /** The report that the API's copy is known to hold. */
  #reported: Report | undefined;
  readonly #clock: Clock;
  /** After Back, or a reload of just the frame, the API may hold the data of an earlier attempt. */
  readonly #mayBeOld: boolean;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(api: Api, record: LearnerRecord, assignment: Assignment, browser: Browser) {
    this.#gradebook = new Gradebook(api);
    this.#mayBeOld = browser.cameBack || api.hypotClock !== undefined;
    api.hypotClock ??= { lastActive: Date.now(), wasPaused: browser.cameBack };
    this.#clock = api.hypotClock;
    this.#record = record;
    this.assignment = assignment;
    this.#browser = browser;
    this.send();
    record.onChange((_, here) => this.#recordChanged(here));
  }

  deliveryOf(id: string): Delivery {
    if (this.#trusted && this.#atLaunch.get(id)?.passed) return "recorded";
    if (!this.#sent?.progress.get(id)?.passed) return "unsent";
    return this.#unreachable && !this.#sentWhileOnline.get(id)?.passed ? "doubtful" : "sent";
  }

  get completion(): Delivery {
    if (this.#trusted && this.opening?.mark.status === "completed") return "recorded";
    if (this.#sent?.status !== "completed") return "unsent";
    return this.#unreachable ? "doubtful" : "sent";
  }

  /** Passes that this browser holds from an attempt which may be this one, and which this one lacks. */
  get earlierPasses(): number {
    const passes = this.#forCredit ? (this.#attempts?.earlierItems() ?? []).filter(([, item]) => item.passed) : [];
    const isLacking = (id: string) => passes.some(([each]) => each === id) && !this.progress.get(id)?.passed;
    return countedIn(this.assignment).filter(({ id }) => isLacking(id)).length;
  }

  /** The student has said whether the earlier passes belong to this attempt. */
  settleEarlier(belong: boolean): void {
    if (belong) this.#record.addAll(this.#attempts?.earlierItems() ?? []);
    else this.#attempts?.forgetEarlier();
    this.sendAnyway();
  }

  /** Call it at any input from the learner. */
  noteActivity(): void {
    this.#clock.wasPaused = this.#hasPaused;
    this.#clock.lastActive = Date.now();
  }

  /** The student has said that they did no work elsewhere meanwhile. */
  sendAnyway(): void {
    this.#clock.lastActive = Date.now();
    this.#clock.wasPaused = false;
    this.send();
  }

  /** The learner is reading under this heading. That goes with the next commit, and is not worth one of its own. */
  moveTo(place: string): void {
    if (this.#forCredit && !this.#obstacle()) this.#gradebook.setPlace(place);
  }

  /** Sends what there is to send. It is safe to call at any time. */
  send(): void {
    this.#record.refresh();
    if (!this.opening) this.#open();
    if (this.#forCredit && this.state !== "current") this.state = this.#obstacle() ?? this.#commit();
    clearTimeout(this.#timer);
    if (!["current", "review"].includes(this.state)) this.#timer = setTimeout(() => this.send(), RETRY);
    this.onChange?.();
  }

  /** The page is going away for good. LMSFinish commits too, and in Moodle it completes an attempt with no status. */
  leave(): void {
    this.send();
    clearTimeout(this.#timer);
    if (!this.#forCredit || this.#obstacle()) return;
    const mayBeLost = this.state !== "current" || !same([...this.progress], [...this.#atLaunch]);
    if (!mayBeLost || this.#setAll(this.#read(), true)) this.#gradebook.finish();
  }

  get #forCredit(): boolean {
    return this.opening?.student.forCredit ?? false;
  }

  /** False after a reload of just the frame: the API then shows what the last page set, even if that never arrived. */
  get #trusted(): boolean {
    return !this.#gradebook.earlierVisit;
  }

  get #hasPaused(): boolean {
    return this.#clock.wasPaused || Date.now() - this.#clock.lastActive > LONG_PAUSE;
  }

  /** Why nothing may be written now, if so. SCORM cannot read the course again, so a page can only know that it is old. */
  #obstacle(): State | undefined {
    if (this.#attempts?.isReplaced(this.#attempt)) return "ended";
    const cannotLower = this.state !== "current" && isComplete(this.assignment, this.progress);
    if (this.#hasPaused && !cannotLower) return "paused";
    const hasPass = [...this.progress.values()].some(({ passed }) => passed);
    return !hasPass && this.earlierPasses ? "pending" : undefined;
  }

  /** Recovers passes from the objectives, which survive when an old page elsewhere overwrites the suspend data. */
  #addPassedObjectives(progress: Progress): void {
    for (const { id } of countedIn(this.assignment)) {
      if (this.#gradebook.heldAsPassed(objectiveOf(id))) addTo(progress, id, { passed: true });
    }
  }

  #open(): void {
    const copy = this.#gradebook.open();
    const { ended, earlierVisit } = this.#gradebook;
    if (!copy || !this.#isOurs(copy.student)) {
      this.state = ended ? "ended" : "silent";
      if (ended && earlierVisit) this.#openRecord(earlierVisit.student);
      return;
    }
    const { progress, commits } = readProgress(copy.suspendData);
    if (!this.#openRecord(copy.student, copy.suspendData)) {
      this.state = "ended";
      return;
    }
    if (!commits && this.#gradebook.hadObjectives) markUnaided(progress);
    const listed = writeProgress(progress, 0, readProgress(copy.suspendData).attempt);
    this.#addPassedObjectives(progress);
    this.#record.addAll(progress);
    this.opening = copy;
    this.#atLaunch = new Map(progress);
    this.progress = progress;
    this.#takeFromRecord();

    const { mark, objectives } = this.#report(copy);
    const differs = listed !== writeProgress(progress, 0, this.#attempt) || !same(mark, copy.mark);
    const lacking = differs || this.#gradebook.lacksPassIn(objectives) || (!this.#trusted && progress.size > 0);
    this.state = !copy.student.forCredit ? "review" : lacking ? "pending" : "current";
  }

  /** Whether the record is this student's. One student's record must never be sent under another's id. */
  #isOurs({ id }: Student): boolean {
    const known = this.#record.store?.student?.id;
    return !known || known === id;
  }

  /** Opens the record of the attempt that the data is from, or else of the last one. Says whether they are the same. */
  #openRecord(student: Student, suspendData?: string): boolean {
    const [record, { storage, activity }] = [this.#record, this.#browser];
    const held = readProgress(suspendData).attempt;
    if (this.#attempts) return held === this.#attempt;
    const attempts = new Attempts(storage, record.lesson, student, activity);
    const [last] = attempts.ids;
    const isOld = suspendData === undefined || (this.#mayBeOld && last !== RELEASED && held !== last);
    this.#attempts = attempts;
    this.#attempt = isOld ? last : student.forCredit ? attempts.open(held) : held || last;
    if (!student.id && this.#attempt === RELEASED) return !isOld;
    const store = attempts.storeOf(this.#attempt);
    const isNew = !store.ids().length;
    record.saveTo(store);
    if (isOld || !student.forCredit) return !isOld;
    // An attempt that an earlier release began goes on whole. Any other starts with the student's code, and no mark.
    const goesOn = Boolean(suspendData) && !held && last === RELEASED;
    const carried = ([id, item]: [string, Item]): [string, Item] => [id, goesOn ? item : uncounted(item)];
    if (isNew) record.addAll(attempts.earlierItems().map(carried));
    attempts.migrate((unsent) => {
      markUnaided(unsent);
      record.addAll(unsent);
      return [...unsent.keys()].every((id) => store.holds(id));
    });
    return true;
  }

  /** Takes this package's items from the record, and says whether that added anything. */
  #takeFromRecord(): boolean {
    const { tasks, parts } = this.assignment;
    const ids = [...tasks.map(({ id }) => id), ...(countedIn(this.assignment).length ? [] : parts.map(partId))];
    const before = JSON.stringify([...this.progress]);
    for (const id of ids) addTo(this.progress, id, this.#record.get(id));
    return before !== JSON.stringify([...this.progress]);
  }

  #recordChanged(here: boolean): void {
    if (here) this.noteActivity();
    else this.#record.refresh(); // take in all that other tabs did, not just this one item
    const markNow = () => markFor(this.assignment, this.progress, { status: "", score: "" });
    const before = markNow();
    if (this.#forCredit && this.#takeFromRecord()) {
      // The other tab commits its own change. Set it in our API too, as the course may commit our copy at any time.
      const settled = !here && this.state === "current" && !this.#obstacle() && this.#setAll(this.#read(), false);
      if (!settled) this.#sendSoon();
      if (!settled && !same(markNow(), before)) this.send();
    }
    this.onChange?.();
  }

  #sendSoon(): void {
    if (this.state === "current") this.state = "pending";
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.send(), SETTLE);
  }

  #report({ mark }: CourseData): Report {
    return reportFor(this.assignment, this.progress, mark);
  }

  /** Some systems read their server each time, and what they have gained meanwhile is kept. */
  #read(): CourseData | undefined {
    const copy = this.#gradebook.read() ?? this.#gradebook.open();
    if (!copy || !this.#isOurs(copy.student)) return undefined;
    for (const [id, item] of readProgress(copy.suspendData).progress) addTo(this.progress, id, item);
    return copy;
  }

  /** The suspend data holds a commit number. That makes it a new value each time, so Moodle sends it again. */
  #setProgress(copy: CourseData, forCommit: boolean): boolean {
    const last = Math.max(readProgress(copy.suspendData).commits, this.#attempts?.commits ?? 0);
    const commits = forCommit ? last + 1 : last;
    if (forCommit && this.#attempts) this.#attempts.commits = commits;
    return this.#gradebook.setProgress(writeProgress(this.progress, commits, this.#attempt));
  }

  #setReport(copy: CourseData): boolean {
    const report = this.#report(copy);
    if (!this.#gradebook.setReport(report, copy.mark)) return false;
    this.#reported = report;
    return true;
  }

  /** Sets the progress last, because its commit number marks the API's copy as up to date. */
  #setAll(copy: CourseData | undefined, forCommit: boolean): boolean {
    return copy !== undefined && this.#setReport(copy) && this.#setProgress(copy, forCommit);
  }

  /** Moodle sends a mark only once, so a new mark is set only after a first commit has shown that commits work. */
  #commitMarkLast(copy: CourseData): boolean {
    const progressSet = this.#setProgress(copy, true);
    if (!same(this.#report(copy), this.#reported) && !this.#gradebook.commit()) return false;
    const reportSet = this.#setReport(copy);
    return this.#gradebook.commit() && progressSet && reportSet;
  }

  #commit(): State {
    if (this.#browser.offline()) return "offline";
    const copy = this.#read();
    if (!copy) return this.#gradebook.ended ? "ended" : "silent";
    const { mark } = this.#report(copy);
    // If another tab has committed since, our copy holds an old mark. Replace that before any commit.
    const outOfDate = readProgress(copy.suspendData).commits < (this.#attempts?.commits ?? 0);
    const taken = outOfDate ? this.#setAll(copy, true) && this.#gradebook.commit() : this.#commitMarkLast(copy);
    if (!taken) return this.#gradebook.ended ? "ended" : "refused";
    this.#sent = { progress: new Map(this.progress), status: mark.status };
    if (!same(mark, copy.mark)) void this.#checkConnection(this.#sent.progress);
    return "current";
  }

  /** Moodle reports success even when its request could not be made, so ask the server whether it can be reached. */
  async #checkConnection(sent: Progress): Promise<void> {
    this.#unreachable = !(await this.#browser.reachesServer());
    if (!this.#unreachable) this.#sentWhileOnline = sent;
    this.onChange?.();
  }
}
