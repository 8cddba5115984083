"""A lesson's modules and Hypot's, with their bytecode: lesson.bin for the figures, learner.bin for a learner's code."""

from typing import NamedTuple

from hypot.build.runtime import libraries
from hypot.paths import is_content
from hypot.tools import BuildError, npm
from hypot.tools.files import Files
from hypot.tools.imports import imports_of, module_of
from hypot.tools.zips import packed, unpacked, unzipped, zipped

# Pages start with the cut-down library. Whatever else the lesson imports is found in the stock one here, and
# travels in the lesson's archive. Drawing each figure catches what the library itself imports late.
TRACE = """
import sys
sys.path.append("/job/stock.zip")
for name, module in list(sys.modules.items()):
    if isinstance(getattr(module, "__path__", None), list):
        module.__path__.append("/job/stock.zip/" + name.replace(".", "/"))
from hypot.engine.session import Engine
for name in {drawn}:
    Engine().frame(dict(figure=name, running=True))
for name in {imports}:
    __import__(name)
import precompile
precompile.save_imported(2)
precompile.save_files({sources}, 0)
for name in {exercises}:
    __import__("hypot.exercises." + name)
"""


def standard_imports(sources: Files) -> list[str]:
    """The standard modules that these files import anywhere, even inside a function."""
    own = {path.split("/")[0].removesuffix(".py") for path in sources} | {"hypot", "pyscript"}
    found = set()
    for path, source in sources.items():
        for module, *_ in imports_of(path, source):
            if libraries.is_left_out(module):
                raise BuildError(f"{path} imports {module}, which hypot/build/runtime/libraries.py leaves out.")
            found.add(module)
    return sorted(name for name in found if name.split(".")[0] not in own)


def _is_toolkit(path: str) -> bool:
    return path.startswith("hypot/") and not is_content(path)


def _has_all(library: Files, modules: list[str]) -> bool:
    left_behind = {module_of(path) for path in unzipped(libraries.stock_zip()) if f"{path}c" not in library}
    return left_behind.isdisjoint(modules)


class Modules(NamedTuple):
    for_figures: Files
    for_learners: Files
    imports: list[str]  # the standard modules that the first of those need
    drawn: list[str]  # the page's figures and practices
    exercises: list[str]
    editable: set[str]  # the math modules that learners can edit


def archives(start_library: bytes, modules: Modules, draft: bool) -> Files:
    """A draft sends a lesson's modules as source where it can, so that a change to one needs no run of Pyodide."""
    for_figures, for_learners, imports, drawn, exercises, editable = modules
    library = unpacked(start_library)
    sources = for_figures | for_learners
    if draft and _has_all(library, imports):
        sources = {path: code for path, code in sources.items() if _is_toolkit(path)}
        drawn, exercises, imports = [], [], []
    script = TRACE.format(drawn=drawn, imports=imports, sources=sorted(sources), exercises=exercises)
    given = dict(sorted(sources.items())) | libraries.PRECOMPILE | {"stock.zip": libraries.stock_zip()}
    compiled = npm.in_pyodide(script, given, zipped(library, deflate=False))

    def bytecode(some: Files) -> Files:
        return {f"{path}c": compiled[f"{path}c"] for path in some if path in sources}

    standard = {path: code for path, code in compiled.items() if path.removesuffix("c") not in sources}
    # A package is looked for in one archive only, so one that gains a module comes along whole.
    packages = {path.split("/")[0] for path in standard}
    standard |= {path: code for path, code in library.items() if path.split("/")[0] in packages}
    # A first Run waits for learner.bin, so that has no source that it can do without.
    source = {path: code for path, code in for_learners.items() if path not in sources or module_of(path) in editable}
    level = 1 if draft else 9
    return {
        "lesson.bin": packed(for_figures | bytecode(for_figures) | standard, level),
        "learner.bin": packed(source | bytecode(for_learners), level),
    }
