"""Adapted modules as MicroPython's bytecode, which starts in two thirds of the time of source, and a way to try it."""

import json
import subprocess
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import mpy_cross

from hypot.micropython.adapt import adapted, untyped
from hypot.paths import STATIC
from hypot.tools import files, npm
from hypot.tools.cache import cached
from hypot.tools.files import Files

WASM = "@micropython/micropython-webassembly-pyscript/micropython.wasm"
STAND_INS = files.read(Path(__file__).parent, "stand_ins/*.py")
RUNNER = files.read(STATIC, "js/runtime/micropython*")


class TooNew(Exception):
    """A module whose syntax MicroPython lacks."""


@cache
@cached
def _compiled(path: str, source: bytes) -> bytes:
    code = untyped(source) if path in STAND_INS else adapted(source)
    with files.on_disk({"module.py": code.encode()}) as folder:
        # No line numbers, since they would be those of the adapted code.
        if mpy_cross.run("-O3", "module.py", cwd=folder, stderr=subprocess.DEVNULL).wait():
            raise TooNew(f"{path}: its syntax is newer than MicroPython's")
        return (folder / "module.mpy").read_bytes()


def archive(sources: Files, first: bool = True) -> bytes:
    """In the format of static/js/runtime/micropython.ts. The first that a page loads also has the stand-ins."""
    every = sources | (STAND_INS if first else {})
    compiled = {path.removesuffix("py") + "mpy": _compiled(path, every[path]) for path in sorted(every)}
    listed = json.dumps([(path, len(code)) for path, code in compiled.items()])
    return b"".join([listed.encode(), b"\n", *compiled.values()])


def answers(code: bytes, requests: Sequence[Any]) -> list[Any]:
    """MicroPython's frame for each request. At an error, its last line comes instead, and no more."""
    runner = npm.bundle(RUNNER, "js/runtime/micropython-trial.ts")
    given = {"trial.mjs": runner, "archive": code, "requests": "\n".join(map(json.dumps, requests)).encode()}
    with files.on_disk(given) as folder:
        # Imported, because as the main script MicroPython's loader would start its own command line.
        run = ("--eval", 'import("./trial.mjs")', npm.packages() / WASM, "archive", "requests")
        return [json.loads(line) for line in npm.run("node", *run, cwd=folder).splitlines()]
