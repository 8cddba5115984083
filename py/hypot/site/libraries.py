"""The standard library twice over: cut down for the page's start, and whole for the learner's code."""

from hypot.site import files, npm
from hypot.site.files import Files
from hypot.site.paths import PACKAGE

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
        raise ImportError(f"{__name__} is left out of the page's library: see hypot/site/libraries.py")
    return left_out
"""

# These are imported at the start too, and seldom used. Each is loaded when something is first asked of it.
DEFERRED = ("_colorize.py", "base64.py", "html/__init__.py")
DEFER = """
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    import _deferred_{}
    return getattr(_deferred_{}, name)
"""
# Nothing that start-up makes is garbage, so collection waits for hypot.browser.start. And zipimport reads each
# module twice, once only to name its file, so the last one read is remembered.
SITECUSTOMIZE = """
import gc, zipimport
gc.disable()
def remembering(read, last={}):
    def get_module_code(importer, name):
        if (importer, name) not in last:
            last.clear()
            last[importer, name] = read(importer, name)
        return last[importer, name]
    return get_module_code
zipimport._get_module_code = remembering(zipimport._get_module_code)
"""

# What PyScript imports, and what reporting an error does.
START = """
import base64, html, inspect, json, traceback
base64.b64encode, html.escape
try:
    json.loads("[é")
except ValueError as error:
    traceback.format_exception(error)
"""
# What the worker imports, and a learner is likely to.
USUAL = "import dataclasses, decimal, fractions, numbers, random, statistics, string, typing"


def helper() -> Files:
    return files.read(PACKAGE / "site", "precompile.py")


def stock_zip() -> bytes:
    return (npm.packages() / "pyodide" / "python_stdlib.zip").read_bytes()


def start_library() -> Files:
    """Only what start-up imports, as bytecode without docstrings."""
    library = files.unzipped(stock_zip())
    for module, needed in STAND_INS.items():
        path = module.replace(".", "/")
        library = {name: content for name, content in library.items() if not name.startswith(f"{path}/")}
        library[f"{path}.py"] = (STAND_IN + needed).encode()
    for path in DEFERRED:
        module = path.removesuffix(".py").split("/")[0]
        library[f"_deferred_{module}.py"], library[path] = library[path], DEFER.format(module, module).encode()
    library["sitecustomize.py"] = SITECUSTOMIZE.encode()
    pyscript = npm.pyscript_sources()
    code = f"{START}\nimport precompile\nprecompile.save_imported(2)\nprecompile.save_files({list(pyscript)}, 2)"
    return npm.in_pyodide(code, helper() | pyscript, files.zipped(library))


def whole_library() -> Files:
    """All of it, with bytecode in place of the sources that every run imports."""
    compiled = npm.in_pyodide(f"{START}\n{USUAL}\nimport precompile\nprecompile.save_imported(0)", helper())
    sources = files.unzipped(stock_zip())
    return {name: content for name, content in sources.items() if f"{name}c" not in compiled} | compiled
