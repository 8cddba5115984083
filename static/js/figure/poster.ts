// The build's still picture, which shows until a figure is live, and in print. It is of the default values.
import type { Controls } from "./controls.ts";
import type { Words } from "./messages.ts";
import type { Readouts } from "./readouts.ts";

/** Puts the poster in the place of the live picture. For other values than its own it is dimmed, and its numbers go. */
export function showPoster(root: HTMLElement, readouts: Readouts, { atDefaults }: Controls, state = "poster"): void {
  root.dataset.state = state;
  delete root.dataset.python;
  root.toggleAttribute("data-stale", !atDefaults);
  readouts.show(atDefaults ? readouts.poster : { readouts: {}, cells: [], description: "" });
}

/** A live figure prints its poster where that is true: it is sharper, and shows where an animation will end. */
export function setUpPrint(root: HTMLElement, readouts: Readouts, controls: Controls, live: () => Words): void {
  function change(printing: boolean): void {
    const { state, keys, edited } = root.dataset;
    if (state !== "live") return;
    const posterIsTrue = controls.atDefaults && !keys && !edited && root.querySelector(".poster > svg") !== null;
    root.classList.toggle("prints-poster", posterIsTrue);
    readouts.show(printing && posterIsTrue ? readouts.poster : live());
  }
  matchMedia("print").addEventListener("change", ({ matches }) => change(matches));
  addEventListener("beforeprint", () => change(true));
  addEventListener("afterprint", () => change(false));
}
