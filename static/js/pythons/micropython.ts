// Starts MicroPython in a worker. If that fails the learner is not told, because Pyodide then takes over.
import type { Frame, FrameSource, Request } from "../figure/messages.ts";
import { site } from "../site.js";
import { download } from "../start/download.ts";
import { openWorker } from "../start/workers.ts";

/**
 * The archive `more` is fetched when a practice first asks, so that no figure waits for it.
 * The other files are fetched at once, and the worker is made when it is `wanted`. Aborting ends it.
 * This does not wait for the boot, so that the first request can queue in the worker. If the boot fails, so does that.
 */
async function open(archive: string, more: string, wanted: Promise<void>, signal: AbortSignal): Promise<FrameSource> {
  // No progress is counted: each step through a stream would have to wait for a page that is busy being laid out.
  const bytesOf = (path: string) => download(new URL(path, location.href).href, (response) => response.arrayBuffer());
  const files = Promise.all([bytesOf(`${site.runtime}micropython.wasm`), bytesOf(archive)]);
  files.catch(() => {}); // it may fail before it is awaited
  await wanted;
  const send = openWorker(`${site.runtime}micropython.js`, "micropython.js did not run", signal);
  const [wasm, modules] = await files;
  send({ wasm, archive: modules }).catch(() => {});
  let practice: Promise<string> | undefined;
  async function ask(request: Request): Promise<Frame> {
    if (more && request.figure.startsWith("practice/")) {
      practice ??= bytesOf(more).then((bytes) => send({ archive: bytes }));
      await practice;
    }
    return JSON.parse(await send(JSON.stringify(request)));
  }
  return { python: "micropython", ask };
}

/** Called from the head, so that it starts while the page is parsed. An embed makes no worker until `want` is called. */
export function startMicroPython() {
  const { quick, archive = "", practiceArchive = "" } = document.currentScript?.dataset ?? {};
  const figures = quick?.split(" ") ?? [];
  const life = new AbortController();
  const { promise: wanted, resolve: want } = Promise.withResolvers<void>();
  if (site.page === "lesson" || window.parent === window) want();
  const source = figures.length ? open(archive, practiceArchive, wanted, life.signal) : Promise.reject();
  source.catch(() => life.abort());
  return { figures, source, want, life };
}
