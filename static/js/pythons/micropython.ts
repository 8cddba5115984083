// Starts MicroPython in a worker. If that fails the learner is not told, because Pyodide then takes over.
import type { Frame, FrameSource, Request } from "../figure/messages.ts";
import { site } from "../site.js";
import { download } from "../start/download.ts";
import { openWorker } from "../start/workers.ts";

interface Addresses {
  archive: string;
  /** A second archive, which is fetched when a practice first asks, so that no figure waits for it. */
  practice?: string | undefined;
}

/**
 * The files are fetched at once, and the worker is made when it is `wanted`. Aborting ends it. This resolves without
 * waiting for MicroPython to boot, so that the first request can queue in the worker. If the boot fails, so does that.
 */
async function open(from: Addresses, wanted: Promise<void>, signal: AbortSignal): Promise<FrameSource> {
  // No progress is counted: each step through a stream would have to wait for a page that is busy being laid out.
  const bytesOf = (url: string) => download(url, (response) => response.arrayBuffer());
  const files = Promise.all([bytesOf(`${site.runtime}micropython.wasm`), bytesOf(from.archive)]);
  files.catch(() => {}); // it may fail before it is awaited
  await wanted;
  const send = openWorker(`${site.runtime}micropython.js`, "micropython.js did not run", signal);
  const [wasm, archive] = await files;
  send({ wasm, archive }).catch(() => {});
  let practice: Promise<string> | undefined;
  async function ask(request: Request): Promise<Frame> {
    if (from.practice && request.figure.startsWith("practice/")) {
      practice ??= bytesOf(from.practice).then((more) => send({ archive: more }));
      await practice;
    }
    return JSON.parse(await send(JSON.stringify(request)));
  }
  return { python: "micropython", ask };
}

export interface Started {
  figures: string[];
  source: Promise<FrameSource>;
  /** An embed makes no worker until this is called. */
  want(): void;
  life: AbortController;
}

/** Called from the page's head, so that MicroPython starts while the page is parsed. */
export function startMicroPython(): Started {
  const { quick, archive = "", practiceArchive } = document.currentScript?.dataset ?? {};
  const figures = quick?.split(" ") ?? [];
  const absolute = (path: string) => new URL(path, location.href).href;
  const from = { archive: absolute(archive), practice: practiceArchive && absolute(practiceArchive) };
  const life = new AbortController();
  const { promise: wanted, resolve: want } = Promise.withResolvers<void>();
  if (site.page === "lesson" || window.parent === window) want();
  const source = figures.length ? open(from, wanted, life.signal) : Promise.reject();
  source.catch(() => life.abort());
  return { figures, source, want, life };
}
