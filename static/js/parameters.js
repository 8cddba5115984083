// Parameters as people type them. This is the only reader of URLs, embed attributes and typed numbers, and it runs
// before Python does, so controls and notes are right from the first paint. Text is matched, never evaluated.
const LONGEST = 200;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/;
const SWITCHES = new Map([
  ...["1", "true", "on", "yes"].map((word) => [word, "1"]),
  ...["0", "false", "off", "no"].map((word) => [word, "0"]),
]);

// A map from lower-case names to text. The last of a repeated name wins.
export function readQuery(search) {
  const repaired = search
    .replace(/&(amp;|amp%3B|#0?38;)+/gi, "&") // left in by an HTML editor
    .replace(/(?!^)\?/g, "&") // a host that appends its own "?utm_source=…"
    .replace(/%B0/gi, (degree, at, all) => (/%C2$/i.test(all.slice(0, at)) ? degree : "°")) // Latin-1
    .replace(/(\de)\+(?=\d)/gi, "$1%2B"); // the plus of 1e+3 is not a space
  return new Map([...new URLSearchParams(repaired)].map(([name, text]) => [name.trim().toLowerCase(), text]));
}

const tidy = (text) =>
  text
    .normalize("NFKC")
    .replace(/[\u200b-\u200f\ufeff]/g, "")
    .trim()
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212]/g, "-");

export const switchValue = (text) => (text.length > LONGEST ? undefined : SWITCHES.get(tidy(text)));

function finite(text) {
  const plain = text.replace(",", ".");
  return NUMBER.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : undefined;
}

// For each kind of control: the plain form of a text or undefined, and what the control takes, in words.
const KINDS = {
  Slider: {
    parse(text, { low, high, wraps }) {
      // NFKC has turned the look-alike º into "o".
      let value = finite(wraps ? text.replace(/\s*(°|o|deg|degrees?)$/, "") : text);
      if (value === undefined) return undefined;
      if (value >= low && value <= high) return String(value);
      if (!wraps) return undefined;
      const turn = high - low;
      value = ((((value - low) % turn) + turn) % turn) + low;
      return String(Number(value.toFixed(9)));
    },
    takes: ({ low, high, wraps }) => `a number ${wraps ? "of degrees, usually " : ""}from ${low} to ${high}`,
  },
  Switch: { parse: switchValue, takes: () => "0 or 1" },
  Choice: {
    parse: (text, { options }) => (Object.hasOwn(options, text) ? text : undefined),
    takes: ({ options }) => `one of ${Object.keys(options).join(", ")}`,
  },
  Typed: {
    parse(text) {
      if (/^[+-]?nan$/.test(text)) return "nan";
      if (/^[+-]?(inf|infinity|∞)$/.test(text)) return text[0] === "-" ? "-inf" : "inf";
      if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) return undefined; // 1,000: a thousand, or one?
      const value = finite(text);
      return Object.is(value, -0) ? "-0.0" : value?.toString();
    },
    takes: () => "a number from -1e308 to 1e308 without thousands separators, nan, inf or -inf",
  },
};

export const parse = (text, spec) => (text.length > LONGEST ? undefined : KINDS[spec.kind].parse(tidy(text), spec));
export const takes = (spec) => KINDS[spec.kind].takes(spec);
