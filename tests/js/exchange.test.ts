import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Exchange } from "../../static/js/figure/exchange.ts";
import { type Input, Inputs } from "../../static/js/figure/inputs.ts";
import type { Drag, Frame, FrameSource, Key, Request, Values } from "../../static/js/figure/messages.ts";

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

const set = (values: Values): Input => ({ kind: "change", change: () => values });

/** A figure in which a key adds one to `a`, a drag puts `b` where it is, and an action doubles `a`. */
function played({ values, gestures = [], action }: Request): Values {
  let { a, b } = values;
  for (const gesture of gestures) {
    if (gesture.kind === "key") a = `${Number(a) + 1}`;
    else b = `${gesture.to[0]}`;
  }
  return { a: action ? `${2 * Number(a)}` : a, b };
}

function python() {
  const asked: (PromiseWithResolvers<Frame | undefined> & { request: Request })[] = [];
  const source: FrameSource = {
    python: "pyodide",
    ask: (request) => new Promise((resolve, reject) => asked.push({ request, resolve, reject } as (typeof asked)[0])),
  };
  const answer = (description: string, grab: unknown[] | null = null) => {
    const last = asked[asked.length - 1];
    last.resolve({ description, grab, values: played(last.request) } as Frame);
    return settle();
  };
  return { source, asked, answer };
}

function figure() {
  const page = { shown: [] as string[], errors: [] as unknown[] };
  const inputs = new Inputs({ a: "0", b: "0" });
  const exchange = new Exchange(inputs, {
    compose: () => ({ figure: "one" }),
    show: (frame) => page.shown.push(frame.description),
    fail: (error) => page.errors.push(error),
  });
  return { page, inputs, exchange };
}

test("one request is in flight, and the next has the latest values, every key and the end of each drag", async () => {
  const { page, exchange } = figure();
  const { source, asked, answer } = python();
  void exchange.use(source);
  for (const input of [set({ a: "8" }), set({ a: "9" }), drag(1, 1), drag(1, 2), key, key, drag(2, 3), drag(2, 4)]) {
    exchange.add(input);
  }
  assert.equal(asked.length, 1);
  await answer("first", ["held"]);
  const { values, gestures, grab } = asked[1].request;
  assert.deepEqual([values, gestures, grab], [{ a: "9", b: "0" }, [drag(1, 2), key, key, drag(2, 4)], ["held"]]);
  await answer("second");
  assert.deepEqual([asked.length, page.shown], [2, ["first", "second"]]);
});

test("any four inputs end on the same values whether Python answers each at once or all of them late", async () => {
  const swap: Input = { kind: "change", change: ({ a, b }) => ({ a: b, b: a }) };
  const choices = (n: number): Input[] => [
    key,
    drag(n, 20 + n),
    set({ a: "5" }),
    set({ b: "7" }),
    swap,
    { kind: "action", action: "double" },
  ];
  let sequences: Input[][] = [[]];
  for (let n = 0; n < 4; n++) sequences = sequences.flatMap((start) => choices(n).map((next) => [...start, next]));

  async function outcome(sequence: Input[], late: boolean): Promise<Values> {
    const { page, inputs, exchange } = figure();
    const { source, asked, answer } = python();
    const catchUp = async () => {
      while (page.shown.length < asked.length) await answer("");
    };
    void exchange.use(source);
    for (const input of sequence) {
      if (!late) await catchUp();
      exchange.add(input);
    }
    await catchUp();
    return inputs.values;
  }
  for (const sequence of sequences) assert.deepEqual(await outcome(sequence, true), await outcome(sequence, false));
  assert.deepEqual(await outcome([drag(1, 3), swap, key, set({ b: "7" })], true), { a: "4", b: "7" });
});

test("a drag does not fall behind when something else is set between its moves", async () => {
  const { exchange } = figure();
  const { source, asked, answer } = python();
  void exchange.use(source);
  for (let n = 1; n <= 50; n++) {
    exchange.add(set({ a: `${n}` }));
    exchange.add(drag(1, n));
  }
  await answer("");
  assert.deepEqual(played(asked[1].request), { a: "50", b: "50" });
});

test("actions wait for a source, and each gets a request of its own", async () => {
  const { exchange } = figure();
  const { source, asked, answer } = python();
  exchange.add({ kind: "action", action: "one" });
  exchange.add({ kind: "action", action: "two" });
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
  exchange.add(key);
  void exchange.use(old.source);
  void exchange.use(next.source);
  await old.answer("late");
  await next.answer("new");
  assert.deepEqual([next.asked[0].request.gestures, page.shown], [[key], ["new"]]);
});

test("a failure is reported, and its input is kept for the next source", async () => {
  const { page, exchange } = figure();
  const [old, next] = [python(), python()];
  exchange.add(key);
  void exchange.use(old.source);
  old.asked[0].reject("broken");
  await settle();
  void exchange.use(next.source);
  assert.deepEqual([page.errors, next.asked[0].request.gestures], [["broken"], [key]]);
});

test("a gesture that breaks a figure does not hold up what the learner sets next", async () => {
  const { exchange } = figure();
  const { source, asked } = python();
  exchange.add(set({ b: "2" }));
  exchange.add(key);
  void exchange.use(source);
  asked[0].reject("broken");
  await settle();
  exchange.add(set({ a: "5" }));
  assert.deepEqual([asked[1].request.values, asked[1].request.gestures], [{ a: "5", b: "2" }, []]);
});
