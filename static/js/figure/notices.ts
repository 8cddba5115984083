// What a figure says about its link, and about a Python that is still loading or has failed.

import { button, type Content, element, find, setText } from "../dom.ts";
import type { Status } from "../start/attempts.ts";
import { asFailure } from "../start/errors.ts";
import { explain, inEnglish, lastLine } from "../start/explain.ts";
import { tr, trNodes } from "../tr.ts";

const STALLED = tr("Python's download has stalled. It goes on by itself if your connection comes back.");

export function noticesOf(root: HTMLElement, onState: (state: "poster" | "failed") => void) {
  return { note, show, fail, crashed, clear: () => say("") };

  function note(problems: string[]): void {
    const notes = problems.map((words) => element("p", {}, words));
    find(root, ".notes").replaceChildren(...notes);
  }

  /** Shows how far Python has loaded, unless the figure is already live on another Python. */
  function show(status: Status, tryAgain: () => void): void {
    if (root.dataset.state === "live") return;
    const again = () => button(tr("Try again"), tryAgain);
    if (status.state === "failed") {
      fail(...explain(status.error), " ", asFailure(status.error).kind === "lasting" ? "" : again());
    } else if (status.state === "stalled") {
      say(tr("Download stalled"), STALLED, " ", again());
    } else {
      const share = status.state === "loading" ? status.share : 1;
      if (root.dataset.state !== "poster") onState("poster");
      const percent = Math.floor(share * 100);
      say(share < 1 ? tr("Loading Python: {percent}%", { percent }) : tr("Starting Python…"));
      find<HTMLProgressElement>(root, "progress").value = share;
    }
  }

  function fail(...message: Content[]): void {
    onState("failed");
    say("", ...message);
  }

  /** The figure's own Python code has raised  */
  function crashed(error: unknown): void {
    console.error(asFailure(error).message);
    const cause = inEnglish(lastLine(error));
    fail(...trNodes("This figure stopped with {error}. The others still work.", { error: cause }));
  }

  function say(status: string, ...failure: Content[]): void {
    setText(find(root, ".status"), status);
    setText(find(root, ".failure"), ...failure);
  }
}
