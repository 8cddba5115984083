// The module that pyscript.toml names as its interpreter: the pinned Pyodide, fed with files that are already on their way.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { loadPyodide as loadStockPyodide, version } from "pyodide/pyodide.mjs";
import { supply } from "./supplied.js";

export { version };

let prepared;
const interpreter = new Promise((resolve) => (prepared = resolve));

// What PyScript calls. The page has called `prepare` by then, or is about to.
export const loadPyodide = () => interpreter;

// files: promises of {wasm: a compiled module, library: the standard library's zip, archive: the lesson's zip}
export async function prepare(files) {
  const failure = supply(files);
  const loading = loadStockPyodide({
    indexURL: new URL(".", import.meta.url).href,
    createPyodideModule,
    lockFileContents: LOCK_FILE, // the build's: Pyodide's own, less the packages that we do not ship
    env: { PYTHONPATH: "/lib/hypot.zip", PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (fs) => fs.writeFile("/lib/hypot.zip", await files.archive, { canOwn: true }),
  });
  const pyodide = await Promise.race([loading, failure]);
  // PyScript writes its Python package into the working folder as source. The library has it precompiled.
  pyodide.pyimport("sys").path.remove("");
  prepared(pyodide);
  return pyodide;
}
