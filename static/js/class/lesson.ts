// What the build tells the class page of its lesson. py/hypot/build/pages/classroom.py makes it.

interface Common {
  id: string;
  name: string;
  title: string;
  part: string;
  /** The name of the figure that goes with it, or empty. */
  figure: string;
}

export interface ExerciseTask extends Common {
  kind: "exercise";
  hints: number;
  /** What is said to each of its usual mistakes, by each name that saved work may have for it. */
  advice: Record<string, string>;
}

export interface PracticeTask extends Common {
  kind: "practice";
  mistakes: Record<string, { title: string; figure: string }>;
}

export type Task = ExerciseTask | PracticeTask;
