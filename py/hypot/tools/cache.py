"""The per-user cache of what is slow to make. HYPOT_CACHE moves it, and it is always safe to delete."""

import json
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from hypot.tools import files

KEPT_SECONDS = 30 * 24 * 3600
MADE, SIZES = "made", "sizes.json"  # in each entry: what was made, and the size of each file of it


def _is_whole(entry: Path) -> bool:
    """A disk cleaner or a crash may have removed some of its files, or cut them short."""
    try:
        sizes = json.loads((entry / SIZES).read_bytes())
        return all(os.stat(f"{entry}/{MADE}/{name}").st_size == size for name, size in sizes.items())
    except (OSError, ValueError):
        return False


def _make(entry: Path, make: Callable[[Path], None]) -> None:
    """Fills an entry. It appears whole or not at all, so builds may overlap."""
    with tempfile.TemporaryDirectory(dir=entry.parent) as scratch:
        draft = Path(scratch, "draft")
        (draft / MADE).mkdir(parents=True)
        make(draft / MADE)
        made = [path for path in (draft / MADE).rglob("*") if path.is_file()]
        sizes = {path.relative_to(draft / MADE).as_posix(): path.stat().st_size for path in made}
        (draft / SIZES).write_text(json.dumps(sizes), encoding="utf-8")
        if not _is_whole(entry):
            with suppress(FileNotFoundError):
                entry.rename(Path(scratch, "damaged"))
        try:
            draft.rename(entry)
        except OSError:
            if not _is_whole(entry):  # else another build got there first
                raise


def cached(kind: str, inputs: Mapping[str, bytes], make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills for these inputs."""
    shelf = Path(os.environ.get("HYPOT_CACHE") or user_cache_path("hypot")).resolve() / "hypot-1" / kind
    entry = shelf / f"{files.digest(inputs)}-sized"  # release 1.0 shares the shelf, and its entries have no sizes
    if not _is_whole(entry):
        shelf.mkdir(parents=True, exist_ok=True)
        for old in shelf.iterdir():
            if old.exists() and old.stat().st_mtime < time.time() - KEPT_SECONDS:
                shutil.rmtree(old, ignore_errors=True)
        _make(entry, make)
    entry.touch()
    return entry / MADE
