"""Copies outside the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from hypot.tools import files, zips
from support.pages import control, figure, readout
from support.tools import ROOT

SHIPPED = (
    "py",
    "static",
    "locale",
    "index.html",
    "plan.html",
    "LICENSE",
    "pyscript.toml",
    "pyproject.toml",
    "README.md",
    "package.json",
    "package-lock.json",
)


@pytest.fixture
def source(tmp_path):
    for name in SHIPPED:
        (tmp_path / "source").mkdir(exist_ok=True)
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, tmp_path / "source" / name)
    return tmp_path / "source"


def call(*command, cwd, **variables):
    subprocess.run(command, cwd=cwd, env=os.environ | variables, check=True)


def test_changing_vectors_py_changes_the_live_figure_but_not_the_runtime(page, serve, build, source, tmp_path):
    math = source / "py" / "hypot" / "vectors.py"
    math.write_bytes(math.read_bytes().replace(b"return hypot(*v)", b"return sum(map(abs, v))"))
    call(sys.executable, "-m", "hypot", "build", "site", cwd=tmp_path, PYTHONPATH=str(source / "py"))
    site = files.read(tmp_path / "site")
    assert build.top.runtime + "pyodide.asm.wasm" in site
    assert build.top.app + "lesson.bin" not in site
    page.goto(serve(site).url + "embed/triangle.html")
    shown = figure(page, "triangle")
    control(shown, "bx").fill("3")
    expect(readout(shown, "distance")).to_have_text("8")
    expect(shown.locator(".source").first).to_contain_text("return sum(map(abs, v))")


def undated(name, content):
    """A zip and the list of files also hold the date of their sources."""
    if name.endswith(".zip"):
        return {inner: undated(inner, file) for inner, file in zips.unzipped(content).items()}
    return json.loads(content) | {"date": 0} if name.endswith("files.json") else content


def test_installed_from_git_it_builds_the_same_site_from_an_empty_cache_and_serves_it(page, site, source, tmp_path):
    call("git", "init", "-q", cwd=source)
    call("git", "add", ".", cwd=source)
    call("git", "-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "-qm", "Copy", cwd=source)
    call(
        sys.executable,
        "-m",
        "pip",
        "install",
        "-q",
        "--no-deps",
        "--target",
        "lib",
        f"git+{source.as_uri()}",
        cwd=tmp_path,
    )
    shutil.rmtree(source)
    variables = {"PYTHONPATH": str(tmp_path / "lib"), "HYPOT_CACHE": str(tmp_path / "cache")}
    hypot = tmp_path / "lib" / "bin" / "hypot"
    call(hypot, "build", "site", cwd=tmp_path, **variables)
    built = files.read(tmp_path / "site")
    for name, content in site.items():
        assert undated(name, built[name]) == undated(name, content), name
    command = [hypot, "serve", "--port", "0"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=os.environ | variables, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            page.goto(re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0])
            figure(page, "arena")
        finally:
            server.terminate()
