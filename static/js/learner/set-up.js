// Everything on a page that a learner can type into. It shows saved code, and never runs it.
import { element, setText } from "../dom.js";
import { Exercise } from "./exercise.js";
import { LiveMath } from "./live-math.js";
import { Runner } from "./runner.js";
import { Store } from "./store.js";
import { undoButton } from "./workbench.js";

const LARGEST_FILE = 5_000_000; // bytes: about what a browser's storage holds
const all = (selector) => [...document.querySelectorAll(selector)];

function setUpFiles(root, store) {
  const picker = root.querySelector("input");
  const say = (...content) => root.querySelector(".outcome").replaceChildren(...content);
  root.querySelector("[data-export]").addEventListener("click", () => {
    const href = URL.createObjectURL(new Blob([store.export()], { type: "application/json" }));
    element("a", { href, download: "hypot-work.json" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
  root.querySelector("[data-import]").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const [file] = picker.files;
    if (!file) return;
    try {
      if (file.size > LARGEST_FILE) throw new Error("This file is too large to be one that the lesson exported.");
      const { count, undo } = store.import(await file.text());
      const button = undoButton(() => (undo(), say("The import is undone.")));
      say(`Imported ${count} ${count === 1 ? "item" : "items"}. No code runs until you press Run. `, button);
    } catch (error) {
      say(`${error.message} Nothing was changed.`);
    }
    picker.value = "";
  });
}

export function setUpLearner(surfaces, course) {
  const store = new Store(course?.learner, (note) => all(".saving").forEach((node) => setText(node, note)));
  const runner = new Runner(); // apart from the figures' worker, so that stopping one leaves the other be
  const onProgress = () => all("[data-score]").forEach((node) => setText(node, String(all("[data-passed]").length)));
  for (const root of all("[data-exercise]")) new Exercise(root, { store, runner, course, onProgress });
  if (surfaces.length) new LiveMath(surfaces, store);
  for (const root of all(".your-work")) setUpFiles(root, store);
}
