"""Sets up what a task needs, in .venv, and does it.

python3 dev.py serve [--port N]     build the lesson and open it
python3 dev.py build FOLDER         write the static site
python3 dev.py test [PYTEST ARGS]   run every test
python3 dev.py lint                 run ruff and mypy
python3 dev.py benchmark            measure speed and size
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
# For each browser: the variable that names it, its Debian package, and where else it may be.
BROWSERS = {
    "chromium": ("HYPOT_CHROMIUM", "chromium", ("chromium-browser", "google-chrome", "google-chrome-stable")),
    "firefox": ("HYPOT_FIREFOX", "firefox-esr", ("firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")),
}


def run(*command: str, cwd: Path = ROOT) -> None:
    if code := subprocess.call(command, cwd=cwd):
        raise SystemExit(code)


def install(extra: str) -> None:
    stamp, wanted = VENV / f"installed{extra}", (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Installing Python packages into .venv...", flush=True)
    try:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    except (subprocess.CalledProcessError, SystemExit):
        raise SystemExit("Could not make a virtual environment. On Debian or Ubuntu, install python3-venv.") from None
    run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extra}")
    stamp.write_bytes(wanted)


def find_browser(name: str) -> bool:
    """Names it in its variable, for the tests."""
    variable, package, others = BROWSERS[name]
    found = os.environ.get(variable) or next(filter(None, map(shutil.which, (package, *others))), "")
    os.environ[variable] = found
    return bool(found)


def provide_browser(name: str) -> None:
    """One that is installed, or else Debian's if we may install it, or else Playwright's."""
    if not find_browser(name) and Path("/etc/debian_version").exists() and os.geteuid() == 0:
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        subprocess.call(["apt-get", "update", "-qq"])
        packages = [BROWSERS[name][1], "fonts-dejavu-core", "fonts-liberation"]
        subprocess.call(["apt-get", "install", "-qq", "--no-install-recommends", *packages], stdout=subprocess.DEVNULL)
    if not find_browser(name) and subprocess.call([PYTHON, "-m", "playwright", "install", name]):
        raise SystemExit(f"Could not find or download {name}. Install it, or set {BROWSERS[name][0]} to its path.")


def main(task: str = "", *arguments: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python would run)
        raise SystemExit(f"Hypot needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if task not in ("serve", "build", "test", "lint", "benchmark"):
        raise SystemExit(__doc__)
    if task != "lint" and not shutil.which("npm"):
        raise SystemExit("npm was not found. Install Node.js 20 or later, which brings it, then run this again.")
    install("" if task in ("serve", "build") else "[dev]")
    if task == "serve":
        run(PYTHON, "-m", "hypot", "serve", *(["--open"] if sys.stdout.isatty() else []), *arguments)
    elif task == "build":
        run(PYTHON, "-m", "hypot", "build", *arguments, cwd=Path.cwd())
    elif task == "lint":
        run(PYTHON, "-m", "ruff", "check")
        run(PYTHON, "-m", "ruff", "format", "--check")
        run(PYTHON, "-m", "mypy")
    elif task == "test":
        provide_browser("chromium")
        provide_browser("firefox")
        run(PYTHON, "-m", "pytest", *arguments)
    else:
        provide_browser("chromium")
        os.environ["PYTHONPATH"] = str(ROOT / "tests")
        run(PYTHON, "-m", "benchmarks", *arguments)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        raise SystemExit(130) from None
