// The words that a translation replaces. For another language the build puts the translation in the message's place,
// so each message must be written out in its call, in plain quotes. Workers use this too.
import { attempt } from "./attempt.ts";

type Values<Value> = Record<string, Value | number>;

/** As the build writes it: the digit of `rule` at each count below 200 says which form that count takes. */
interface Plural {
  forms: string[];
  rule: string;
}

/** For a message with a link, a button or code in it. */
export function trNodes<Part>(message: string, values: Values<Part | string>): (Part | string)[] {
  return message.split(/\{(\w+)\}/).map((piece, n) => {
    const value = n % 2 ? values[piece] : piece;
    return typeof value === "number" ? String(value) : value;
  });
}

export const tr = (message: string, values: Values<string> = {}): string => trNodes<string>(message, values).join("");

/** A message whose form depends on a count, which is its placeholder {count}. */
export function trN(message: [one: string, many: string] | Plural, count: number, values: Values<string> = {}): string {
  const form = Array.isArray(message)
    ? message[count === 1 ? 0 : 1]
    : message.forms[Number(message.rule[Math.min(count, 100 + (count % 100))])];
  return tr(form, { count, ...values });
}

/** Without the invisible marks that a translation may have. For text that leaves the page. */
export const plain = (text: string): string => text.replace(/[\u2060-\u2069]/g, "");

/** For `Intl`. It is English where there is no page, or where the page's own tag cannot be read. */
export const pageLanguage = (): string =>
  attempt(() => Intl.getCanonicalLocales(document.documentElement.lang)[0]) ?? "en";

/** Whether the page's language writes one and a half as 1,5. */
export const hasDecimalComma = (): boolean => (1.5).toLocaleString(pageLanguage()).includes(",");

export const dateAndTime = (at: number): string =>
  new Date(at).toLocaleString(pageLanguage(), { dateStyle: "medium", timeStyle: "short" });

/** Names or titles in quotation marks, as a list in a sentence. */
export function listOf(names: string[]): string {
  // Translators: a name or a title in a list, in your language's quotation marks.
  return new Intl.ListFormat(pageLanguage()).format(names.map((name) => tr("“{name}”", { name })));
}

export const isRightToLeft = (): boolean => globalThis.document?.dir === "rtl";
