import assert from "node:assert/strict";
import { test } from "node:test";
import { codeOf, earlierCode } from "../../static/js/record/code.ts";
import { decode, exportWork, readWork } from "../../static/js/record/file.ts";
import { type Item, MOST_VERSIONS, merge } from "../../static/js/record/item.ts";
import { tenthsBetween } from "../../static/js/record/parts.ts";
import type { LearnerRecord } from "../../static/js/record/record.ts";
import { bringIn, dice, exported, FakeStorage, fileOf, openTab } from "./browser.ts";

const STUDENT = { id: "7", forCredit: true };
const earlier = (record: LearnerRecord, id = "a") => earlierCode(record.get(id), "starter").map(({ value }) => value);

function randomItem(roster: (limit: number) => number): Item {
  const stamped = () => ({ at: roster(4), value: `${roster(3)}` });
  const versions = Array.from({ length: 6 }, () => [`v${roster(16)}`, stamped()]);
  const whole = {
    round: roster(2),
    passed: true,
    tries: roster(5),
    mistake: stamped(),
    answers: [{ at: roster(3), choice: roster(2) }],
    counts: { [`c${roster(2)}`]: roster(5) },
    seen: [roster(10)],
    versions: Object.fromEntries(versions),
  };
  return Object.fromEntries(Object.entries(whole).filter(() => roster(3)));
}

const withoutEarlier = (record: LearnerRecord) =>
  JSON.parse(JSON.stringify(exported(record).items, (key, value) => (key === "earlier" ? undefined : value)));

test("a merge depends on neither order, grouping nor repeats, and takes nothing from its round", () => {
  const roster = dice(1);
  for (let n = 0; n < 2000; n++) {
    const [a, b, c] = [randomItem(roster), randomItem(roster), randomItem(roster)];
    const both = merge(a, b);
    assert.equal(JSON.stringify(both), JSON.stringify(merge(b, a)));
    assert.deepEqual(merge(both, a), both);
    assert.deepEqual({ round: 0, ...merge(both, c) }, { round: 0, ...merge(a, merge(b, c)) });
    if ((a.round ?? 0) < (b.round ?? 0)) continue;
    assert.ok((both.passed || !a.passed) && (both.tries ?? 0) >= (a.tries ?? 0));
    assert.ok((a.answers ?? []).every(({ at }) => both.answers?.some((answer) => answer.at === at)));
  }
});

test("tries add up across tabs that have not heard of each other, and stop at the pass", () => {
  const storage = new FakeStorage();
  const [one, other] = [openTab(storage), openTab(storage)];
  one.tried("a", { passed: false, mistake: "no root" });
  other.add("a", { hints: 1 });
  other.tried("a", { passed: false, mistake: "legs added" });
  one.tried("a", { passed: true });
  other.tried("a", { passed: false, shown: true });
  other.add("a", { hints: 3 });
  const { mistake, ...rest } = openTab(storage).get("a");
  assert.deepEqual(rest, { passed: true, tries: 3, hints: 3, hintsAtPass: 1 });
  assert.equal(mistake?.value, "legs added");
});

test("two tabs that write at the same moment both keep their work", () => {
  const storage = new FakeStorage();
  const [one, other] = [openTab(storage), openTab(storage)];
  one.tried("a", { passed: true });
  storage.kept.clear(); // the other has not seen that write yet
  other.typed("a", "mine");
  one.refresh();
  const item = openTab(storage).get("a");
  assert.deepEqual([item.passed, codeOf(item)], [true, "mine"]);
});

test("code that a Reset, an import or another tab replaces is there after a reload, but not each keystroke", () => {
  const storage = new FakeStorage();
  const [record, other] = [openTab(storage), openTab(storage)];
  for (const code of ["m", "mi", "mine"]) record.typed("a", code);
  record.replaceCode("a", undefined);
  record.typed("a", "second");
  bringIn(record, fileOf({ a: { code: "theirs" } }));
  other.typed("a", "elsewhere");
  record.typed("a", "latest");
  assert.deepEqual(earlier(openTab(storage)), ["elsewhere", "theirs", "second", "mine"]);
});

