"""An embed in sites made by real generators."""

import subprocess
import sys

from playwright.sync_api import expect

from hypot.tools import files
from support.pages import control, figure, readout

FRAME = (
    '<iframe src="{}embed/direction.html?angle=30" title="Diagonals" width="100%" height="700" loading="lazy"></iframe>'
)


def generated(tmp_path, sources, *command):
    files.write(tmp_path, {name: text.encode() for name, text in sources.items()})
    subprocess.run([sys.executable, "-m", *command], cwd=tmp_path, check=True, capture_output=True)
    return files.read(tmp_path / "out")


def drive(page):
    shown = figure(page.frame_locator("iframe[title=Diagonals]"), "direction")
    expect(readout(shown, "excess")).to_have_text("15.5%")
    control(shown, "angle").press("Home")
    expect(readout(shown, "excess")).to_have_text("0.0%")


def test_mkdocs_with_the_build_copied_into_it(page, serve, site, tmp_path):
    files.write(tmp_path / "docs" / "hypot", site)
    sources = {
        "mkdocs.yml": "site_name: Course\ntheme: {name: mkdocs, highlightjs: false}",
        "docs/index.md": "# Moving\n\n" + FRAME.format("hypot/"),
    }
    page.goto(serve(generated(tmp_path, sources, "mkdocs", "build", "-d", "out"), name="localhost").url)
    drive(page)


def test_sphinx_with_the_build_on_another_host(page, serve, host, tmp_path):
    sources = {
        "conf.py": "project = 'Course'",
        "index.rst": f"Moving\n======\n\n.. raw:: html\n\n   {FRAME.format(host.url)}\n",
    }
    page.goto(serve(generated(tmp_path, sources, "sphinx", ".", "out"), name="localhost").url)
    drive(page)
