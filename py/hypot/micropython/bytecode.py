"""Adapted modules as MicroPython's bytecode, which starts in two thirds of the time of source, and a way to try it."""

import json
import subprocess
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import mpy_cross

from hypot.build.runtime.folder import MICROPYTHON
from hypot.micropython.adapt import adapted, untyped
from hypot.tools import files, npm
from hypot.tools.files import Files


class TooNew(Exception):
    """A module whose syntax MicroPython lacks."""


@cache
def _compiled(path: str, source: bytes) -> bytes:
    code = untyped(source) if path.startswith("stand_ins/") else adapted(source)
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "module.py").write_text(code, encoding="utf-8")
        # No line numbers, since they would be those of the adapted code.
        if mpy_cross.run("-O3", "module.py", cwd=scratch, stderr=subprocess.DEVNULL).wait():
            raise TooNew(f"{path}: its syntax is newer than MicroPython's")
        return Path(scratch, "module.mpy").read_bytes()


def archive(sources: Files, first: bool = True) -> bytes:
    """In the format of static/js/runtime/micropython.ts. The first that a page loads also has the stand-ins."""
    every = sources | (files.read(Path(__file__).parent, "stand_ins/*.py") if first else {})
    compiled = {path.removesuffix("py") + "mpy": _compiled(path, every[path]) for path in sorted(every)}
    listed = json.dumps([(path, len(code)) for path, code in compiled.items()])
    return b"".join([listed.encode(), b"\n", *compiled.values()])


@cache
def _runner() -> bytes:
    return npm.bundle("js/runtime/micropython-trial.ts")


def answers(code: bytes, requests: Sequence[Any]) -> list[Any]:
    """MicroPython's frame for each request. At an error, its last line comes instead, and no more."""
    given = {"trial.mjs": _runner(), "archive": code, "requests": "\n".join(map(json.dumps, requests)).encode()}
    with tempfile.TemporaryDirectory() as scratch:
        files.write(Path(scratch), given)
        # Imported, because as the main script MicroPython's loader would start its own command line.
        run = ("--eval", 'import("./trial.mjs")', npm.packages() / MICROPYTHON, "archive", "requests")
        printed = npm.run("node", *run, cwd=Path(scratch))
    return [json.loads(line) for line in printed.splitlines()]
