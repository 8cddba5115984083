// Reads a game's keys and gamepads, and leaves their meaning to Python. It listens only while the game has the focus.
import { attempt } from "../attempt.ts";
import type { Play } from "./messages.ts";

function gamepads(): Play["pads"] {
  const pads = attempt(() => navigator.getGamepads()) ?? []; // a host's frame may forbid them
  return pads
    .filter((pad) => pad !== null)
    .map(({ mapping, axes, buttons }) => ({
      mapping,
      axes: [...axes],
      buttons: buttons.flatMap((button, index) => (button.pressed ? [index] : [])),
    }));
}

export class Game {
  readonly #body: HTMLElement;
  readonly #held = new Set<string>();
  readonly #tapped = new Set<string>();
  readonly #calm = matchMedia("(prefers-reduced-motion: reduce)");

  /** `keys` are those that steer, and then the one that fires. `takeFocus` puts the focus on the game itself. */
  constructor(body: HTMLElement, keys: string[], wake: () => void, takeFocus: () => void, isVisible: () => boolean) {
    this.#body = body;
    const steering = keys.slice(0, -1);
    body.addEventListener("keydown", (event) => {
      const { code } = event;
      const target = event.target as HTMLElement;
      // A shortcut can swallow the key-up of whatever is held.
      if (event.altKey || event.ctrlKey || event.metaKey) return this.#held.clear();
      if (target.matches("select, input:not([type=checkbox])")) return;
      if (!(target.matches("[data-handle]") ? keys : steering).includes(code)) return;
      event.preventDefault();
      takeFocus(); // from a switch, which Space would flip
      if (this.#held.has(code)) return;
      this.#held.add(code);
      this.#tapped.add(code);
      wake();
    });
    body.addEventListener("keyup", ({ code }) => this.#held.delete(code) && wake());
    body.addEventListener("focusin", wake);
    body.addEventListener("focusout", ({ relatedTarget }) => {
      if (body.contains(relatedTarget as Node | null)) return;
      this.#held.clear();
      this.#tapped.clear();
      wake();
    });
    this.#calm.addEventListener("change", wake);
    addEventListener("gamepadconnected", () => {
      if (isVisible() && document.activeElement === document.body) takeFocus();
      wake();
    });
  }

  get focused(): boolean {
    return this.#body.matches(":focus-within");
  }

  read(running: boolean): Play {
    const tapped = [...this.#tapped];
    this.#tapped.clear();
    return { held: [...this.#held], tapped, pads: running ? gamepads() : [], calm: this.#calm.matches };
  }
}

/** A touch presses the button as it lifts, because a second finger on the screen makes no click event. */
export function onPress(button: HTMLElement, pressed: (byPointer: boolean) => void): void {
  button.addEventListener("click", ({ detail }) => pressed(detail > 0));
  button.addEventListener("pointerup", ({ pointerType }) => pointerType === "touch" && pressed(true));
  button.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
}
