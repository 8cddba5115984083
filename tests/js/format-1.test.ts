// Every later release has to open these. Each sample is what a build of that commit wrote in Chromium:
// - On its site: a hint and a pass in `length`, the solution of `distance` shown, and an edit to the math.
// - In a course: `length` passed after its solution, `distance` passed, and a pass of `range` that was refused.
import assert from "node:assert/strict";
import { test } from "node:test";
import { codeOf, earlierCode } from "../../static/js/record/code.ts";
import { bringIn, exported, FakeStorage, openTab } from "./browser.ts";
import first from "./format-1/74d8cae.json" with { type: "json" };
import second from "./format-1/d822437.json" with { type: "json" };
import { moodle, Server } from "./systems.ts";
import { assignmentOf, visit } from "./visits.ts";

const ASSIGNMENT = assignmentOf(["exercise-length", "exercise-distance", "exercise-range", "exercise-nan"]);

for (const [commit, sample] of Object.entries({ "74d8cae": first, d822437: second })) {
  const { items } = JSON.parse(sample.export);

  test(`${commit}: storage opens whole, with room or without, and the old copy stays`, () => {
    for (const full of [false, true]) {
      const storage = Object.assign(new FakeStorage(sample.storage), { full });
      for (const _visit of [1, 2]) assert.deepEqual(exported(openTab(storage)).items, items);
      for (const [key, text] of Object.entries(sample.storage)) assert.equal(storage.getItem(key), text);
    }
  });

  test(`${commit}: an export opens whole`, () => {
    const record = openTab();
    bringIn(record, sample.export);
    assert.deepEqual(exported(record).items, items);
  });

  test(`${commit}: an attempt goes on, with its code, and with no pass that may have been imported`, (t) => {
    t.mock.timers.enable({ apis: ["setTimeout"] });
    const [server, storage] = [new Server("7", sample.course), new FakeStorage(sample.courseStorage)];
    const { record, pass } = visit(moodle(server, server.values), server, storage, ASSIGNMENT);
    pass("exercise-nan");
    assert.match(codeOf(record.get("exercise-length")) ?? "", /mine é/);
    assert.ok(exported(record).items["exercise-range"].passed);
    // Only the second release kept a refused pass apart, and said whether a solution was shown.
    const [passed, solutions] =
      sample === first
        ? ["distance length nan", ["", "", "", "f"]]
        : ["distance length nan range", ["t", "f", "f", "f"]];
    assert.equal(server.passed.join(" "), passed);
    assert.deepEqual(server.list("interactions", "student_response").slice(4), solutions);
    assert.ok(![...storage.kept.keys()].some((key) => key.startsWith("hypot-unsent")));
  });
}

test("a released page that is still open adds to the record, and takes nothing from it", () => {
  const storage = new FakeStorage();
  const writeOld = (item: object) => storage.setItem("hypot/a", JSON.stringify({ version: 1, ...item }));
  writeOld({ code: "old" });
  const record = openTab(storage);
  record.typed("a", "new");
  record.tried("a", { passed: true, code: "new" });
  writeOld({ code: "old", passed: false, hints: 2 });
  assert.deepEqual([codeOf(openTab(storage).get("a")), openTab(storage).get("a").hints], ["new", 2]);
  for (const code of ["l", "la", "later"]) {
    writeOld({ code });
    record.refresh(["hypot/a"]);
  }
  const item = openTab(storage).get("a");
  assert.deepEqual([codeOf(item), item.passed, item.tries], ["later", true, 1]);
  assert.deepEqual(
    earlierCode(item, "").map(({ value }) => value),
    ["new", "old"],
  );
});
