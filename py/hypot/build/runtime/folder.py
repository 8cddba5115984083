"""The runtime folder: both Pythons, PyScript and the editor. No change to the lesson touches it."""

import json
from functools import cache, partial

from hypot.build.runtime import libraries, licenses
from hypot.micropython import bytecode
from hypot.paths import STATIC
from hypot.tools import files, npm
from hypot.tools.files import Files
from hypot.tools.zips import packed, unzipped

AT_START = ("pyodide.asm.wasm", "start-library.bin")
ON_DEMAND = ("whole-library.bin", "editor.js")
# PyScript imports these on demand, and the lesson never asks. It imports its error plugin even when that is off.
UNUSED_CHUNKS = ("codemirror", "deprecations", "donkey", "py-", "pyodide_graph", "toml", "zip")


@cache
def runtime_folder() -> Files:
    packages, stock = npm.packages(), unzipped(libraries.stock_zip())
    bundle = partial(npm.bundle, files.read(STATIC / "js" / "runtime"))
    lock = json.loads((packages / "pyodide" / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    for_pyodide = ["--inject:supplied.js", f"--define:LOCK_FILE={json.dumps(lock)}"]
    for_pyscript = ["--inject:own-worker.ts", "--inject:no-xpath.ts", *(f"--external:./{n}*" for n in UNUSED_CHUNKS)]
    return {
        "interpreter.js": bundle("interpreter.ts", *for_pyodide),
        "pyscript.js": bundle("pyscript.js", *for_pyscript),
        "editor.js": bundle("editor.ts"),
        "pyodide.asm.wasm": (packages / "pyodide" / "pyodide.asm.wasm").read_bytes(),
        "micropython.js": bundle("micropython-worker.ts", "--inject:supplied.js"),
        "micropython.wasm": (packages / bytecode.WASM).read_bytes(),
        "start-library.bin": packed(libraries.start_library(stock)),
        "whole-library.bin": packed(libraries.whole_library(stock), level=6),
        "licenses.txt": licenses.notice(packages).encode(),
    }
