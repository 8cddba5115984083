"""The browsers and the npm packages that only tests and the benchmark use."""

import os
import shutil
from pathlib import Path

from hypot.site import npm

ROOT = Path(__file__).resolve().parents[2]
CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def library(path: str) -> Path:
    return npm.packages(ROOT / "tests") / path


def chromium() -> str | None:
    """HYPOT_CHROMIUM, or one that is installed. None means Playwright's own."""
    return os.environ.get("HYPOT_CHROMIUM") or next(filter(None, map(shutil.which, CHROMIUMS)), None)


def firefox() -> str:
    found = os.environ.get("HYPOT_FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
    if not found:
        raise RuntimeError("Firefox was not found. Run `python3 dev.py test`, or set HYPOT_FIREFOX.")
    return found
