import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import type { Frame, FrameSource } from "../../static/js/figure/messages.ts";
import { ANSWER_TIMEOUT, HEAD_START, relay } from "../../static/js/pythons/relay.ts";
import type { Status } from "../../static/js/start/attempts.ts";

const later = <T = void>() => Promise.withResolvers<T>();

const working = (python: FrameSource["python"]): FrameSource => ({ python, ask: async () => ({}) as Frame });

function page(names: string[], alone: boolean) {
  const log: string[] = [];
  const [quick, pyodide] = [later<FrameSource>(), later<FrameSource>()];
  const figures = names.map((name) => {
    const [seen, used] = [later(), later()];
    return {
      name,
      visible: false,
      touched: false,
      seen: seen.promise,
      used: used.promise,
      see: seen.resolve,
      use: used.resolve,
      notices: {
        show({ state }: Status) {
          if (state === "failed") log.push(`${name} told of failure`);
        },
      },
      async offer(source: FrameSource | undefined) {
        log.push(`${name} on ${source?.python}`);
        await source?.ask({ figure: name, values: {} });
      },
    };
  });
  const start = () => {
    log.push("start Pyodide");
    return pyodide.promise;
  };
  const lent = { figures: ["a", "b"], source: quick.promise, end: () => log.push("end MicroPython") };
  void relay(figures, lent, start, alone);
  const [first] = figures;
  assert.ok(first);
  return { log, quick, pyodide, first };
}

test("the lesson starts Pyodide after the first answer, and a figure in use changes hands last", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { log, quick, pyodide, first } = page(["a", "b", "slow"], false);
  first.touched = true;
  await settle();
  assert.deepEqual(log, []);
  quick.resolve(working("micropython"));
  await settle();
  assert.deepEqual(log.splice(0), ["a on micropython", "start Pyodide", "b on micropython"]);
  pyodide.resolve(working("pyodide"));
  await settle();
  assert.deepEqual(log, ["slow on pyodide", "b on pyodide", "a on pyodide", "end MicroPython"]);
});

test("a quick embed starts Pyodide only when it is used, and any other when it is seen", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const [quick, slow] = [page(["a"], true), page(["slow"], true)];
  quick.quick.resolve(working("micropython"));
  t.mock.timers.tick(HEAD_START);
  await settle();
  assert.deepEqual([quick.log, slow.log], [[], []]);
  quick.first.see();
  slow.first.see();
  await settle();
  t.mock.timers.tick(HEAD_START);
  assert.deepEqual([quick.log, slow.log], [["a on micropython"], ["start Pyodide"]]);
  quick.first.use();
  await settle();
  assert.equal(quick.log.at(-1), "start Pyodide");
});

test("a MicroPython that is late holds nothing up, and takes nothing back", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { log, quick, pyodide } = page(["a"], false);
  t.mock.timers.tick(HEAD_START);
  pyodide.resolve(working("pyodide"));
  await settle();
  quick.resolve(working("micropython"));
  await settle();
  assert.deepEqual(log, ["start Pyodide", "a on pyodide", "end MicroPython"]);
});

test("Pyodide starts at once if MicroPython cannot start, or cannot answer", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const [missing, broken] = [page(["a"], true), page(["a"], true)];
  missing.first.see();
  broken.first.see();
  missing.quick.reject(new Error("404"));
  broken.quick.resolve({ python: "micropython", ask: () => Promise.reject(new Error("MemoryError")) });
  await settle();
  assert.deepEqual(missing.log, ["start Pyodide"]);
  assert.deepEqual(broken.log, ["a on micropython", "a on undefined", "start Pyodide"]);
});

test("a figure in MicroPython's queue hears that Pyodide failed only if MicroPython fails it too", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { log, quick, pyodide } = page(["a", "b", "slow"], false);
  const second = later<Frame>();
  quick.resolve({
    python: "micropython",
    ask: async ({ figure }) => (figure === "b" ? second.promise : ({} as Frame)),
  });
  await settle();
  pyodide.reject(new Error("404"));
  await settle();
  assert.ok(log.includes("slow told of failure"));
  assert.ok(!log.includes("b told of failure"));
  second.reject(new Error("MemoryError"));
  await settle();
  assert.equal(log.at(-1), "b told of failure");
});

test("a worker that stops answering is started again, twice, and then the figure says so", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  const { log, quick, pyodide } = page(["a"], false);
  const dead = (python: FrameSource["python"]): FrameSource => ({ python, ask: () => later<Frame>().promise });
  quick.resolve(dead("micropython"));
  pyodide.resolve(dead("pyodide"));
  await settle();
  for (let n = 0; n < 6; n++) {
    t.mock.timers.tick(ANSWER_TIMEOUT);
    await settle();
  }
  assert.deepEqual(log.slice(0, 3), ["a on micropython", "start Pyodide", "a on undefined"]);
  assert.equal(log.filter((entry) => entry === "start Pyodide").length, 3);
  assert.deepEqual(log.filter((entry) => entry.startsWith("a ")).slice(-3), [
    "a on pyodide",
    "a on undefined",
    "a told of failure",
  ]);
});
