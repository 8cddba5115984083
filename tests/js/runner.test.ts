import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { IDLE, Runner, Stopped, TIME_LIMIT } from "../../static/js/learner/runner.ts";
import { STALLED_AFTER } from "../../static/js/start/stall.ts";

const settle = () => new Promise((resolve) => setImmediate(resolve));

function setUp(context: TestContext, stuck = 0) {
  context.mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"] });
  const workers: { signal: AbortSignal; reply(text: string): void; onProgress(share: number): void }[] = [];
  const runner = new Runner(async (_whole, onProgress, signal) => {
    const worker = { signal, reply: (_: string) => {}, onProgress };
    if (workers.push(worker) <= stuck) await new Promise(() => {});
    return () => new Promise((resolve) => Object.assign(worker, { reply: resolve }));
  });
  const wait = async (milliseconds: number) => {
    await settle();
    context.mock.timers.tick(milliseconds);
    await settle();
  };
  return { runner, wait, workers, ended: () => workers.map(({ signal }) => signal.aborted) };
}

test("a slow answer is waited for, and one that never comes ends the worker", async (context) => {
  const { runner, wait, workers, ended } = setUp(context);
  const slow = runner.ask("math", { code: "" });
  await wait(8000);
  workers[0]?.reply("1");
  assert.equal(await slow, 1);
  const stuck = assert.rejects(runner.ask("math", { code: "" }), Stopped);
  await wait(TIME_LIMIT);
  await stuck;
  assert.deepEqual(ended(), [true, false]);
});

test("an idle worker ends unless it is needed, and the next question starts another", async (context) => {
  const { runner, wait, workers, ended } = setUp(context);
  runner.needed = () => true;
  runner.warmUp();
  await wait(IDLE);
  assert.deepEqual(ended(), [false]);
  runner.needed = () => false;
  await wait(IDLE);
  assert.deepEqual(ended(), [true]);
  const asked = runner.ask("math", { code: "" });
  await settle();
  workers[1]?.reply("2");
  assert.equal(await asked, 2);
});

test("a silent download is called stalled, and trying again hands its question to a new worker", async (context) => {
  const { runner, wait, workers, ended } = setUp(context, 1);
  const heard: boolean[] = [];
  runner.onStall.add(() => heard.push(runner.stalled));
  const asked = runner.ask("math", { code: "" });
  await wait(STALLED_AFTER);
  workers[0]?.onProgress(0.5);
  runner.retry();
  assert.deepEqual(ended(), [false]);
  await wait(STALLED_AFTER);
  assert.deepEqual(heard, [true, false, true]);
  runner.retry();
  await settle();
  workers[1]?.reply("3");
  assert.equal(await asked, 3);
  assert.deepEqual(ended(), [true, false]);
});

test("a slow start after the download is no stall", async (context) => {
  const { runner, wait, workers } = setUp(context, 1);
  runner.warmUp();
  workers[0]?.onProgress(1);
  workers[0]?.onProgress(0.5);
  await wait(2 * STALLED_AFTER);
  assert.equal(runner.stalled, false);
});
