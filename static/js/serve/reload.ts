// `hypot serve` adds this to the pages that it shows, and to no build. It reloads them, or says why it cannot.
import { attempt } from "../attempt.ts";

type Values = Record<string, string>;

/** The part of figure/figure.ts that is used here. The page's own script lists its figures in `hypot.surfaces`. */
interface Figure {
  name: string;
  controls: { values: Values; configure(values: Map<string, string>): unknown };
}

const shown = (document.currentScript as HTMLScriptElement).dataset.build;
const note = Object.assign(document.createElement("pre"), { className: "note", role: "alert" });
note.style.cssText =
  "position:fixed;z-index:99;inset:auto 1rem 0.4rem;max-height:40vh;overflow:auto;white-space:pre-wrap;border-color:var(--wrong);box-shadow:0 4px 24px #0006";
let news: EventSource | undefined;

// A browser has few connections to one server, so only a tab in view holds one.
function listen(): void {
  news?.close();
  if (document.hidden) return;
  news = new EventSource("/hypot-serve/news");
  news.onmessage = ({ data }) => {
    const { build, error } = JSON.parse(data);
    if (build !== shown) location.reload();
    note.textContent = `This is the last page that could be built.\n${error}`;
    if (error) document.body.append(note);
    else note.remove();
  };
}

/** Carries the controls that the author has moved over to the next build. The others take that build's defaults. */
function keepControls({ name, controls }: Figure): void {
  const key = `hypot-serve ${location.pathname}${location.search} ${name}`;
  const opening = { ...controls.values };
  const saved = attempt(() => JSON.parse(sessionStorage[key]));
  // After a reload by hand the build is the same, and the figure starts afresh as it would on any site.
  if (saved && saved.build !== shown) controls.configure(new Map(saved.moved));
  addEventListener("pagehide", () => {
    const moved = Object.entries(controls.values).filter(([control, value]) => value !== opening[control]);
    attempt(() => sessionStorage.setItem(key, JSON.stringify({ build: shown, moved })));
  });
}

document.addEventListener("DOMContentLoaded", () => {
  (window as { hypot?: { surfaces: Figure[] } }).hypot?.surfaces.forEach(keepControls);
  if (window.parent !== window) return;
  document.addEventListener("visibilitychange", listen);
  listen();
});
