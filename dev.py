"""Sets up what a task needs, in .venv, and does it.

python3 dev.py serve [--port N]     build the lesson and open it
python3 dev.py build FOLDER         write the static site
python3 dev.py new FOLDER           start a lesson of your own, for --lesson FOLDER on those two
python3 dev.py translate LANGUAGE   write a language's file of messages, or bring it up to date
python3 dev.py test [PYTEST ARGS]   run the tests that need only Chromium
python3 dev.py test --all           also the long sweeps, and those that need other browsers and toolchains
python3 dev.py lint                 run ruff, mypy, import-linter, Biome and tsc
python3 dev.py benchmark            measure speed and size

As root on Debian, `test` and `benchmark` install missing programs with apt-get.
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
CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
HEADLESS_SHELL = "chromium-headless-shell"  # the name of Debian's package and of its program
# What `test --all` runs, and the Debian packages that bring each.
SLOW_PROGRAMS = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "dbus-daemon": "dbus",
    "orca": "orca at-spi2-core",
    "xdotool": "xdotool",
    "mcs": "mono-mcs",
    "unzip": "unzip",
    "msgfmt": "gettext",
    "fc-list": "fontconfig",
}
# The languages in which it draws labels, and a Debian package with the letters of each.
SLOW_FONTS = {"zh-cn": "fonts-wqy-microhei", "ar": "fonts-dejavu-core", "ru": "fonts-dejavu-core"}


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


def install_from_debian(packages: str) -> None:
    """Does nothing unless this is Debian and we are root."""
    if Path("/etc/debian_version").exists() and os.geteuid() == 0:
        print(f"Installing with apt-get: {packages}", flush=True)
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        subprocess.call(["apt-get", "update", "-qq"])
        command = ["apt-get", "install", "-qq", "--no-install-recommends", *packages.split()]
        subprocess.call(command, stdout=subprocess.DEVNULL)


def find_chromium() -> bool:
    """Looks for an installed Chromium, and names it in HYPOT_CHROMIUM for the tests."""
    found = os.environ.get("HYPOT_CHROMIUM") or next(filter(None, map(shutil.which, CHROMIUMS)), "")
    os.environ["HYPOT_CHROMIUM"] = found
    return bool(found)


def provide_chromium() -> None:
    """Uses one that is installed, or else installs Debian's, or else Playwright's."""
    if not find_chromium():
        install_from_debian("chromium fonts-dejavu-core fonts-liberation")
    if not find_chromium() and subprocess.call([PYTHON, "-m", "playwright", "install", "chromium"]):
        raise SystemExit("Could not find or download Chromium. Install it, or set HYPOT_CHROMIUM to its path.")


def provide_headless_shell() -> None:
    """It opens a page for less CPU than the whole Chromium, so the tests prefer it. They do not need it."""
    if not shutil.which(HEADLESS_SHELL):
        install_from_debian(HEADLESS_SHELL)
    os.environ["HYPOT_HEADLESS"] = shutil.which(HEADLESS_SHELL) or ""


def has_font(language: str) -> bool:
    return bool(shutil.which("fc-list") and subprocess.check_output(["fc-list", f":lang={language}"]))


def provide_slow_programs() -> None:
    def missing() -> str:
        named = {"firefox-esr": os.environ.get("HYPOT_FIREFOX")}
        programs = [SLOW_PROGRAMS[name] for name in SLOW_PROGRAMS if not shutil.which(named.get(name) or name)]
        fonts = {package for language, package in SLOW_FONTS.items() if not has_font(language)}
        return " ".join([*programs, *sorted(fonts)])

    if missing():
        install_from_debian(missing())
    if missing():
        raise SystemExit(f"`test --all` needs these Debian packages, or their like: {missing()}")


def test(*arguments: str) -> None:
    if not os.environ.get("HYPOT_CHROMIUM"):
        provide_headless_shell()
    provide_chromium()
    if "--all" in arguments:
        provide_slow_programs()
    left_out = [] if "--all" in arguments else ["--ignore=tests/slow", "-m", "not sweep"]
    # A browser test often waits, so one more worker keeps the cores busy. The long tests keep them busy already.
    workers = min((os.cpu_count() or 1) + ("--all" not in arguments), 4)
    in_parallel = [f"--numprocesses={workers}", "--dist=worksteal"]  # a later -n 0 turns that off
    run(PYTHON, "-m", "pytest", *in_parallel, *left_out, *(argument for argument in arguments if argument != "--all"))


def main(task: str = "", *arguments: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python would run)
        raise SystemExit(f"Hypot needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if task not in ("serve", "build", "new", "translate", "test", "lint", "benchmark"):
        raise SystemExit(__doc__)
    if not shutil.which("npm"):
        raise SystemExit("npm was not found. Install Node.js 20 or later, which brings it, then run this again.")
    install("" if task in ("serve", "build", "new", "translate") else "[dev]")
    os.environ["PYTHONPATH"] = str(ROOT / "tests")
    if task == "serve":
        run(PYTHON, "-m", "hypot", "serve", *(["--open"] if sys.stdout.isatty() else []), *arguments, cwd=Path.cwd())
    elif task in ("build", "new", "translate"):
        run(PYTHON, "-m", "hypot", task, *arguments, cwd=Path.cwd())
    elif task == "lint":
        run(PYTHON, "-m", "ruff", "check")
        run(PYTHON, "-m", "ruff", "format", "--check")
        run(PYTHON, "-m", "mypy")
        run(str(Path(PYTHON).with_name("lint-imports")), "--no-cache")
        run(PYTHON, "-m", "support.scripts")
    elif task == "test":
        test(*arguments)
    else:
        provide_chromium()
        run(PYTHON, "-m", "benchmarks", *arguments)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        raise SystemExit(130) from None
