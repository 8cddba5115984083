"""The per-user cache of what is slow to make. HYPOT_CACHE moves it, and it is always safe to delete."""

import os
import shutil
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from platformdirs import user_cache_path

from hypot.site import files

KEPT_SECONDS = 30 * 24 * 3600


def cached(kind: str, inputs: Mapping[str, bytes], make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills for these inputs. It appears whole or not at all, so builds may overlap."""
    shelf = Path(os.environ.get("HYPOT_CACHE") or user_cache_path("hypot")).resolve() / "hypot-1" / kind
    folder = shelf / files.digest(inputs)
    if not folder.is_dir():
        shelf.mkdir(parents=True, exist_ok=True)
        for old in shelf.iterdir():
            if old.exists() and old.stat().st_mtime < time.time() - KEPT_SECONDS:
                shutil.rmtree(old, ignore_errors=True)
        with tempfile.TemporaryDirectory(dir=shelf) as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():  # else another build got there first
                    raise
    folder.touch()
    return folder
