// Answers as people type and paste them. Text is matched, never evaluated.
import { tidy } from "../figure/parameters.ts";

/** What cannot be read, or could be read two ways. Its message is for the learner. */
export class Unread extends Error {}

const LONGEST = 80; // characters
const LARGEST = 1e9;

const DECIMAL = String.raw`(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?`;
const ROOT = String.raw`√(?:${DECIMAL}|\(${DECIMAL}\))`;
/** A number or a root, or one of those over another. 1/2√3 is left out, as it has two readings. */
const NUMBER = new RegExp(`^[+-]?(?:${DECIMAL}|(?:${DECIMAL}[*×]?)?${ROOT})(?:/[+-]?(?:${DECIMAL}|${ROOT}))?$`);
const THOUSANDS = /(?<![\d.,])[1-9]\d{0,2},\d{3}(?!\d)/;
/** "x =", "‖v‖ =", "length:" or "≈" before an answer. */
const LEAD_IN = /^(?:[\p{L} |‖]*[=≈:]|~)\s*/u;
/** After a number. Units that would scale it, such as k, km or %, are left out. */
const UNIT = /(?<=[\d.)])\s*(?:units?|steps?|tiles?|squares?|px|pixels?|m|met(?:re|er)s?)(?:\/s| (?:a|per) second)?$/;
/** The dots of 7.21..., or a full stop after a decimal. */
const TRAILING_DOTS = /(?<=[.,]\d+)(?:\.{3}|\.)$/;
/** Round a vector, as in (3, 4), [3, 4] or new Vector2(3, 4). */
const BRACKETS = /^(?:(?:new )?(?:\w+\.)*vec\w*\s*)?[([{<⟨](.*)[)\]}>⟩];?$/;

function decimal(text: string): number {
  return Number(text.replace(/[()*×]/g, "").replace(",", "."));
}

/** Of -2√5, or the like. */
function product(text: string): number {
  const [factor, radicand] = text.split("√");
  if (radicand === undefined) return decimal(factor);
  return decimal(/\d/.test(factor) ? factor : `${factor}1`) * Math.sqrt(decimal(radicand));
}

function readNumber(typed: string): number {
  const text = typed
    .trim()
    .replace(LEAD_IN, "")
    .replace(UNIT, "")
    .replace(TRAILING_DOTS, "")
    .replace(/(?:math\.)?sqrt/g, "√")
    .replace(/\s*([-+*×/√()])\s*/g, "$1")
    .replace(/(?<=[\d.])f$/, ""); // as C# writes a float
  if (/^(±|\+\/?-)/.test(text)) throw new Unread("With ± that is two numbers. Give just one of them.");
  if (THOUSANDS.test(text)) {
    throw new Unread(
      "That comma could mark thousands or decimals. Write decimals with a point, and thousands with nothing.",
    );
  }
  if (!NUMBER.test(text)) {
    if (/\d.*[-+*×^]|\d\s+\d/.test(text)) throw new Unread("Work it out to one number, and type that.");
    throw new Unread("That cannot be read as a number. Type only the number, like 7, −2.5 or 1/4.");
  }
  const [top, bottom = "1"] = text.split("/");
  if (product(bottom) === 0) throw new Unread("That divides by zero, so it is no number.");
  const value = product(top) / product(bottom);
  if (!(Math.abs(value) < LARGEST)) throw new Unread("That is too large. No answer here is over a billion.");
  return value + 0; // never −0
}

/** The numbers in one box, each still as text. There are several if it holds a whole vector. */
function parts(typed: string): string[] {
  if (typed.length > LONGEST) throw new Unread(`That is too long to be an answer. The most is ${LONGEST} characters.`);
  // Tidying would run these into their neighbours: 5² would be 52, and 1½ would be 11/2.
  if (/\p{No}/u.test(typed) && typed.trim().length > 1) throw new Unread("Work it out to one number, and type that.");
  const text = tidy(typed).replace(/[⁄÷]/g, "/").replaceAll("ー", "-").replaceAll("。", ".").replace(LEAD_IN, "");
  const inside = BRACKETS.exec(text)?.[1];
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
    throw new Unread(boxes.length > 1 ? "Put a number in each box." : "Type your answer in the box first.");
  }
  if (boxes.length === 1) throw new Unread("That looks like more than one number, and this question asks for one.");
  if (vectors.some((vector) => vector.length !== boxes.length || String(vector) !== String(vectors[0]))) {
    throw new Unread("Put just one number in each box.");
  }
  return vectors[0].map(readNumber);
}

/** One number for each box, or else why not. A whole vector in any box stands for them all. */
export function readBoxes(boxes: string[]): number[] | Unread {
  try {
    return numbersIn(boxes);
  } catch (error) {
    if (error instanceof Unread) return error;
    throw error;
  }
}
