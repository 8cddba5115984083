// Keeps a course up to date with the record. No DOM: notes.ts puts the state into words.
//
// A commit can report success and still be lost. So each launch compares what the course holds with the record, and
// sends what is missing. Two habits of real systems explain the rest. Moodle sends each value only once, even if that
// request fails. Other systems send their whole copy of the data, however old it is.
import { partId, same } from "../record/item.ts";
import type { LearnerRecord } from "../record/record.ts";
import { RecordStore, type Student } from "../record/store.ts";
import type { Api } from "./api.ts";
import { type CourseData, Gradebook, type Report } from "./gradebook.ts";
import { addTo, markUnaided, type Progress, readProgress, writeProgress } from "./progress.ts";
import {
  type Assignment,
  countedIn,
  interactionsFor,
  type Mark,
  markFor,
  objectiveOf,
  objectivesFor,
} from "./report.ts";
import { CourseStorage } from "./storage.ts";

const SETTLE = 1000; // milliseconds to wait before committing a change that leaves the mark as it is
const RETRY = 15_000;
const LONG_IDLE = 15 * 60_000;

export type State =
  | "silent" // the course cannot be read
  | "ended" // the session is over, and only opening the activity again begins another
  | "review" // the course takes no marks
  | "current" // there is nothing to send
  | "pending" // there are changes, which are about to be sent
  | "offline" // there are changes, which wait for the network
  | "refused"; // there are changes, and the last commit failed

export type Delivery =
  | "recorded" // the course itself gave it to us at launch
  | "sent" // it went into a commit that did not fail
  | "doubtful" // the same, but the server could not be reached just afterwards
  | "unsent";

