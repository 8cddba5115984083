// The still picture, which shows until a figure is live, and in print. It never passes for values that it is not of.
import { find } from "../dom.ts";
import type { Controls } from "./controls.ts";
import type { Frame } from "./messages.ts";
import type { Readouts } from "./readouts.ts";

export class Poster {
  /** There has been input since the last frame. */
  outdated = false;
  readonly #root: HTMLElement;
  readonly #holder: HTMLElement;
  readonly #readouts: Readouts;
  readonly #controls: Controls;
  readonly #built: Element[];
  #frame: Frame | undefined;
  /** The last frame's picture. There is none while the figure moves, and the canvas is then printed instead. */
  #svg = "";

  constructor(root: HTMLElement, readouts: Readouts, controls: Controls) {
    this.#root = root;
    this.#readouts = readouts;
    this.#controls = controls;
    this.#holder = find(root, ".poster");
    this.#built = [...this.#holder.children];
    const printing = matchMedia("print");
    printing.addEventListener("change", () => this.#print(printing.matches));
    addEventListener("beforeprint", () => this.#print(true));
    addEventListener("afterprint", () => this.#print(false));
  }

  /** Puts the poster in the place of the live picture. */
  show(state = "poster"): void {
    this.#root.dataset.state = state;
    delete this.#root.dataset.python;
    this.#showBuilt();
  }

  /** Keeps the frame for print, since Python cannot be asked once printing has begun. Says whether it has an SVG. */
  keep(frame: Frame): boolean {
    if (frame.poster || frame.drawing !== this.#frame?.drawing) this.#svg = frame.poster;
    this.#frame = frame;
    this.outdated = false;
    return Boolean(this.#svg);
  }

  /** The build's picture shows the defaults. For any other values it is dimmed, and its numbers go. */
  #showBuilt(): void {
    const { atDefaults } = this.#controls;
    this.#root.toggleAttribute("data-stale", !atDefaults);
    this.#holder.replaceChildren(...this.#built);
    this.#readouts.show(atDefaults ? this.#readouts.poster : { readouts: {}, cells: [], description: "" });
  }

  /** An animation that is under way prints the build's picture, which shows where it will end. */
  #print(printing: boolean): void {
    const { state, keys, edited } = this.#root.dataset;
    if (!this.#frame || state !== "live") return;
    if (!printing) this.#readouts.show(this.#frame);
    else if (this.#frame.moving && !keys && !edited && this.#controls.atDefaults) this.#showBuilt();
    else this.#holder.innerHTML = this.outdated ? "" : this.#svg; // made and escaped by hypot.drawing.svg
  }
}
