import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Exchange } from "../../static/js/figure/exchange.ts";
import type { Drag, Frame, FrameSource, Key, Request } from "../../static/js/figure/messages.ts";

const key: Key = { kind: "key", handle: 0, key: "ArrowUp", shift: false };
const drag = (id: number, x: number): Drag => ({
  kind: "drag",
  id,
  start: [0, 0],
  to: [x, 0],
  knob: true,
  zone: -1,
  done: false,
});

function python() {
  const asked: (PromiseWithResolvers<Frame | undefined> & { request: Request })[] = [];
  const source: FrameSource = {
    python: "pyodide",
    ask: (request) => new Promise((resolve, reject) => asked.push({ request, resolve, reject } as (typeof asked)[0])),
  };
  const answer = (description: string, grab: unknown[] | null = null) => {
    asked.at(-1)?.resolve({ description, grab } as Frame);
    return settle();
  };
  return { source, asked, answer };
}

function figure() {
  const page = { values: { a: "0" }, shown: [] as string[], errors: [] as unknown[] };
  const exchange = new Exchange({
    compose: () => ({ figure: "one", values: { ...page.values } }),
    show: (frame) => page.shown.push(frame.description),
    fail: (error) => page.errors.push(error),
  });
  return { page, exchange };
}

test("one request is in flight, and the next has the latest values, every key and the end of each drag", async () => {
  const { page, exchange } = figure();
  const { source, asked, answer } = python();
  void exchange.use(source);
  for (const gesture of [drag(1, 1), drag(1, 2), key, key, drag(2, 3), drag(2, 4)]) exchange.gesture(gesture);
  page.values.a = "9";
  assert.equal(asked.length, 1);
  await answer("first", ["held"]);
  const { values, gestures, grab } = asked[1].request;
  assert.deepEqual([values, gestures, grab], [{ a: "9" }, [drag(1, 2), key, key, drag(2, 4)], ["held"]]);
  await answer("second");
  assert.deepEqual([asked.length, page.shown], [2, ["first", "second"]]);
});

test("actions wait for a source, and each gets a request of its own", async () => {
  const { exchange } = figure();
  const { source, asked, answer } = python();
  exchange.act("one");
  exchange.act("two");
  void exchange.use(source);
  await answer("");
  await answer("");
  assert.deepEqual(
    asked.map(({ request }) => request.action),
    ["one", "two"],
  );
});

test("a new source gets what the old one has not answered, whose late answer is dropped", async () => {
  const { page, exchange } = figure();
  const [old, next] = [python(), python()];
  exchange.gesture(key);
  void exchange.use(old.source);
  void exchange.use(next.source);
  await old.answer("late");
  await next.answer("new");
  assert.deepEqual([next.asked[0].request.gestures, page.shown], [[key], ["new"]]);
});

test("a failure is reported, and its input is kept for the next source", async () => {
  const { page, exchange } = figure();
  const [old, next] = [python(), python()];
  exchange.gesture(key);
  void exchange.use(old.source);
  old.asked[0].reject("broken");
  await settle();
  void exchange.use(next.source);
  assert.deepEqual([page.errors, next.asked[0].request.gestures], [["broken"], [key]]);
});
