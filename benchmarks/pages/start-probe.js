// Runs before each page's own scripts. `window.measured` gives the times in milliseconds since navigation began.
window.measured = (async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const find = (selector) => document.querySelector(`[data-figure=direction] ${selector}`);
  const until = (test) =>
    new Promise((resolve) => {
      const watch = new MutationObserver(() => test() && (watch.disconnect(), resolve(performance.now())));
      watch.observe(document, { childList: true, subtree: true, characterData: true });
    });

  if (location.pathname.endsWith("stock.html")) {
    return { live: await until(() => document.querySelector("output")?.textContent === "ready") };
  }
  const painted = new Promise((resolve) => {
    new PerformanceObserver((list) => {
      for (const entry of list.getEntriesByName("first-contentful-paint")) resolve(entry.startTime);
    }).observe({ type: "paint", buffered: true });
  });
  const shows = () => find("[name=raw_length]")?.textContent === "1.414" && find("[name=angle]") && find(".stage svg");
  do await frame();
  while (!shows());
  await new Promise((resolve) => setTimeout(resolve)); // past that frame's layout and paint
  const visible = performance.now();

  if (document.readyState === "loading") await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const live = until(() => find("[name=raw_length]").textContent === "1.155");
  find("[name=angle]").value = 30;
  find("[name=angle]").dispatchEvent(new Event("input", { bubbles: true }));
  const times = { visible: Math.max(visible, await painted), live: await live };
  while (document.querySelector("[data-state=poster]")) await frame();
  return { ...times, all: performance.now() };
})();
