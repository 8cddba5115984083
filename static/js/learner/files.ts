// Export and Import.
import { element } from "../dom.js";
import { find } from "../find.ts";
import type { Imported, Store } from "./store.ts";
import { button } from "./words.ts";

const LARGEST_FILE = 5_000_000; // bytes: about what a browser's storage holds

export function setUpFiles(root: HTMLElement, store: Store): void {
  const picker = find<HTMLInputElement>(root, "input");
  const imports: Imported[] = []; // each can be undone, the latest first

  function say(words: string): void {
    find(root, ".outcome").replaceChildren(words, " ", imports.length ? button("Undo", undo) : "");
  }

  function undo(): void {
    const kept = imports.pop()?.undo();
    const words = kept ? "The import is undone, except where you have worked since." : "The import is undone.";
    say(imports.length ? `${words} The one before it can be undone too.` : words);
    find(root, "[data-import]").focus();
  }

  find(root, "[data-export]").addEventListener("click", () => {
    const href = URL.createObjectURL(new Blob([store.export()], { type: "application/json" }));
    element("a", { href, download: "hypot-work.json" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
  find(root, "[data-import]").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      if (file.size > LARGEST_FILE) throw new Error("This file is too large to be one that the lesson exported.");
      const imported = store.import(await file.text());
      imports.push(imported);
      const counted = imported.count === 1 ? "Imported 1 item." : `Imported ${imported.count} items.`;
      say(`${counted} No code runs until you press Run.`);
    } catch (error) {
      say(`${(error as Error).message} Nothing was changed.`);
    }
    picker.value = "";
  });
}