export interface Browser {
  storage(): Storage;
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
  /** The course's attempt was empty, but this browser had passes for it. A teacher may have reset the attempt. */
  revived = false;
  onChange: (() => void) | undefined;
  readonly assignment: Assignment;
  readonly #gradebook: Gradebook;
  readonly #record: LearnerRecord;
  readonly #browser: Browser;
  #storage: CourseStorage | undefined;
  #place = "";
  /** What the course held at launch. */
  #atLaunch: Progress = new Map();
  #sent: { progress: Progress; status: string } | undefined;
  /** Whether the server could not be reached just after the last new mark was sent. */
  #unreachable = false;
  /** What had been sent when the server last answered. */
  #sentWhileOnline: Progress = new Map();
  /** The report that the API's copy is known to hold. */
  #reported: Report | undefined;
  /** After Start over, the mark may go down as far as this. */
  #lowestMark: Mark | undefined;
  #lastActive = Date.now();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(api: Api, record: LearnerRecord, assignment: Assignment, browser: Browser) {
    this.#gradebook = new Gradebook(api);
    this.#record = record;
    this.assignment = assignment;
    this.#browser = browser;
    this.send();
    record.onChange((_, here) => this.#recordChanged(here));
    record.onStartOver(() => this.#startOver());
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

  /** The learner is reading under this heading. */
  moveTo(place: string): void {
    if (!this.#forCredit || place === this.#place) return;
    this.#place = place;
    if (!this.#isIdle) this.#sendSoon();
  }

  /** Sends what there is to send. It is safe to call at any time. */
  send(): void {
    this.#record.refresh();
    if (!this.opening) this.#open();
    if (this.#forCredit && this.state !== "current") this.state = this.#commit();
    clearTimeout(this.#timer);
    if (!["current", "review"].includes(this.state)) this.#timer = setTimeout(() => this.send(), RETRY);
    this.onChange?.();
  }

  /** The page is going away for good. */
  leave(): void {
    this.send();
    clearTimeout(this.#timer);
    if (!this.opening || this.#isIdle) return; // LMSFinish would commit too
    const hadChanges = this.#forCredit && (this.#sent !== undefined || this.state !== "current");
    if (!hadChanges || this.#setAll(this.#read(), true)) this.#gradebook.finish(this.#forCredit);
  }

  get #forCredit(): boolean {
    return this.opening?.student.forCredit ?? false;
  }

  /** False after a reload of just the frame: the API then shows what the last page set, even if that never arrived. */
  get #trusted(): boolean {
    return !this.#gradebook.earlierVisit;
  }

  /** After a long pause a commit could overwrite work done on another computer, so only new work may cause one. */
  get #isIdle(): boolean {
    return this.state === "current" && Date.now() - this.#lastActive > LONG_IDLE;
  }

  /** Recovers passes from the objectives, which survive when an old page elsewhere overwrites the suspend data. */
  #addPassedObjectives(progress: Progress): void {
    for (const { id } of countedIn(this.assignment)) {
      if (this.#gradebook.heldAsPassed(objectiveOf(id))) addTo(progress, id, { passed: true });
    }
  }

  #open(): void {
    const copy = this.#gradebook.open();
    if (!copy || !this.#isOurs(copy.student)) {
      this.state = this.#gradebook.ended ? "ended" : "silent";
      if (this.#gradebook.ended && this.#gradebook.earlierVisit)
        this.#openStoreFor(this.#gradebook.earlierVisit.student);
      return;
    }
    const { progress, commits } = readProgress(copy.suspendData);
    if (!commits && this.#gradebook.hadObjectives) markUnaided(progress);
    const listed = writeProgress(progress, 0);
    this.#addPassedObjectives(progress);
    for (const [id, item] of progress) this.#record.add(id, item);
    this.#openStoreFor(copy.student);
    this.opening = copy;
    this.#place = copy.place;
    this.#atLaunch = new Map(progress);
    this.progress = progress;
    this.#takeFromRecord();

    const { mark, objectives } = this.#report(copy.mark);
    const lacking =
      listed !== writeProgress(progress, 0) || !same(mark, copy.mark) || this.#gradebook.lacksPassIn(objectives);
    const doubtful = !this.#trusted && progress.size > 0;
    this.state = !copy.student.forCredit ? "review" : lacking || doubtful ? "pending" : "current";
    this.revived = this.#forCredit && !copy.suspendData && [...progress.values()].some(({ passed }) => passed);
  }

  /** Whether the record is this student's. One student's record must never be sent under another's id. */
  #isOurs({ id }: Student): boolean {
    const known = this.#record.store?.student?.id;
    return !known || known === id;
  }

  /** Nothing is stored for a student with no id, since the next student without one would get their work. */
  #openStoreFor(student: Student): void {
    const [record, { storage }] = [this.#record, this.#browser];
    if (!student.id || record.store) return;
    const store = new RecordStore(storage, record.lesson, student);
    record.saveTo(store);
    if (!student.forCredit) return;
    this.#storage = new CourseStorage(storage, record.lesson, student.id, this.assignment);
    this.#storage.migrate((unsent) => {
      markUnaided(unsent);
      for (const [id, item] of unsent) record.add(id, item);
      return [...unsent.keys()].every((id) => store.holds(id));
    });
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
    if (!here) this.#record.refresh(); // take in all that other tabs did, not just this one item
    const markNow = () => markFor(this.assignment, this.progress, { status: "", score: "" });
    const before = markNow();
    if (this.#forCredit && this.#takeFromRecord()) {
      // The other tab commits its own change. Set it in our API too, as the course may commit our copy at any time.
      const settled = !here && this.state === "current" && this.#setAll(this.#read(), false);
      if (!settled) this.#sendSoon();
      if (!settled && !same(markNow(), before)) this.send();
    }
    this.onChange?.();
  }

  /** Withdraws what this visit sent. What the course held at launch stays: only a teacher can reset that. */
  #startOver(): void {
    if (!this.#forCredit) return;
    this.progress = new Map(this.#atLaunch);
    this.#lowestMark = this.opening?.mark;
    this.#sent = undefined;
    this.revived = false;
    this.state = "pending";
    this.send();
  }

  #sendSoon(): void {
    this.#lastActive = Date.now();
    if (this.state === "current") this.state = "pending";
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.send(), SETTLE);
  }

  #report(held: Mark): Report {
    const { assignment, progress } = this;
    return {
      mark: markFor(assignment, progress, this.#lowestMark ?? held),
      objectives: objectivesFor(assignment, progress),
      interactions: interactionsFor(assignment, progress),
    };
  }

  #read(): CourseData | undefined {
    const copy = this.#gradebook.read() ?? this.#gradebook.open();
    return copy && this.#isOurs(copy.student) ? copy : undefined;
  }

  /** The suspend data holds a commit number. That makes it a new value each time, so Moodle sends it again. */
  #setProgress(copy: CourseData, forCommit: boolean): boolean {
    const last = Math.max(readProgress(copy.suspendData).commits, this.#storage?.commits ?? 0);
    const commits = forCommit ? last + 1 : last;
    if (forCommit && this.#storage) this.#storage.commits = commits;
    return this.#gradebook.setProgress(writeProgress(this.progress, commits), this.#place);
  }

  #setReport(copy: CourseData): boolean {
    const report = this.#report(copy.mark);
    if (!this.#gradebook.setReport(report, copy.mark)) return false;
    this.#reported = report;
    this.#lowestMark = undefined;
    return true;
  }

  /** Sets the progress last, because its commit number marks the API's copy as up to date. */
  #setAll(copy: CourseData | undefined, forCommit: boolean): boolean {
    return copy !== undefined && this.#setReport(copy) && this.#setProgress(copy, forCommit);
  }

  /** Moodle sends a mark only once, so a new mark is set only after a first commit has shown that commits work. */
  #commitMarkLast(copy: CourseData): boolean {
    const progressSet = this.#setProgress(copy, true);
    if (!same(this.#report(copy.mark), this.#reported) && !this.#gradebook.commit()) return false;
    const reportSet = this.#setReport(copy);
    return this.#gradebook.commit() && progressSet && reportSet;
  }

  #commit(): State {
    if (this.#browser.offline()) return "offline";
    const copy = this.#read();
    if (!copy) return this.#gradebook.ended ? "ended" : "silent";
    const { mark } = this.#report(copy.mark);
    // If another tab has committed since, our copy holds an old mark. Replace that before any commit.
    const outOfDate = readProgress(copy.suspendData).commits < (this.#storage?.commits ?? 0);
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
