// More, which shows all that a figure in the lesson keeps back at rest. css/more.css lays out both states.
import { find } from "../dom.ts";

/** Does nothing for a figure that shows everything anyway. */
export function showMore(figure: HTMLElement, open: boolean): void {
  const button = figure.querySelector("[data-more]");
  if (!button) return;
  button.ariaExpanded = `${open}`;
  figure.classList.toggle("opened", open);
  figure.classList.toggle("folded", !open);
  const foot = find(figure, ".figure-foot");
  if (open) foot.removeAttribute("hidden");
  else foot.setAttribute("hidden", "until-found"); // so that the browser's Find still searches the code
}

export function setUpMore(figure: HTMLElement): void {
  figure.querySelector("[data-more]")?.addEventListener("click", () => showMore(figure, figure.matches(".folded")));
  figure.addEventListener("beforematch", () => showMore(figure, true));
}
