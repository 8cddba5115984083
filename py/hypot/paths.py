"""Where the lesson's sources are, in a checkout or in an installed copy."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
_INSTALLED = PACKAGE / "data"
SOURCES = _INSTALLED if _INSTALLED.is_dir() else PACKAGE.parents[1]
STATIC = SOURCES / "static"
KINDS = {"figures": "figure", "exercises": "exercise", "practice": "practice"}  # each folder, and what a file in it is


def is_content(path: str) -> bool:
    """Whether a module, such as hypot/figures/line.py, is a figure, an exercise or a practice, or a helper of one."""
    return any(path.startswith(f"hypot/{kind}/") and path != f"hypot/{kind}/__init__.py" for kind in KINDS)
