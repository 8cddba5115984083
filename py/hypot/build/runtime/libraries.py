"""Pyodide's standard library twice: cut down for a quick start, and whole."""

import re
from functools import cache
from pathlib import Path

from hypot.tools import files, npm
from hypot.tools.cache import cached
from hypot.tools.files import Files
from hypot.tools.zips import unzipped, zipped

PRECOMPILE = files.read(Path(__file__).parent, "precompile.py")

# Pyodide and PyScript import these as they start, to install packages and to run coroutines. The lesson does
# neither, so each is replaced by a stand-in that raises if it is used, and what it would import stays out too.
# The text is whatever Pyodide does need of it.
STAND_INS = {
    "asyncio": "",
    "pyodide.webloop": "def _initialize_event_loop(): pass",
    "pyodide._package_loader": (
        "import collections, site\ndef init_loaded_packages(): pass\n"
        "SITE_PACKAGES, DSO_DIR = map(collections.UserString, (site.getsitepackages()[0], '/usr/lib'))"
    ),
}
STAND_IN = """
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    def left_out(*arguments, **keywords):
        raise ImportError(f"{__name__} is left out of the page's library: see hypot/build/runtime/libraries.py")
    return left_out
"""

# Nothing that start-up makes is garbage, so collection waits for hypot/browser/main.py or the learner's service.
SITECUSTOMIZE = "import gc; gc.disable()"

# What PyScript and hypot/learner import, and what reporting an error does. An answer that needs more gets it all.
START = """
import base64, html, inspect, json, pathlib, traceback
import ast, collections.abc, contextlib, decimal, difflib, dis, numbers, random, reprlib, typing, unicodedata, warnings
for code in ('json.loads("[é")', ast.unparse(ast.parse("lenght"))):
    try:
        exec(code)
    except (ValueError, NameError) as error:
        traceback.format_exception(error)
"""
# What a learner is likely to import beyond that.
USUAL = "import dataclasses, fractions, statistics, string"


def stock_zip() -> bytes:
    return (npm.packages() / "pyodide" / "python_stdlib.zip").read_bytes()


def start_library(stock: Files) -> Files:
    """Only what start-up imports, as bytecode without docstrings."""
    library = {name: content for name, content in stock.items() if not is_left_out(name.replace("/", "."))}
    for module, needed in STAND_INS.items():
        library[f"{module.replace('.', '/')}.py"] = (STAND_IN + needed).encode()
    library["sitecustomize.py"] = SITECUSTOMIZE.encode()
    code = f"{START}\nimport precompile\nprecompile.save_imported(2)"
    return npm.in_pyodide(code, PRECOMPILE, zipped(library, deflate=False))


def whole_library(stock: Files) -> Files:
    """All of it, with bytecode in place of the sources that every run imports."""
    compiled = npm.in_pyodide(f"{START}\n{USUAL}\nimport precompile\nprecompile.save_imported(0)", PRECOMPILE)
    return {name: content for name, content in stock.items() if f"{name}c" not in compiled} | compiled


def is_left_out(module: str) -> bool:
    return any(f"{module}.".startswith(f"{left_out}.") for left_out in STAND_INS)


@cache
@cached
def standard() -> set[str]:
    """The top-level modules of Pyodide's library: those in its zip, and those that are compiled in."""
    in_zip = {name.split("/")[0].removesuffix(".py") for name in unzipped(stock_zip())}
    compiled = re.findall(r"PyInit_(\w+)", (npm.packages() / "pyodide" / "pyodide.asm.mjs").read_text(encoding="utf-8"))
    return (in_zip | {*compiled, "sys", "builtins", "marshal"}) - {"pyodide", "_pyodide"}
