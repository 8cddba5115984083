// The words in the prose that work a figure. hypot/build/rendering/presses.py says what each does.
import { find, findAll } from "../dom.ts";
import type { Figure } from "./figure.ts";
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

export function setUpPresses(figures: Figure[]): void {
  const named = new Map<string | undefined, Figure>(figures.map((figure) => [figure.name, figure]));
  const showBug = () => {
    const { shows, does = "{}" } = document.getElementById(location.hash.slice(1))?.dataset ?? {};
    named.get(shows)?.press(JSON.parse(does));
  };
  addEventListener("hashchange", showBug);
  showBug();
  for (const button of findAll<HTMLButtonElement>(document, "[data-press]")) {
    const figure = named.get(button.dataset.press);
    if (!figure) continue;
    button.disabled = false;
    button.addEventListener("click", () => {
      figure.press(JSON.parse(button.dataset.does ?? "{}"));
      // A picture stays by its words, but may be cut off at their first or last lines.
      const picture = find(figure.root, ".picture");
      if (!inView(picture)) picture.scrollIntoView({ block: "nearest" });
    });
  }
}
