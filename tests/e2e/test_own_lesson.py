"""A teacher's own lesson, served as it is written, and hosted beside ours."""

import os
import re
import sys

import pytest
from playwright.sync_api import expect

from hypot.build.lesson import Lesson
from hypot.build.new import write_lesson
from hypot.build.site import Build
from hypot.exercises import load
from hypot.tools import files
from support import lerp
from support.authoring import edit, serving
from support.pages import button, control, downloaded, drag, figure, more, readout, run
from support.sweeps import mostly_swept
from support.tools import ROOT

HELPER = b"""from hypot import vectors
import statistics

def direction(v):
    return vectors.normalize(tuple(statistics.fmean([part]) for part in v))
"""
ANSWER = """def can_see(facing, offset):
    return 2 * (facing.x * offset.x + facing.y * offset.y) > length(facing) * length(offset)
"""
MORE_CONTROLS = """    lit: Annotated[bool, Switch("Lit")] = False
    side: Annotated[str, Choice("Side", {"left": "Left", "right": "Right"})] = "left"
    size: Annotated[float, Typed("size")] = 1.0
"""


@pytest.fixture
def folder(tmp_path):
    write_lesson(tmp_path / "guard")
    return tmp_path / "guard"


@pytest.mark.sweep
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
        button(more(figure(page, "guard", python="pyodide")), "Behind").click()
        expect(readout(page, "dot")).to_have_text("−1")
        expect(run(page, page.locator("#exercise-sees"), ANSWER)).to_contain_text("Passed")
        teacher = page.context.new_page()
        teacher.goto(address + "teachers.html")
        package = downloaded(teacher, button(teacher, "SCORM package"))
        teacher.close()
        assert b"hypot-serve" not in package["index.html"]
        moved_controls_outlast_a_save(page, address, folder / "figures/guard.py")


def moved_controls_outlast_a_save(page, address, source):
    edit(source, "import Slider", "import Choice, Slider, Switch, Typed")
    edit(source, "main=True)] = 0\n", f"main=True)] = 0\n{MORE_CONTROLS}")
    expect(control(page, "size")).to_be_attached()
    part = page.locator("main > section:has([data-figure=guard]) h2").get_attribute("id")
    tabs = [page, page.context.new_page(), page.context.new_page()]
    for tab, path in zip(tabs, ("", f"part/{part}.html", "embed/guard.html?x=1"), strict=True):
        tab.goto(address + path)
        shown = more(figure(tab, "guard"))
        for name, value in {"x": "2", "y": "-3", "size": "inf"}.items():
            control(shown, name).fill(value)
        control(shown, "lit").check()
        control(shown, "side").select_option("right")

    edit(source, "-3, 3, role=s.Y)] = 1", "-2, 2, role=s.Y)] = 0")  # which no longer takes -3
    for facing in ("90", "180"):
        edit(source, re.search(r"main=True\)] = \d+", source.read_text("utf-8"))[0], f"main=True)] = {facing}")
        for tab in tabs:
            for name, value in {"facing": facing, "x": "2", "y": "0", "size": "inf", "side": "right"}.items():
                expect(control(tab, name)).to_have_value(value)
            expect(control(tab, "lit")).to_be_checked()
    expect(readout(figure(page, "guard"), "dot")).to_have_text("−1")
    page.reload()
    expect(control(figure(page, "guard"), "x")).to_have_value("0")


@pytest.mark.sweep
def test_beside_ours_with_a_helper_and_with_our_figures_and_exercises(page, serve, site, folder, outer):
    files.write(folder, {"sight/cone.py": HELPER})
    edit(folder / "figures/guard.py", "dot, normalize", "dot\nfrom sight.cone import direction as normalize")
    edit(folder / "index.html", "{{ your_work() }}", '{{ figure("line", a=1) }}{{ exercise("length") }}')
    host = serve(site | files.under("guard/", Build(Lesson(folder)).site()))

    page.goto(host.url + "guard/")
    expect(readout(figure(page, "line"), "distance")).to_have_text("3")
    shown = figure(page, "guard", python="pyodide")
    more(shown).get_by_text("The figure's code").click()
    expect(shown.locator(".source").last).to_contain_text("statistics.fmean")
    expect(run(page, shown, "def normalize(v): return (0.25, 0)")).to_contain_text("now runs your code")
    expect(readout(shown, "dot")).to_have_text("0.25")
    expect(run(page, page.locator("#exercise-length"), load("length").solution)).to_contain_text("Passed")
    page.goto(host.url + "part/length.html")
    expect(page.locator(".progress")).to_have_text("0 of 22 done")

    scripts = f'<script src="{host.url}embed.js"></script><script src="{host.url}guard/embed.js"></script>'
    page.goto(outer(f'<hypot-figure name="guard" x="0"></hypot-figure>{scripts}'))
    expect(control(figure(page.frame_locator("iframe"), "guard"), "x")).to_have_value("0")


@pytest.mark.without_pyodide
def test_a_remix_with_a_section_that_has_math_of_its_own(page, serve, tmp_path):
    head = '<title>Mine</title><meta name="hypot-lesson" content="mine"><h1>Mine</h1>{{ part("line") }}'
    (tmp_path / "index.html").write_text(head, encoding="utf-8")
    lerp.add_lerp(tmp_path)
    page.goto(serve(Build(Lesson(tmp_path)).site()).url)
    slide, line = figure(page, "slide"), figure(page, "line")
    drag(page, slide, 0, 0.95, 0.1)
    expect(readout(slide, "at")).to_have_text("(3, 2)")
    button(page, "halfway").click()

    edited = lerp.MATH.replace("subtract(b, a), t)", "subtract(b, a), t / 2)")
    expect(run(page, slide, edited)).to_have_text("This figure now runs your code.")
    expect(run(page, line, "def distance_on_line(a, b): return 99")).to_contain_text("now runs your code")
    expect(readout(line, "distance")).to_have_text("99")
    expect(readout(slide, "at")).to_have_text("(−1.5, −0.25)")
    expect(run(page, page.locator("#exercise-midway"), lerp.SOLUTION)).to_contain_text("Passed")
    page.reload()
    expect(slide.locator("[data-calls] textarea")).to_have_value(edited)
    expect(line.locator("[data-calls] textarea")).to_have_value("def distance_on_line(a, b): return 99")


@pytest.mark.parametrize("width", mostly_swept([390, 700, 1366]))
def test_what_stands_outside_a_paragraph_is_in_the_column_at_its_own_size(page, serve, tmp_path, width):
    html = """<title>Mine</title><meta name="hypot-lesson" content="mine"><h2 id="a">A</h2><p>Words.</p>
        <img src="map.svg" width="60" alt=""><p>More.</p><a href="#a" id="back">Back</a>
        <figure><img src="map.svg" alt=""><figcaption>A map</figcaption></figure>"""
    picture = b'<svg xmlns="http://www.w3.org/2000/svg" width="120" height="80"/>'
    files.write(tmp_path, {"index.html": html.encode(), "map.svg": picture})
    page.set_viewport_size({"width": width, "height": 657})
    page.goto(serve(Build(Lesson(tmp_path), draft=True).site()).url)
    left = page.get_by_text("Words.").bounding_box()["x"]
    boxes = [page.locator(f"main {each}").bounding_box() for each in ("img[width]", "#back", "figure img")]
    assert [box["x"] for box in boxes] == [left] * 3
    assert (boxes[0]["width"], boxes[2]["width"]) == (60, 120)