test("the code that passed outlasts the limit on versions, and any import", () => {
  const record = openTab();
  record.typed("a", "mine");
  record.tried("a", { passed: true, code: "mine" });
  const passing = { at: Date.now() + 1e9, value: "theirs" };
  for (let n = 0; n < 30; n++) bringIn(record, fileOf({ a: { code: `${n}`, passed: true, passing } }));
  assert.equal(earlier(record).length, MOST_VERSIONS);
  assert.equal(earlier(record).at(-1), "mine");
});

test("an export carries all progress to another browser, and says where it came from", () => {
  const [home, school] = [openTab(), openTab()];
  home.typed("exercise-a", "é");
  home.tried("exercise-a", { passed: true, code: "é", shown: true });
  home.tried("practice-b", { passed: false, mistake: "slope", answer: { given: [7] }, counts: { asked: 2 } });
  home.add("part-c", { seen: [0, 1] });
  const own = school.learner;
  bringIn(school, `\ufeff${exportWork(home)}`);
  assert.deepEqual(exported(school).items, exported(home).items);
  assert.deepEqual(exported(school).learners, [own, home.learner]);
});

test("undoing an import restores what was not worked on, in other tabs too, and leaves what was", () => {
  const storage = new FakeStorage();
  const [record, other] = [openTab(storage), openTab(storage)];
  const ids = ["typed", "run", "idle"];
  for (const id of ids) record.typed(id, "mine");
  const { undo } = bringIn(record, fileOf(Object.fromEntries(ids.map((id) => [id, { code: "theirs", passed: true }]))));
  other.refresh();
  other.typed("typed", "later");
  record.tried("run", { passed: true, code: "theirs" });
  assert.equal(undo(), 2);
  const { typed, run, idle } = withoutEarlier(other);
  assert.deepEqual([typed, idle], [{ code: "later" }, { code: "mine" }]);
  assert.deepEqual([run.code, run.passed], ["mine", true]);
});

test("two imports are undone in turn, and neither takes a pass or a hint away", () => {
  const record = openTab();
  record.typed("a", "mine");
  record.add("a", { passed: true, hints: 3 });
  const imports = ["one", "two"].map((code) => bringIn(record, fileOf({ a: { code, passed: false, hints: 0 } })));
  assert.deepEqual(withoutEarlier(record).a, { code: "two", passed: true, hints: 3 });
  for (const { undo } of imports.reverse()) assert.equal(undo(), 0);
  assert.deepEqual(withoutEarlier(record).a, { code: "mine", passed: true, hints: 3 });
});

test("in a course an import brings code, and nothing that could make a mark", () => {
  const record = openTab(new FakeStorage(), STUDENT);
  const theirs = { code: "theirs", passed: true, tries: 2, counts: { right: 3 }, answers: [{ at: 1 }], seen: [0] };
  assert.ok(bringIn(record, fileOf({ a: theirs })).uncountedPasses);
  assert.deepEqual(Object.keys(record.get("a")), ["claimed", "versions"]);
  assert.deepEqual(withoutEarlier(record).a, { code: "theirs", passed: true });
});

test("Start over reaches open tabs, and keeps the code and the learner", () => {
  const storage = new FakeStorage({ "hypot/old": '{"version":1,"passed":true}' });
  const [record, other] = [openTab(storage), openTab(storage)];
  other.typed("a", "mine");
  other.tried("a", { passed: true, answer: { given: 5 } });
  const { learner } = other;
  record.startOver();
  other.add("a", { hints: 1 });
  const later = openTab(storage);
  assert.deepEqual(withoutEarlier(later), { a: { hints: 1 } });
  assert.deepEqual([earlier(later), later.learner], [["mine"], learner]);
});

