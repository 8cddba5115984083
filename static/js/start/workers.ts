// Starts a worker and talks to it. Each message gets one reply, in order.
import type { OnProgress } from "./attempts.ts";
import { checkScript } from "./download.ts";
import { asError, type Failure, LoadError } from "./errors.ts";

/** What a worker posts: a reply, a failure in its place, or the share of its files that is downloaded. */
export type WorkerMessage = { reply?: string; failure?: Failure; share?: number };

export type Send = (message: unknown) => Promise<string>;

/** A sandboxed frame has no origin, so it may not start a worker from a URL, though it may import one. */
export function workerAddress(url: string, origin: string): string {
  return origin === "null" ? `data:text/javascript,${encodeURIComponent(`import ${JSON.stringify(url)}`)}` : url;
}

/** Rejects if the worker's script fails: with the cause if that can be found, and otherwise with `words`. */
export function scriptFailure(worker: Worker, url: string, words: string): Promise<never> {
  return new Promise((_, reject) => {
    worker.addEventListener("error", () => {
      checkScript(url).then(() => reject(new LoadError(words, "refused")), reject);
    });
  });
}

/** Aborting ends the worker. `refused` is what to say if the browser will not run it. */
export function openWorker(url: string, refused: string, signal: AbortSignal, onProgress?: OnProgress): Send {
  signal.throwIfAborted();
  const worker = new Worker(workerAddress(url, window.origin), { type: "module" });
  signal.addEventListener("abort", () => worker.terminate());
  const waiting: PromiseWithResolvers<string>[] = [];
  let broken: unknown;
  scriptFailure(worker, url, refused).catch((error) => {
    broken = error;
    for (const { reject } of waiting.splice(0)) reject(error);
  });
  worker.onerror = (event) => event.preventDefault(); // the page explains it
  worker.onmessage = ({ data }: MessageEvent<WorkerMessage | null>) => {
    if (data?.share !== undefined) onProgress?.(data.share);
    else if (data?.failure) waiting.shift()?.reject(asError(data.failure));
    else if (data?.reply) waiting.shift()?.resolve(data.reply);
  };
  return (message) => {
    if (broken) return Promise.reject(broken);
    const reply = Promise.withResolvers<string>();
    waiting.push(reply);
    worker.postMessage(message);
    return reply.promise;
  };
}
