// Opens the folds that a link leads into, and opens folds for print.

function reveal(hash: string): void {
  const target = document.getElementById(hash.slice(1));
  if (!target) return;
  const closed = [...document.querySelectorAll("details")].filter((fold) => !fold.open && fold.contains(target));
  for (const fold of closed) fold.open = true;
  if (closed.length) target.scrollIntoView();
}

function openForPrint(): void {
  const closed = document.querySelectorAll<HTMLDetailsElement>(":is(.answer, .deeper):not([open])");
  for (const fold of closed) fold.open = true;
  const closeAgain = () => {
    for (const fold of closed) fold.open = false;
  };
  addEventListener("afterprint", closeAgain, { once: true });
}

/** The open list of contents would lie over whatever has the focus next. */
function closeWhenLeft(list: HTMLElement): void {
  list.parentElement?.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && !list.parentElement?.contains(relatedTarget)) list.togglePopover(false);
  });
}

export function setUpFolds(): void {
  for (const list of document.querySelectorAll<HTMLElement>("[popover]")) closeWhenLeft(list);
  reveal(location.hash);
  addEventListener("hashchange", () => reveal(location.hash));
  // A link to where the address already points sends no hashchange.
  addEventListener("click", ({ target }) => {
    const href = target instanceof Element && target.closest("a[href^='#']")?.getAttribute("href");
    if (href) reveal(href);
  });
  addEventListener("beforeprint", openForPrint);
}
