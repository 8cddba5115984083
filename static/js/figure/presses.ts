// The words in the prose that work a figure. hypot/build/rendering/presses.py says what each does.
import { find, findAll } from "../dom.ts";
import type { Values } from "./messages.ts";

export interface Press {
  set?: Values;
  swap?: [string, string];
  action?: string;
  play?: string;
}

function inView(picture: HTMLElement): boolean {
  const { top, bottom, height } = picture.getBoundingClientRect();
  const covered = document.querySelector(".contents")?.getBoundingClientRect().bottom ?? 0;
  return Math.min(bottom, innerHeight) - Math.max(top, covered, 0) > 0.97 * Math.min(height, innerHeight - covered);
}

export function onWordsPressed(root: HTMLElement, figure: string, pressed: (press: Press) => void): void {
  const showBug = () => {
    const cure = document.getElementById(location.hash.slice(1))?.dataset;
    if (cure?.shows === figure) pressed(JSON.parse(cure.does ?? "{}"));
  };
  addEventListener("hashchange", showBug);
  queueMicrotask(showBug); // once the figure is set up
  for (const button of findAll<HTMLButtonElement>(document, `[data-press="${figure}"]`)) {
    button.disabled = false;
    button.addEventListener("click", () => {
      pressed(JSON.parse(button.dataset.does ?? "{}"));
      // A picture stays by its words, but may be cut off at their first or last lines.
      const picture = find(root, ".picture");
      if (!inView(picture)) picture.scrollIntoView({ block: "nearest" });
    });
  }
}
