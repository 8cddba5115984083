// Copying: source code, a link to a figure's present state, and its embed code.
import { element } from "./dom.js";
import { site } from "./site.js";

export function embedCode(url, title, height) {
  const frame = element("iframe", { src: url, title: `Hypot: ${title}`, width: "100%", height });
  frame.setAttribute("loading", "lazy");
  frame.setAttribute("allow", "gamepad; clipboard-write");
  frame.setAttribute("frameborder", "0");
  return frame.outerHTML;
}

// Where the clipboard is refused, as in many frames, the text is offered selected instead.
export async function copy(text, button, alwaysShow = false) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = false;
  }
  const said = document.querySelector("#said");
  said.textContent = copied ? "Copied" : "";
  button.toggleAttribute("data-copied", copied);
  setTimeout(() => (button.removeAttribute("data-copied"), (said.textContent = "")), 1600);
  if (copied && !alwaysShow) return;
  const dialog = document.querySelector("#copy-dialog");
  const box = dialog.querySelector("textarea");
  dialog.querySelector("p").textContent = copied
    ? "Copied. Paste it into your page's HTML."
    : "The browser would not copy this for you. It is selected: press Ctrl+C or ⌘C.";
  box.value = text;
  dialog.showModal();
  box.select();
}

export function setUpSharing(surfaces) {
  for (const button of document.querySelectorAll("[data-copy]")) {
    const listing = button.closest(".listing");
    button.addEventListener("click", () => copy(listing.closest(".editing") ? listing.editor.code : listing.querySelector("code").textContent, button));
  }
  document.querySelector("#copy-dialog button").addEventListener("click", ({ target }) => target.closest("dialog").close());
  for (const { root, name, controls } of surfaces) {
    const link = () => `${site.root}embed/${name}.html?${new URLSearchParams(controls.values)}`;
    const [linkButton, embedButton] = root.querySelectorAll("[data-share]");
    const title = root.querySelector(".title").textContent;
    linkButton.addEventListener("click", () => copy(link(), linkButton));
    embedButton.addEventListener("click", () => copy(embedCode(link(), title, root.dataset.height), embedButton, true));
  }
}
