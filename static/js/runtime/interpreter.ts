// The module that pyscript.toml names as its interpreter: the pinned Pyodide, given files that we download ourselves.
import { loadPyodide as loadStockPyodide, type PyodideAPI, version } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { supply } from "./supplied.js";

export { version };

/** Pyodide's own lock file, less the packages that we do not ship. The build defines it. */
declare const LOCK_FILE: string;

/** Each may still be downloading. */
export interface Files {
  wasm: Promise<WebAssembly.Module> | WebAssembly.Module;
  library: Promise<Uint8Array> | Uint8Array; // the standard library's zip
  archive: Promise<Uint8Array> | Uint8Array; // the lesson's
}

const booted = Promise.withResolvers<PyodideAPI>();

export async function boot(files: Files): Promise<PyodideAPI> {
  const failure = supply(files) as Promise<never>;
  const loading = loadStockPyodide({
    indexURL: new URL(".", import.meta.url).href,
    createPyodideModule,
    lockFileContents: LOCK_FILE,
    env: { PYTHONPATH: "/lib/hypot.zip", PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (fs) => fs.writeFile("/lib/hypot.zip", await files.archive, { canOwn: true }),
  });
  const pyodide = await Promise.race([loading, failure]);
  booted.resolve(pyodide);
  return pyodide;
}

/** What PyScript calls. Its worker has called `boot` by then, or is about to. */
export const loadPyodide = () => booted.promise;
