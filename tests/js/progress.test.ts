import assert from "node:assert/strict";
import { test } from "node:test";
import { Progress } from "../../static/js/practice/progress.ts";
import { LearnerRecord } from "../../static/js/record/record.ts";

function learner() {
  const record = new LearnerRecord("");
  const progress = new Progress(record, "length");
  const answer = (right: boolean, seed = progress.seed) =>
    progress.tried({ seed, numbers: [3, 4] }, { given: [right ? 5 : 7], right, mistake: right ? "" : "legs-added" });
  const another = () => progress.moveTo(progress.seedAfter(progress.seed));
  return { record, progress, answer, another };
}

test("three right at the first try pass, and each raises the level", () => {
  const { progress, answer, another } = learner();
  for (const level of [0, 1, 2]) {
    answer(false);
    answer(true);
    another();
    progress.showedSteps({ seed: progress.seed, numbers: [3, 4] });
    answer(true);
    another();
    assert.deepEqual([progress.right, progress.passed, (progress.seed - 1) % 3], [level, false, level]);
    const seed = progress.seed;
    answer(true);
    answer(true);
    assert.equal(progress.seed, seed);
    another();
  }
  assert.ok(progress.passed);
});

test("a class's question counts once, and leaves the learner's own as it was", () => {
  const { progress, answer } = learner();
  const own = progress.seed;
  for (let n = 0; n < 3; n++) answer(true, 7);
  assert.deepEqual([progress.right, progress.seed, progress.history(own).spent], [1, own, false]);
});

test("the record holds what is needed to mark it again", () => {
  const { record, progress, answer } = learner();
  answer(false, 7);
  answer(false, 7);
  const { answers = [], tries, mistake } = record.get(progress.id);
  const expected = { seed: 7, numbers: [3, 4], given: [7], right: false, counted: false, mistake: "legs-added", at: 0 };
  assert.deepEqual(
    answers.map((entry) => ({ ...entry, at: 0 })),
    [expected],
  );
  assert.deepEqual([tries, mistake?.value], [1, "legs-added"]);
});

test("a course's counts alone keep a tried question from counting on another computer", () => {
  const [first, second] = [learner(), learner()];
  assert.notEqual(first.progress.seed, second.progress.seed);
  first.another();
  first.answer(false);
  second.record.add(second.progress.id, { counts: first.record.get(first.progress.id).counts });
  second.answer(true);
  assert.equal(second.progress.right, 0);
});

test("answers from a damaged file are passed over", () => {
  const { record, progress } = learner();
  record.add(progress.id, { answer: { seed: 7, given: ["<b>"], numbers: null } });
  assert.equal(progress.history(7).given, undefined);
  assert.equal(progress.hasMet([3, 4]), false);
});
