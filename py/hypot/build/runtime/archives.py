"""Our modules and the lesson's, with their bytecode, as an archive for figures and one for the learner's code."""

from collections.abc import Collection
from pathlib import Path
from zipfile import ZIP_STORED

from hypot.build.runtime import libraries
from hypot.paths import PACKAGE
from hypot.tools import BuildError, files, npm
from hypot.tools.cache import cached
from hypot.tools.files import Files
from hypot.tools.imports import imports_of, module_of

# Pages start with the cut-down library. Whatever else the lesson imports is found in the stock one here, and
# travels in the lesson's archive. Drawing each figure catches what the library itself imports late.
TRACE = """
import sys
sys.path.append("/job/stock.zip")
for name, module in list(sys.modules.items()):
    if isinstance(getattr(module, "__path__", None), list):
        module.__path__.append("/job/stock.zip/" + name.replace(".", "/"))
from hypot.engine.session import Engine
for name in {figures} + {practice}:
    Engine().frame(dict(figure=name, running=True, poster=True))
for name in {imports}:
    __import__(name)
import precompile
precompile.save_imported(2)
precompile.save_files({sources}, 0)
for name in {exercises}:
    __import__("hypot.exercises." + name)
"""
WORKER_ONLY = ("hypot/exercise.py", "hypot/stage.py", "hypot/exercises/", "hypot/learner/")
PAGE_ONLY = ("hypot/browser/",)
NEVER: tuple[str, ...] = ("hypot/build/", "hypot/micropython/", "hypot/tools/", "hypot/data/")
NEVER += ("hypot/__main__.py", "hypot/uses.py", "hypot/notebook.py", "hypot/paths.py")


def imports(sources: Files) -> list[str]:
    """The standard modules that these files import anywhere, even inside a function."""
    own = {path.split("/")[0].removesuffix(".py") for path in sources} | {"hypot", "pyscript"}
    found = set()
    for path, source in sources.items():
        for module, *_ in imports_of(path, source):
            if libraries.is_left_out(module):
                raise BuildError(f"{path} imports {module}, which hypot/build/runtime/libraries.py leaves out.")
            found.add(module)
    return sorted(name for name in found if name.split(".")[0] not in own)


def modules() -> Files:
    """The source of every module that a browser may run."""
    every = files.under("hypot/", files.read(PACKAGE, "**/*.py"))
    return {name: source for name, source in every.items() if not name.startswith(NEVER)}


def archives(
    start_library: bytes,
    ours: Files,
    names: dict[str, list[str]],
    needed: dict[str, Files],
    edited: Collection[str],
    loose: Collection[str] | None = None,
) -> Files:
    """`ours` are Hypot's modules.

    `names` are the page's figures, practices and exercises, and `needed` the sources of each kind.

    `edited` names the math modules that learners can edit.
    A draft has `loose` modules. They travel as source alone, so that a change to one does not need Pyodide here.
    """
    sources = ours | needed["figures"] | needed["practice"] | needed["exercises"]
    page = {name: sources[name] for name in ours if not name.startswith(WORKER_ONLY)}
    page |= needed["figures"] | needed["practice"]
    worker = {name: source for name, source in sources.items() if not name.startswith(PAGE_ONLY)}
    firm = {name: source for name, source in sources.items() if name not in (loose or ())}

    def make(folder: Path) -> None:
        code = TRACE.format(imports=imports(page), sources=list(firm), **names)
        given = sources | libraries.helper() | {"stock.zip": libraries.stock_zip()}
        library = files.unpacked(start_library)
        compiled = npm.in_pyodide(code, given, files.zipped(library))
        # A package is looked for in one archive only, so one that gains a module comes along whole.
        packages = {name.split("/")[0] for name in compiled}
        compiled |= {name: code for name, code in library.items() if name.split("/")[0] in packages}
        (folder / "compiled.zip").write_bytes(files.zipped(compiled, ZIP_STORED))

    recipe = files.read(PACKAGE / "build" / "runtime", "archives.py") | libraries.helper()
    drawn = repr((imports(page), names if loose is None else "draft")).encode()
    folder = cached("lesson", firm | recipe | {"library": start_library, "drawn": drawn}, make)
    compiled = files.unzipped((folder / "compiled.zip").read_bytes())
    standard = {name: code for name, code in compiled.items() if name[:-1] not in sources}
    made = {}
    for name, chosen, extra in (("lesson.bin", page, standard), ("learner.bin", worker, {})):
        bytecode = {f"{path}c": compiled[f"{path}c"] for path in chosen if path in firm}
        if name == "learner.bin":  # a first Run waits for it, and needs no source but what learners edit
            chosen = {path: text for path, text in chosen.items() if path not in firm or module_of(path) in edited}
        made[name] = files.packed(chosen | bytecode | extra, 9 if loose is None else 1)
    return made
