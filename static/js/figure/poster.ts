// The still picture, which shows until a figure is live, and in print. A poster never lies.
import { find } from "../dom.ts";
import type { Readouts } from "./readouts.ts";

export class Poster {
  readonly #root: HTMLElement;
  readonly #holder: HTMLElement;
  readonly #readouts: Readouts;
  readonly #built: Element[];
  #svg = "";

  constructor(root: HTMLElement, readouts: Readouts) {
    this.#root = root;
    this.#readouts = readouts;
    this.#holder = find(root, ".poster");
    this.#built = [...this.#holder.children];
  }

  /** The build's picture shows the defaults. For anything else it is dimmed, and its numbers go. */
  showBuilt(truthful: boolean): void {
    this.#root.toggleAttribute("data-stale", !truthful);
    this.#holder.replaceChildren(...this.#built);
    if (truthful) this.#readouts.show(this.#readouts.poster);
    else this.#readouts.blank();
  }

  /** The live picture as SVG, or nothing while the figure moves, when the canvas is printed instead. */
  keep(svg: string): void {
    this.#svg = svg;
  }

  /** Python cannot be asked once printing has begun. `built` is for a sweep that has yet to reach what it shows. */
  print(built: boolean): void {
    if (built) this.showBuilt(true);
    else this.#holder.innerHTML = this.#svg; // made and escaped by hypot.drawing.svg
  }
}
