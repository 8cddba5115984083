// The module that pyscript.toml names as its interpreter: the pinned Pyodide, fed with files that are already on their way.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { loadPyodide as loadStockPyodide, version } from "pyodide/pyodide.mjs";
import { restoreMemory, saveMemory } from "./memory.js";
import { supply } from "./supplied.js";

export { version };

// PyScript's first code writes its Python package into the working folder as source. The library has it precompiled.
const WRITES_PYSCRIPT = /^import os as _os\n[^]*\n(?=import pyscript as _pyscript\n)/;

let prepared;
const interpreter = new Promise((resolve) => (prepared = resolve));

// What PyScript calls. The page has called `prepare` by then, or is about to.
export const loadPyodide = () => interpreter;

// files: promises of {wasm: a compiled module, library: the standard library's zip, archive: the lesson's zip}
export async function boot(files, snapshot) {
  const failure = supply(files);
  const loading = loadStockPyodide({
    indexURL: new URL(".", import.meta.url).href,
    async createPyodideModule(settings) {
      const module = await createPyodideModule(settings);
      module.API.restoreSnapshot = () => restoreMemory(module, snapshot);
      return module;
    },
    _loadSnapshot: snapshot?.layout?.size, // the loader then makes a memory of this size, and skips Python's boot
    lockFileContents: LOCK_FILE, // the build's: Pyodide's own, less the packages that we do not ship
    env: { PYTHONPATH: "/lib/hypot.zip", PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (fs) => fs.writeFile("/lib/hypot.zip", await files.archive, { canOwn: true }),
  });
  const pyodide = await Promise.race([loading, failure]);
  snapshot = undefined; // or the functions above would keep its bytes alive
  pyodide.pyimport("sys").path.remove(""); // or every import would look in the empty working folder first
  return pyodide;
}

// Boots Python for PyScript, from what ../snapshot.js found. Resolves to a new snapshot if one is wanted.
export async function prepare(files, snapshot) {
  let pyodide;
  try {
    pyodide = await boot(files, snapshot);
  } catch (error) {
    if (snapshot?.layout) return prepare(files, {}); // a damaged snapshot is replaced
    throw error;
  }
  pyodide.pyimport("hypot.browser.preload");
  const made = snapshot && !snapshot.layout ? saveMemory(pyodide._module) : undefined;
  const { runPython } = pyodide;
  pyodide.runPython = (code, options) => runPython(code.replace(WRITES_PYSCRIPT, "_os = _Path = _path = None\n"), options);
  prepared(pyodide);
  return made;
}
