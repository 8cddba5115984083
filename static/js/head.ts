// What has to be done before the first paint. It is kept small, since the page is not parsed until it has run.
import { readQuery } from "./figure/parameters.ts";
import { startMicroPython } from "./pythons/micropython.ts";
import { site } from "./site.js";
import { renewAll } from "./start/renew.ts";
import { isStyled } from "./start/styled.ts";
import { setTheme } from "./theme.ts";

declare global {
  interface Window {
    /** page.ts takes MicroPython from here, and adds the figures. */
    hypot: { microPython: ReturnType<typeof startMicroPython>; surfaces?: unknown[] };
  }
}

const html = document.documentElement;
const query = readQuery(location.search);
const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];

/** Removes start/rescue.ts before it runs. It is not needed now, and would break a Content-Security-Policy. */
function dismissRescue(): void {
  const watcher = new MutationObserver(() => {
    document.querySelector("script[data-rescue]")?.remove();
    if (document.body) watcher.disconnect();
  });
  watcher.observe(html, { childList: true, subtree: true });
}

window.hypot = { microPython: startMicroPython() };
if (isStyled()) dismissRescue();
html.classList.add("scripted", "parsing");
html.classList.toggle("asked", query.size > 0);
html.classList.toggle("cutting", site.page === "lesson" && query.has("parts"));
html.classList.toggle("framed", window.parent !== window && site.page !== "lesson" && site.page !== "teachers");
// See start/settling.ts. A page that may open scrolled, as to a course's bookmark, needs every section's height.
html.classList.toggle("settling", !location.hash && visit?.type === "navigate" && !site.scorm);
setTheme(query.get("theme"));

document.addEventListener("DOMContentLoaded", () => {
  if (window.hypot.surfaces) return;
  html.classList.remove("scripted", "parsing", "settling"); // page.js has not run
  renewAll().catch(() => {});
});
