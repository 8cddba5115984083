// Keeps a figure steady by its words. On a narrow screen it pins the picture over them. See css/spread.css.
import { find, findAll } from "../dom.ts";

const MOST_COVERED = 0.7; // of the room under the bar
const A_REAL_SCROLL = 48; // pixels: more than the page moves by itself when a line wraps anew
const ONE_COLUMN = "screen and ((width < 48rem) or (height < 20rem))";

/** The height that is really visible: an on-screen keyboard or a pinch zoom reduces it. */
const roomUnderBar = () => (visualViewport?.height ?? innerHeight) - find(document, ".contents").offsetHeight;

/** A live number can wrap its sentence anew. That must not move the figure from under a drag. */
function holdWords(spread: HTMLElement): void {
  for (const words of findAll(spread, ":scope > .words")) {
    words.style.height = `${words.getBoundingClientRect().height}px`;
    const release = () => words.style.removeProperty("height");
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, release, { once: true });
  }
}

/** Returns a function that measures the spread, and in turn returns one that pins or frees its picture. */
function watchSpread(figure: HTMLElement, onChange: () => void): () => (() => void) | undefined {
  const spread = figure.parentElement as HTMLElement;
  let sourceInView = false;
  let pressedAt: number | undefined; // until the page moves from there, even a picture that is too high to pin shows

  new IntersectionObserver((entries) => {
    sourceInView = Boolean(entries.at(-1)?.isIntersecting);
    if (figure.querySelector(".editing[open]")) onChange();
  }).observe(find(figure, "[data-calls] > .listing"));
  // A figure beside its words has its own scrollbar, so scroll it to show code that has just been opened.
  for (const source of findAll<HTMLDetailsElement>(figure, "details.source")) {
    const hidden = () => source.getBoundingClientRect().bottom - figure.getBoundingClientRect().bottom;
    source.addEventListener("toggle", () => source.open && figure.scrollBy(0, hidden()));
  }
  const notePress = (at: number | undefined) => {
    pressedAt = at;
    onChange();
  };
  const isPress = ({ target }: Event) => (target as Element).closest("[data-press]");
  spread.addEventListener("click", (event) => isPress(event) && notePress(scrollY), { capture: true });
  addEventListener("scroll", () => Math.abs((pressedAt ?? scrollY) - scrollY) >= A_REAL_SCROLL && notePress(undefined));
  find(figure, ".figure-body").addEventListener("pointerdown", () => holdWords(spread));

  return () => {
    if (!spread.offsetHeight || figure.matches(".presenting")) return undefined;
    const picture = find(figure, ".picture").offsetHeight;
    const bodyEnd = find(figure, ".figure-body > :last-child").getBoundingClientRect().bottom;
    const travel = Math.floor(spread.getBoundingClientRect().bottom - bodyEnd); // how far it may slide over its words
    const fits = picture <= roomUnderBar() * MOST_COVERED && !(sourceInView && figure.querySelector(".editing[open]"));
    return () => {
      spread.style.setProperty("--picture", `${picture}px`);
      spread.style.setProperty("--travel", `${travel}px`);
      spread.classList.toggle("pinned", fits || pressedAt !== undefined);
    };
  };
}

export function setUpPinning(): void {
  const oneColumn = matchMedia(ONE_COLUMN);
  const measures = findAll(document, ".spread > [data-figure]").map((figure) => watchSpread(figure, update));

  /** All are measured before any is changed, so that the page is laid out only once. */
  function update(): void {
    if (oneColumn.matches) for (const pin of measures.map((measure) => measure())) pin?.();
  }
  const resized = new ResizeObserver(update);
  for (const box of findAll(document, ".spread:has(> [data-figure]), .spread > [data-figure]")) resized.observe(box);
  oneColumn.addEventListener("change", update);
  visualViewport?.addEventListener("resize", update);
}
