// Answers as people type and paste them. Text is matched, never evaluated.

import { tidy } from "../figure/parameters.ts";
import { hasDecimalComma, tr } from "../tr.ts";

/** What cannot be read, or could be read two ways. Its message is for the learner. */
export class Unreadable extends Error {}

const LONGEST = 80; // characters
const LARGEST = 1e9;

const listed = (words: string) => tidy(words).split(/\s*[,、]\s*/);

const DECIMAL = String.raw`(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?`;
const TOKEN = new RegExp(`${DECIMAL}|\\S`, "g");
// Translators: words for a square root in a typed answer. List every spelling, longest first, with commas between.
const ROOT_WORDS = ["math.sqrt", "sqrt", ...listed(tr("square root, root"))];
const THOUSANDS = /(?<![\d.,])[1-9]\d{0,2},\d{3}(?!\d)/;
/** "x =", "‖v‖ =", "length:" or "≈" before an answer. */
const LEAD_IN = /^(?:[\p{L}\p{M} |‖]*[=≈:]|~)\s*/u;
/** Words after a number, which may be one of the `UNITS`. */
const ENDING = /(?<=[\d.)])\s*(\p{L}[\p{L}\p{M}\p{Pd}'’ /]*)$/u;
const UNITS = unitsOf(
  // Translators: words that may follow a typed answer, and are ignored. List every form and spelling, with commas between.
  tr("unit, units, step, steps, tile, tiles, square, squares, pixel, pixels, metre, metres, meter, meters"),
  // Translators: the ways to say this after a unit in a typed answer, with commas between.
  tr("a second, per second"),
);
/** The dots of 7.21..., or a full stop after a decimal. */
const TRAILING_DOTS = /(?<=[.,]\d+)(?:\.{3}|\.)$/;
/** Round a vector, as in (3, 4), [3, 4] or new Vector2(3, 4). */
const BRACKETS = /^(?:(?:new )?(?:\w+\.)*vec\w*\s*)?[([{<⟨](.*)[)\]}>⟩];?$/;

/** Each length, alone and as a speed. Units that would scale a number, such as k, km or %, are left out. */
export function unitsOf(lengths: string, perSecond: string): Set<string> {
  const endings = ["", "/s", ...listed(perSecond).map((words) => ` ${words}`)];
  return new Set(["px", "m", ...listed(lengths)].flatMap((unit) => endings.map((ending) => unit + ending)));
}

/** Reads a number, a root, a number times roots, or one of those over another. 1/2√3 has two readings, and gives NaN. */
function readQuotient(tokens: string[]): number {
  const takes = (sign: string) => tokens[0] === sign && Boolean(tokens.shift());

  function sign(): number {
    if (takes("-")) return -1;
    takes("+");
    return 1;
  }

  function factor(): number {
    if (takes("√")) return Math.sqrt(factor());
    if (!takes("(")) return Number(tokens.shift()?.replace(",", "."));
    const inside = readQuotient(tokens);
    return takes(")") ? inside : Number.NaN;
  }

  let value = sign();
  let plainFactors = 0; // to multiply two plain numbers is the learner's job
  do {
    plainFactors += Number(tokens[0] !== "√");
    value *= factor();
  } while (takes("*") || tokens[0] === "√");
  if (plainFactors > 1) return Number.NaN;
  if (!takes("/")) return value;
  const divisor = sign() * factor();
  if (divisor === 0) throw new Unreadable(tr("That divides by zero, so it is no number."));
  return value / divisor;
}

function readNumber(typed: string): number {
  const text = typed
    .trim()
    .replace(LEAD_IN, "")
    .replace(ENDING, (ending, words) => (UNITS.has(words) ? "" : ending))
    .replace(TRAILING_DOTS, "")
    .replace(/[×·⋅∙]|(?<=√.*)x|x(?=.*√)/g, "*")
    .replace(/(?<=[\d.])f$/, ""); // as C# writes a float
  if (/^(±|\+\/?-)/.test(text)) throw new Unreadable(tr("With ± that is two numbers. Give just one of them."));
  if (THOUSANDS.test(text) && !hasDecimalComma()) {
    throw new Unreadable(
      tr("That comma could mark thousands or decimals. For decimals, add a 0 at the end. For thousands, leave it out."),
    );
  }
  const tokens: string[] = text.match(TOKEN) ?? [];
  const value = readQuotient(tokens);
  if (tokens.length || Number.isNaN(value)) {
    if (/\d.*[-+*^]|\d\s+\d/.test(text)) throw new Unreadable(tr("Work it out to one number, and type that."));
    throw new Unreadable(tr("That cannot be read as a number. Type only the number, like 7, −2.5 or 1/4."));
  }
  if (!(Math.abs(value) < LARGEST)) throw new Unreadable(tr("That is too large. No answer here is over a billion."));
  return value + 0; // never −0
}

/** The numbers in one box, each still as text. There are several if it holds a whole vector. */
function parts(typed: string): string[] {
  if (typed.length > LONGEST) throw new Unreadable(tr("That is too long to be an answer. The most is 80 characters."));
  // Tidying would run these into their neighbours: 5² would be 52, and 1½ would be 11/2.
  if (/\p{No}/u.test(typed) && typed.trim().length > 1)
    throw new Unreadable(tr("Work it out to one number, and type that."));
  // In Spain, a decimal is also written by hand as 4'5.
  const pointed = hasDecimalComma() ? typed.replace(/(?<=\d)['’´](?=\d)/g, ".") : typed;
  let text = tidy(pointed).replace(/[⁄÷]/g, "/").replaceAll("ー", "-").replaceAll("。", ".").replace(LEAD_IN, "");
  for (const word of ROOT_WORDS) text = text.replaceAll(word, "√");
  const inside = /^\([^(]*\).*\(/.test(text) ? undefined : BRACKETS.exec(text)?.[1]; // not (3)/(5)
  const separators = [/;/, /,\s+/];
  // Elsewhere a lone comma is a decimal one.
  if (inside !== undefined || /\..*,|,-/.test(text)) separators.push(/,/);
  const whole = inside ?? text;
  return whole.split(separators.find((separator) => separator.test(whole)) ?? /$^/);
}

function numbersIn(boxes: string[]): number[] {
  const [first, last] = [boxes[0].trim(), boxes.at(-1)?.trim() ?? ""];
  const straddles = /^\([^)]*$/.test(first) && /^[^(]*\)$/.test(last); // "(3," in one box and "4)" in the next
  const held = (straddles ? boxes.map((box) => box.replace(/[()]|,\s*$/g, "")) : boxes).map(parts);
  const vectors = held.filter((numbers) => numbers.length > 1);
  if (!vectors.length) {
    if (held.every(([text]) => text)) return held.map(([text]) => readNumber(text));
    throw new Unreadable(boxes.length > 1 ? tr("Put a number in each box.") : tr("Type your answer in the box first."));
  }
  if (boxes.length === 1)
    throw new Unreadable(tr("That looks like more than one number, and this question asks for one."));
  if (vectors.some((vector) => vector.length !== boxes.length || String(vector) !== String(vectors[0]))) {
    throw new Unreadable(tr("Put just one number in each box."));
  }
  return vectors[0].map(readNumber);
}

/** One number for each box, or else why not. A whole vector in any box stands for them all. */
export function readBoxes(boxes: string[]): number[] | Unreadable {
  try {
    return numbersIn(boxes);
  } catch (error) {
    if (error instanceof Unreadable) return error;
    throw error;
  }
}
