"""Before Python is live, and when it never will be."""

import re

import pytest
from playwright.sync_api import expect

from hypot.tools import files, zips
from support.pages import FIGURES, button, control, figure, readout
from support.sweeps import mostly_swept
from support.tools import ROOT

COUNT_SEARCHES = """
window.searches = 0;
const { evaluate } = XPathExpression.prototype;
XPathExpression.prototype.evaluate = function (...given) {
    searches++;
    return evaluate.apply(this, given);
};
"""


def failure(page):
    shown = figure(page, "nan", "failed")
    expect(shown.locator(".poster > svg")).to_be_visible()
    expect(readout(shown, "second")).to_have_text("nan")
    return shown.locator(".failure")


@pytest.mark.without_pyodide
def test_a_poster_never_lies_and_a_moved_control_is_kept(page, host):
    release = host.hold(".wasm")
    page.goto(host.url)
    shown = figure(page, "direction", "poster")
    expect(readout(shown, "excess")).to_have_text("41.4%")
    control(shown, "angle").fill("30")
    expect(readout(shown, "excess")).to_have_text("")
    expect(page.locator(".live[data-readout='direction.excess']")).to_have_text("")
    expect(shown.locator(".poster")).to_have_css("opacity", "0.22")
    release.set()
    expect(readout(figure(page, "direction"), "excess")).to_have_text("15.5%")
    expect(page.locator(".live[data-readout='direction.excess']")).to_have_text("15.5%")


@pytest.mark.noisy
@pytest.mark.parametrize(
    "name",
    mostly_swept(
        [
            "pyodide.asm.wasm",
            "start-library.bin",
            "lesson.bin",
            "interpreter.js",
            "pyscript.js",
            "pyscript-worker.js",
            "main.py",
        ]
    ),
)
def test_a_missing_file_is_named(page, host, name):
    path = next(path for path in host.files if path.endswith(name))
    content = host.files.pop(path)
    page.goto(host.url + "embed/nan.html")
    expect(failure(page)).to_contain_text(f"{name} is missing")
    host.files[path] = content
    button(page, "Try again").click()
    expect(figure(page, "nan").locator(".failure")).to_be_empty()


@pytest.mark.noisy
@pytest.mark.parametrize("name", mostly_swept(["pyodide.asm.wasm", "lesson.bin"]))
def test_a_cut_off_file_is_named(page, host, name):
    path = next(path for path in host.files if path.endswith(name))
    host.files[path] = host.files[path][:50_000]
    page.goto(host.url + "embed/nan.html")
    expect(failure(page)).to_contain_text(f"{name} arrived damaged")


@pytest.mark.noisy
def test_a_download_that_stalls_or_breaks_off_says_so_and_can_be_tried_again(page, host):
    page.clock.install()
    release = host.hold(".wasm")
    host.cut.add(".wasm")
    page.goto(host.url + "embed/nan.html")
    note = figure(page, "nan", "poster").locator(".failure")
    expect(page.locator(".status")).to_have_text(re.compile(r"Loading Python: \d+%"))
    for _ in range(100):  # until the other files are in
        if not note.text_content():
            page.clock.fast_forward(10_000)
    expect(note).to_contain_text("has stalled")
    expect(page.locator(".stage .status")).to_have_text("Download stalled")
    release.set()
    expect(note).to_contain_text("pyodide.asm.wasm was cut off")
    host.cut.clear()
    button(page, "Try again").click()
    figure(page, "nan")


@pytest.mark.noisy
def test_a_stray_rejection_does_no_harm(page, host):
    page.add_init_script("setInterval(() => Promise.reject(new Error('from an extension')), 50)")
    page.goto(host.url + "embed/nan.html")
    expect(figure(page, "nan")).to_have_attribute("data-python", "pyodide")
    assert page.evaluate("caches.keys()") == []


def test_pyscript_does_not_search_the_page_as_it_starts(page, host):
    page.add_init_script(COUNT_SEARCHES)
    page.goto(host.url + "embed/nan.html")
    figure(page, "nan", python="pyodide")
    assert page.evaluate("searches") == 0


@pytest.mark.noisy
def test_a_missing_page_script_is_named(page, host, build):
    del host.files[build.top.app + "embed/page.js"]
    page.goto(host.url + "embed/direction.html")
    expect(page.get_by_text("lacks its page.js")).to_be_visible()


def test_no_webassembly(page, host):
    page.add_init_script("delete window.WebAssembly")
    page.goto(host.url)
    expect(failure(page)).to_contain_text("needs WebAssembly")


@pytest.mark.noisy
def test_opened_from_a_file(page, site, tmp_path):
    files.write(tmp_path, site)
    page.goto((tmp_path / "index.html").as_uri())
    expect(failure(page)).to_contain_text("python3 -m http.server")


@pytest.mark.noisy
@pytest.mark.parametrize("allowed", mostly_swept(["", "'wasm-unsafe-eval'"]))
def test_a_policy_that_is_too_strict_is_named(page, serve, site, allowed):
    page.goto(serve(site, headers={"Content-Security-Policy": f"script-src 'self' {allowed}"}).url)
    expect(failure(page)).to_contain_text("'unsafe-eval'")


def test_the_unbuilt_page_says_how_to_build_it(page):
    page.goto((ROOT / "index.html").as_uri())
    assert "python3 dev.py serve" in page.inner_text("body")
    assert "{{" not in page.inner_text("body")


@pytest.mark.sweep
@pytest.mark.noisy
def test_an_error_in_one_figure_leaves_the_others_running(page, host, build, watch):
    archive = zips.unpacked(host.files[build.top.app + "lesson.bin"])
    del archive["hypot/figures/line.pyc"]
    archive["hypot/figures/line.py"] = archive["hypot/figures/line.py"].replace(b"(a + b) / 2", b"(a + b) / 0")
    host.files[build.top.app + "lesson.bin"] = zips.packed(archive)
    page.goto(host.url)
    expect(figure(page, "line", "failed").locator(".failure")).to_contain_text("ZeroDivisionError")
    for name in set(FIGURES) - {"line"}:
        figure(page, name, python="pyodide")
    assert "middle = (a + b) / 0" in watch[0]
