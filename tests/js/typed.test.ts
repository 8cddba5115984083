import assert from "node:assert/strict";
import { test } from "node:test";
import { readBoxes, Unreadable, unitsOf } from "../../static/js/practice/typed.ts";

function complaint(...boxes: string[]): string {
  const read = readBoxes(boxes);
  return read instanceof Unreadable ? read.message : `read as ${read}`;
}

test("numbers as people type them", () => {
  const ways: [number, string[]][] = [
    [
      5,
      ["5", " 5 ", "5.", "+5", "5.00", "５", "(5)", "= 5", "length = 5", "≈5", "~5", "5f", "sqrt(25)", "√25", "10/2"],
    ],
    [-5, ["-5", "−5", "- 5", "–5", "－５", "(−5)", "-√25", "10 / -2", "\u200b-5\u00a0"]],
    [0.6, [".6", "0,6", ",6", "3/5", "3 ÷ 5", "6e-1", "6E-1", "０．６", "0,600", "⅗", "3/sqrt(25)"]],
    [0.5, [".5", "0,500", "½"]],
    [1.5, ["1.500", "1,5", "1,50", "1,5000"]],
    [2 * Math.SQRT2, ["2√2", "2*sqrt(2)", "2 × √2", "Math.sqrt(8)"]],
    [4 * Math.SQRT2, ["sqrt(2)*4", "4·√2", "4 x √2", "√2 x 4", "(4√2)", "4 root 2", "(8*sqrt(2))/2"]],
    [-0.6, ["-(3/5)", "(-3)/5", "(-3)/(5)", "-(0,6)"]],
    [0, ["0", "-0"]],
    [7, ["7 units", "7m", "7 Pixels", "7 m/s", "7 units a second", "|v| = 7", "‖v‖ = 7 px", "sqrt(49) tiles"]],
    [7.21, ["7.21...", "7,21…", "7.21.", "7.21... metres"]],
  ];
  for (const [value, texts] of ways) for (const text of texts) assert.deepEqual(readBoxes([text]), [value], text);
});

test("numbers in other scripts", () => {
  const ways: [number, string[]][] = [
    [25, ["٢٥", "۲۵", "२५", "২৫", "\u2066٢٥\u2069", "الطُّول = ٢٥"]],
    [-2.5, ["-٢٫٥", "\u061c-٢,٥"]],
    [1590, ["١٬٥٩٠"]],
  ];
  for (const [value, texts] of ways) for (const text of texts) assert.deepEqual(readBoxes([text]), [value], text);
  for (const text of ["(٣، -٤)", "٣؛ -٤"]) assert.deepEqual(readBoxes([text, ""]), [3, -4], text);
});

test("a translation lists its own units, and any other word is told why", () => {
  const units = unitsOf("\u2060Unidad, unidades,píxeles\u2061", "por segundo");
  for (const words of ["unidad", "unidades", "píxeles", "unidades por segundo", "m/s"]) assert.ok(units.has(words));
  assert.match(complaint("5 kilómetros"), /Type only the number/);
});

test("what cannot be read, or could be read two ways, is told why", () => {
  const causes: [RegExp, string[]][] = [
    [/thousands or decimals/, ["1,500", "16,000", "-1,500", "3/1,500"]],
    [/±/, ["±5", "+-5", "+/-5"]],
    [/Work it out/, ["3+4", "3 4", "1 1/2", "5²", "1½", "2^3", "sqrt(9+16)", "16 000", "4*1.41", "3/5*2"]],
    [
      /cannot be read/,
      ["five", "5k", "5%", "0x10", "nan", "Infinity", "1.2.3", "--5", "-", "√-4", "1/2√3", "alert(1)"],
    ],
    [/cannot be read/, ["5 km", "5 seconds", "units", "7..2"]],
    [/more than one number/, ["(3, 4)", "3, 4", "3; 4", "Vector2(3,4)"]],
    [/divides by zero/, ["1/0", "0/0"]],
    [/too large/, ["1e9", "1e999"]],
    [/too long/, ["1".repeat(100_000)]],
    [/Type your answer/, ["", "  ", "()"]],
  ];
  for (const [cause, texts] of causes) for (const text of texts) assert.match(complaint(text), cause, text);
});

test("a whole vector may be pasted into either box", () => {
  const pasted = ["(3, -4)", "(3,-4)", "3, −4", "3,-4", "[3; -4]", "<3, -4>", "Vec(3, -4)", "new Vector2(3f, -4f);"];
  for (const text of [...pasted, "pygame.Vector2(3, -4)", "（３，－４）", "x = 3, y = -4", "v = (3, -4)"]) {
    for (const boxes of [
      [text, ""],
      ["", text],
      [text, "9"],
    ])
      assert.deepEqual(readBoxes(boxes), [3, -4], text);
  }
  for (const text of ["0.6,0.8", "(0,6; 0,8)", "0,6, 0,8", "(3/5, 4/5)"])
    assert.deepEqual(readBoxes([text, ""]), [0.6, 0.8], text);
  assert.deepEqual(readBoxes(["(3,", "4)"]), [3, 4]);
  assert.match(complaint("3,4", ""), /each box/);
  assert.match(complaint("(1, 2, 3)", ""), /just one number/);
  assert.match(complaint("(1, 2)", "(3, 4)"), /just one number/);
});

test("where the page's language has a decimal comma, a comma or an apostrophe is never for thousands", (context) => {
  assert.match(complaint("4'5"), /cannot be read/);
  Object.assign(globalThis, { document: { documentElement: { lang: "es" } } });
  context.after(() => Reflect.deleteProperty(globalThis, "document"));
  const typed = ["5,657", "-6,120", "4'5", "4´5", "1.500"];
  assert.deepEqual(
    typed.flatMap((text) => readBoxes([text])),
    [5.657, -6.12, 4.5, 4.5, 1.5],
  );
});
