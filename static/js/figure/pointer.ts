// Turns a pointer's presses and moves into drags. Python decides what a drag means.
import type { Drag, Place } from "./messages.ts";

const SLOP = 0.02; // stage widths that a finger moves sideways before it counts as dragging

export class Pointer {
  readonly #send: (drag: Drag) => void;
  #count = 0;
  /** A finger on empty space or an outline is undecided: it may be about to scroll the page. */
  #held: { pointer: number; drag: Drag; undecided: boolean } | undefined;

  constructor(send: (drag: Drag) => void) {
    this.#send = send;
  }

  get dragging(): boolean {
    return this.#held?.undecided === false;
  }

  /** `mayScroll` is true for a finger on something that lets the page scroll. */
  press(pointer: number, { start, knob, zone }: Pick<Drag, "start" | "knob" | "zone">, mayScroll: boolean): void {
    if (this.dragging) return;
    const drag: Drag = { kind: "drag", id: ++this.#count, start, to: start, knob, zone, done: false };
    this.#held = { pointer, drag, undecided: mayScroll };
    if (this.dragging) this.#send(drag);
  }

  move(pointer: number, to: Place): void {
    const held = this.#held;
    if (held?.pointer !== pointer) return;
    const [x, y] = held.drag.start;
    if (Math.abs(to[0] - x) > Math.max(SLOP, Math.abs(to[1] - y))) held.undecided = false;
    held.drag = { ...held.drag, to };
    if (this.dragging) this.#send(held.drag);
  }

  /** A finger that lifts undecided has tapped. One that is cancelled undecided has scrolled. */
  release(pointer: number, cancelled: boolean): void {
    const held = this.#held;
    if (held?.pointer !== pointer) return;
    this.#held = undefined;
    if (!(held.undecided && cancelled)) this.#send({ ...held.drag, done: true });
  }
}
