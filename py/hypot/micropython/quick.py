"""The quick start: the figures that MicroPython draws just as Pyodide does, and their code made ready for it.

A practice is a figure here too, named "practice/NAME".
"""

import gzip
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, NamedTuple

from hypot.engine.messages import Frame, Request
from hypot.figure import Figure
from hypot.micropython.bytecode import RUNNER, TooNew, answers, archive
from hypot.micropython.compare import difference, trials
from hypot.micropython.subset import LIBRARY, objections
from hypot.question import Practice
from hypot.tools import background
from hypot.tools.cache import Entry, cached
from hypot.tools.files import Files
from hypot.tools.imports import Import, gathered, module_of

ENGINE = "hypot/engine/session.py"
ASKING = "hypot/engine/asking.py"  # which the engine imports when it first meets a practice
SAMPLES = 40
FIGURES_A_RUN = 6  # starting MicroPython takes nearly as long as trying one
STATEFUL = "its state could not be handed from one Python to the other"

Figures = Mapping[str, Figure | Practice]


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


def _disagreement(tried: list[tuple[Request, Frame]], answered: list[Any]) -> str:
    for (request, frame), answer in zip(tried, answered, strict=False):
        if fault := f"it stops with {answer}" if isinstance(answer, str) else difference(frame, answer):
            values = ", ".join(f"{key}={text}" for key, text in request["values"].items())
            return f"at {values}, {fault}" if values else fault
    return ""


def _faults(figures: Figures, sources: Files) -> dict[str, str]:
    """For each figure, why MicroPython may not draw it, or nothing. Its code is read, and then run on both Pythons."""
    faults = {name: _objection(name, sources) for name in figures}
    untried = [name for name in figures if not faults[name]]
    while untried:  # an error ends a run of MicroPython, so the figures after it need another
        runs = []
        for start in range(0, len(untried), FIGURES_A_RUN):
            batch = {name: trials(name, figures[name], SAMPLES) for name in untried[start : start + FIGURES_A_RUN]}
            requests = [request for tried in batch.values() for request, _ in tried]
            runs.append((batch, background.submit(answers, archive(modules_of(batch, sources)), requests)))
        for batch, run in runs:
            answered = iter(run.result())
            for name, tried in batch.items():
                if own := list(islice(answered, len(tried))):
                    faults[name] = _disagreement(tried, own)
                    untried.remove(name)
    return faults


def prepare(sources: Files, figures: Figures) -> Quick:
    """`sources` are all the modules that the page's Python has, by path."""
    reasons: dict[str, str] = {}
    undecided: dict[str, Entry] = {}
    for name, figure in figures.items():
        reasons[name] = "" if isinstance(figure, Practice) else figure.waits or (STATEFUL if figure.process else "")
        if not reasons[name]:
            entry = Entry(prepare, [name, modules_of([name], sources), RUNNER])
            try:
                reasons[name] = entry.load()
            except KeyError:
                undecided[name] = entry
    for name, fault in _faults({name: figures[name] for name in undecided}, sources).items():
        reasons[name] = fault and f"MicroPython might not run it alike: {fault}"
        undecided[name].save(reasons[name])
    return Quick([name for name in figures if not reasons[name]], {name: why for name, why in reasons.items() if why})


@cached
def archives(sources: Files, names: list[str]) -> Files:
    """quick.bin has all the figures, and practice.bin what practice needs besides. NAME/quick.bin is for one embed."""
    for_figures = modules_of([name for name in names if not name.startswith("practice/")], sources)
    besides = {path: code for path, code in modules_of(names, sources).items() if path not in for_figures}
    made = {"quick.bin": archive(for_figures), "practice.bin": archive(besides, first=False)}
    made |= {f"{name}/quick.bin": archive(modules_of([name], sources)) for name in names}
    return {path: gzip.compress(code, mtime=0) for path, code in made.items()}
