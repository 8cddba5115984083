"""Adapted modules as MicroPython's bytecode, which starts in two thirds of the time of source."""

import json
import subprocess
from functools import cache
from pathlib import Path

import mpy_cross

from hypot.micropython.adapt import adapted, untyped
from hypot.tools import files
from hypot.tools.cache import cached
from hypot.tools.files import Files

WASM = "@micropython/micropython-webassembly-pyscript/micropython.wasm"
STAND_INS = files.read(Path(__file__).parent, "stand_ins/*.py")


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
