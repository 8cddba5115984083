"""The quick start: the figures that MicroPython draws just as Pyodide does, and their code made ready for it.

A practice is a figure here too, named "practice/NAME".
"""

import gzip
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from hypot.figure import Figure
from hypot.micropython.bytecode import TooNew, archive
from hypot.micropython.subset import LIBRARY, objections
from hypot.question import Practice
from hypot.tools.cache import cached
from hypot.tools.files import Files
from hypot.tools.imports import Import, gathered, module_of

ENGINE = "hypot/engine/session.py"
ASKING = "hypot/engine/asking.py"  # which the engine imports when it first meets a practice
STATEFUL = "its state could not be handed from one Python to the other"


class Quick(NamedTuple):
    figures: list[str]
    waiting: dict[str, str]  # why each of the others waits for Pyodide


def _path_of(name: str) -> str:
    return f"hypot/{name}.py" if name.startswith("practice/") else f"hypot/figures/{name}.py"


def modules_of(names: Iterable[str], sources: Files) -> Files:
    """The engine, these figures, and all among `sources` that they import."""

    def among_sources(_: str, wanted: Import) -> list[str]:
        return [path for path in wanted.paths() if path in sources]

    paths = [ENGINE, *map(_path_of, names)]
    if any(path.startswith("hypot/practice/") for path in paths):
        paths.append(ASKING)
    paths += [f"{path.rpartition('/')[0]}/__init__.py" for path in paths]
    return gathered([path for path in paths if path in sources], sources.__getitem__, among_sources)


@cached
def _objection(name: str, sources: Files) -> str:
    """Why the code of a figure, or of its helpers, might not mean the same on MicroPython."""

    def beyond_library(_: str, wanted: Import) -> list[str]:
        return [path for path in wanted.paths() if path in sources and module_of(path) not in (*LIBRARY, "hypot")]

    for objection in objections(gathered([_path_of(name)], sources.__getitem__, beyond_library)):
        return objection
    try:
        archive(modules_of([name], sources))
    except TooNew as error:
        return str(error)
    return ""


def _reason_to_wait(name: str, figure: Figure | Practice, sources: Files) -> str:
    if isinstance(figure, Figure) and (figure.waits or figure.process):
        return figure.waits or STATEFUL
    objection = _objection(name, modules_of([name], sources))
    return objection and f"MicroPython might not run it alike: {objection}"


def prepare(sources: Files, figures: Mapping[str, Figure | Practice]) -> Quick:
    """`sources` are all the modules that the page's Python has, by path."""
    waiting = {name: why for name, figure in figures.items() if (why := _reason_to_wait(name, figure, sources))}
    return Quick([name for name in figures if name not in waiting], waiting)


@cached
def archives(sources: Files, names: list[str]) -> Files:
    """quick.bin has all the figures, and practice.bin what practice needs besides. NAME/quick.bin is for one embed."""
    for_figures = modules_of([name for name in names if not name.startswith("practice/")], sources)
    besides = {path: code for path, code in modules_of(names, sources).items() if path not in for_figures}
    made = {"quick.bin": archive(for_figures), "practice.bin": archive(besides, first=False)}
    made |= {f"{name}/quick.bin": archive(modules_of([name], sources)) for name in names}
    return {path: gzip.compress(code, mtime=0) for path, code in made.items()}
