"""The pinned npm packages, and the two things that the build does with Node: bundle, and run Pyodide."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from hypot.paths import SOURCES
from hypot.tools import BuildError, files
from hypot.tools.cache import cached, cached_folder
from hypot.tools.files import Files

ESBUILD_FLAGS = (
    "--bundle",
    "--log-level=error",
    "--legal-comments=none",  # the licences ship whole, in licenses.txt
    *(f"--external:{module}" for module in ("node:*", "fs", "path", "url", "module", "ws")),  # asked for only in Node
    '--tsconfig-raw={"compilerOptions":{"strict":true,"verbatimModuleSyntax":true}}',  # an installed copy has no file
)


def run(program: str, *arguments: str | Path, cwd: Path | None = None, **variables: str) -> bytes:
    found = shutil.which(program)
    if found is None:
        raise BuildError(
            f"{program} was not found. The build needs Node.js 20 or later, with npm, to fetch and prepare "
            "the Python runtime. Install Node.js, then run this again."
        )
    done = subprocess.run([found, *arguments], cwd=cwd, env=os.environ | variables, input=b"", capture_output=True)
    if done.returncode:
        raise BuildError(f"{program} failed:\n{done.stderr.decode(errors='replace').strip()[-3000:]}")
    return done.stdout


def packages(project: Path = SOURCES) -> Path:
    """The node_modules for a folder's package-lock.json."""
    manifest = {name: (project / name).read_bytes() for name in ("package.json", "package-lock.json")}

    def install(folder: Path) -> None:
        print("Fetching packages with npm. Later builds are much quicker.", file=sys.stderr)
        files.write(folder, manifest)
        run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)

    return cached_folder(manifest, install) / "node_modules"


def esbuild(entry: Path, *flags: str, cwd: Path | None = None, libraries: Path | None = None) -> bytes:
    """One bundle. It may import the pinned packages, and those in the node_modules `libraries`."""
    pinned = packages()
    search = os.pathsep.join(str(folder) for folder in (pinned, libraries) if folder)
    return run("node", pinned / "esbuild" / "bin" / "esbuild", entry, *ESBUILD_FLAGS, *flags, cwd=cwd, NODE_PATH=search)


@cached
def bundle(sources: Files, entry: str, *flags: str) -> bytes:
    """One minified file, from an entry point among `sources`. The flags are esbuild's."""
    with files.on_disk(sources) as folder:
        return esbuild(folder / entry, "--minify", "--format=esm", *flags, cwd=folder)


@cached
def in_pyodide(code: str, given: Files, library: bytes | None = None) -> Files:
    """Runs code in the pinned Pyodide, with `given` in its working folder. Returns what it wrote in out/."""
    with files.on_disk(given | {"run.py": code.encode()} | ({"library.zip": library} if library else {})) as folder:
        (folder / "out").mkdir()
        run("node", Path(__file__).with_name("pyodide.mjs"), packages(), folder)
        return files.read(folder / "out")
