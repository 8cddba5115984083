"""MicroPython holds the place, and Pyodide takes over."""

import gzip

import pytest
from playwright.sync_api import expect

from hypot.build.authoring.code import modules
from hypot.figure import load
from hypot.micropython.bytecode import archive
from hypot.micropython.quick import modules_of
from support.pages import FIGURES, centre, control, figure, frames, readout, spot
from support.sweeps import mostly_swept

WATCH = """figure => {
    states = [];
    new MutationObserver(() => states.push(figure.dataset.state)).observe(figure, { attributeFilter: ["data-state", "data-stale"] });
}"""


def asked_for_pyodide(host):
    return any("pyodide" in name or "pyscript" in name for name, _ in host.log)


def test_an_embed_starts_pyodide_when_touched_and_changes_hands_in_a_drag(page, host):
    release = host.hold("pyodide.asm.wasm")
    page.goto(host.url + "embed/radius.html?r=12")
    shown = figure(page, "radius", python="micropython")
    page.keyboard.press("Tab")
    page.mouse.wheel(0, 10)
    frames(page, 20)
    assert not asked_for_pyodide(host)

    shown.evaluate(WATCH)
    view = load("radius").still(r=12).panels[0].view
    per_unit, middle = 1 / (view.right - view.left), view.aspect / 2
    page.mouse.move(*centre(shown.locator("[data-handle='1']")))
    page.mouse.down()
    page.mouse.move(*spot(shown, 0.5 + 9 * per_unit, middle), steps=5)
    expect(control(shown, "r")).to_have_value("9")
    frames(page)
    picture = shown.locator("canvas").evaluate("canvas => canvas.toDataURL()")
    release.set()
    figure(page, "radius", python="pyodide")
    frames(page)
    assert shown.locator("canvas").evaluate("canvas => canvas.toDataURL()") == picture
    page.mouse.move(*spot(shown, 0.5 + 7 * per_unit, middle), steps=5)  # the view is still the one that was picked up
    page.mouse.up()
    expect(control(shown, "r")).to_have_value("7")
    assert page.evaluate("states") == []
    assert not [worker for worker in page.workers if "micropython" in worker.url]


@pytest.mark.noisy
def test_where_pyodide_cannot_start_the_quick_figures_go_on(page, host, build):
    del host.files[build.top.runtime + "pyodide.asm.wasm"]
    page.goto(host.url)
    expect(figure(page, "nan", "failed").locator(".failure")).to_contain_text("pyodide.asm.wasm is missing")
    for name in set(build.quick.figures) & set(FIGURES):
        expect(figure(page, name, python="micropython").locator(".failure")).to_be_empty()
    shown = figure(page, "direction")
    control(shown, "angle").fill("30")
    expect(readout(shown, "excess")).to_have_text("15.5%")


@pytest.mark.noisy
@pytest.mark.parametrize("name", mostly_swept(["micropython.wasm", "micropython.js", "direction/quick.bin"]))
def test_without_micropython_an_embed_starts_pyodide_by_itself(page, host, name):
    del host.files[next(path for path in host.files if path.endswith(name))]
    page.goto(host.url + "embed/direction.html")
    figure(page, "direction", python="pyodide")


def test_input_that_micropython_fails_on_goes_to_pyodide(page, host, build):
    sources = modules_of(["direction"], modules())
    sources["hypot/engine/dragging.py"] += b"\nnudged = None"
    host.files[build.top.app + "direction/quick.bin"] = gzip.compress(archive(sources))
    page.goto(host.url + "embed/direction.html")
    figure(page, "direction", python="micropython").locator("[data-handle]").press("ArrowUp")
    expect(control(figure(page, "direction", python="pyodide"), "angle")).to_have_value("46")
