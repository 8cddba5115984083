// The words in the prose that work a figure. hypot/build/rendering/presses.py says what each does.
import { find, findAll } from "../dom.ts";
import type { Values } from "./messages.ts";

export interface Press {
  set?: Values;
  swap?: [string, string];
  action?: string;
  play?: string;
}

function mostlyInView(picture: HTMLElement): boolean {
  const { top, bottom, height } = picture.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0) > Math.min(height, innerHeight) / 2;
}

export function onWordsPressed(root: HTMLElement, figure: string, pressed: (press: Press) => void): void {
  for (const button of findAll<HTMLButtonElement>(document, `[data-press="${figure}"]`)) {
    button.disabled = false;
    button.addEventListener("click", () => {
      pressed(JSON.parse(button.dataset.does ?? "{}"));
      // Where there is no room to pin the picture, the words would otherwise seem to do nothing.
      const picture = find(root, ".stage");
      if (!mostlyInView(picture)) picture.scrollIntoView({ block: "nearest" });
    });
  }
}
