import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { gunzip } from "../../static/js/runtime/gunzip.ts";
import { Attempts } from "../../static/js/start/attempts.ts";
import { download } from "../../static/js/start/download.ts";
import { asError, asFailure } from "../../static/js/start/errors.ts";
import { causeOfCrash, compileWasm } from "../../static/js/start/python.ts";
import { STALLED_AFTER } from "../../static/js/start/stall.ts";

const FILE = "http://localhost/app/lesson.bin";
const unpack = (url: string) => download(url, gunzip, { onBytes() {} });

test("a stall is reported but goes on, and trying again ends it", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const states: string[] = [];
  const tries: { progress: (share: number) => void; signal: AbortSignal; finish: (value: number) => void }[] = [];
  const attempts = new Attempts<number>(
    (progress, signal) => new Promise((finish) => tries.push({ progress, signal, finish })),
    ({ state }) => states.push(state),
  );
  attempts.begin();
  attempts.begin();
  t.mock.timers.tick(STALLED_AFTER);
  tries[0].progress(0.5);
  void attempts.again();
  tries[1].progress(1);
  t.mock.timers.tick(STALLED_AFTER); // all is there, and Python is only slow to start
  tries[0].finish(0);
  await settle();
  tries[1].finish(1);
  assert.equal(await attempts.ready, 1);
  assert.deepEqual(states, ["loading", "stalled", "loading", "loading", "loading", "ready"]);
  assert.deepEqual(
    tries.map(({ signal }) => signal.aborted),
    [true, false],
  );
});

test("a bad copy in a cache is passed over", async (t) => {
  t.mock.method(
    globalThis,
    "fetch",
    async (_: string, { cache }: RequestInit) => new Response(cache === "reload" ? gzipSync("ok") : "<h1>Log in"),
  );
  assert.equal(new TextDecoder().decode(await unpack(FILE)), "ok");
});

test("a cached error, and a file that the cache cannot take, are passed over", async (t) => {
  const broken = () => new ReadableStream({ pull: (stream) => stream.error(new TypeError("cache write failure")) });
  for (const [works, otherwise] of [
    ["reload", () => new Response("", { status: 404 })],
    ["no-store", () => new Response(broken())],
  ] as const) {
    const respond = async (_: string, { cache }: RequestInit) =>
      cache === works ? new Response(gzipSync("ok")) : otherwise();
    t.mock.method(globalThis, "fetch", respond);
    assert.equal(new TextDecoder().decode(await unpack(FILE)), "ok");
  }
});

test("only a file that is intact is blamed on the browser", async (t) => {
  Object.assign(globalThis, { WASM_INTEGRITY: "sha256-ours" });
  const [url, crash] = ["http://localhost/pyodide.asm.wasm", new WebAssembly.RuntimeError("unreachable")];
  for (const [intact, ifRefused, ifCrashed] of [
    [true, /This browser cannot compile/, /unreachable/],
    [false, /pyodide.asm.wasm arrived damaged/, /pyodide.asm.wasm arrived damaged/],
  ] as const) {
    t.mock.method(globalThis, "fetch", async (_: string, { integrity }: RequestInit) =>
      integrity && !intact ? Promise.reject(new TypeError()) : new Response("\0asm"),
    );
    await assert.rejects(
      compileWasm(url, () => {}),
      ifRefused,
    );
    assert.match(String(await causeOfCrash("http://localhost/", crash)), ifCrashed);
  }
});

test("a file that cannot be reached is known by more than its words, also outside its worker", async (t) => {
  for (const [respond, unreachable] of [
    [() => Promise.reject(new TypeError("offline")), true],
    [() => new Response("", { status: 404 }), false],
  ] as const) {
    t.mock.method(globalThis, "fetch", async () => respond());
    const sent = structuredClone(await unpack(FILE).then(asFailure, asFailure));
    assert.equal(asFailure(asError(sent)).kind === "unreachable", unreachable);
  }
});

test("each way for a download to fail has its own words", async (t) => {
  const broken = () => new ReadableStream({ pull: (stream) => stream.error(new TypeError("reset")) });
  for (const [respond, words] of [
    [() => new Response("<h1>"), /lesson.bin arrived damaged/],
    [() => new Response(broken()), /lesson.bin was cut off/],
    [() => new Response("", { status: 404 }), /lesson.bin is missing/],
    [() => new Response("", { status: 503 }), /could not send lesson.bin just now/],
    [() => Promise.reject(new TypeError("offline")), /lesson.bin could not be fetched/],
  ] as const) {
    t.mock.method(globalThis, "fetch", async () => respond());
    await assert.rejects(unpack(FILE), words);
  }
});

test("a download is tried at most once in each way, and not again once it is aborted", async (t) => {
  const broken = () => new ReadableStream({ pull: (stream) => stream.error(new TypeError("reset")) });
  const modes: unknown[] = [];
  t.mock.method(globalThis, "fetch", async (_: string, { cache }: RequestInit) => {
    modes.push(cache);
    return new Response(cache === "reload" ? broken() : "<h1>");
  });
  await assert.rejects(unpack(FILE), /arrived damaged/);
  assert.deepEqual(modes.splice(0), ["default", "reload", "no-store"]);
  await assert.rejects(download(FILE, gunzip, { signal: AbortSignal.abort(new Error("stalled")) }), /stalled/);
  assert.deepEqual(modes, ["default"]);
});
