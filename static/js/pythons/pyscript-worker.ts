// The worker that PyScript runs in. It sets every download going, and then runs PyScript's own worker code.
import type * as Interpreter from "../runtime/interpreter.ts";
import { asFailure, type Failure, load, unpack } from "../start/download.ts";
import { causeOfCrash, compileWasm } from "../start/wasm.ts";
import { hideIndexedDB } from "./no-database.ts";

export interface Greeting {
  runtime: string;
  app: string;
  source: string; // of PyScript's worker
}

export type News = { bytes: number } | { downloaded: true } | { failure: Failure };

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;

async function start({ runtime, app, source }: Greeting, tell: (news: News) => void) {
  const onBytes = (bytes: number) => tell({ bytes });
  hideIndexedDB();
  const run = new AsyncFunction(source); // first, since a policy that forbids this makes the rest pointless
  const files = {
    wasm: compileWasm(`${runtime}pyodide.asm.wasm`, onBytes),
    library: unpack(`${runtime}start-library.bin`, onBytes),
    archive: unpack(`${app}lesson.bin`, onBytes),
  };
  const interpreter = load<typeof Interpreter>(`${runtime}interpreter.js`);
  const downloaded = Promise.all([interpreter, ...Object.values(files)]).then(() => tell({ downloaded: true }));
  await Promise.all([interpreter.then(({ boot }) => boot(files)), downloaded, run()]);
}

// PyScript has spoken before the page can. Its messages are kept until its code is there to hear them.
const early: MessageEvent[] = [];

self.addEventListener("message", function listen(event) {
  if (!event.data?.source) return void early.push(event);
  self.removeEventListener("message", listen);
  const tell = (news: News) => event.ports[0]?.postMessage(news);
  start(event.data, tell).catch(async (error) => {
    tell({ failure: asFailure(await causeOfCrash(`${event.data.runtime}pyodide.asm.wasm`, error)) });
  });
  for (const missed of early.splice(0)) self.dispatchEvent(missed);
});
