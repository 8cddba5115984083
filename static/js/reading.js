// The prose's own behaviour: tabs, and answers that open for print. Without script, every tab's panel shows.
function setUpTabs(group) {
  const tabs = [...group.querySelectorAll("[role=tab]")];
  const select = (chosen) => {
    for (const tab of tabs) {
      tab.ariaSelected = tab === chosen;
      tab.tabIndex = tab === chosen ? 0 : -1;
      document.getElementById(tab.getAttribute("aria-controls")).classList.toggle("chosen", tab === chosen);
    }
  };
  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => select(tab));
    tab.addEventListener("keydown", (event) => {
      const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      const next = tabs.at(to % tabs.length);
      select(next);
      next.focus();
    });
  });
}

export function setUpReading() {
  document.querySelectorAll(".tabs").forEach(setUpTabs);
  window.addEventListener("beforeprint", () => {
    const closed = document.querySelectorAll(".predict details:not([open])");
    for (const answer of closed) answer.open = true;
    window.addEventListener("afterprint", () => closed.forEach((answer) => (answer.open = false)), { once: true });
  });
}
