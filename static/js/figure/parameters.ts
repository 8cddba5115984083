// Parameters as people type them. This is the only reader of URLs, embed attributes and typed numbers, and it runs
// before Python does, so controls and notes are right from the first paint. Text is matched, never evaluated.
import { tr } from "../tr.ts";

/** A control, as hypot.controls describes it, with its default as text. */
export type Spec = { default: string } & (
  | { kind: "Slider"; low: number; high: number; step: number; unit: string; wraps: boolean; play?: number }
  | { kind: "Choice"; options: Record<string, string> }
  | { kind: "Switch" | "Typed" }
);

export type Query = Map<string, string>;

const LONGEST = 200;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/;
const SWITCHES = new Map<string, string>([
  ...["1", "true", "on", "yes"].map((word) => [word, "1"] as const),
  ...["0", "false", "off", "no"].map((word) => [word, "0"] as const),
]);

/** From lower-case names to text. The last of a repeated name wins. */
export function readQuery(search: string): Query {
  const repaired = search
    .replace(/&(amp;|amp%3B|#0?38;)+/gi, "&") // left in by an HTML editor
    .replace(/(?!^)\?/g, "&") // a host that appends its own "?utm_source=…"
    .replace(/%B0/gi, (degree, at: number, all: string) => (/%C2$/i.test(all.slice(0, at)) ? degree : "°")) // Latin-1
    .replace(/(\de)\+(?=\d)/gi, "$1%2B"); // the plus of 1e+3 is not a space
  return new Map([...new URLSearchParams(repaired)].map(([name, text]) => [name.trim().toLowerCase(), text]));
}

/** Unicode keeps the digits of each script together, from its 0 to its 9. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
  return `${before % 10}`;
}

export const tidy = (text: string) =>
  text
    .normalize("NFKC")
    .replace(/[\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, "")
    .trim()
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/\p{Nd}/gu, asciiDigit)
    .replace(/(?<=\d)\u066c(?=\d{3})/g, "") // Arabic has its own signs for thousands and decimals, comma and semicolon
    .replaceAll("\u066b", ".")
    .replaceAll("\u060c", ",")
    .replaceAll("\u061b", ";");

export const switchValue = (text: string) => (text.length > LONGEST ? undefined : SWITCHES.get(tidy(text)));

function finite(text: string): number | undefined {
  const plain = text.replace(",", ".");
  return NUMBER.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : undefined;
}

function anyFloat(text: string): string | undefined {
  if (/^[+-]?nan$/.test(text)) return "nan";
  if (/^[+-]?(inf|infinity|∞)$/.test(text)) return text[0] === "-" ? "-inf" : "inf";
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) return undefined; // 1,000: a thousand, or one?
  const value = finite(text);
  return Object.is(value, -0) ? "-0.0" : value?.toString();
}

/** The plain form of a text, if the control takes it. An angle may be of any size: Python wraps it. */
export function parse(typed: string, spec: Spec): string | undefined {
  if (typed.length > LONGEST) return undefined;
  const text = tidy(typed);
  switch (spec.kind) {
    case "Slider": {
      // NFKC has turned the look-alike º into "o".
      const value = finite(spec.wraps ? text.replace(/\s*(°|o|deg|degrees?)$/, "") : text);
      return value !== undefined && (spec.wraps || (value >= spec.low && value <= spec.high)) ? `${value}` : undefined;
    }
    case "Switch":
      return switchValue(text);
    case "Choice":
      return Object.keys(spec.options).find((option) => option.toLowerCase() === text);
    case "Typed":
      return anyFloat(text);
  }
}

/** What to say of a link's value that the control does not take. */
export function refusal(name: string, spec: Spec): string {
  const refused = tr("The link's value for {name} cannot be used.", { name });
  return `${refused} ${whatItTakes(name, spec)} ${tr("Showing {value} instead.", { value: spec.default })}`;
}

export function whatItTakes(name: string, spec: Spec): string {
  switch (spec.kind) {
    case "Slider": {
      const values = { name, low: spec.low, high: spec.high };
      if (spec.wraps) return tr("{name} takes a number of degrees, usually from {low} to {high}.", values);
      return tr("{name} takes a number from {low} to {high}.", values);
    }
    case "Switch":
      return tr("{name} takes 0 or 1.", { name });
    case "Choice":
      return tr("{name} takes one of {options}.", { name, options: Object.keys(spec.options).join(", ") });
    case "Typed":
      return tr("{name} takes a number from -1e308 to 1e308 without thousands separators, nan, inf or -inf.", { name });
  }
}
