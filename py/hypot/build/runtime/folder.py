"""The runtime folder: both Pythons, PyScript, the editor and the text face. No change to the lesson touches it."""

import json
import sys
from pathlib import Path

from hypot.build.runtime import libraries, licenses
from hypot.paths import PACKAGE, SOURCES, STATIC
from hypot.tools import files, npm
from hypot.tools.cache import cached
from hypot.tools.files import Files

AT_START = ("pyodide.asm.wasm", "start-library.bin")
ON_DEMAND = ("whole-library.bin", "editor.js")
MICROPYTHON = "@micropython/micropython-webassembly-pyscript/micropython.wasm"
TEXT_FACE = "@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2"


def make(folder: Path) -> None:
    packages = npm.packages()
    print("Preparing the Python runtime (only this once)...", file=sys.stderr)
    lock = json.loads((packages / "pyodide" / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    for_pyscript = ["js/runtime/own-worker.ts", "js/runtime/no-xpath.ts"]
    made = {
        "interpreter.js": npm.bundle(
            "js/runtime/interpreter.ts",
            inject=["js/runtime/supplied.js"],
            define={"LOCK_FILE": json.dumps(lock)},
            external=["ws"],
        ),
        "pyscript.js": npm.bundle("js/runtime/pyscript.js", inject=for_pyscript),
        "editor.js": npm.bundle("js/runtime/editor.ts"),
        "pyodide.asm.wasm": (packages / "pyodide" / "pyodide.asm.wasm").read_bytes(),
        "micropython.js": npm.bundle("js/runtime/micropython-worker.ts", inject=["js/runtime/supplied.js"]),
        "micropython.wasm": (packages / MICROPYTHON).read_bytes(),
        "start-library.bin": files.packed(libraries.start_library(libraries.CHECKING)),
        "whole-library.bin": files.packed(libraries.whole_library()),
        "text.woff2": (packages / TEXT_FACE).read_bytes(),
        "licenses.txt": licenses.notice(packages).encode(),
    }
    files.write(folder, made)


def runtime() -> Files:
    inputs = (
        files.read(SOURCES, "package-lock.json") | files.read(SOURCES, "LICENSE") | files.read(STATIC, "js/runtime/*")
    )
    for recipe in ("build/runtime/*.py", "build/notices/*", "tools/files.py", "tools/node/*"):
        inputs |= files.read(PACKAGE, recipe)
    return files.read(cached("runtime", inputs, make))
