import assert from "node:assert/strict";
import { test } from "node:test";
import type { HandIn } from "../../static/js/class/files.ts";
import { studentsOf, workOf } from "../../static/js/class/students.ts";

const file = (path: string, name: string, ...learners: string[]): HandIn => ({
  path,
  learners,
  handIn: name ? { name, at: 1 } : undefined,
  items: new Map(),
});

/** The same in either order. */
function grouped(...files: HandIn[]): string[] {
  const [forward, backward] = [files, files.toReversed()].map((given) =>
    studentsOf(given)
      .map((student) => String(student.files.map(({ path }) => files.findIndex((each) => each.path === path)).sort()))
      .sort(),
  );
  assert.deepEqual(forward, backward);
  return forward;
}

test("one name and one record make one student, and either alone does not", () => {
  const ana = file("a", "Ana García", "r1");
  assert.deepEqual(grouped(ana, file("b", "garcia,  ANA", "r2", "r1")), ["0,1"]);
  assert.deepEqual(grouped(ana, file("b", "Ana García", "r2")), ["0", "1"]);
  assert.deepEqual(grouped(ana, file("b", "Ben", "r1")), ["0", "1"]);
  assert.deepEqual(grouped(ana, file("b", "Ana García", "r2"), file("c", "Ana García", "r2", "r1")), ["0,1,2"]);
});

test("an export joins its record's only owner, and one with no record stays alone", () => {
  const [ana, bare] = [file("a", "Ana", "r1"), file("export", "", "r1")];
  assert.deepEqual(grouped(ana, bare), ["0,1"]);
  assert.deepEqual(grouped(ana, bare, file("b", "Ben", "r1")), ["0", "1", "2"]);
  assert.deepEqual(grouped(file("hypot-work.json", ""), file("hypot-work (1).json", "")), ["0", "1"]);
});

test("a course's account decides, in each form of Moodle's names", () => {
  const forms = ["_file/a.json", "_file_/b.json", "_file_c.json"].map(
    (end) => `z.zip/Ana Gil_7_assignsubmission${end}`,
  );
  const files = forms.map((path, n) => file(path, "", `r${n}`));
  assert.deepEqual(grouped(...files, file("z.zip/Ana Gil_8_assignsubmission_file/a.json", "", "r0")), ["0,1,2", "3"]);
  assert.deepEqual(
    studentsOf(files).map(({ name, canvasId }) => [name, canvasId]),
    [["Ana Gil", ""]],
  );
});

test("only Canvas's names give an id", () => {
  const ids = ["z.zip/gilana_LATE_12_345_a_1_2.json", "gil-ana_12_345_a.json", "Ana_12_345_a.json", "ana_12_a.json"];
  assert.deepEqual(
    ids.map((path) => studentsOf([file(path, "Ana")])[0].canvasId),
    ["12", "12", "", ""],
  );
});

test("a later hand-in loses nothing of an earlier one", () => {
  const [first, second] = [file("a", "Ana", "r"), { ...file("b", "Ana", "r"), handIn: { name: "Ana", at: 2 } }];
  first.items.set("x", { code: "good", passed: true, tries: 3 });
  second.items.set("x", { code: "newer", tries: 1 });
  assert.deepEqual(workOf(studentsOf([first, second])[0], "x"), {
    tries: 3,
    claimsPass: true,
    codes: ["good", "newer"],
  });
});
