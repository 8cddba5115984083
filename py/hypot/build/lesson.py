"""A lesson's folder, and which of its files are the lesson's."""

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
    return (folder / "index.html").is_file() and (folder / "py" / "hypot" / "vectors.py").is_file()


def _walk(top: Path) -> Iterator[Path]:
    if top.is_file():
        yield top
    for folder, folders, names in os.walk(top):
        if NO_SOURCES & set(names) and Path(folder) != top:
            folders.clear()
            continue
        folders[:] = [name for name in folders if name[0] != "." and name not in ("__pycache__", "node_modules")]
        yield from (Path(folder, name) for name in names if name[0] not in ".#" and not name.endswith("~"))


class Lesson(NamedTuple):
    folder: Path
    members: tuple[str, ...] = (".",)  # the files and folders in it that are the lesson's
    name: str | None = None  # for saved work, if its page is not to give one

    @property
    def page(self) -> Path:
        return self.folder / "index.html"

    def own_files(self) -> list[Path]:
        return sorted(path for member in self.members for path in _walk(self.folder / member))

    def sources(self) -> list[Path]:
        """Every file that goes into it, Hypot's too."""
        hypots = [*_walk(PACKAGE), *_walk(STATIC), *HYPOT.own_files(), SOURCES / "package-lock.json"]
        return [*hypots, *self.own_files()]

    def changed(self) -> int:
        """When one of them was last written, moved or installed, in seconds."""
        times = []
        for path in self.sources():
            with suppress(OSError):  # an editor is replacing it
                status = path.stat()
                times += [status.st_mtime, status.st_ctime]
        return int(max(times))


# It has no code of its own: it names the figures, exercises and practices that come with Hypot, as any lesson may.
HYPOT = Lesson(SOURCES, ("index.html", "plan.html", "locale"), name="")


def lesson_at(folder: Path) -> Lesson:
    """The lesson that `--lesson` names. Its page will do for its folder."""
    found = folder.expanduser().resolve()
    found = found.parent if found.name == "index.html" else found
    if not (found / "index.html").is_file():
        raise BuildError(f"{folder} is not a lesson: there is no index.html in it. `hypot new FOLDER` starts one.")
    if found == HYPOT.folder:
        return HYPOT
    if is_checkout(found):
        raise BuildError(f"{folder} is a checkout of Hypot, with code of its own. In it, use `python3 dev.py`.")
    return Lesson(found)
