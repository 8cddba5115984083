"""The standard library three times: cut down for the page's start, cut down for checking an answer, and whole."""

import re
from functools import cache

from hypot.paths import PACKAGE
from hypot.tools import files, npm
from hypot.tools.files import Files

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

# What PyScript imports, and what reporting an error does.
START = """
import base64, html, inspect, json, pathlib, traceback
try:
    json.loads("[é")
except ValueError as error:
    traceback.format_exception(error)
"""
# What hypot/learner imports, and what those modules do late. An answer that needs more gets the whole library.
CHECKING = """
import ast, collections.abc, contextlib, decimal, difflib, dis, numbers, random, reprlib, typing, unicodedata, warnings
try:
    exec(ast.unparse(ast.parse("lenght")))
except NameError as error:
    traceback.format_exception(error)
"""
# What a learner is likely to import beyond that.
USUAL = "import dataclasses, decimal, fractions, numbers, random, statistics, string, typing"


def helper() -> Files:
    return files.read(PACKAGE / "build" / "runtime", "precompile.py")


def stock_zip() -> bytes:
    return (npm.packages() / "pyodide" / "python_stdlib.zip").read_bytes()


def start_library(more: str = "") -> Files:
    """Only what start-up and `more` code import, as bytecode without docstrings."""
    library = files.unzipped(stock_zip())
    for module, needed in STAND_INS.items():
        path = module.replace(".", "/")
        library = {name: content for name, content in library.items() if not name.startswith(f"{path}/")}
        library[f"{path}.py"] = (STAND_IN + needed).encode()
    library["sitecustomize.py"] = SITECUSTOMIZE.encode()
    code = f"{START}\n{more}\nimport precompile\nprecompile.save_imported(2)"
    return npm.in_pyodide(code, helper(), files.zipped(library))


def whole_library() -> Files:
    """All of it, with bytecode in place of the sources that every run imports."""
    compiled = npm.in_pyodide(f"{START}\n{CHECKING}\n{USUAL}\nimport precompile\nprecompile.save_imported(0)", helper())
    sources = files.unzipped(stock_zip())
    return {name: content for name, content in sources.items() if f"{name}c" not in compiled} | compiled


def is_left_out(module: str) -> bool:
    return any(f"{module}.".startswith(f"{left_out}.") for left_out in STAND_INS)


@cache
def standard() -> set[str]:
    """The top-level modules of Pyodide's library: those in its zip, and those that are compiled in."""
    zipped = {name.split("/")[0].removesuffix(".py") for name in files.unzipped(stock_zip())}
    compiled = re.findall(r"PyInit_(\w+)", (npm.packages() / "pyodide" / "pyodide.asm.mjs").read_text(encoding="utf-8"))
    return (zipped | {*compiled, "sys", "builtins", "marshal"}) - {"pyodide", "_pyodide"}
