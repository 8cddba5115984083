"""The one cache on disk. HYPOT_CACHE moves it, and it is always safe to delete.

An entry is named by a hash of all that made it: its inputs, Hypot's code, and the versions of Python and the libraries.
So nothing in it can be out of date. A damaged entry is made again.
"""

import hashlib
import json
import marshal
import os
import pickle
import shutil
import sys
import tempfile
import threading
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps
from importlib.metadata import version
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, cast

from platformdirs import user_cache_path

from hypot.paths import PACKAGE, SOURCES, is_content
from hypot.tools import files

Result = TypeVar("Result")
Arguments = ParamSpec("Arguments")

USERS_CACHE = user_cache_path("hypot")
KEPT_SECONDS = 30 * 24 * 3600  # since an entry was last used
LIBRARIES = ("babel", "fonttools", "jinja2", "latex2mathml", "mpy-cross", "polib", "pygments", "selectolax")
_making_folder = threading.Lock()


def _hash(value: Any) -> str:
    return hashlib.sha256(marshal.dumps(value, 2)).hexdigest()  # version 2 writes equal values as equal bytes


# What is in tools/ imports no other code of Hypot's, so its entries outlast a change to that.
_TOOLS = _hash([files.read(PACKAGE / "tools", "*.*"), files.read(SOURCES, "package*.json"), sys.version])
_CODE = {path: code for path, code in files.read(PACKAGE, "**/*.py").items() if not is_content(f"hypot/{path}")}
_EVERYTHING = _hash([_TOOLS, _CODE, *map(version, LIBRARIES), zlib.ZLIB_RUNTIME_VERSION])


def _root() -> Path:
    return Path(os.environ.get("HYPOT_CACHE") or USERS_CACHE).absolute() / "hypot-2"


@cache
def _remove_unused(root: Path) -> None:
    """Once in each process that adds to the cache."""
    for entry in root.iterdir():
        with suppress(OSError):  # another build may be doing the same
            if entry.stat().st_mtime < time.time() - KEPT_SECONDS:
                shutil.rmtree(entry) if entry.is_dir() else entry.unlink()


def _scratch() -> tempfile.TemporaryDirectory[str]:
    """An entry is made here and then moved, so it appears whole or not at all, and builds may overlap."""
    _root().mkdir(parents=True, exist_ok=True)
    _remove_unused(_root())
    return tempfile.TemporaryDirectory(dir=_root())


class Entry:
    """The place for what a function makes of some inputs. Those are plain data, and hold all else that it reads."""

    def __init__(self, function: Callable[..., Any], inputs: Any) -> None:
        code = _TOOLS if function.__module__.startswith("hypot.tools.") else _EVERYTHING
        self.path = _root() / _hash([code, function.__module__, function.__qualname__, inputs])

    def load_or_make(self, make: Callable[[], Result]) -> Result:
        with suppress(OSError):
            content = self.path.read_bytes()
            if content[:32] == hashlib.sha256(content[32:]).digest():
                os.utime(self.path)
                return cast(Result, pickle.loads(content[32:]))
        value = make()
        content = pickle.dumps(value)
        with suppress(OSError), _scratch() as scratch:  # a full or vanished cache need not stop a build
            Path(scratch, "draft").write_bytes(hashlib.sha256(content).digest() + content)
            Path(scratch, "draft").replace(self.path)
        return value


def cached(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """For a function that reads nothing but its arguments and the pinned npm packages."""

    @wraps(function)
    def call(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        return Entry(function, [arguments, keywords]).load_or_make(lambda: function(*arguments, **keywords))

    return call


def _is_whole(folder: Path) -> bool:
    """A disk cleaner or a crash may have removed some of its files, or cut them short."""
    try:
        sizes = json.loads((folder / "sizes.json").read_bytes())
        return all(os.stat(f"{folder}/{name}").st_size == size for name, size in sizes.items())
    except (OSError, ValueError):
        return False


def cached_folder(inputs: Any, fill: Callable[[Path], None]) -> Path:
    """For what another program must find on the disk, such as node_modules."""
    folder = _root() / _hash(inputs)
    with _making_folder:
        if not _is_whole(folder):
            with _scratch() as scratch:
                draft = Path(scratch, "draft")
                draft.mkdir()
                fill(draft)
                made = (path for path in draft.rglob("*") if path.is_file())
                sizes = {path.relative_to(draft).as_posix(): path.stat().st_size for path in made}
                (draft / "sizes.json").write_text(json.dumps(sizes), encoding="utf-8")
                if not _is_whole(folder):  # else another build got there first
                    shutil.rmtree(folder, ignore_errors=True)
                    draft.rename(folder)
    folder.touch()
    return folder
