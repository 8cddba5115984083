// Laying out a long page keeps its script busy for as long as MicroPython takes to start. So on a visit to the top, the
// later sections are left out until the first figure is live. See `.settling` in page.css.

const LONGEST = 500; // milliseconds after the page is parsed
const PAINTING = 50; // milliseconds in which the figure is painted, and answers an input that came meanwhile

/** Call it from the head. It does nothing if the page may open scrolled, since that needs every section's height. */
export function layOutAfter(live: Promise<void>): void {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (location.hash || visit?.type !== "navigate") return;
  const { classList } = document.documentElement;
  const finish = () => {
    if (!classList.contains("settling")) return;
    classList.remove("settling");
    document.querySelector(":target")?.scrollIntoView(); // a jump made meanwhile had nowhere to go
  };
  classList.add("settling");
  const parsed = () => {
    void live.then(() => setTimeout(finish, PAINTING));
    setTimeout(finish, LONGEST);
  };
  document.addEventListener("readystatechange", parsed, { once: true });
  addEventListener("click", finish, { capture: true, once: true });
}
