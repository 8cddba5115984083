// The class as it stands: its files, its students, and what the checks have found so far. It has no DOM.
import type { Assigned } from "../record/file.ts";
import type { HandIn, LeftOut } from "./files.ts";
import type { Task } from "./lesson.ts";
import { type Finding, needsChecking, type Standing, standingOf } from "./results.ts";
import { type Student, studentsOf, type Work, whoIs, workOf } from "./students.ts";

export type Findings = Map<string, Finding>;

/** What earns a point. */
export interface Marking {
  tasks: Task[];
  /** A pass after the solution was shown. */
  shownCounts: boolean;
}

export class Row {
  readonly student: Student;
  /** Undefined until the student's work has been checked. */
  findings: Findings | undefined;
  /** The course's name for the student, or their file's. Empty if their own name identifies them. */
  filedAs = "";
  readonly #work: Map<string, Work>;

  constructor(student: Student, tasks: Task[]) {
    this.student = student;
    this.#work = new Map(tasks.map(({ id }) => [id, workOf(student, id)]));
    if (!tasks.some((task) => needsChecking(task, this.work(task)))) this.findings = new Map();
  }

  work(task: Task): Work {
    return this.#work.get(task.id) as Work;
  }

  standing(task: Task): Standing {
    return standingOf(task, this.work(task), this.findings?.get(task.id));
  }

  points({ tasks, shownCounts }: Marking): number {
    const earning = shownCounts ? ["passed", "shown"] : ["passed"];
    return tasks.filter((task) => earning.includes(this.standing(task).result)).length;
  }
}

/** The same for links that assign the same, in whatever order. It is empty for a file that came by no link. */
export const assignmentKey = (assigned?: Assigned): string =>
  assigned ? `${assigned.parts.toSorted()} ${assigned.count}` : "";

const contentOf = ({ path, handIn, learners, items }: HandIn) => JSON.stringify([path, handIn, learners, [...items]]);

export class Roster {
  rows: Row[] = [];
  leftOut: LeftOut[] = [];
  /** What most of the first students were assigned. No later file changes it. */
  assigned: Assigned | undefined;
  readonly #tasks: Task[];
  readonly #files = new Map<string, HandIn>(); // by content, so that giving a file again changes nothing
  readonly #joined: HandIn[][] = [];

  constructor(tasks: Task[]) {
    this.#tasks = tasks;
  }

  get files(): HandIn[] {
    return [...this.#files.values()];
  }

  add(handIns: HandIn[], leftOut: LeftOut[]): void {
    for (const file of handIns) {
      const content = contentOf(file);
      if (!this.#files.has(content)) this.#files.set(content, file);
    }
    const paths = new Set([...handIns, ...leftOut].map(({ path }) => path));
    this.leftOut = [...this.leftOut.filter(({ path }) => !paths.has(path)), ...leftOut];
    const areFirst = !this.rows.length;
    this.#regroup();
    if (areFirst) this.assigned = this.commonest;
  }

  /** What most students were assigned. */
  get commonest(): Assigned | undefined {
    const links = this.rows.map(({ student }) => student.files[0].handIn?.assigned);
    const votes = (link?: Assigned) => links.filter((other) => assignmentKey(other) === assignmentKey(link)).length;
    return links.reduce((most, link) => (votes(link) > votes(most) ? link : most), links.find(Boolean));
  }

  takeOut(file: HandIn): void {
    this.#files.delete(contentOf(file));
    this.#regroup();
  }

  join(students: Student[]): void {
    this.#joined.push(students.flatMap(({ files }) => files));
    this.#regroup();
  }

  /** A student whose files are the same keeps their row, and so is not checked again. */
  #regroup(): void {
    const before = new Map(this.rows.map((row) => [row.student.files[0], row]));
    const students = studentsOf(this.files, this.#joined);
    this.rows = students.map((student) => {
      const old = before.get(student.files[0]);
      const isSame =
        old?.student.files.length === student.files.length &&
        student.files.every((file) => old.student.files.includes(file));
      const row = isSame ? old : new Row(student, this.#tasks);
      row.filedAs = whoIs(student, students);
      return row;
    });
  }
}
