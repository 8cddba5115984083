// The one call between the page and Python. py/hypot/engine/messages.py says what each field means.

export type Place = [number, number];
export type Values = Record<string, string>;
export type Grab = object | null;

export interface Drag {
  kind: "drag";
  id: number;
  start: Place;
  to: Place;
  knob: boolean;
  zone: number;
  done: boolean;
}

export interface Key {
  kind: "key";
  handle: number;
  key: string;
  shift: boolean;
}

export type Gesture = Drag | Key;

export interface Play {
  held: string[];
  tapped: string[];
  pads: { mapping: string; axes: number[]; buttons: number[] }[];
  calm: boolean;
}

export interface Request {
  figure: string;
  values: Values;
  gestures?: Gesture[];
  grab?: Grab;
  action?: string;
  running?: boolean;
  dt?: number;
  play?: Play | undefined;
  whole?: boolean;
}

export interface HandleFrame {
  at: Place;
  zone: Place[];
  text: string;
  now: number;
  low: number;
  high: number;
}

export interface Words {
  readouts: Record<string, [text: string, label: string]>;
  cells: string[];
  description: string;
}

export interface Frame extends Words {
  values: Values;
  grab: Grab;
  picked: number;
  drawing: string;
  handles: HandleFrame[];
  moving: boolean;
}

/** Turns requests into frames. `ask` resolves to undefined if it has given up and has told the learner why. */
export interface FrameSource {
  python: "pyodide" | "micropython";
  ask(request: Request): Promise<Frame | undefined>;
}
