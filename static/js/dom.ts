// Finding, making and changing elements.

export type Content = string | Node;

/** An element that the build's templates always make. */
export function find<Found extends Element = HTMLElement>(root: ParentNode, selector: string): Found {
  const found = root.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export const findAll = <Found extends Element = HTMLElement>(root: ParentNode, selector: string): Found[] => [
  ...root.querySelectorAll<Found>(selector),
];

/** For every element that matches. */
export function onClick(root: ParentNode, selector: string, clicked: (target: HTMLElement) => unknown): void {
  for (const target of findAll(root, selector)) target.addEventListener("click", () => clicked(target));
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Content[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const button = (words: string, onclick: () => void): HTMLButtonElement =>
  element("button", { type: "button", onclick }, words);

/** The answers to a question: each one's words, and what it does. */
export const choices = (...answers: [string, () => void][]): HTMLElement =>
  element("span", { className: "choices" }, ...answers.map(([words, chosen]) => button(words, chosen)));

/** For code, which a browser that translates the page must leave alone. */
export const verbatim = (tag: "code" | "pre" | "dd" | "td", text: string, className = ""): HTMLElement =>
  element(tag, { translate: false, className }, text);

/** It can take the focus, so that a keyboard can scroll it. */
export const codeBlock = (code: string): HTMLElement => element("pre", { translate: false, tabIndex: 0 }, code);

/** The reply to a press. In a small frame it may lie past the edge, so it is brought into view. */
export function reply(holder: HTMLElement, ...content: Content[]): void {
  holder.replaceChildren(...content.filter(Boolean).flatMap((part) => [part, " "]));
  holder.scrollIntoView({ block: "nearest" });
}

export const textOf = (content: Content[]): string =>
  content.map((part) => (typeof part === "string" ? part : part.textContent)).join("");

/** Does nothing if the words are there already: to write them again costs a layout, and a screen reader repeats them. */
export function setText(node: Element | null | undefined, ...content: Content[]): void {
  if (!node || node.textContent === textOf(content)) return;
  const [old, [text]] = [node.firstChild, content];
  const plainForPlain = old instanceof Text && !old.nextSibling && content.length === 1 && typeof text === "string";
  if (plainForPlain) old.data = text;
  else node.replaceChildren(...content.filter(Boolean));
}
