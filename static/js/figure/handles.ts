// The elements over the canvas that can be grabbed and focused. They alone refuse touch scrolling.
import { findAll } from "../dom.ts";
import type { Gesture, HandleFrame, Place } from "./messages.ts";
import { Pointer } from "./pointer.ts";

const KEYS = /^(Arrow\w+|Page\w+|Home|End)$/;

const lengths = ([x, y]: Place) => `${x * 100}cqw ${y * 100}cqw`;

export class Handles {
  readonly #stage: HTMLElement;
  readonly #knobs: HTMLElement[];
  readonly #zones: Map<number, HTMLElement>;
  readonly #pointer: Pointer;

  /** A game's keys are not sent as gestures: it reads which are held. */
  constructor(stage: HTMLElement, game: boolean, send: (gesture: Gesture) => void) {
    this.#stage = stage;
    this.#knobs = findAll(stage, "[data-handle]");
    this.#zones = new Map(findAll(stage, "[data-zone]").map((zone) => [Number(zone.dataset.zone), zone]));
    this.#pointer = new Pointer((drag) => {
      stage.classList.toggle("dragging", !drag.done);
      send(drag);
    });
    if (!this.#knobs.length) return;
    stage.addEventListener("pointerdown", (event) => this.#press(event, game));
    stage.addEventListener("pointermove", (event) => this.#pointer.move(event.pointerId, this.#locate(event)));
    stage.addEventListener("pointerup", ({ pointerId }) => this.#pointer.release(pointerId, false));
    stage.addEventListener("pointercancel", ({ pointerId }) => this.#pointer.release(pointerId, true));
    stage.addEventListener("lostpointercapture", ({ pointerId, target }) => {
      if (target === stage) this.#pointer.release(pointerId, true); // otherwise a touch is only handing its capture over to the stage
    });
    stage.addEventListener("touchmove", (event) => this.#preventFling(event), { passive: false });
    // The browser would scroll only the handle into view, and a game takes the arrow keys, so show the whole stage.
    stage.addEventListener("keyup", ({ key }) => key === "Tab" && stage.scrollIntoView({ block: "nearest" }));
    if (game) stage.addEventListener("click", () => this.focus(0));
    else stage.addEventListener("keydown", (event) => this.#key(event, send));
  }

  get dragging(): boolean {
    return this.#pointer.dragging;
  }

  focus(index: number): void {
    this.#knobs[index]?.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
  }

  /** Focuses the handle that Python says was picked up, unless the learner has moved on to something else meanwhile. */
  focusPicked(index: number): void {
    const focused = document.activeElement;
    if (this.#stage.contains(focused) || focused?.contains(this.#stage)) this.focus(index);
  }

  place(handles: HandleFrame[]): void {
    handles.forEach(({ at, zone }, index) => {
      this.#knobs[index]?.style.setProperty("translate", lengths(at));
      this.#zones.get(index)?.style.setProperty("clip-path", `polygon(evenodd, ${zone.map(lengths).join(",")})`);
    });
  }

  describe(handles: HandleFrame[]): void {
    handles.forEach(({ text, now, low, high }, index) => {
      const knob = this.#knobs[index];
      if (!knob || knob.ariaValueText === text) return;
      Object.assign(knob, { ariaValueText: text, ariaValueMin: low, ariaValueMax: high, ariaValueNow: now });
    });
  }

  /** The box is measured each time, so scaled parents and scrolling do no harm. */
  #locate({ clientX, clientY }: PointerEvent): Place {
    const { left, top, width } = this.#stage.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / width];
  }

  #press(event: PointerEvent, game: boolean): void {
    if (event.button !== 0 || this.dragging || !this.#stage.closest("[data-state=live]")) return;
    const { handle, zone } = (event.target as HTMLElement).dataset;
    const where = { start: this.#locate(event), knob: handle !== undefined, zone: Number(zone ?? -1) };
    const scrolls = event.pointerType === "touch" && getComputedStyle(event.target as Element).touchAction !== "none";
    this.#pointer.press(event.pointerId, where, scrolls);
    if (!this.dragging) return;
    event.preventDefault();
    this.#stage.setPointerCapture(event.pointerId);
    if (game || handle !== undefined) this.focus(Number(handle ?? 0));
    else if (!this.#stage.contains(document.activeElement)) (document.activeElement as HTMLElement | null)?.blur();
  }

  /**
   * Chromium takes a quick drag for a fling even where nothing may scroll, and the next tap then only stops the fling.
   * Two fingers are left to the browser: they may be zooming.
   */
  #preventFling(event: TouchEvent): void {
    if (this.dragging && event.touches.length === 1) event.preventDefault();
  }

  #key(event: KeyboardEvent, send: (gesture: Gesture) => void): void {
    const handle = this.#knobs.indexOf(event.target as HTMLElement);
    if (handle < 0 || !KEYS.test(event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    send({ kind: "key", handle, key: event.key, shift: event.shiftKey });
  }
}
