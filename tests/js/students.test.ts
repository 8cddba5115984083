import assert from "node:assert/strict";
import { test } from "node:test";
import type { HandIn } from "../../static/js/class/files.ts";
import { anonymousAdvice, anonymousCode } from "../../static/js/class/mistakes.ts";
import { namesOf, studentsOf, whoIs, workOf } from "../../static/js/class/students.ts";

const file = (path: string, name: string, ...learners: string[]): HandIn => ({
  path,
  learners,
  handIn: name ? { name, at: 1 } : undefined,
  items: new Map(),
});

const canvasIdOf = (path: string) =>
  studentsOf([file(path, "Ana")])[0].accounts.find(({ key }) => key.startsWith("canvas"))?.number ?? "";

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

test("a course's account and a name make one student, in each form of Moodle's names", () => {
  const forms = ["_file/a.json", "_file_/b.json", "_file_c.json", "_onlinetext/onlinetext.html"];
  const files = forms.map((end, n) => file(`z.zip/Ana Gil_7_assignsubmission${end}`, "Ana", `r${n}`));
  const namesake = file("z.zip/Ana Gil_8_assignsubmission_file/a.json", "Ana", "r0");
  assert.deepEqual(grouped(...files, namesake), ["0,1,2,3", "4"]);
});

test("dates in names, and a group's folder, join nobody", () => {
  for (const path of ["NAME_2026_12_30.json", "z.zip/Team A_1_assignsubmission_file/NAME.json"]) {
    const files = ["ana", "bob"].map((name) => file(path.replace("NAME", name), name, `${name}'s record`));
    assert.deepEqual(grouped(...files), ["0", "1"]);
  }
  assert.equal(canvasIdOf("ana_2026_12_30.json"), "");
});

test("a student has one row in two weeks' zips, though Moodle numbers them anew", () => {
  const weeks = [7, 31].map((n) => file(`week${n}.zip/Ana Gil_${n}_assignsubmission_file/a.json`, "Ana", "r1"));
  assert.deepEqual(grouped(...weeks), ["0,1"]);
});

test("under anonymous marking, the number tells who it is", () => {
  const students = studentsOf([7, 8].map((n) => file(`z.zip/Participant_${n}_assignsubmission_file/a.json`, `S${n}`)));
  assert.deepEqual(
    students.map((student) => whoIs(student, students)),
    ["Participant 7", "Participant 8"],
  );
});

test("only Canvas's names give an id", () => {
  const ids = ["z.zip/gilana_LATE_12_345_a_1_2.json", "gil-ana_12_345_a.json", "Ana_12_345_a.json", "ana_12_a.json"];
  assert.deepEqual(ids.map(canvasIdOf), ["12", "12", "", ""]);
});

test("a student's own zip keeps its Canvas id, and the name of the teacher's zip gives none", () => {
  const paths = ["z.zip/gilana_12_345_work.zip/w/a_1_2_a.json", "hw_3_2026_monday.zip/a.json"];
  assert.deepEqual(paths.map(canvasIdOf), ["12", ""]);
});

test("a name that the course does not know, or that two have, comes with what tells who it is", () => {
  const students = studentsOf([
    file("z.zip/gilana_12_345_a.json", "Ana Gil"),
    file("z.zip/Pat O'Neil_7_assignsubmission_file/a.json", "asdf"),
    file("z.zip/Sam.json", "Sam Lee", "r1"),
    file("z.zip/Sam(1).json", "Sam Lee", "r2"),
  ]);
  assert.deepEqual(
    students.map((student) => whoIs(student, students)),
    ["", "Pat O'Neil", "Sam.json", "Sam(1).json"],
  );
});

test("an example loses its student's names, and says what it said", () => {
  const code = 'def gap(a, b):\n    """By\n    Li"""\n    garcia = max(a)  # Max\n    return hypot(garcia)';
  const bare = (...files: HandIn[]) => anonymousCode(code, namesOf(studentsOf(files)[0]));
  assert.equal(bare(file("a", "Max Li García")), "def gap(a, b):\n    name = max(a)\n    return hypot(name)");
  assert.match(bare(file("hypot-work.json", "")), /hypot\(/);
  assert.equal(anonymousAdvice("Take the root of `root`.", ["Joe Root"]), "Take the root of `name`.");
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
