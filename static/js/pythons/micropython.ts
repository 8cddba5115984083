// Starts MicroPython in a worker. It explains no failure: Pyodide follows, and explains its own.
import type { Frame, FrameSource, Request } from "../figure/messages.ts";
import type { Message, Reply } from "../runtime/micropython-worker.ts";
import { get } from "../start/download.ts";
import { workerAddress } from "../start/workers.ts";

export interface Addresses {
  runtime: string; // the folder
  archive: string;
  /** A second archive, which is fetched when a practice first asks, so that no figure waits for it. */
  practice?: string | undefined;
}

/**
 * The files are fetched at once, and the worker is made when it is `wanted`. Aborting ends it. This resolves when all
 * is on its way to the worker, so that the first request need not wait for the page. If the start fails, each one does.
 */
export async function startMicroPython(
  from: Addresses,
  wanted: Promise<void>,
  signal: AbortSignal,
): Promise<FrameSource> {
  // Whole and unread, since each step through a stream would wait for a page that is busy being laid out.
  const bytesOf = (url: string) => get(url).then((response) => response.arrayBuffer());
  const files = Promise.all([bytesOf(`${from.runtime}micropython.wasm`), bytesOf(from.archive)]);
  files.catch(() => {}); // it may fail before it is awaited
  await wanted;
  signal.throwIfAborted();
  const worker = new Worker(workerAddress(`${from.runtime}micropython.js`, window.origin), { type: "module" });
  signal.addEventListener("abort", () => worker.terminate());
  const waiting: ((reply: Reply) => void)[] = [];
  let refusal: Reply | undefined;
  worker.onmessage = ({ data }: MessageEvent<Reply>) => waiting.shift()?.(data);
  worker.onerror = () => {
    refusal = { error: "The browser would not start MicroPython's worker." };
    for (const resolve of waiting.splice(0)) resolve(refusal);
  };
  function send(message: Message): Promise<Reply> {
    worker.postMessage(message);
    return new Promise((resolve) => (refusal ? resolve(refusal) : waiting.push(resolve)));
  }
  const [wasm, archive] = await files;
  void send({ wasm, archive });
  let practice: Promise<Reply> | undefined;
  async function ask(request: Request): Promise<Frame> {
    if (from.practice && request.figure.startsWith("practice/")) {
      practice ??= bytesOf(from.practice).then((more) => send({ archive: more }));
      await practice;
    }
    const reply = await send(JSON.stringify(request));
    if ("error" in reply) throw new Error(reply.error);
    return JSON.parse(reply.frame);
  }
  return { python: "micropython", ask };
}
