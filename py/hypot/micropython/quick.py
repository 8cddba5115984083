"""The quick start: the figures that MicroPython draws just as Pyodide does, and their code made ready for it."""

import gzip
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hypot.figure import Figure
from hypot.micropython.bytecode import TooNew, answers, archive
from hypot.micropython.compare import difference, trials
from hypot.micropython.subset import LIBRARY, objections
from hypot.paths import SOURCES
from hypot.question import Practice
from hypot.tools import files
from hypot.tools.cache import cached
from hypot.tools.files import Files
from hypot.tools.imports import Import, gathered, module_of

HERE = Path(__file__).parent
ENGINE = "hypot/engine/session.py"
ASKING = "hypot/engine/asking.py"  # which the engine imports when it first meets a practice
SAMPLES = 40
STATEFUL = "its state could not be handed from one Python to the other"


class Quick(NamedTuple):
    figures: list[str]
    waiting: dict[str, str]  # why each of the others waits for Pyodide


def needed(paths: Sequence[str], sources: Files) -> Files:
    """These modules, and all among `sources` that they import."""

    def among_sources(_: str, wanted: Import) -> list[str]:
        return [path for path in wanted.paths() if path in sources]

    packages = [f"{path.rpartition('/')[0]}/__init__.py" for path in paths]
    return gathered([path for path in (*paths, *packages) if path in sources], sources.__getitem__, among_sources)


def _objection(first: str, sources: Files) -> str:
    """Why the code of a figure or a practice, or of its helpers, might not mean the same there."""

    def beyond_library(_: str, wanted: Import) -> list[str]:
        return [path for path in wanted.paths() if path in sources and module_of(path) not in (*LIBRARY, "hypot")]

    return next(objections(gathered([first], sources.__getitem__, beyond_library)), "")


def _disagreement(name: str, figure: Figure | Practice, sources: Files) -> str:
    """Code that was admitted is run on both as well. That shows what MicroPython cannot run at all."""
    tried = trials(name, figure, SAMPLES)
    try:
        answered = answers(archive(sources), [request for request, _ in tried])
    except TooNew as error:
        return str(error)
    for (request, frame), answer in zip(tried, answered, strict=False):
        if fault := f"it stops with {answer}" if isinstance(answer, str) else difference(frame, answer):
            values = ", ".join(f"{key}={text}" for key, text in request["values"].items())
            return f"at {values}, {fault}" if values else fault
    return ""


def _decide(name: str, figure: Figure | Practice, sources: Files, folder: Path) -> None:
    reason = _objection(_path_of(name), sources) or _disagreement(name, figure, sources)
    (folder / "reason").write_text(reason and f"MicroPython might not run it alike: {reason}", encoding="utf-8")


def _path_of(name: str) -> str:
    return f"hypot/{name}.py" if name.startswith("practice/") else f"hypot/figures/{name}.py"


def _modules_of(name: str, sources: Files) -> Files:
    return needed([ENGINE, *([ASKING] if name.startswith("practice/") else []), _path_of(name)], sources)


def prepare(sources: Files, figures: Mapping[str, Figure | Practice]) -> Quick:
    """`sources` are all the modules that the page's Python has, by path. A practice is named "practice/NAME"."""
    recipe = files.read(HERE, "**/*.py") | files.read(SOURCES, "package-lock.json")
    waiting = {}
    for name, figure in figures.items():
        reason = "" if isinstance(figure, Practice) else figure.waits or (STATEFUL if figure.process else "")
        if not reason:
            own = _modules_of(name, sources)
            folder = cached("quick", own | recipe | {"": name.encode()}, partial(_decide, name, figure, own))
            reason = (folder / "reason").read_text(encoding="utf-8")
        if reason:
            waiting[name] = reason
    return Quick([name for name in figures if name not in waiting], waiting)


def archives(sources: Files, names: Sequence[str]) -> Files:
    """quick.bin has all the figures, and practice.bin what practice needs besides. NAME/quick.bin is for one embed."""
    shipped: dict[str, Files] = {"quick.bin": needed([ENGINE], sources)}
    later: Files = {}
    for name in names:
        shipped[f"{name}/quick.bin"] = own = _modules_of(name, sources)
        (later if name.startswith("practice/") else shipped["quick.bin"]).update(own)
    made = {path: gzip.compress(archive(chosen), mtime=0) for path, chosen in shipped.items()}
    rest = {path: source for path, source in later.items() if path not in shipped["quick.bin"]}
    return made | {"practice.bin": gzip.compress(archive(rest, first=False), mtime=0)}
