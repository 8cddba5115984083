// The teachers' page: its downloads, and its links and embed codes, which need the site's address.

import { find, findAll, onClick, reply, setText } from "../dom.ts";
import { caveats } from "../share/caveats.ts";
import { save } from "../share/save.ts";
import { copy, embedCode } from "../share/share.ts";
import { chainSlides } from "../share/slides.ts";
import { site } from "../site.js";
import { acrossDeploys } from "../start/deploys.ts";
import { importScript } from "../start/download.ts";
import { asFailure } from "../start/errors.ts";
import { tr, trN } from "../tr.ts";
import type * as Zip from "./zip.ts";

const ticked = () => findAll<HTMLInputElement>(document, "input[name=part]:checked");
const counting = () => document.querySelector<HTMLInputElement>("input[name=count]:checked")?.value ?? "code";

function describe(boxes: HTMLInputElement[]): string {
  if (!boxes.length) return tr("Tick at least one part.");
  const total = (kind: string) => boxes.reduce((sum, box) => sum + Number(box.dataset[kind]), 0);
  const exercises = counting() === "practice" ? 0 : total("code");
  const practices = counting() === "code" ? 0 : total("questions");
  const both = tr("The package counts {exercises} in code and {practices} in practice.", { exercises, practices });
  if (exercises && practices) return both;
  if (exercises)
    return trN(["The package counts {count} exercise.", "The package counts {count} exercises."], exercises);
  if (practices)
    return trN(["The package counts {count} practice.", "The package counts {count} practices."], practices);
  return tr("The ticked parts have nothing of that kind to pass, so the package is completed by reading.");
}

async function download(kind: string, say: (words: string) => void): Promise<void> {
  const boxes = kind === "parts" ? ticked() : findAll<HTMLInputElement>(document, "input[name=part]");
  const parts = boxes.map((box) => box.value);
  if (!parts.length) return say(describe([]));
  if (location.protocol === "file:") {
    return say(
      tr("A browser cannot read the site's files from a file:// page. Put this folder on a web server first."),
    );
  }
  const count = kind === "parts" ? counting() : "code";
  const about = kind === "parts" ? `scorm-${parts.join("-").slice(0, 80)}` : kind;
  const name = count === "code" ? `hypot-${about}` : `hypot-${about}-${count}`;
  say(tr("Putting it together…"));
  try {
    const { makeZip } = await acrossDeploys(() => importScript<typeof Zip>(`${site.app}zip.js`));
    const top = new URL(find(document, "main").dataset.top ?? "", site.root).href;
    const zip = await makeZip(top, site.root.slice(top.length), kind === "site" ? undefined : { parts, count });
    say(tr("{file} is in your downloads.", { file: save(zip, "application/zip", name, "zip") }));
  } catch (error) {
    say([tr("Nothing was downloaded."), asFailure(error).message].join(" "));
  }
}

/** The link follows the same ticks as a package. */
function offerAssignment(): void {
  const field = find<HTMLInputElement>(document, "[name=assignment-link]");
  const section = field.closest("section") as HTMLElement;
  const follow = () => {
    const parts = ticked().map((box) => box.value);
    field.value = parts.length ? `${site.root}index.html?parts=${parts.join(",")}&count=${counting()}` : "";
  };
  section.addEventListener("change", follow);
  addEventListener("pageshow", () => setTimeout(follow)); // after Back, once the browser has put the ticks back
  field.addEventListener("focus", () => field.select());
  const button = find(section, "[data-assign]");
  button.addEventListener("click", () => {
    if (field.value) void copy(field.value, button, caveats(site, false));
    else reply(find(section, ".outcome"), describe([]));
  });
}

export function setUpTeachers(): void {
  offerAssignment();
  chainSlides();
  onClick(document, "[data-embed]", (button) => {
    const { embed, title = "", height = "" } = button.dataset;
    void copy(embedCode(site.root + embed, title, height), button, caveats(site, false));
  });
  for (const button of findAll(document, "[data-download]")) {
    const section = button.closest("section") as HTMLElement;
    const outcome = find(section, ".outcome");
    section.addEventListener("change", () => setText(outcome, describe(ticked())));
    button.addEventListener("click", async () => {
      if (button.ariaDisabled) return;
      button.ariaDisabled = "true";
      await download(button.dataset.download ?? "", (words) => reply(outcome, words));
      button.ariaDisabled = null;
    });
  }
  // The previews are sized as Canvas sizes them.
  addEventListener("message", ({ source, data }) => {
    const frame = findAll<HTMLIFrameElement>(document, "iframe").find((frame) => frame.contentWindow === source);
    const message = frame && JSON.parse(data);
    if (frame && message.subject === "lti.frameResize") frame.height = message.height;
  });
}
