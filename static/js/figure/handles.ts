// The elements over the canvas that can be grabbed and focused. They alone refuse touch scrolling.
import { findAll } from "../dom.ts";
import type { Gesture, HandleFrame, Place } from "./messages.ts";
import { Pointer } from "./pointer.ts";

const KEYS = /^(Arrow\w+|Page\w+|Home|End)$/;

const lengths = ([x, y]: Place) => `${x * 100}cqw ${y * 100}cqw`;

/** A game's keys are not sent as gestures: it reads which are held. */
export function handlesOf(stage: HTMLElement, game: boolean, send: (gesture: Gesture) => void) {
  const knobs = findAll(stage, "[data-handle]");
  const zones = new Map(findAll(stage, "[data-zone]").map((zone) => [Number(zone.dataset.zone), zone]));
  const pointer = new Pointer((drag) => {
    stage.classList.toggle("dragging", !drag.done);
    send(drag);
  });
  if (knobs.length) listen();
  return { pointer, focus, focusPicked, place, describe };

  function listen(): void {
    stage.addEventListener("pointerdown", press);
    stage.addEventListener("pointermove", (event) => pointer.move(event.pointerId, locate(event)));
    stage.addEventListener("pointerup", ({ pointerId }) => pointer.release(pointerId, false));
    stage.addEventListener("pointercancel", ({ pointerId }) => pointer.release(pointerId, true));
    stage.addEventListener("lostpointercapture", ({ pointerId, target }) => {
      if (target === stage) pointer.release(pointerId, true); // otherwise a touch is only handing its capture over to the stage
    });
    stage.addEventListener("touchmove", preventFling, { passive: false });
    // The browser would scroll only the handle into view, and a game takes the arrow keys, so show the whole stage.
    stage.addEventListener("keyup", ({ key }) => key === "Tab" && stage.scrollIntoView({ block: "nearest" }));
    if (game) stage.addEventListener("click", () => focus(0));
    else stage.addEventListener("keydown", sendKey);
  }

  function focus(index: number): void {
    knobs[index]?.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
  }

  /** Focuses the handle that Python says was picked up, unless the learner has moved on to something else meanwhile. */
  function focusPicked(index: number): void {
    const focused = document.activeElement;
    if (stage.contains(focused) || focused?.contains(stage)) focus(index);
  }

  function place(handles: HandleFrame[]): void {
    handles.forEach(({ at, zone }, index) => {
      knobs[index]?.style.setProperty("translate", lengths(at));
      zones.get(index)?.style.setProperty("clip-path", `polygon(evenodd, ${zone.map(lengths).join(",")})`);
    });
  }

  function describe(handles: HandleFrame[]): void {
    handles.forEach(({ text, now, low, high }, index) => {
      const knob = knobs[index];
      if (!knob || knob.ariaValueText === text) return;
      Object.assign(knob, { ariaValueText: text, ariaValueMin: low, ariaValueMax: high, ariaValueNow: now });
    });
  }

  /** The box is measured each time, so scaled parents and scrolling do no harm. */
  function locate({ clientX, clientY }: PointerEvent): Place {
    const { left, top, width } = stage.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / width];
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0 || pointer.dragging || !stage.closest("[data-state=live]")) return;
    const { handle, zone } = (event.target as HTMLElement).dataset;
    const where = { start: locate(event), knob: handle !== undefined, zone: Number(zone ?? -1) };
    const scrolls = event.pointerType === "touch" && getComputedStyle(event.target as Element).touchAction !== "none";
    pointer.press(event.pointerId, where, scrolls);
    if (!pointer.dragging) return;
    event.preventDefault();
    stage.setPointerCapture(event.pointerId);
    if (game || handle !== undefined) focus(Number(handle ?? 0));
    else if (!stage.contains(document.activeElement)) (document.activeElement as HTMLElement | null)?.blur();
  }

  /**
   * Chromium takes a quick drag for a fling even where nothing may scroll, and the next tap then only stops the fling.
   * Two fingers are left to the browser: they may be zooming.
   */
  function preventFling(event: TouchEvent): void {
    if (pointer.dragging && event.touches.length === 1) event.preventDefault();
  }

  function sendKey(event: KeyboardEvent): void {
    const handle = knobs.indexOf(event.target as HTMLElement);
    if (handle < 0 || !KEYS.test(event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    send({ kind: "key", handle, key: event.key, shift: event.shiftKey });
  }
}
