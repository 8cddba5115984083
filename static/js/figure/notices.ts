// What a figure says about its link, and about a Python that is not there yet.
import { element, setText } from "../dom.js";
import { find } from "../find.ts";
import type { Status } from "../start/attempts.ts";
import { asFailure } from "../start/download.ts";
import { explain } from "../start/explain.ts";
import type { BadParameter } from "./controls.ts";

const STALLED = "Python's download has stalled. It goes on by itself if your connection comes back.";

export class Notices {
  readonly #root: HTMLElement;
  readonly #onState: (state: "poster" | "failed") => void;

  constructor(root: HTMLElement, onState: (state: "poster" | "failed") => void) {
    this.#root = root;
    this.#onState = onState;
  }

  note(problems: BadParameter[]): void {
    const notes = problems.map(([name, takes, instead]) =>
      element(
        "p",
        {},
        `The link's value for ${name} cannot be used: ${name} takes ${takes}. Showing ${instead} instead.`,
      ),
    );
    find(this.#root, ".notes").replaceChildren(...notes);
  }

  /** Shows how far Python has loaded, unless the figure is already live on another Python. */
  show(status: Status, tryAgain: () => void): void {
    if (this.#root.dataset.state === "live") return;
    const button = () => element("button", { type: "button", onclick: tryAgain }, "Try again");
    if (status.state === "failed") {
      this.fail(...explain(status.error), " ", asFailure(status.error).lasting ? "" : button());
    } else if (status.state === "stalled") {
      this.#say("Download stalled", STALLED, " ", button());
    } else {
      const share = status.state === "loading" ? status.share : 1;
      if (this.#root.dataset.state !== "poster") this.#onState("poster");
      this.#say(share < 1 ? `Loading Python: ${Math.floor(share * 100)}%` : "Starting Python…");
      find<HTMLProgressElement>(this.#root, "progress").value = share;
    }
  }

  fail(...message: (string | Node)[]): void {
    this.#onState("failed");
    this.#say("", ...message);
  }

  clear(): void {
    this.#say("");
  }

  #say(status: string, ...failure: (string | Node)[]): void {
    setText(find(this.#root, ".status"), status);
    const said = find(this.#root, ".failure");
    if (failure.length || said.firstChild) said.replaceChildren(...failure);
  }
}
