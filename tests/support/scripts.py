"""Lints and type-checks the TypeScript. `python -m support.scripts --write` also formats it."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from hypot.tools import npm
from support.tools import ROOT, library


def node(program: str, *arguments: str | Path) -> int:
    return subprocess.call(["node", library(program), *arguments], cwd=ROOT)


def check_types() -> int:
    """The packages are in the user's cache, so tsc is told where."""
    options = {"paths": {"*": [f"{npm.packages().as_posix()}/*"]}, "rootDir": str(ROOT)}
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(scratch, "tsconfig.json")
        project.write_text(json.dumps({"extends": str(ROOT / "tsconfig.json"), "compilerOptions": options}))
        return node("typescript/bin/tsc", "--project", project)


if __name__ == "__main__":
    linted = node("@biomejs/biome/bin/biome", "check", "--error-on-warnings", *sys.argv[1:])
    raise SystemExit(check_types() or linted)