test("what a full storage refused is saved once there is room", () => {
  const storage = Object.assign(new FakeStorage(), { full: true });
  const record = openTab(storage);
  record.tried("a", { passed: true });
  record.typed("b", "one");
  assert.equal(record.store?.problem, "full");
  storage.full = false;
  record.typed("b", "two");
  assert.equal(record.store?.problem, undefined);
  assert.ok(openTab(storage).get("a").passed);
});

test("what is damaged is kept aside, and what is newer is left alone", () => {
  for (const [text, trouble] of [
    ['{"version":2,"tries":"many"}', "damaged"],
    ['{"version":3}', "newer"],
  ]) {
    const storage = new FakeStorage({ "hypot2/a": text });
    const record = openTab(storage);
    assert.equal(record.store?.problem, trouble);
    record.typed("a", "new");
    assert.deepEqual(Object.values(exported(record).unreadable), [text]);
    assert.equal(record.store?.holds("a"), trouble === "damaged");
  }
});

test("a file that cannot be taken is told why", () => {
  const many = Object.fromEntries(Array.from({ length: 20_000 }, (_, n) => [`item-${n}`, {}]));
  const good = fileOf({ math: { code: "# é, and long enough" } });
  for (const [bytes, words] of [
    [Buffer.from(good.slice(0, -20)), /cut off/],
    [Buffer.from(good, "latin1"), /not UTF-8/],
    [Buffer.from(`\ufeff${good}`, "utf16le"), /not UTF-8/],
    [Buffer.from(fileOf(many)), /over 200 items/],
    [Buffer.from(fileOf({ math: { code: 5 } })), /damaged/],
    [Buffer.from(fileOf({ a: { counts: { right: -1 } } })), /damaged/],
    [Buffer.from("[]"), /not a file that the lesson exported/],
  ] as const) {
    assert.throws(() => readWork(decode(bytes), ""), words);
  }
});

test("lessons and students keep their work and their numbers apart", () => {
  const storage = new FakeStorage();
  const owners = [[], [STUDENT], [{ ...STUDENT, id: "8" }], [undefined, "guard"], [STUDENT, "guard"]] as const;
  const records = owners.map(([student, lesson]) => openTab(storage, student, lesson));
  for (const [n, record] of records.entries()) record.typed("exercise-länge", `${n}`);
  for (const [n, record] of records.entries()) {
    assert.deepEqual(exported(record).items, { "exercise-länge": { code: `${n}` } });
  }
  assert.equal(new Set(records.map(({ learner }) => learner)).size, owners.length);
  assert.equal(openTab(new FakeStorage(), STUDENT).learner, records[1].learner);
  bringIn(records[4], exportWork(records[3]));
  assert.equal(codeOf(records[4].get("exercise-länge")), "3");
  assert.throws(() => bringIn(records[0], exportWork(records[3])), /another lesson/);
});

test("a window shows the tenths of a part that it touches", () => {
  assert.deepEqual(tenthsBetween(-2, 0.25), [0, 1, 2]);
  assert.deepEqual(tenthsBetween(0.95, 3), [9]);
  assert.deepEqual([tenthsBetween(1, 2), tenthsBetween(0.55, 0.52)], [[], []]);
});

test("earlier code travels in an export, and the importer's own code stays in the editor", () => {
  const [here, there] = [openTab(), openTab()];
  there.typed("a", "theirs");
  here.typed("a", "a draft");
  here.replaceCode("a", undefined);
  bringIn(there, JSON.stringify(exported(here)));
  const earlier = earlierCode(there.get("a"), "").map(({ value }) => value);
  assert.deepEqual([codeOf(there.get("a")), earlier], ["theirs", ["a draft"]]);
});

test("an import is undone though its practice has since moved to a new question", () => {
  const record = openTab();
  const { undo } = bringIn(record, fileOf({ a: { passed: true } }));
  record.add("a", { counts: { asked: 3 } });
  assert.deepEqual([undo(), record.get("a").passed], [0, undefined]);
});
