// What the learner's worker is asked, and what it answers. py/hypot/learner/service.py is the other side.
import type { Frame, Request } from "../figure/messages.ts";
import type { Spec } from "../figure/parameters.ts";

export interface Problem {
  message: string;
  line: number | null;
  trace: string;
  /** The exception's class. */
  kind: string;
}

/** What an exercise's live figure is made of. It depends on the input that the figure opens on. */
export interface Layout {
  hint: string;
  /** There is nothing to draw of this input. */
  empty: boolean;
  aspect: number;
  handles: string[];
  dragged: string[];
  parameters: Record<string, Spec & { label: string; low: number; high: number; step: number }>;
}

/** A line as it ran, and the values that it made. With no line, it stands for steps that are left out. */
export type Step = [line: number | null, code: string, made: string];

export interface Verdict {
  steps: Step[];
  passed: boolean;
  summary: string;
  facts: [term: string, text: string][];
  sentence: string;
  advice: string;
  /** The code of the exercise's listed mistake that the advice is for, if any. It names that in every language. */
  mistake: string;
  problem: Problem | null;
  printed: string;
  layout: Layout | null;
}

/** The math for the lesson's figures: an edited math module, or passed answers by exercise. */
export type Maths = { code: string } | { answers: Record<string, string> };

export interface Loaded {
  /** The lesson's functions that are replaced, each with the name of the learner's. */
  names: Record<string, string>;
  problem: Problem | null;
  printed: string;
}

export interface EditedFrame {
  frame: Frame;
  problem: Problem | null;
  endless: boolean;
  oddity: string;
  printed: string;
}

/** Each question holds all that its answer needs, so that a new worker can take over from one that was ended. */
export interface Questions {
  exercise: [{ exercise: string; code: string }, Verdict];
  show: [{ exercise: string; code: string; request: Request }, Frame];
  math: [Maths & { module: string }, Loaded];
  frame: [Maths & { module: string; request: Request }, EditedFrame];
}
