// Keeps a course up to date with the record. No DOM: notes.ts puts the state into words.
//
// No commit is believed, so each launch compares what the course holds with the record, and sends what is lacking.
// Two habits of real systems shape the rest. Moodle sends a value only once, even if that request fails. Others send
// their whole copy, however old it is.
import { partId, same } from "../record/item.ts";
import type { LearnerRecord } from "../record/record.ts";
import { Shelf, type Student } from "../record/shelf.ts";
import type { Api } from "./api.ts";
import { type Copy, Gradebook, type Report } from "./gradebook.ts";
import { Outbox } from "./outbox.ts";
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

const SETTLE = 1000; // milliseconds, from news that changes no mark to its commit
const RETRY = 15_000;
const LONG_IDLE = 15 * 60_000;

export type State =
  | "silent" // the course cannot be read
  | "ended" // the session is over, and only opening the activity again begins another
  | "review" // the course takes no marks
  | "current" // there is nothing to send
  | "pending" // there is news, which is about to be sent
  | "offline" // there is news, which waits for the network
  | "refused"; // there is news, and its last commit failed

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
  /** As the course first answered. */
  opening: Copy | undefined;
  /** All that this page has heard of, from the course or the record. */
  progress: Progress = new Map();
  /** The attempt was new, and the browser had passes for it. A teacher may have reset it. */
  revived = false;
  onChange: (() => void) | undefined;
  readonly assignment: Assignment;
  readonly #book: Gradebook;
  readonly #record: LearnerRecord;
  readonly #browser: Browser;
  #outbox: Outbox | undefined;
  #place = "";
  /** What the course held at launch. */
  #held: Progress = new Map();
  #sent: { progress: Progress; status: string } | undefined;
  /** Whether the server failed to answer after the last new mark, and what had been sent when it last did answer. */
  #cutOff = false;
  #sentInTouch: Progress = new Map();
  /** The report that the API's copy is known to hold. */
  #reported: Report | undefined;
  /** After Start over, the mark may go down as far as this. */
  #floor: Mark | undefined;
  #lastActive = Date.now();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(api: Api, record: LearnerRecord, assignment: Assignment, browser: Browser) {
    this.#book = new Gradebook(api);
    this.#record = record;
    this.assignment = assignment;
    this.#browser = browser;
    this.send();
    record.onChange((_, here) => this.#recordChanged(here));
    record.onStartOver(() => this.#startOver());
  }

  deliveryOf(id: string): Delivery {
    if (this.#trusted && this.#held.get(id)?.passed) return "recorded";
    if (!this.#sent?.progress.get(id)?.passed) return "unsent";
    return this.#cutOff && !this.#sentInTouch.get(id)?.passed ? "doubtful" : "sent";
  }

  get completion(): Delivery {
    if (this.#trusted && this.opening?.mark.status === "completed") return "recorded";
    if (this.#sent?.status !== "completed") return "unsent";
    return this.#cutOff ? "doubtful" : "sent";
  }

  /** The learner is reading under this heading. */
  moveTo(place: string): void {
    if (!this.#takesNews || place === this.#place) return;
    this.#place = place;
    if (!this.#isDormant) this.#sendSoon();
  }

  /** Sends what there is to send. It is safe to call at any time. */
  send(): void {
    this.#record.refresh();
    if (!this.opening) this.#open();
    if (this.#takesNews && this.state !== "current") this.state = this.#commit();
    clearTimeout(this.#timer);
    if (!["current", "review"].includes(this.state)) this.#timer = setTimeout(() => this.send(), RETRY);
    this.onChange?.();
  }

  /** The page is going away for good. */
  leave(): void {
    this.send();
    clearTimeout(this.#timer);
    if (!this.opening || this.#isDormant) return; // to finish is also to commit
    const hadNews = this.#takesNews && (this.#sent !== undefined || this.state !== "current");
    if (!hadNews || this.#setAll(this.#read(), true)) this.#book.finish(this.#takesNews);
  }

  get #takesNews(): boolean {
    return this.opening?.student.forCredit ?? false;
  }

  /** An API that an earlier page has used shows what that page set, whether or not the course got it. */
  get #trusted(): boolean {
    return !this.#book.earlierVisit;
  }

  /** After a long wait, a commit could undo work that was done on another computer. Only new work is worth that. */
  get #isDormant(): boolean {
    return this.state === "current" && Date.now() - this.#lastActive > LONG_IDLE;
  }

  /** A page that was open on another computer may have overwritten the suspend data, and left the objectives. */
  #addPassedObjectives(progress: Progress): void {
    for (const { id } of countedIn(this.assignment)) {
      if (this.#book.heldAsPassed(objectiveOf(id))) addTo(progress, id, { passed: true });
    }
  }

  #open(): void {
    const copy = this.#book.open();
    if (!copy || !this.#isOurs(copy.student)) {
      this.state = this.#book.ended ? "ended" : "silent";
      if (this.#book.ended && this.#book.earlierVisit) this.#keepFor(this.#book.earlierVisit.student);
      return;
    }
    const { progress, commits } = readProgress(copy.suspendData);
    if (!commits && this.#book.hadObjectives) markUnaided(progress);
    const listed = writeProgress(progress, 0);
    this.#addPassedObjectives(progress);
    for (const [id, item] of progress) this.#record.add(id, item);
    this.#keepFor(copy.student);
    this.opening = copy;
    this.#place = copy.place;
    this.#held = new Map(progress);
    this.progress = progress;
    this.#absorb();

    const { mark, objectives } = this.#report(copy.mark);
    const lacking =
      listed !== writeProgress(progress, 0) || !same(mark, copy.mark) || this.#book.lacksPassIn(objectives);
    const doubtful = !this.#trusted && progress.size > 0;
    this.state = !copy.student.forCredit ? "review" : lacking || doubtful ? "pending" : "current";
    this.revived = this.#takesNews && !copy.suspendData && [...progress.values()].some(({ passed }) => passed);
  }

  /** The record on this page is one student's, and never goes to another. */
  #isOurs({ id }: Student): boolean {
    const known = this.#record.shelf?.student?.id;
    return !known || known === id;
  }

  /** Somebody whom the course does not name gets no shelf, since the next such person would open it. */
  #keepFor(student: Student): void {
    const [record, { storage }] = [this.#record, this.#browser];
    if (!student.id || record.shelf) return;
    const shelf = new Shelf(storage, record.lesson, student);
    record.keepOn(shelf);
    if (!student.forCredit) return;
    this.#outbox = new Outbox(storage, record.lesson, student.id, this.assignment);
    this.#outbox.migrate((unsent) => {
      markUnaided(unsent);
      for (const [id, item] of unsent) record.add(id, item);
      return [...unsent.keys()].every((id) => shelf.holds(id));
    });
  }

  /** Takes this package's items from the record, and says whether that added anything. */
  #absorb(): boolean {
    const { tasks, parts } = this.assignment;
    const ids = [...tasks.map(({ id }) => id), ...(countedIn(this.assignment).length ? [] : parts.map(partId))];
    const before = JSON.stringify([...this.progress]);
    for (const id of ids) addTo(this.progress, id, this.#record.get(id));
    return before !== JSON.stringify([...this.progress]);
  }

  #recordChanged(here: boolean): void {
    if (!here) this.#record.refresh(); // all that other tabs did, or the API's copy would only seem up to date
    const markNow = () => markFor(this.assignment, this.progress, { status: "", score: "" });
    const before = markNow();
    if (this.#takesNews && this.#absorb()) {
      // Another tab sends its own news. It goes into this API's copy too, which the course may commit unasked.
      const settled = !here && this.state === "current" && this.#setAll(this.#read(), false);
      if (!settled) this.#sendSoon();
      if (!settled && !same(markNow(), before)) this.send();
    }
    this.onChange?.();
  }

  /** Takes back what this visit sent. What the course held before it stays, for only a teacher to reset. */
  #startOver(): void {
    if (!this.#takesNews) return;
    this.progress = new Map(this.#held);
    this.#floor = this.opening?.mark;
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
      mark: markFor(assignment, progress, this.#floor ?? held),
      objectives: objectivesFor(assignment, progress),
      interactions: interactionsFor(assignment, progress),
    };
  }

  #read(): Copy | undefined {
    const copy = this.#book.read() ?? this.#book.open();
    return copy && this.#isOurs(copy.student) ? copy : undefined;
  }

  /** Each commit has a new number, which makes the suspend data a value that Moodle has not sent yet. */
  #setProgress(copy: Copy, forCommit: boolean): boolean {
    const last = Math.max(readProgress(copy.suspendData).commits, this.#outbox?.commits ?? 0);
    const commits = forCommit ? last + 1 : last;
    if (forCommit && this.#outbox) this.#outbox.commits = commits;
    return this.#book.setProgress(writeProgress(this.progress, commits), this.#place);
  }

  #setReport(copy: Copy): boolean {
    const report = this.#report(copy.mark);
    if (!this.#book.setReport(report, copy.mark)) return false;
    this.#reported = report;
    this.#floor = undefined;
    return true;
  }

  /** The number comes last, since it says that the copy is up to date. */
  #setAll(copy: Copy | undefined, forCommit: boolean): boolean {
    return copy !== undefined && this.#setReport(copy) && this.#setProgress(copy, forCommit);
  }

  /** A mark has no number to make it new, so Moodle gives it one chance. It waits for a commit that does not fail. */
  #commitMarkLast(copy: Copy): boolean {
    const progressSet = this.#setProgress(copy, true);
    if (!same(this.#report(copy.mark), this.#reported) && !this.#book.commit()) return false;
    const reportSet = this.#setReport(copy);
    return this.#book.commit() && progressSet && reportSet;
  }

  #commit(): State {
    if (this.#browser.offline()) return "offline";
    const copy = this.#read();
    if (!copy) return this.#book.ended ? "ended" : "silent";
    const { mark } = this.#report(copy.mark);
    // A copy that is out of date is never committed with its old mark.
    const outOfDate = readProgress(copy.suspendData).commits < (this.#outbox?.commits ?? 0);
    const taken = outOfDate ? this.#setAll(copy, true) && this.#book.commit() : this.#commitMarkLast(copy);
    if (!taken) return this.#book.ended ? "ended" : "refused";
    this.#sent = { progress: new Map(this.progress), status: mark.status };
    if (!same(mark, copy.mark)) void this.#checkConnection(this.#sent.progress);
    return "current";
  }

  /** Moodle says "true" of a request that could not be made, and will not send that mark again in this session. */
  async #checkConnection(sent: Progress): Promise<void> {
    this.#cutOff = !(await this.#browser.reachesServer());
    if (!this.#cutOff) this.#sentInTouch = sent;
    this.onChange?.();
  }
}
