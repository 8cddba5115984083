// A figure for a projector: it fills the screen, and its controls can be hidden. static/css/present.css lays it out.

import { find, findAll, setText } from "../dom.ts";
import type { Figure } from "../figure/figure.ts";
import { tr } from "../tr.ts";
import { linkTo } from "./share.ts";

/** Returns what to call for a link's present=1, which works without the full screen. */
export function setUpProjector(figure: Figure): (wanted: boolean) => void {
  const { root } = figure;
  const [fullScreen, bare] = [find(root, "[data-present]"), find(root, "[data-bare]")];
  const { width, height } = find<SVGSVGElement>(root, ".shape").viewBox.baseVal;
  let asked = false;
  let readingAt = 0;

  function show(wanted: boolean): void {
    asked = wanted;
    const full = document.fullscreenElement === root;
    const on = full || asked;
    setText(fullScreen, full ? tr("Leave full screen") : tr("Full screen"));
    if (on === root.classList.contains("presenting")) return;
    root.style.setProperty("--formulas", `${findAll(root, ".formula").length}`);
    root.classList.toggle("presenting", on);
    document.documentElement.classList.toggle("projected", on);
    bare.hidden = !on;
    if (!on) scrollTo(0, readingAt);
  }

  root.style.setProperty("--aspect", `${height / width}`); // for any screen that is too low for the picture
  root.addEventListener("fullscreenchange", () => show(asked));
  fullScreen.addEventListener("click", () => {
    if (document.fullscreenElement) return document.exitFullscreen();
    readingAt = scrollY;
    if (document.fullscreenEnabled) return root.requestFullscreen();
    open(`${linkTo(figure)}&present=1`, "_blank", "noopener"); // an iPhone, or a frame that may not
  });
  bare.onclick = () => setText(bare, root.classList.toggle("bare") ? tr("Show controls") : tr("Hide controls"));
  return show;
}
