"""The figures, under a real mouse, keyboard and finger."""

import io

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from hypot.paths import PACKAGE
from hypot.tools import zips
from support.pages import (
    FIGURES,
    Fingers,
    button,
    centre,
    control,
    drag,
    figure,
    frames,
    more,
    readout,
    run,
    spot,
    unfold,
)
from support.sweeps import mostly_swept

PIXEL = """(canvas, [across, down]) =>
    [...canvas.getContext("2d").getImageData(across * canvas.width, down * canvas.width, 1, 1).data].slice(0, 3)"""
UNIT = {"light": [0, 115, 122], "dark": [69, 213, 207]}


@pytest.fixture
def alone(page, host):
    def open_figure(name, query=""):
        page.goto(f"{host.url}embed/{name}.html?{query}")
        return figure(page, name)

    return open_figure


def picture(locator):
    return Image.open(io.BytesIO(locator.screenshot())).convert("L")


@pytest.mark.sweep
def test_each_poster_turns_into_the_same_live_picture_and_nothing_moves(page, host):
    release = host.hold(".wasm")
    page.goto(host.url)
    unfold(page)
    expect(figure(page, "line", "poster").locator(".status")).to_contain_text("Loading Python")
    page.evaluate("document.styleSheets[0].insertRule('.loading { opacity: 0 }')")
    layout = "[...document.querySelectorAll('figure, h2, output')].map(e => [e.offsetTop, e.offsetHeight, e.value])"
    posters = {name: picture(figure(page, name, "poster").locator(".stage")) for name in FIGURES}
    before = page.evaluate(layout)
    release.set()
    for name in FIGURES:
        shown = figure(page, name)
        shown.locator(".stage").scroll_into_view_if_needed()
        if name == "agreement":
            expect(readout(shown, "progress")).to_have_text("100%")
        live = picture(shown.locator(".stage"))
        assert ImageStat.Stat(live).stddev[0] > 10, name
        assert ImageStat.Stat(ImageChops.difference(live, posters[name])).mean[0] < 2.5, name
    assert page.evaluate(layout) == before


def test_the_panels_are_the_files_that_the_browser_runs(page, host, build):
    running = zips.unpacked(build.top.hashed[build.top.app + "lesson.bin"])
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(host.url)
    assert running["hypot/vectors.py"] == (PACKAGE / "vectors.py").read_bytes()
    unfold(page)
    for name in FIGURES:
        shown = more(figure(page, name))
        shown.get_by_text("The figure's code").click()
        expect(shown.locator("[data-source]")).to_have_count(0)
        *math, own = shown.locator(".source pre > code").all_text_contents()
        assert own == running[f"hypot/figures/{name}.py"].decode()
        assert all(
            f"\n{function}\n" in running["hypot/vectors.py"].decode()
            for function in "\n\n\n".join(math).split("\n\n\n")
        )
        assert math[0].count("def ") == 1
    button(page.locator("#figure-arena"), "Copy").click()
    assert page.evaluate("navigator.clipboard.readText()") == own


@pytest.mark.without_pyodide
def test_direction(page, alone):
    shown = alone("direction")
    on_diagonal, straight_up = (0.57, 0.235), (0.5, 0.2)
    assert shown.locator("canvas").evaluate(PIXEL, on_diagonal) == UNIT["light"]
    drag(page, shown, 0, 0.5, 0.1)
    expect(control(shown, "angle")).to_have_value("90")
    expect(readout(shown, "excess")).to_have_text("0.0%")
    assert shown.locator("canvas").evaluate(PIXEL, on_diagonal) != UNIT["light"]
    page.emulate_media(color_scheme="dark")
    frames(page)
    assert shown.locator("canvas").evaluate(PIXEL, straight_up) == UNIT["dark"]
    for _ in range(3):
        page.keyboard.press("Shift+ArrowRight")
    expect(readout(shown, "raw_length")).to_have_text("1.155")
    control(shown, "speed").press("End")
    expect(readout(shown, "normalized_speed")).to_have_text("20.00")


@pytest.mark.without_pyodide
def test_line(page, alone):
    shown = alone("line")
    page.mouse.click(*spot(shown, 0.5 + 8 / 23, 0.25))
    expect(readout(shown, "distance")).to_have_text("11")
    drag(page, shown, 1, 0.5 - 5 / 23, 0.25)
    expect(readout(shown, "difference")).to_have_text("−2")
    expect(readout(shown, "distance")).to_have_text("2")
    button(shown, "Swapped").click()
    expect(readout(shown, "difference")).to_have_text("2")
    expect(control(shown, "a")).to_have_value("-5")


@pytest.mark.without_pyodide
def test_triangle(page, alone):
    shown = alone("triangle")
    drag(page, shown, 0, 0.5, 0.36)
    expect(readout(shown, "distance")).to_have_text("2.236")
    button(shown, "5, 12, 13").click()
    expect(shown.locator(".description")).to_contain_text("(−6, −2)")
    assert "(−6,\N{NO-BREAK SPACE}−2)" in shown.locator(".description").text_content()
    expect(shown.locator("math")).to_have_text("d=122+52=169=13")


@pytest.mark.without_pyodide
def test_normalize(page, alone):
    shown = alone("normalize", "x=2&y=3&z=6&scale=0.05")
    control(shown, "scale").press("ArrowLeft")
    expect(readout(shown, "unit")).to_have_text("undefined")
    control(shown, "scale").press("ArrowLeft")
    expect(readout(shown, "unit")).to_have_text("(−0.286, −0.429, −0.857)")
    drag(page, shown, 1, 0.3, 0.84)
    page.wait_for_function("document.querySelector('[name=turn]').value > 30")


