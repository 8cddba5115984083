// Keeps a figure steady by its words. On a narrow screen it pins the picture over them. See css/spread.css.
import { find, findAll } from "../dom.ts";

const MOST_COVERED = 0.7; // of the room under the bar
const A_REAL_SCROLL = 48; // pixels: more than the page moves by itself when a line wraps anew
const ONE_COLUMN = "screen and ((width < 48rem) or (height < 20rem))";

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
  /** Where the page was when words were pressed. Until it moves, even a picture that is too high to pin shows. */
  #pressedAt: number | undefined;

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
    const pressed = ({ target }: Event) => {
      if (!(target as Element).closest("[data-press]")) return;
      this.#pressedAt = scrollY;
      onChange();
    };
    this.#root.addEventListener("click", pressed, { capture: true });
    addEventListener("scroll", () => {
      if (this.#pressedAt === undefined || Math.abs(this.#pressedAt - scrollY) < A_REAL_SCROLL) return;
      this.#pressedAt = undefined;
      onChange();
    });
    figure.addEventListener("pointerdown", ({ target }) => (target as Element).closest(".figure-body") && this.#hold());
  }

  measure(): Measures | undefined {
    if (!this.#root.offsetHeight || this.#figure.matches(".presenting")) return undefined;
    const picture = find(this.#figure, ".picture").offsetHeight;
    const bodyEnd = find(this.#figure, ".figure-body > :last-child").getBoundingClientRect().bottom;
    const travel = Math.floor(this.#root.getBoundingClientRect().bottom - bodyEnd);
    const fits = picture <= roomUnderBar() * MOST_COVERED && !this.#editorInView();
    return { picture, travel, pinned: fits || this.#pressedAt !== undefined };
  }

  pin({ picture, travel, pinned }: Measures): void {
    this.#root.style.setProperty("--picture", `${picture}px`);
    this.#root.style.setProperty("--travel", `${travel}px`);
    this.#root.classList.toggle("pinned", pinned);
  }

  /** A live number can wrap its sentence anew. That must not move the figure from under a drag. */
  #hold(): void {
    const words = findAll(this.#root, ":scope > .words");
    for (const each of words) each.style.height = `${each.getBoundingClientRect().height}px`;
    const release = () => {
      for (const each of words) each.style.height = "";
    };
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, release, { once: true });
  }

  #editorInView(): boolean {
    return this.#sourceInView && this.#figure.querySelector(".editing[open]") !== null;
  }

  /** A figure beside its words has its own scrollbar, so scroll it to show code that has just been opened. */
  #reveal(source: HTMLElement): void {
    this.#figure.scrollBy(0, source.getBoundingClientRect().bottom - this.#figure.getBoundingClientRect().bottom);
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
