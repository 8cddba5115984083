import assert from "node:assert/strict";
import { test } from "node:test";
import { isolateVectors, readable, typeset } from "../../static/js/figure/typeset.ts";
import { piecesOf } from "../../static/js/practice/words.ts";

test("a hyphen is a minus after the marks of a translation too", () => {
  assert.equal(typeset("at \u2068-3\u2069, 1e-9"), "at \u2068−3\u2069, 1e-9");
});

test("a sum stays in one piece, or a right-to-left page would reorder its digits", () => {
  for (const sum of ["2.5", "−8 / 10 = −0.8,", "(0.6, −0.8)."])
    assert.deepEqual(piecesOf(`a ${sum} b`), ["a ", sum, " b"]);
  assert.deepEqual(piecesOf("a \u20683\u2069² = \u20689\u2069 b"), ["a ", "3² = 9", " b"]);
});

test("vectors are isolated only on a right-to-left page, and only once", (t) => {
  assert.equal(readable("at (-3, 4)"), "at (−3,\u00a04)");
  Object.assign(globalThis, { document: { dir: "rtl" } });
  t.after(() => Reflect.deleteProperty(globalThis, "document"));
  const isolated = "at \u2066(−3,\u00a04)\u2069";
  assert.equal(readable("at (-3, 4)"), isolated);
  assert.equal(readable(isolated), isolated);
  assert.equal(isolateVectors("at (-3, 4)"), "at \u2066(-3, 4)\u2069");
});
