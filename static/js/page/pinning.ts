// On a narrow screen, pins a figure's picture over its words where that leaves room to read. See css/spread.css.
import { find, findAll } from "../find.ts";

const MOST_COVERED = 0.62; // of the room under the bar

class Spread {
  readonly #root: HTMLElement;
  readonly #figure: HTMLElement;
  #sourceInView = false;

  constructor(figure: HTMLElement) {
    this.#figure = figure;
    this.#root = figure.parentElement as HTMLElement;
    const resized = new ResizeObserver(() => this.update());
    for (const box of [this.#root, figure]) resized.observe(box);
    new IntersectionObserver((entries) => {
      this.#sourceInView = Boolean(entries.at(-1)?.isIntersecting);
      this.update();
    }).observe(find(figure, "[data-calls] > .listing"));
    for (const source of findAll<HTMLDetailsElement>(figure, "details.source")) {
      source.addEventListener("toggle", () => source.open && this.#reveal(source));
    }
  }

  update(): void {
    const root = this.#root;
    if (!root.offsetHeight || this.#figure.matches(".presenting")) return;
    const picture = find(this.#figure, ".picture").offsetHeight;
    const foot = find(this.#figure, ".figure-foot").getBoundingClientRect().top;
    root.style.setProperty("--picture", `${picture}px`);
    root.style.setProperty("--travel", `${Math.floor(root.getBoundingClientRect().bottom - foot)}px`);
    root.classList.toggle("pinned", picture <= roomUnderBar() * MOST_COVERED && !this.#editorInView());
  }

  #editorInView(): boolean {
    return this.#sourceInView && this.#figure.querySelector(".editing[open]") !== null;
  }

  /** A figure beside its words scrolls by itself, and code that opens would be under its lower edge. */
  #reveal(source: HTMLElement): void {
    if (!source.matches(".editing")) this.#figure.scrollTo({ top: source.offsetTop - this.#figure.clientHeight / 3 });
  }
}

/** An on-screen keyboard leaves less, and so does a pinch. */
function roomUnderBar(): number {
  return (visualViewport?.height ?? innerHeight) - find(document, ".contents").offsetHeight;
}

export function setUpPinning(): void {
  const spreads = findAll(document, ".spread > [data-figure]").map((figure) => new Spread(figure));
  visualViewport?.addEventListener("resize", () => {
    for (const spread of spreads) spread.update();
  });
}
