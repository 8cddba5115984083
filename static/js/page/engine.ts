// The reader's engine, which every cure is shown in. A link or a menu chooses it, and the browser remembers it.
import { attempt } from "../attempt.ts";
import { findAll } from "../dom.ts";
import type { Query } from "../figure/parameters.ts";
import { tr } from "../tr.ts";
import { warn } from "./masthead.ts";

const KEY = "hypot-choice/language"; // not "hypot/", since every key with that prefix is read as the learner's work
/** Each engine's name in a link, and in storage. */
const STORED: Record<string, string> = { godot: "tab-gd", unity: "tab-cs", pygame: "tab-py", javascript: "tab-js" };
const ENGINES = Object.keys(STORED);

function remembered(): string | undefined {
  const stored = attempt(() => localStorage.getItem(KEY));
  return stored === "tab-ts" ? "javascript" : ENGINES.find((engine) => STORED[engine] === stored);
}

export function setUpEngine(query: Query): void {
  const menus = findAll<HTMLSelectElement>(document, ".cure select");

  function show(engine: string): void {
    for (const menu of menus) menu.value = engine;
    for (const each of findAll(document, "[data-engine]"))
      each.classList.toggle("chosen", each.dataset.engine === engine);
  }
  function choose(engine: string): void {
    attempt(() => localStorage.setItem(KEY, STORED[engine]));
    show(engine);
  }

  if (!menus.length) return;
  show(remembered() ?? ENGINES[0]);
  const asked = query.get("engine")?.trim().toLowerCase() ?? "";
  if (ENGINES.includes(asked)) choose(asked);
  // Translators: "engine" and its four values are what a link says, and stay in English.
  else if (asked)
    warn(tr("The link's value for engine cannot be used: engine takes godot, unity, pygame or javascript."));
  for (const menu of menus) {
    menu.addEventListener("change", () => {
      choose(menu.value);
      // Or a reload would go back to the link's engine.
      const address = new URL(location.href);
      address.searchParams.set("engine", menu.value);
      if (asked) history.replaceState(null, "", address);
    });
  }
}
