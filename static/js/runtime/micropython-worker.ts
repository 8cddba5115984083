// The worker that MicroPython runs in. The page sends it its files, and then requests.
import { loadMicroPython, type MicroPython } from "@micropython/micropython-webassembly-pyscript";
import { addModules, openEngine, rememberTable } from "./micropython.ts";
import { supply } from "./supplied.js";

/** Only the first has the `wasm`. A later archive adds modules. */
export type Message = { wasm?: ArrayBuffer; archive: ArrayBuffer } | string;

/** One for each message, in order. */
export type Reply = { frame: string } | { error: string };

let python: MicroPython;
let answer: (request: string) => string;

async function inflate(archive: ArrayBuffer): Promise<Uint8Array> {
  const inflated = new Response(archive).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(inflated).arrayBuffer());
}

async function take(message: Message): Promise<string> {
  if (typeof message === "string") return answer(message);
  if (!message.wasm) {
    addModules(python, await inflate(message.archive));
    return "null";
  }
  const failure = supply({ wasm: WebAssembly.compile(message.wasm) }) as Promise<never>;
  const starting = Promise.race([loadMicroPython({ url: "supplied" }), failure]);
  const [started, archive] = await Promise.all([starting, inflate(message.archive)]);
  python = started;
  answer = openEngine(python, archive);
  return "null";
}

let queue = Promise.resolve();

Object.assign(Error, { stackTraceLimit: 0 }); // each file that an import looks for in vain makes an error
rememberTable();
self.onmessage = ({ data }: MessageEvent<Message>) => {
  const reply = (sent: Reply) => self.postMessage(sent);
  queue = queue
    .then(() => take(data))
    .then(
      (frame) => reply({ frame }),
      (error) => reply({ error: String(error) }),
    );
};