@pytest.mark.without_pyodide
def test_radius(page, alone):
    shown = alone("radius", "x=0.5&y=1.1&r=1.3")
    shown.locator("[data-handle='0']").press("ArrowUp")
    expect(shown.locator(".description")).to_contain_text("rounding makes the tests differ")
    per_unit = 0.6 * 0.88 / 10
    drag(page, shown, 1, 0.5 + 5 * per_unit, 0.3)
    expect(control(shown, "r")).to_have_value("5")
    drag(page, shown, 0, 0.5 + 3 * per_unit, 0.3 - 4 * per_unit)
    expect(readout(shown, "d_squared")).to_have_text("25.00")
    expect(readout(shown, "by_square")).to_have_text("False")
    control(shown, "inclusive").check()
    expect(readout(shown, "by_square")).to_have_text("True")
    control(shown, "trap").check()
    expect(readout(shown, "by_square")).to_have_text("False")
    expect(readout(shown, "by_root")).to_have_text("True")


def test_nan(alone):
    shown = alone("nan")
    less = shown.locator("[translate=no]").get_by_role("row", name="value < other").locator("td")
    expect(less).to_have_text("False")
    button(shown, "-inf").first.click()
    expect(less).to_have_text("True")
    expect(shown.get_by_role("row", name="value + other").locator("td")).to_have_text("-inf")
    control(shown, "value").fill("__import__('os')")
    expect(shown.locator(".complaint").first).to_contain_text("Still using -inf")
    control(shown, "value").fill("2,5")
    expect(readout(shown, "second")).to_have_text("2.5")


@pytest.mark.without_pyodide
def test_the_badge_of_edited_math_covers_nothing(page, alone):
    shown = alone("unit", "x=4&y=3")
    run(page, shown, "def normalize(v): return (1, 0)")
    expect(shown).to_have_attribute("data-edited", "editor")
    badge = "(node) => getComputedStyle(node, '::after').content"
    assert [shown.locator(part).evaluate(badge) for part in (".title", ".stage")] == ['"your code"', "none"]


def test_agreement_runs_in_slices_and_times_the_root(page, alone):
    shown = alone("agreement", "rule=trap")
    expect(readout(shown, "disagreements")).to_have_text("28,264")
    readout(shown, "progress").evaluate(
        "e => { seen = new Set(); new MutationObserver(() => seen.add(e.value)).observe(e, {characterData: true, subtree: true}) }"
    )
    control(shown, "grid").select_option("offset")
    expect(readout(shown, "disagreements")).to_have_text("6,259")
    expect(readout(shown, "points")).to_have_text("40,000")
    assert page.evaluate("seen.size") > 3
    button(shown, "Time root against squares").click()
    expect(shown.locator("tbody td").last).to_have_text("1.00×")


@pytest.mark.without_pyodide
@pytest.mark.parametrize("style", mostly_swept(["transform: scale(0.6); transform-origin: 0 0", "zoom: 1.3"]))
def test_dragging_in_a_scaled_parent_that_starts_hidden(page, host, style):
    host.files["index.html"] = host.files["index.html"].replace(b"<main>", b"<main hidden>")
    page.goto(host.url)
    shown = figure(page, "direction")
    page.locator("main").evaluate("(main, style) => { main.style = style; main.hidden = false }", style)
    drag(page, shown, 0, 0.2, 0.305)
    expect(control(shown, "angle")).to_have_value("180")
    assert shown.locator("canvas").evaluate("c => Math.abs(c.width - c.getBoundingClientRect().width)") <= 1


@pytest.mark.without_pyodide
@pytest.mark.browser_context_args(
    has_touch=True, is_mobile=True, device_scale_factor=3, viewport={"width": 320, "height": 640}
)
def test_on_a_phone_a_handle_drags_and_empty_space_scrolls(page, host):
    page.goto(host.url)
    shown, swipe = figure(page, "direction"), Fingers(page).swipe
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert shown.locator("canvas").evaluate("canvas => canvas.width") == 960
    centre(shown.locator(".stage"))
    top = page.evaluate("scrollY")
    swipe(centre(shown.locator("[data-handle]")), spot(shown, 0.5, 0.62))
    expect(control(shown, "angle")).to_have_value("270")
    assert page.evaluate("scrollY") == top
    swipe(spot(shown, 0.1, 0.7), spot(shown, 0.1, 0.1))
    page.wait_for_function(f"scrollY > {top} + 50")
    expect(control(shown, "angle")).to_have_value("270")


@pytest.mark.sweep
@pytest.mark.parametrize("width", [320, 700, 1280])
def test_no_control_moves_the_page_and_no_readout_is_cut_off(page, host, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(host.url)
    unfold(page)
    figure(page, "arena")
    height = page.evaluate("document.body.offsetHeight")
    cut_off = "[...document.querySelectorAll('output, figure td')].filter(e => e.scrollWidth > e.clientWidth).map(e => e.textContent)"
    for preset in page.locator("[data-set]").all():
        preset.dispatch_event("click")
        frames(page, 2)
        assert page.evaluate("document.body.offsetHeight") == height, preset.text_content()
        assert page.evaluate(cut_off) == []
