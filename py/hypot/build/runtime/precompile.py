"""Runs inside Pyodide at build time, since bytecode must come from the very interpreter that will load it.

It imports only what Pyodide has already loaded, so that it does not show up in its own trace.
"""

import marshal
import os
import sys
from collections.abc import Iterable
from importlib.util import MAGIC_NUMBER, source_hash

UNCHECKED = (1).to_bytes(4, "little")


def save(path: str, source: str, optimize: int) -> None:
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    os.makedirs(os.path.dirname(f"out/{path}"), exist_ok=True)
    with open(f"out/{path}c", "wb") as file:
        file.write(MAGIC_NUMBER + UNCHECKED + source_hash(source.encode()) + marshal.dumps(code))


def save_files(paths: Iterable[str], optimize: int) -> None:
    for path in paths:
        with open(path, encoding="utf-8") as file:
            save(path, file.read(), optimize)


def save_imported(optimize: int) -> None:
    """Every module so far that was compiled from source in a zip."""
    for _, module in sorted(sys.modules.items()):
        spec = getattr(module, "__spec__", None)
        origin = getattr(spec, "origin", None) or ""
        if spec and ".zip/" in origin and origin.endswith(".py"):
            save(origin.split(".zip/")[1], spec.loader.get_source(spec.name), optimize)
