"""What only tests and the benchmark use: the browsers, and some npm packages."""

import os
import shutil
from pathlib import Path

from hypot.tools import npm

ROOT = Path(__file__).resolve().parents[2]


def library(path: str) -> Path:
    return npm.packages(ROOT / "tests") / path


# `dev.py` finds the browsers and sets these variables. None means Playwright's own build.


def chromium() -> str | None:
    return os.environ.get("HYPOT_CHROMIUM") or shutil.which("chromium")


def headless_chromium() -> str | None:
    return os.environ.get("HYPOT_HEADLESS") or chromium()


def firefox() -> str | None:
    return os.environ.get("HYPOT_FIREFOX") or shutil.which("firefox-esr")
