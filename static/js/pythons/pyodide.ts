// Starts the figures' Pyodide, in a worker that PyScript makes.

import type { FrameSource } from "../figure/messages.ts";
import type { WorkerWanted } from "../runtime/own-worker.ts";
import { site } from "../site.js";
import type { OnProgress } from "../start/attempts.ts";
import { checkScript, download, importScript, renew } from "../start/download.ts";
import { asError, LoadError } from "../start/errors.ts";
import { checkPlatform } from "../start/explain.ts";
import { scriptFailure, type WorkerMessage, workerAddress } from "../start/workers.ts";
import { tr } from "../tr.ts";
import { hideIndexedDB } from "./no-database.ts";
import type { Setup } from "./pyscript-worker.ts";

/** The part of PyScript's worker that we use. */
interface XWorker extends Worker {
  ready: Promise<unknown>;
  sync: { answer(request: string): Promise<string>; started(): Promise<boolean> };
}

const LESSON_FAILED = tr(
  "Python could not start (the lesson's own code failed; the browser's console has the traceback). Reload the page, or try another browser.",
);
const workerScript = () => `${site.app}pyscript-worker.js`;

/** Resolves to the worker that PyScript makes for a new <script type="py" worker>. */
async function addScript(port: MessagePort): Promise<XWorker> {
  const tag = Object.assign(document.createElement("script"), { type: "py", src: `${site.app}main.py` });
  tag.setAttribute("worker", "");
  tag.setAttribute("async", "false"); // the library has no asyncio
  const source = await new Promise<string>((resolve) => {
    const answer = (event: Event) => {
      const wanted: WorkerWanted = (event as CustomEvent).detail;
      wanted.address = workerAddress(workerScript(), window.origin);
      resolve(wanted.source);
    };
    document.addEventListener("hypot:worker", answer, { once: true });
    document.body.append(tag);
  });
  const { xworker } = tag as HTMLScriptElement & { xworker: XWorker };
  const { runtime, app, bytes } = site;
  const setup: Setup = { runtime, library: "start-library.bin", archive: `${app}lesson.bin`, bytes, source };
  Worker.prototype.postMessage.call(xworker, setup, { transfer: [port] }); // its own method would wait for Python
  return xworker;
}

/** Resolves when the lesson's code has run in the worker. */
async function follow(worker: XWorker, port: MessagePort, onProgress: OnProgress): Promise<void> {
  await new Promise((resolve, reject) => {
    worker.ready.then(resolve, (error) =>
      checkScript(`${site.runtime}interpreter.js`).then(() => reject(error), reject),
    );
    scriptFailure(worker, workerScript(), tr("The browser would not start Python's worker.")).catch(reject);
    port.onmessage = ({ data: { failure, share = 0 } }: MessageEvent<WorkerMessage>) =>
      failure ? reject(asError(failure)) : onProgress(share);
  });
  port.close();
  await worker.sync.started().catch(async () => {
    await renew(`${site.app}main.py`);
    throw new LoadError(LESSON_FAILED, "refused");
  });
}

/** Aborting ends the worker. */
export async function startPyodide(onProgress: OnProgress, signal: AbortSignal): Promise<FrameSource> {
  checkPlatform();
  new Function(""); // PyScript needs this, and hangs without a word under a policy that forbids it
  hideIndexedDB();
  // PyScript does not say if it cannot fetch main.py, so that is fetched here first.
  await Promise.all([
    importScript(`${site.runtime}pyscript.js`),
    download(`${site.app}main.py`, (file) => file.text()),
  ]);
  signal.throwIfAborted();
  const { port1, port2 } = new MessageChannel();
  const worker = await addScript(port2);
  signal.addEventListener("abort", () => worker.terminate());
  await follow(worker, port1, onProgress).catch((error) => {
    worker.terminate();
    throw error;
  });
  return { python: "pyodide", ask: async (request) => JSON.parse(await worker.sync.answer(JSON.stringify(request))) };
}
