// Fitting an embed into its frame.
import { find } from "../dom.ts";
import type { Figure } from "../figure/figure.ts";
import { tellHost } from "./messages.ts";

const LEAST_STAGE = 0.6; // how far the picture shrinks before the words do
const LEAST_SCALE = 0.05;
const LEAST_SCALE_WITH_CODE = 0.7; // under this, open source panels scroll instead
const ONE_COLUMN = 592; // pixels: in a narrower frame only the picture gives way, as smaller words could not be read

/** Finds the largest value between low and high that fits. Its last call of `fits` is with that value. */
function largest(low: number, high: number, fits: (value: number) => boolean): void {
  if (fits(high)) return;
  let [good, bad] = [low, high];
  for (let round = 0; round < 7; round++) {
    const middle = (good + bad) / 2;
    if (fits(middle)) good = middle;
    else bad = middle;
  }
  fits(good);
}

export function fitFrame(figure: Figure | undefined): void {
  const html = document.documentElement;
  const main = find(document, "main");
  let [told, settled] = [0, ""];
  const sizes = () => `${innerWidth} ${innerHeight} ${main.offsetHeight}`;
  const fits = (stage: number, scale: number) => {
    main.style.setProperty("--stage-size", `${stage}`);
    main.style.setProperty("--fit", `${scale}`);
    return main.offsetHeight * scale <= innerHeight;
  };

  /** Says whether it now fits. */
  function shrink(): boolean {
    html.classList.add("tight");
    const least = main.querySelector("details[open]") ? LEAST_SCALE_WITH_CODE : LEAST_SCALE;
    if (fits(LEAST_STAGE, 1)) largest(LEAST_STAGE, 1, (stage) => fits(stage, 1));
    else if (innerWidth >= ONE_COLUMN && fits(LEAST_STAGE, least))
      largest(least, 1, (scale) => fits(LEAST_STAGE, scale));
    else return fits(LEAST_STAGE, 1);
    return true;
  }

  function fit(): void {
    if (!innerWidth || sizes() === settled) return; // a hidden frame has no size, and a height of 0 would collapse it
    const top = scrollY;
    html.classList.remove("tight", "scrolls");
    const roomy = fits(1, 1);
    const height = Math.ceil(main.getBoundingClientRect().height);
    if (height && height !== told && !document.fullscreenElement) {
      told = height;
      tellHost({ subject: "lti.frameResize", height });
    }
    // An exercise is never shrunk: it grows with its code, and must stay legible.
    if (!roomy && !(figure && shrink())) html.classList.add("scrolls");
    scrollTo(0, top);
    settled = sizes();
    figure?.canvas.resize();
  }

  fit();
  addEventListener("resize", fit);
  new ResizeObserver(() => sizes() === settled || requestAnimationFrame(fit)).observe(main);
  // Code that opens below the frame's edge is brought into sight. The host's page is not scrolled.
  main.addEventListener("click", ({ target }) => {
    const panel = target instanceof Element && target.closest(".source > summary")?.closest("details");
    if (!panel) return;
    requestAnimationFrame(() => {
      fit();
      const { top, bottom } = panel.getBoundingClientRect();
      if (panel.open && bottom > innerHeight) scrollBy(0, Math.min(top, bottom - innerHeight));
    });
  });
}
