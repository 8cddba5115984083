// node pyodide.mjs NODE_MODULES FOLDER: runs FOLDER/run.py, on FOLDER/library.zip if there is one.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";

setFlagsFromString("--liftoff-only"); // a run is too short to repay optimizing the WebAssembly

const [packages, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(packages, "pyodide", "pyodide.mjs")));
const library = join(folder, "library.zip");

try {
  const pyodide = await loadPyodide({
    indexURL: join(packages, "pyodide"),
    stdLibURL: existsSync(library) ? library : undefined,
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" }, // the same sources must compile to the same bytes
  });
  pyodide.mountNodeFS("/job", folder);
  pyodide.FS.chdir("/job");
  pyodide.runPython(readFileSync(join(folder, "run.py"), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
