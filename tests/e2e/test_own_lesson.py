"""A teacher's own lesson, served as it is written, and hosted beside ours."""

import os
import sys

import pytest
from playwright.sync_api import expect

from hypot.exercises import load
from hypot.site import files
from hypot.site.authoring.new import write_lesson
from hypot.site.build import Build
from hypot.site.lesson import Lesson
from support.authoring import edit, serving
from support.pages import button, control, figure, readout, run
from support.tools import ROOT

HELPER = b"""from hypot import vectors
import statistics

def direction(v):
    return vectors.normalize(tuple(statistics.fmean([part]) for part in v))
"""
ANSWER = """def can_see(facing, offset):
    return 2 * (facing.x * offset.x + facing.y * offset.y) > length(facing) * length(offset)
"""


@pytest.fixture
def folder(tmp_path):
    write_lesson(tmp_path / "guard")
    return tmp_path / "guard"


def test_serve_follows_each_change_and_keeps_the_last_good_page(page, folder):
    command = sys.executable, "-m", "hypot", "serve", "--lesson", folder
    with serving(*command, env=os.environ | {"PYTHONPATH": str(ROOT / "py")}) as address:
        page.goto(address)
        expect(readout(figure(page, "guard"), "dot")).to_have_text("0.95")
        line = edit(folder / "figures/guard.py", "= 3\n", "= 30\n")
        expect(page.get_by_role("alert")).to_contain_text(f"guard.py:{line}: The default of x is 30")
        page.reload()
        expect(page.get_by_role("alert")).to_be_visible()
        expect(readout(figure(page, "guard"), "dot")).to_have_text("0.95")

        edit(folder / "figures/guard.py", "= 30\n", "= 0\n")
        expect(readout(page, "dot")).to_have_text("0")
        expect(page.get_by_role("alert")).to_have_count(0)
        button(figure(page, "guard", python="pyodide"), "Behind").click()
        expect(readout(page, "dot")).to_have_text("−1")
        expect(run(page, page.locator("#exercise-sees"), ANSWER)).to_contain_text("Passed")
        package = files.unzipped(page.request.get(address + "downloads/hypot-scorm.zip").body())
        assert b"hypot-serve" not in package["index.html"]


def test_beside_ours_with_a_helper_and_with_our_figures_and_exercises(page, serve, site, folder, outer):
    files.write(folder, {"sight/cone.py": HELPER})
    edit(folder / "figures/guard.py", "hypot.vectors import", "sight.cone import direction as")
    edit(folder / "index.html", "{{ your_work() }}", '{{ figure("line", a=1) }}{{ exercise("length") }}')
    host = serve(site | files.under("guard/", Build(Lesson(folder)).hostable(downloads=False)))

    page.goto(host.url + "guard/")
    expect(readout(figure(page, "line"), "distance")).to_have_text("3")
    shown = figure(page, "guard", python="pyodide")
    expect(shown.locator(".source").last).to_contain_text("statistics.fmean")
    expect(run(page, shown, "def normalize(v): return (0.25, 0)")).to_contain_text("now runs your code")
    expect(readout(shown, "dot")).to_have_text("0.25")
    expect(run(page, page.locator("#exercise-length"), load("length").solution)).to_contain_text("Passed")
    page.goto(host.url + "part/length.html")
    expect(page.locator(".progress")).to_have_text("0 of 22 done")

    scripts = f'<script src="{host.url}embed.js"></script><script src="{host.url}guard/embed.js"></script>'
    page.goto(outer(f'<hypot-figure name="guard" x="0"></hypot-figure>{scripts}'))
    expect(control(figure(page.frame_locator("iframe"), "guard"), "x")).to_have_value("0")
