// The one call between the page and Python. A request holds all that a drag has done, so any Python can answer the next.
// Places are in stage widths from the stage's top left corner, with y pointing down. Values are texts, as in a URL.

export type Place = [number, number];
export type Values = Record<string, string>;
export type Grab = object | null;

export interface Drag {
  kind: "drag";
  id: number; // the same from press to release
  start: Place;
  to: Place;
  knob: boolean; // it began on a handle's knob
  zone: number; // the handle in whose zone it began, or -1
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
  held: string[]; // keys, by their `code`
  tapped: string[]; // pressed since the last request, even if already let go
  pads: { mapping: string; axes: number[]; buttons: number[] }[]; // `buttons` are those that are down
  calm: boolean; // the learner prefers reduced motion
}

export interface Request {
  figure: string;
  values: Values;
  gestures?: Gesture[]; // since the last frame, oldest first
  grab?: Grab; // a drag that is under way, as the last frame gave it
  action?: string;
  running?: boolean; // time passes: the figure is in view and, if it is a game, has the focus
  dt?: number; // seconds since the last request, or 0 if time was not passing then
  play?: Play | undefined;
  whole?: boolean; // a sweep at its end
}

export interface HandleFrame {
  at: Place;
  zone: Place[]; // a polygon in which it can also be grabbed, filled even-odd
  text: string; // for a screen reader, as is the rest
  now: number;
  low: number;
  high: number;
}

export interface Words {
  readouts: Record<string, [text: string, label: string]>;
  cells: string[]; // those of every table, row by row
  description: string;
}

export interface Frame extends Words {
  values: Values;
  grab: Grab;
  picked: number; // the handle that a drag has just picked up, or -1
  drawing: string; // see hypot/drawing
  handles: HandleFrame[];
  moving: boolean; // it wants another request on the next animation frame
}

/** Turns requests into frames. `ask` resolves to undefined if it has given up and has told the learner why. */
export interface FrameSource {
  python: "pyodide" | "micropython";
  ask(request: Request): Promise<Frame | undefined>;
}
