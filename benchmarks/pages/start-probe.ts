// Runs before each page's own scripts. `measured` gives times in milliseconds since navigation began.

function until(test: () => unknown): Promise<number> {
  return new Promise((resolve) => {
    const check = () => {
      if (!test()) return;
      watch.disconnect();
      resolve(performance.now());
    };
    const watch = new MutationObserver(check);
    watch.observe(document, { childList: true, subtree: true, characterData: true, attributeFilter: ["data-python"] });
    check();
  });
}

async function measure(): Promise<Record<string, number>> {
  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  if (location.pathname.includes("/practice/"))
    return { live: await until(() => document.querySelector(".question p")) };
  const figure = document.querySelector("[data-figure]");
  const slider = figure?.querySelector<HTMLInputElement>("[type=range]");
  if (!figure || !slider) return { pyodide: await until(() => document.querySelector("output")?.value === "ready") };
  const outputs = [...figure.querySelectorAll("output")];
  const before = outputs.map((output) => output.value);
  slider.stepDown(15);
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  const live = await until(() => outputs.some(({ value }, n) => value && value !== before[n]));
  if (!location.pathname.endsWith("index.html")) return { live };
  return { live, pyodide: await until(() => !document.querySelector("[data-figure]:not([data-python=pyodide])")) };
}

Object.assign(window, { measured: measure() });
