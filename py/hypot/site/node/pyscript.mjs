// node pyscript.mjs NODE_MODULES: prints the sources of the `pyscript` package as JSON.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const file = join(process.argv[2], "@pyscript", "core", "src", "stdlib", "pyscript.js");
process.stdout.write(JSON.stringify((await import(pathToFileURL(file))).default.pyscript));
