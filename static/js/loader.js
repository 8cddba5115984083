// Starts PyScript, with every download under way at once, and names the cause if it cannot.
import { element } from "./dom.js";
import { LoadError, compileWasm, get, load, unpack } from "./download.js";
import { site } from "./site.js";
import { hideIndexedDB } from "./no-database.js";

const CSP = "This site's Content-Security-Policy stops Python. Its script-src needs 'self' and 'unsafe-eval'.";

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

async function boot(hypot, ready) {
  checkPlatform();
  let [loaded, shown] = [0, -1];
  const onBytes = (bytes) => {
    loaded += bytes;
    const percent = Math.floor((100 * loaded) / site.bytes);
    if (percent === shown) return;
    shown = percent;
    for (const surface of hypot.surfaces) if (surface.root.dataset.state === "poster") surface.progress(percent / 100);
  };
  const files = {
    wasm: compileWasm(`${site.runtime}pyodide.asm.wasm`, onBytes),
    library: unpack(`${site.runtime}start-library.bin`, onBytes),
    archive: unpack(`${site.app}lesson.bin`, onBytes),
  };
  document.head.append(
    element("link", { rel: "modulepreload", href: `${site.runtime}pyscript.js` }),
    element("link", { rel: "preload", as: "fetch", crossOrigin: "anonymous", href: `${site.app}main.py` }),
  );
  ready.then(() => onBytes((shown = -1) + 1));
  hideIndexedDB();
  const done = new Promise((resolve) => document.addEventListener("py:done", resolve));
  await Promise.all([
    ...Object.values(files),
    load(`${site.runtime}interpreter.js`).then(({ prepare }) => prepare(files)),
    ready.then(() => load(`${site.runtime}pyscript.js`)),
  ]);
  await done;
  if (hypot.started) return;
  await get(`${site.app}main.py`);
  throw new Error("the lesson's own code failed; the browser's console has the traceback");
}

export async function startPython(hypot, ready) {
  try {
    await boot(hypot, ready);
    return true;
  } catch (error) {
    await ready;
    for (const surface of hypot.surfaces) surface.fail(...explain(error));
    return false;
  }
}
