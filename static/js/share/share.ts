// Copying: source code, a link to a figure's present state, and its embed code.

import { element, find, findAll, setText } from "../dom.ts";
import type { Figure } from "../figure/figure.ts";
import { site } from "../site.js";
import { plain, tr } from "../tr.ts";
import { caveats } from "./caveats.ts";

export const linkTo = ({ name, controls }: Figure): string =>
  `${site.root}embed/${name}.html?${new URLSearchParams(controls.values)}`;

export function embedCode(src: string, title: string, height: string): string {
  const frame = element("iframe", { src, title: `Hypot: ${plain(title)}`, width: "100%", height });
  frame.setAttribute("loading", "lazy");
  frame.setAttribute("allow", "gamepad; clipboard-write; fullscreen");
  frame.setAttribute("frameborder", "0");
  return frame.outerHTML;
}

/** If the clipboard is refused, as in many frames, or there are `notes` to read, a dialog shows the text selected. */
export async function copy(text: string, button: HTMLElement, notes: string[] = []): Promise<void> {
  const [{ status }] = await Promise.allSettled([navigator.clipboard?.writeText(text) ?? Promise.reject()]);
  const [copied, isEmbed] = [status === "fulfilled", text.startsWith("<iframe")];
  const mark = (on: boolean) => {
    const words = tr("Copied");
    setText(find(document, "#said"), on ? words : "");
    if (on) button.dataset.copied = words;
    else delete button.dataset.copied;
  };
  mark(copied);
  setTimeout(mark, 1600, false);
  if (copied && !notes.length && !isEmbed) return;
  const dialog = find<HTMLDialogElement>(document, "#copy-dialog");
  const box = find<HTMLTextAreaElement>(dialog, "textarea");
  const done = isEmbed ? tr("Copied. Paste it into your page's HTML.") : tr("Copied.");
  const refused = tr("The browser would not copy this for you. It is selected: press Ctrl+C or ⌘C.");
  setText(find(dialog, "p"), copied ? done : refused);
  find(dialog, ".caveats").replaceChildren(...notes.map((note) => element("p", { className: "note" }, note)));
  box.value = text;
  dialog.showModal();
  box.select();
}

export function setUpSharing(figures: Figure[]): void {
  document.addEventListener("click", ({ target }) => {
    const button = (target as Element).closest<HTMLElement>("[data-copy]");
    if (!button) return;
    const listing = button.closest(".listing") as HTMLElement & { editor: { code: string } };
    const shown = listing.querySelector(".chosen") ?? find(listing, "pre");
    return copy(listing.closest(".editing") ? listing.editor.code : shown.textContent, button);
  });
  const dialog = find<HTMLDialogElement>(document, "#copy-dialog");
  find(dialog, "button").addEventListener("click", () => dialog.close());
  for (const figure of figures) {
    const { root } = figure;
    const [link, embed] = findAll(root, "[data-share]");
    const notes = () => caveats(site, Boolean(figure.edited));
    const code = () => embedCode(linkTo(figure), find(root, ".title").textContent ?? "", root.dataset.height ?? "");
    link.addEventListener("click", () => copy(linkTo(figure), link, notes()));
    embed.addEventListener("click", () => copy(code(), embed, notes()));
  }
}
