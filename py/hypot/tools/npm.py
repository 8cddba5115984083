"""The pinned npm packages, and the two things that the build does with Node: bundle, and run Pyodide."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from hypot.paths import PACKAGE, SOURCES, STATIC
from hypot.tools import BuildError, files
from hypot.tools.cache import cached
from hypot.tools.files import Files

SCRIPTS = PACKAGE / "tools" / "node"


def run(program: str, *arguments: str | Path, cwd: Path | None = None, given: bytes | None = None) -> bytes:
    found = shutil.which(program)
    if found is None:
        raise BuildError(
            f"{program} was not found. The build needs Node.js 20 or later, with npm, to fetch and prepare "
            "the Python runtime. Install Node.js, then run this again."
        )
    done = subprocess.run([found, *arguments], cwd=cwd, input=given, capture_output=True, check=False)
    if done.returncode:
        raise BuildError(f"{program} failed:\n{done.stderr.decode(errors='replace').strip()[-3000:]}")
    return done.stdout


def packages(project: Path = SOURCES) -> Path:
    """The node_modules for a folder's package-lock.json."""
    manifest = {name: (project / name).read_bytes() for name in ("package.json", "package-lock.json")}

    def install(folder: Path) -> None:
        print("Fetching packages with npm (only this once)...", file=sys.stderr)
        files.write(folder, manifest)
        run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)

    return cached("npm", manifest, install) / "node_modules"


def bundle(entry: str, **options: Any) -> bytes:
    """One minified file from an entry point under static/. The options are esbuild's, but for `replaced`.

    That gives texts to use in the place of some files, by their paths under static/.
    """
    job = {"entryPoints": [entry], "absWorkingDir": str(STATIC), **options}
    return _bundled(json.dumps(job))


@cache
def _bundled(job: str) -> bytes:
    return run("node", SCRIPTS / "bundle.mjs", packages(), given=job.encode())


def in_pyodide(code: str, given: Mapping[str, bytes], library: bytes | None = None) -> Files:
    """Runs code in the pinned Pyodide, with `given` in its working folder. Returns what it wrote in out/."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        files.write(folder, {**given, "run.py": code.encode()})
        if library:
            (folder / "library.zip").write_bytes(library)
        (folder / "out").mkdir()
        run("node", SCRIPTS / "pyodide.mjs", packages(), folder)
        return files.read(folder / "out")
