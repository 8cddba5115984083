// Where a learner's own code runs. The first message says where the files are; each later one is a request.
import { asFailure, load, unpack } from "../start/download.ts";
import { causeOfCrash, compileWasm } from "../start/wasm.ts";
import "../runtime/memory-limit.ts";

async function start({ runtime, app, library }) {
  const onBytes = () => self.postMessage({ download: "going" });
  const files = {
    wasm: compileWasm(`${runtime}pyodide.asm.wasm`, onBytes),
    library: unpack(`${runtime}${library}-library.bin`, onBytes),
    archive: unpack(`${app}learner.bin`, onBytes),
  };
  const script = load(`${runtime}interpreter.js`);
  const arrived = Promise.all([script, ...Object.values(files)]).then(() => self.postMessage({ download: "done" }));
  const [pyodide] = await Promise.all([script.then(({ boot }) => boot(files)), arrived]);
  return pyodide.pyimport("hypot.learner.service").Service(library).answer.copy();
}

let answer;
self.addEventListener("message", async ({ data }) => {
  try {
    if (answer) self.postMessage({ reply: answer(data) });
    else self.postMessage({ ready: Boolean((answer = await start(data))) });
  } catch (thrown) {
    const error = answer ? thrown : await causeOfCrash(`${data.runtime}pyodide.asm.wasm`, thrown);
    self.postMessage({ failure: asFailure(error) });
  }
});
