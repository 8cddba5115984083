"""What only tests and the benchmark use: the browsers, some npm packages, and a way into the page's Python."""

import os
import shutil
from pathlib import Path

from hypot.site import npm

ROOT = Path(__file__).resolve().parents[2]
# Evaluated in a page, this gives its own Pyodide.
INTERPRETER = """async () => {
    const runtime = new URL(document.querySelector("[data-runtime]").dataset.runtime, location.href);
    return (await import(`${runtime}interpreter.js`)).loadPyodide();
}"""


def library(path: str) -> Path:
    return npm.packages(ROOT / "tests") / path


# `dev.py` finds the browsers and sets these variables. None means Playwright's own build.


def chromium() -> str | None:
    return os.environ.get("HYPOT_CHROMIUM") or shutil.which("chromium")


def firefox() -> str | None:
    return os.environ.get("HYPOT_FIREFOX") or shutil.which("firefox-esr")
