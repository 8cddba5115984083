// The class as it stands: its files, its students, and what the checks have found so far. It has no DOM.
import type { HandIn, LeftOut } from "./files.ts";
import type { Task } from "./lesson.ts";
import { type Finding, needsChecking, type Result, resultOf } from "./results.ts";
import { type Student, studentsOf, type Work, whoIs, workOf } from "./students.ts";

export type Findings = Map<string, Finding>;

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

  result(task: Task): Result {
    return resultOf(task, this.work(task), this.findings?.get(task.id));
  }
}

const contentOf = ({ path, handIn, learners, items }: HandIn) => JSON.stringify([path, handIn, learners, [...items]]);

export class Roster {
  rows: Row[] = [];
  leftOut: LeftOut[] = [];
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
    this.leftOut = [...new Map([...this.leftOut, ...leftOut].map((file) => [file.path, file])).values()];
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
      const row = old?.student.files.length === student.files.length ? old : new Row(student, this.#tasks);
      row.filedAs = whoIs(student, students);
      return row;
    });
  }
}
