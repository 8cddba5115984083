"""Where the lesson's sources are, in a checkout or in an installed copy."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
_INSTALLED = PACKAGE / "data"
SOURCES = _INSTALLED if _INSTALLED.is_dir() else PACKAGE.parents[1]
STATIC = SOURCES / "static"
