// The worker that MicroPython runs in. The page sends it its files, and then requests.
// It replies to each message in order, as start/workers.ts expects.
import { loadMicroPython, type MicroPython } from "@micropython/micropython-webassembly-pyscript";
import { gunzip } from "./gunzip.ts";
import { addModules, openEngine, rememberTable } from "./micropython.ts";
import { supply } from "./supplied.js";

/** Only the first has the `wasm`. A later archive adds modules. */
type Message = { wasm?: ArrayBuffer; archive: ArrayBuffer } | string;

let python: MicroPython;
let answer: (request: string) => string;

async function take(message: Message): Promise<string> {
  if (typeof message === "string") return answer(message);
  if (!message.wasm) {
    addModules(python, await gunzip(new Response(message.archive)));
    return "null";
  }
  const failure = supply({ wasm: WebAssembly.compile(message.wasm) }) as Promise<never>;
  const starting = Promise.race([loadMicroPython({ url: "supplied" }), failure]);
  const [started, archive] = await Promise.all([starting, gunzip(new Response(message.archive))]);
  python = started;
  answer = openEngine(python, archive);
  return "null";
}

let queue = Promise.resolve();

Object.assign(Error, { stackTraceLimit: 0 }); // each file that an import looks for in vain makes an error
rememberTable();
self.onmessage = ({ data }: MessageEvent<Message>) => {
  queue = queue
    .then(() => take(data))
    .then(
      (reply) => self.postMessage({ reply }),
      (error) => self.postMessage({ failure: { message: String(error) } }),
    );
};
