"""A lesson's sources: ours, or a teacher's own."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hypot.build.output import RECORD
from hypot.paths import PACKAGE, SOURCES, STATIC
from hypot.tools import BuildError

NO_SOURCES = {RECORD, "pyvenv.cfg"}  # a folder with one of these is a built site, or a virtual environment


def is_checkout(folder: Path) -> bool:
    return (folder / "index.html").is_file() and (folder / "py" / "hypot" / "build").is_dir()


def walk(top: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(top):
        if NO_SOURCES & set(names) and Path(folder) != top:
            folders.clear()
            continue
        folders[:] = [name for name in folders if name[0] != "." and name not in ("__pycache__", "node_modules")]
        yield from (Path(folder, name) for name in names if name[0] not in ".#" and not name.endswith("~"))


class Lesson(NamedTuple):
    folder: Path = SOURCES

    @classmethod
    def at(cls, folder: Path | None) -> "Lesson":
        """The lesson that `--lesson` names. Its page will do for its folder."""
        found = folder.expanduser().resolve() if folder else SOURCES
        found = found.parent if found.name == "index.html" else found
        if not (found / "index.html").is_file():
            raise BuildError(f"{folder} is not a lesson: there is no index.html in it. `hypot new FOLDER` starts one.")
        if found != SOURCES and is_checkout(found):
            raise BuildError(f"{folder} is a checkout of Hypot, with code of its own. In it, use `python3 dev.py`.")
        return cls(found)

    @property
    def ours(self) -> bool:
        return self.folder == SOURCES

    def own(self) -> list[Path]:
        """The files that are the lesson's, and not the tool's."""
        if self.ours:
            return [*SOURCES.glob("*.html"), *SOURCES.glob("locale/*.po"), *PACKAGE.glob("figures/[a-z]*.py")]
        return sorted(walk(self.folder))

    def sources(self) -> list[Path]:
        """Every file that goes into it."""
        ours = [*walk(PACKAGE), *walk(STATIC), *walk(SOURCES / "locale")]
        return [*ours, *self.own(), SOURCES / "index.html", SOURCES / "package-lock.json"]

    def changed(self) -> int:
        """When one of them was last written, moved or installed, in seconds."""
        times = []
        for path in self.sources():
            with suppress(OSError):  # an editor is replacing it
                status = path.stat()
                times += [status.st_mtime, status.st_ctime]
        return int(max(times))
