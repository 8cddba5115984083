// Gives `lang` to each message that a catalogue lacks, as scripts and Python put it on the page. The build has put
// invisible marks round those: see hypot/build/languages/marks.py.

const [HYPOTS, LESSONS, CLOSE] = ["\u2061\u2068", "\u2062\u2068", "\u2069\u2063"];
const MARKS = new RegExp(`${HYPOTS}|${LESSONS}|${CLOSE}`, "g");

interface Opening {
  node: Text;
  at: number;
  mark: string;
}

/** The first message to end among an element's children. Code may stand between its two ends. */
function firstMessage(parent: Element): { range: Range; mark: string } | undefined {
  let opening: Opening | undefined;
  for (const node of parent.childNodes) {
    if (!(node instanceof Text)) continue;
    for (const { 0: mark, index: at } of node.data.matchAll(MARKS)) {
      if (mark !== CLOSE) opening = { node, at, mark };
      if (mark !== CLOSE || !opening) continue;
      const range = new Range();
      range.setStart(opening.node, opening.at);
      range.setEnd(node, at + CLOSE.length);
      return { range, mark: opening.mark };
    }
  }
  return undefined;
}

/** The marks stay in the text, so that a script which writes it again sees that it has not changed. */
function wrapMessages(parent: Element, writtenIn: string): void {
  if (parent.matches("[data-untranslated], textarea, option")) return;
  for (let found = firstMessage(parent); found; found = firstMessage(parent)) {
    const language = found.mark === HYPOTS ? { lang: "en", dir: "ltr" } : { lang: writtenIn, dir: "auto" };
    const span = Object.assign(document.createElement("span"), language);
    span.dataset.untranslated = "";
    found.range.surroundContents(span);
  }
}

/** `writtenIn` is the language of the lesson's own words. A page with a whole catalogue is given none. */
export function markUntranslated(writtenIn: string | undefined): void {
  if (!writtenIn) return;
  const watcher = new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      const added = [...addedNodes].filter((node) => node instanceof Element);
      const inside = added.flatMap((element) => [element, ...element.querySelectorAll("*")]);
      for (const each of [target instanceof Element ? target : target.parentElement, ...inside]) {
        if (each) wrapMessages(each, writtenIn);
      }
    }
    watcher.takeRecords();
  });
  watcher.observe(document.body, { childList: true, characterData: true, subtree: true });
}
