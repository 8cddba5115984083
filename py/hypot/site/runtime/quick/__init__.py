"""The quick start: the figures that MicroPython draws just as Pyodide does, and their code made ready for it."""

import ast
import gzip
from collections.abc import Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from hypot.figure import Figure
from hypot.question import Practice
from hypot.site import files
from hypot.site.cache import cached
from hypot.site.files import Files
from hypot.site.paths import SOURCES
from hypot.site.runtime.quick.adapt import Unadaptable
from hypot.site.runtime.quick.bytecode import answers, archive
from hypot.site.runtime.quick.compare import difference, trials

HERE = Path(__file__).parent
ENGINE = "hypot/engine/session.py"
ASKING = "hypot/engine/asking.py"  # which the engine imports when it first meets a practice
SAMPLES = 40
STATEFUL = "its state could not be handed from one Python to the other"


class Quick(NamedTuple):
    figures: list[str]
    waiting: dict[str, str]  # why each of the others waits for Pyodide
    # quick.bin has all the figures, and practice.bin what practice needs besides. NAME/quick.bin is for one embed.
    archives: Files


@cache
def _imports(path: str, source: bytes) -> list[str]:
    """The paths that a module's imports might mean."""
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name.split(".") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = path.split("/")[: -node.level] if node.level else []
            names += [[*base, *filter(None, (node.module or "").split(".")), alias.name] for alias in node.names]
    stems = {"/".join(name[: n + 1]) for name in [*names, path.split("/")[:-1]] for n in range(len(name))}
    return [stem + ending for stem in sorted(stems) for ending in (".py", "/__init__.py")]


def needed(paths: Sequence[str], sources: Files) -> Files:
    """These modules, and all of ours that they import."""
    found, waiting = {}, list(paths)
    while waiting:
        path = waiting.pop()
        if path in sources and path not in found:
            found[path] = sources[path]
            waiting += _imports(path, sources[path])
    return found


def _try(name: str, figure: Figure | Practice, sources: Files, folder: Path) -> None:
    tried = trials(name, figure, SAMPLES)
    reason = ""
    try:
        for (request, frame), answer in zip(tried, answers(archive(sources), [r for r, _ in tried]), strict=False):
            if fault := f"it stops with {answer}" if isinstance(answer, str) else difference(frame, answer):
                at = ", ".join(f"{key}={text}" for key, text in request["values"].items())
                reason = f"MicroPython does not run it alike: {f'at {at}, ' if at else ''}{fault}"
                break
    except Unadaptable as error:
        reason = f"MicroPython does not run it alike: {error}"
    (folder / "reason").write_text(reason, encoding="utf-8")


def prepare(sources: Files, figures: Mapping[str, Figure | Practice]) -> Quick:
    """`sources` are all the modules that the page's Python has, by path. A practice is named "practice/NAME"."""
    recipe = files.read(HERE, "**/*.py") | files.read(SOURCES, "package-lock.json")
    shipped: dict[str, Files] = {"quick.bin": needed([ENGINE], sources)}
    later: Files = {}
    waiting = {}
    for name, figure in figures.items():
        if isinstance(figure, Practice):
            own, reason = needed([ENGINE, ASKING, f"hypot/{name}.py"], sources), ""
        else:
            own = needed([ENGINE, f"hypot/figures/{name}.py"], sources)
            reason = figure.waits or (STATEFUL if figure.process else "")
        if not reason:
            folder = cached("quick", own | recipe | {"": name.encode()}, partial(_try, name, figure, own))
            reason = (folder / "reason").read_text(encoding="utf-8")
        if reason:
            waiting[name] = reason
        else:
            (later if isinstance(figure, Practice) else shipped["quick.bin"]).update(own)
            shipped[f"{name}/quick.bin"] = own
    archives = {path: gzip.compress(archive(chosen), mtime=0) for path, chosen in shipped.items()}
    rest = {path: source for path, source in later.items() if path not in shipped["quick.bin"]}
    archives["practice.bin"] = gzip.compress(archive(rest, first=False), mtime=0)
    return Quick([name for name in figures if name not in waiting], waiting, archives)
