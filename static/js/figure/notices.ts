// What a figure says about its link, and about a Python that is still loading or has failed.

import { button, type Content, element, find, setText } from "../dom.ts";
import type { Status } from "../start/attempts.ts";
import { asFailure } from "../start/errors.ts";
import { explain, inEnglish, lastLine } from "../start/explain.ts";
import { tr, trNodes } from "../tr.ts";

const STALLED = tr("Python's download has stalled. It goes on by itself if your connection comes back.");

export class Notices {
  readonly #root: HTMLElement;
  readonly #onState: (state: "poster" | "failed") => void;

  constructor(root: HTMLElement, onState: (state: "poster" | "failed") => void) {
    this.#root = root;
    this.#onState = onState;
  }

  note(problems: string[]): void {
    const notes = problems.map((words) => element("p", {}, words));
    find(this.#root, ".notes").replaceChildren(...notes);
  }

  /** Shows how far Python has loaded, unless the figure is already live on another Python. */
  show(status: Status, tryAgain: () => void): void {
    if (this.#root.dataset.state === "live") return;
    const again = () => button(tr("Try again"), tryAgain);
    if (status.state === "failed") {
      this.fail(...explain(status.error), " ", asFailure(status.error).kind === "lasting" ? "" : again());
    } else if (status.state === "stalled") {
      this.#say(tr("Download stalled"), STALLED, " ", again());
    } else {
      const share = status.state === "loading" ? status.share : 1;
      if (this.#root.dataset.state !== "poster") this.#onState("poster");
      const percent = Math.floor(share * 100);
      this.#say(share < 1 ? tr("Loading Python: {percent}%", { percent }) : tr("Starting Python…"));
      find<HTMLProgressElement>(this.#root, "progress").value = share;
    }
  }

  fail(...message: Content[]): void {
    this.#onState("failed");
    this.#say("", ...message);
  }

  /** The figure's own Python code has raised this. */
  crashed(error: unknown): void {
    console.error(asFailure(error).message);
    const cause = inEnglish(lastLine(error));
    this.fail(...trNodes("This figure stopped with {error}. The others still work.", { error: cause }));
  }

  clear(): void {
    this.#say("");
  }

  #say(status: string, ...failure: Content[]): void {
    setText(find(this.#root, ".status"), status);
    setText(find(this.#root, ".failure"), ...failure);
  }
}
