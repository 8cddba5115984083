import assert from "node:assert/strict";
import { test } from "node:test";
import { type Asked, Progress } from "../../static/js/practice/progress.ts";
import { bringIn, dice, exported, openTab } from "./browser.ts";

function learner() {
  const record = openTab();
  const progress = new Progress(record, "length");
  const own = (): Asked => ({ seed: progress.seed, numbers: [progress.seed, 4] });
  const answer = (right: boolean, asked = own()) =>
    progress.tried(asked, { given: [right ? 5 : 7], right, mistake: right ? "" : "legs-added" });
  const another = () => progress.moveTo(progress.seedAfter(progress.seed));
  function play(...results: boolean[]) {
    for (const right of results) {
      answer(right);
      another();
    }
  }
  return { record, progress, own, answer, another, play };
}

test("three in a row pass, each raises the level, and a wrong first try starts the run again", () => {
  const { progress, own, answer, another, play } = learner();
  play(true, true, false);
  for (const level of [0, 1, 2]) {
    progress.showedSteps(own());
    answer(false); // it does not count, either way
    answer(true);
    another();
    assert.deepEqual([progress.right, progress.passed, (progress.seed - 1) % 3], [level, false, level]);
    answer(true);
    answer(true);
    another();
  }
  assert.ok(progress.passed);
});

test("a student who is right four times in five mostly needs six questions or fewer", () => {
  const roll = dice(1);
  const quick = Array.from({ length: 500 }, () => {
    const { progress, play } = learner();
    play(...Array.from({ length: 6 }, () => roll(5) > 0));
    return progress.passed;
  });
  assert.ok(quick.filter(Boolean).length > 0.75 * quick.length);
});

test("a link's questions earn no mark, and neither do the learner's own with the same numbers", () => {
  const { progress, own, answer, play } = learner();
  play(true);
  for (const seed of [7, 8, 9]) answer(seed > 7, { seed, numbers: [seed, 1], linked: true });
  assert.deepEqual([progress.right, progress.history(own()).spent], [1, false]);
  answer(true, { seed: progress.seed, numbers: [8, 1] });
  assert.equal(progress.right, 1);
});

test("steps that were seen outlast Start over", () => {
  const { record, progress, answer } = learner();
  progress.showedSteps({ seed: 1, numbers: [6, 8], linked: true });
  record.startOver();
  answer(true, { seed: progress.seed, numbers: [6, 8] });
  assert.equal(progress.right, 0);
});

test("what the last release counted stays", () => {
  const { record, progress, play } = learner();
  record.add(progress.id, { counts: { right: 2, asked: 9, spent: 9 } });
  play(true);
  assert.ok(progress.passed);
});

test("a run goes on after an export and an import", () => {
  const [first, second] = [learner(), learner()];
  first.play(true, true);
  bringIn(second.record, JSON.stringify(exported(first.record)));
  second.play(true);
  assert.ok(second.progress.passed);
});

test("an answer is kept before it is marked, and the record holds what is needed to mark it again", () => {
  const { record, progress, answer } = learner();
  const asked = { seed: 7, numbers: [3, 4] };
  progress.submit(asked, [7]);
  assert.deepEqual([progress.lastAnswer(asked), progress.lastAnswer({ ...asked, seed: 8 })], [[7], []]);
  answer(false, asked);
  answer(false, asked);
  const { answers, tries } = exported(record).items[progress.id];
  const expected = { ...asked, given: [7], right: false, counted: false, broke: true, mistake: "legs-added" };
  assert.deepEqual([answers, tries], [[{ ...expected, at: answers[0].at }], 1]);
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
  assert.equal(progress.history({ seed: 7, numbers: [3, 4] }).given, undefined);
  assert.equal(progress.hasMet([3, 4]), false);
});
