// Starts PyScript, with every download under way at once, and names the cause if it cannot.
import { element } from "./dom.js";
import { LoadError, compileWasm, get, load, unpack } from "./download.js";
import { site } from "./site.js";
import { hideIndexedDB } from "./no-database.js";
import { findSnapshot, forgetSnapshot, keepSnapshot } from "./snapshot.js";

const BETWEEN_REPORTS = 200; // milliseconds
const CSP = "This site's Content-Security-Policy stops Python. Its script-src needs 'self' and 'unsafe-eval'.";

// Not a timer, which a tab in the background would hold up.
const pause = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

export function checkPlatform() {
  if (location.protocol === "file:") {
    throw new LoadError(
      "Browsers do not run Python from a file:// page. Put this folder on a web server, " +
        "or run “python3 -m http.server” in it and open the address that it prints.",
    );
  }
  if (typeof WebAssembly !== "object" || !WebAssembly?.compileStreaming) {
    throw new LoadError("Python needs WebAssembly, which this browser lacks or has switched off. Turn it on, or try another browser.");
  }
}

// The message for a failed start, as nodes.
export function explain(error) {
  const tab = element("a", { href: location.href, target: "_blank", rel: "noopener" }, "Open it in its own tab");
  if (window.origin === "null" && location.protocol !== "file:" && /could not be fetched/.test(error.message)) {
    return [
      "This frame is sandboxed without allow-same-origin and the server sends no CORS headers, so Python cannot load. ",
      tab,
      ` (if the link is blocked too, copy this address: ${location.href.slice(0, 300)}).`,
    ];
  }
  if (error instanceof LoadError) return [error.message];
  if (/Content.Security.Policy|CSP/i.test(error.message)) return [CSP];
  return [`Python could not start (${String(error.message ?? error).trim().split("\n").at(-1)}). Reload the page, or try another browser.`];
}

// Returns what to call as bytes arrive. Counting them copies each download, so a page that came from the cache,
// whose runtime most likely will too, only says that it is starting.
function showProgress(hypot, ready) {
  const [script] = performance.getEntriesByName(`${site.app}page.js`);
  const cached = script?.decodedBodySize > 0 && script.transferSize === 0;
  let [loaded, shownAt] = [0, 0];
  const show = () => {
    shownAt = performance.now();
    for (const surface of hypot.surfaces) surface.progress(cached ? undefined : loaded / site.bytes);
  };
  ready.then(show);
  if (cached) return undefined;
  return (bytes) => {
    loaded += bytes;
    if (loaded >= site.bytes || performance.now() > shownAt + BETWEEN_REPORTS) show();
  };
}

// Resolves to a snapshot of Python's memory, if one was made.
async function boot(hypot, ready) {
  checkPlatform();
  const onBytes = showProgress(hypot, ready);
  const files = {
    wasm: compileWasm(`${site.runtime}pyodide.asm.wasm`, onBytes),
    library: unpack(`${site.runtime}start-library.bin`, onBytes),
    archive: unpack(`${site.app}lesson.bin`, onBytes),
  };
  document.head.append(
    element("link", { rel: "modulepreload", href: `${site.runtime}pyscript.js` }),
    element("link", { rel: "preload", as: "fetch", crossOrigin: "anonymous", href: `${site.app}main.py` }),
  );
  hideIndexedDB();
  const done = new Promise((resolve) => document.addEventListener("py:done", resolve));
  // PyScript has no way to say that it failed to start, other than by leaving a promise rejected.
  const watching = new AbortController();
  const crashed = new Promise((_, reject) => {
    window.addEventListener("unhandledrejection", ({ reason }) => reject(reason), { signal: watching.signal });
  });
  const started = Promise.all([
    Promise.all([load(`${site.runtime}interpreter.js`), findSnapshot()]).then(([{ prepare }, found]) => prepare(files, found)),
    done,
    ...Object.values(files),
    ready.then(() => load(`${site.runtime}pyscript.js`)),
  ]);
  const [made] = await Promise.race([started, crashed]).finally(() => watching.abort());
  if (hypot.bringToLife) return made;
  await get(`${site.app}main.py`);
  throw new Error("the lesson's own code failed; the browser's console has the traceback");
}

// First a figure whose control has been moved, then those in view, then the rest, with a pause after each.
async function bringToLife(hypot) {
  const waiting = new Set(hypot.surfaces);
  const first = (test) => [...waiting].find(test);
  while (waiting.size) {
    const next = first((surface) => !surface.controls.atDefaults) ?? first((surface) => surface.visible) ?? first(Boolean);
    waiting.delete(next);
    hypot.bringToLife(next);
    await pause();
  }
  hypot.started = true;
}

export async function startPython(hypot, ready) {
  try {
    const snapshot = await boot(hypot, ready);
    await bringToLife(hypot);
    if (snapshot) await keepSnapshot(snapshot);
    return true;
  } catch (error) {
    await Promise.all([ready, forgetSnapshot()]); // in case that was the cause
    for (const surface of hypot.surfaces) surface.fail(...explain(error));
    return false;
  }
}
