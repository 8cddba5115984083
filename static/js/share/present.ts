// A figure for a projector: it fills the screen, and its controls can be hidden. static/css/present.css lays it out.

import { find, findAll, setText } from "../dom.ts";
import type { Figure } from "../figure/figure.ts";
import { tr } from "../tr.ts";
import { linkTo } from "./share.ts";

export class Projector {
  readonly #figure: Figure;
  readonly #fullScreen: HTMLElement;
  #asked = false; // the link has present=1, which works without the full screen
  #readingAt = 0;

  constructor(figure: Figure) {
    const { root } = figure;
    const { width, height } = find<SVGSVGElement>(figure.root, ".shape").viewBox.baseVal;
    figure.root.style.setProperty("--aspect", `${height / width}`); // for any screen that is too low for the picture
    this.#figure = figure;
    this.#fullScreen = find(root, "[data-present]");
    this.#fullScreen.addEventListener("click", () => this.#toggle());
    root.addEventListener("fullscreenchange", () => this.#show());
    const bare = find(root, "[data-bare]");
    bare.addEventListener("click", () => {
      setText(bare, root.classList.toggle("bare") ? tr("Show controls") : tr("Hide controls"));
    });
  }

  ask(wanted: boolean): void {
    this.#asked = wanted;
    this.#show();
  }

  #toggle(): void {
    this.#readingAt = document.fullscreenElement ? this.#readingAt : scrollY;
    if (document.fullscreenElement) void document.exitFullscreen();
    else if (document.fullscreenEnabled) void this.#figure.root.requestFullscreen();
    else open(`${linkTo(this.#figure)}&present=1`, "_blank", "noopener"); // an iPhone, or a frame that may not
  }

  #show(): void {
    const { root } = this.#figure;
    const full = document.fullscreenElement === root;
    const on = full || this.#asked;
    setText(this.#fullScreen, full ? tr("Leave full screen") : tr("Full screen"));
    if (on === root.classList.contains("presenting")) return;
    root.style.setProperty("--formulas", `${findAll(root, ".formula").length}`);
    root.classList.toggle("presenting", on);
    document.documentElement.classList.toggle("projected", on);
    find(root, "[data-bare]").hidden = !on;
    if (!on) scrollTo(0, this.#readingAt);
  }
}
