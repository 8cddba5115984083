"""How long a build and the everyday tests take, here and at an earlier commit."""

import io
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from support.tools import ROOT

BESIDE = "067961c"  # release 1.1.0


@contextmanager
def copies() -> Iterator[tuple[Path, Path]]:
    """Of the working tree, and of the earlier commit."""
    with tempfile.TemporaryDirectory() as scratch:
        ours, theirs = Path(scratch, "ours"), Path(scratch, "theirs")
        shutil.copytree(ROOT, ours, ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__"))
        with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(["git", "archive", BESIDE], cwd=ROOT))) as archive:
            archive.extractall(theirs, filter="data")
        yield ours, theirs


def _seconds(copy: Path, *arguments: str, **variables: str) -> float:
    variables = {**os.environ, "PYTHONPATH": str(copy / "py"), **variables}
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], cwd=copy, env=variables, check=True, capture_output=True)
    return time.perf_counter() - began


def builds(copy: Path) -> dict[str, float]:
    def build() -> float:
        shutil.rmtree(f"{copy}-site", ignore_errors=True)
        return _seconds(copy, "-m", "hypot", "build", f"{copy}-site", HYPOT_CACHE=f"{copy}-cache")

    shutil.rmtree(f"{copy}-cache", ignore_errors=True)
    times = {"from an empty cache": build(), "unchanged": build()}
    for measure, name in (("after a change to the page", "index.html"), ("to a figure", "py/hypot/figures/line.py")):
        with (copy / name).open("a", encoding="utf-8") as file:
            file.write("\n\n")
        times[measure] = build()
    return times


def everyday_tests(copy: Path) -> float:
    """With its packages installed, on the user's own cache, and with the browser that it would choose."""
    _seconds(copy, "dev.py", "test", "tests/unit/test_lesson.py", HYPOT_CHROMIUM="")
    return _seconds(copy, "dev.py", "test", HYPOT_CHROMIUM="")
