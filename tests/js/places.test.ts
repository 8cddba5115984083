import assert from "node:assert/strict";
import { test } from "node:test";
import { currentSection, progressText, tallyText } from "../../static/js/page/places.ts";

test("the current section is the last one to have reached the reading line", () => {
  assert.equal(currentSection([300, 900, 2000], 200, false), 0);
  assert.equal(currentSection([-700, 200, 2000], 200, false), 1);
  assert.equal(currentSection([-700, 201, 2000], 200, false), 0);
});

test("a short last section is current at the end of the page", () => {
  assert.equal(currentSection([-2000, -100, 500], 200, true), 2);
});

test("progress counts passes, and says nothing where there are no exercises", () => {
  assert.equal(progressText([true, false, true]), "2 of 3 done");
  assert.equal(progressText([]), "");
  assert.deepEqual([[], [false, true], [true, true]].map(tallyText), ["", "1 of 2", "✓ done"]);
});
