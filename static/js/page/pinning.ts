// On a narrow screen, pins a figure's picture over its words where that leaves room to read. See css/spread.css.
import { find, findAll } from "../dom.ts";

const MOST_COVERED = 0.62; // of the room under the bar
const ONE_COLUMN = "screen and (width < 48rem) and (min-height: 32rem)";

/** In pixels: the picture's height, and how far it may slide down over its words. */
interface Measures {
  picture: number;
  travel: number;
  pinned: boolean;
}

class Spread {
  readonly #root: HTMLElement;
  readonly #figure: HTMLElement;
  #sourceInView = false;

  constructor(figure: HTMLElement, resized: ResizeObserver, onChange: () => void) {
    this.#figure = figure;
    this.#root = figure.parentElement as HTMLElement;
    for (const box of [this.#root, figure]) resized.observe(box);
    new IntersectionObserver((entries) => {
      this.#sourceInView = Boolean(entries.at(-1)?.isIntersecting);
      if (this.#figure.querySelector(".editing[open]")) onChange();
    }).observe(find(figure, "[data-calls] > .listing"));
    for (const source of findAll<HTMLDetailsElement>(figure, "details.source")) {
      source.addEventListener("toggle", () => source.open && this.#reveal(source));
    }
  }

  measure(): Measures | undefined {
    if (!this.#root.offsetHeight || this.#figure.matches(".presenting")) return undefined;
    const picture = find(this.#figure, ".picture").offsetHeight;
    const foot = find(this.#figure, ".figure-foot").getBoundingClientRect().top;
    const travel = Math.floor(this.#root.getBoundingClientRect().bottom - foot);
    return { picture, travel, pinned: picture <= roomUnderBar() * MOST_COVERED && !this.#editorInView() };
  }

  pin({ picture, travel, pinned }: Measures): void {
    this.#root.style.setProperty("--picture", `${picture}px`);
    this.#root.style.setProperty("--travel", `${travel}px`);
    this.#root.classList.toggle("pinned", pinned);
  }

  #editorInView(): boolean {
    return this.#sourceInView && this.#figure.querySelector(".editing[open]") !== null;
  }

  /** A figure beside its words has its own scrollbar, so scroll it to show code that has just been opened. */
  #reveal(source: HTMLElement): void {
    if (!source.matches(".editing")) this.#figure.scrollTo({ top: source.offsetTop - this.#figure.clientHeight / 3 });
  }
}

/** The height that is really visible: an on-screen keyboard or a pinch zoom reduces it. */
function roomUnderBar(): number {
  return (visualViewport?.height ?? innerHeight) - find(document, ".contents").offsetHeight;
}

export function setUpPinning(): void {
  const oneColumn = matchMedia(ONE_COLUMN);
  const resized = new ResizeObserver(update);
  const spreads = findAll(document, ".spread > [data-figure]").map((figure) => new Spread(figure, resized, update));

  /** All are measured before any is changed, so that the page is laid out only once. */
  function update(): void {
    if (!oneColumn.matches) return;
    const measured = spreads.map((spread) => ({ spread, measures: spread.measure() }));
    for (const { spread, measures } of measured) if (measures) spread.pin(measures);
  }
  oneColumn.addEventListener("change", update);
  visualViewport?.addEventListener("resize", update);
}
