// Tabs. A group with data-remember="NAME" opens on the reader's last choice.

import { attempt } from "../attempt.ts";
import { isRightToLeft } from "../tr.ts";
import { tabAfter } from "./places.ts";

// Not "hypot/", since every key with that prefix is read as the learner's work.
const PREFIX = "hypot-choice/";

export function setUpTabs(group: HTMLElement): void {
  const tabs = [...group.querySelectorAll<HTMLElement>("[role=tab]")];
  const key = group.dataset.remember && PREFIX + group.dataset.remember;

  function show(chosen: HTMLElement): void {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", String(tab === chosen));
      tab.tabIndex = tab === chosen ? 0 : -1;
      document.getElementById(tab.getAttribute("aria-controls") ?? "")?.classList.toggle("chosen", tab === chosen);
    }
  }

  for (const [index, tab] of tabs.entries()) {
    tab.addEventListener("click", () => {
      show(tab);
      if (key) attempt(() => localStorage.setItem(key, tab.id));
    });
    tab.addEventListener("keydown", (event) => {
      const to = tabAfter(event.key, index, tabs.length, isRightToLeft());
      if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      tabs[to].click();
      tabs[to].focus();
    });
  }
  const saved = key && attempt(() => localStorage.getItem(key));
  const remembered = tabs.find((tab) => tab.id === saved);
  if (remembered) show(remembered);
}
