"""Drags with a real mouse and real fingers. tests/unit/test_dragging.py has what they mean."""

from math import dist

import pytest
from playwright.sync_api import expect

from support.pages import Fingers, button, centre, control, drag, figure, python_stalled, readout, spot

PER_UNIT = 0.6 * 0.88 / 10  # stage widths, in `radius` at its defaults


@pytest.mark.without_pyodide
def test_a_slow_drag_follows_the_hand_past_the_border_and_the_edge_is_a_handle(page, host):
    page.goto(host.url + "embed/radius.html")
    shown = figure(page, "radius")
    page.mouse.move(*spot(shown, 0.5 - 5 * PER_UNIT, 0.3))
    page.mouse.down()
    page.mouse.move(*spot(shown, 0.5 - 4 * PER_UNIT, 0.3), steps=30)
    expect(control(shown, "r")).to_have_value("4")
    assert dist(centre(shown.locator("[data-handle='1']")), spot(shown, 0.5 - 4 * PER_UNIT, 0.3)) < 2
    page.mouse.move(*spot(shown, 0.5 + 16 * PER_UNIT, 0.3), steps=30)
    page.mouse.up()
    expect(control(shown, "r")).to_have_value("15")
    expect(control(shown, "x")).to_have_value("2")
    expect(shown.locator("[data-handle='1']")).to_be_focused()
    for _ in range(12):  # sooner than Python can answer: none may be lost
        page.keyboard.press("ArrowLeft")
    expect(shown.locator("[data-handle='1']")).to_have_attribute("aria-valuetext", "Radius r: 13.8")


@pytest.mark.without_pyodide
@pytest.mark.browser_context_args(has_touch=True, is_mobile=True, viewport={"width": 390, "height": 700})
def test_a_finger_turns_the_3d_picture_and_pulls_an_edge_sideways_but_scrolls_up_and_down(page, host):
    page.goto(host.url + "embed/normalize.html")
    shown, fingers = figure(page, "normalize"), Fingers(page)
    fingers.swipe(spot(shown, 0.4, 0.8), spot(shown, 0.7, 0.8))
    expect(control(shown, "turn")).to_have_value("70")
    page.goto(host.url + "embed/radius.html")
    shown = figure(page, "radius")
    fingers.swipe(spot(shown, 0.5 - 5 * PER_UNIT, 0.3), spot(shown, 0.5 - 2 * PER_UNIT, 0.3))
    expect(control(shown, "r")).to_have_value("2")
    assert page.evaluate("scrollY") == 0
    fingers.swipe(spot(shown, 0.5, 0.3 + 2 * PER_UNIT), spot(shown, 0.5, 0.05))
    page.wait_for_function("scrollY > 20")
    expect(control(shown, "r")).to_have_value("2")


@pytest.mark.without_pyodide
@pytest.mark.browser_context_args(has_touch=True, is_mobile=True, viewport={"width": 390, "height": 900})
@pytest.mark.parametrize("grabbed", ["[data-handle='0']", ".stage"], ids=["a handle", "empty space"])
def test_a_tap_just_after_a_flick_is_not_lost(page, host, grabbed):
    page.goto(host.url + "embed/line.html?a=-4&b=-2")
    shown = figure(page, "line")
    preset = centre(button(shown, "Both negative"))
    x, y = centre(shown.locator(grabbed))
    Fingers(page).flick_and_tap((x, y), (x + 100, y), preset)
    expect(control(shown, "a")).to_have_value("-9")
    expect(control(shown, "b")).to_have_value("-2")


@pytest.mark.without_pyodide
@pytest.mark.browser_context_args(has_touch=True, is_mobile=True, viewport={"width": 390, "height": 700})
def test_two_fingers_on_a_picture_zoom_the_page(page, host):
    page.goto(host.url + "embed/normalize.html")
    shown, fingers = figure(page, "normalize"), Fingers(page)
    x, y = spot(shown, 0.5, 0.9)
    fingers.press((x - 30, y), 0)
    fingers.press((x + 30, y), 1)
    for gap in range(45, 151, 15):
        fingers.send("touchMove", {0: (x - gap, y), 1: (x + gap, y)})
    page.wait_for_function("visualViewport.scale > 1.5")


@pytest.mark.without_pyodide
@pytest.mark.parametrize(
    ("later", "a", "b", "difference"),
    [
        (lambda shown: button(shown, "Both negative").click(), "-9", "-2", "7"),
        (lambda shown: button(shown, "Swapped").click(), "10", "-3", "−13"),
        (lambda shown: control(shown, "b").fill("1"), "-3", "1", "4"),
        (lambda shown: control(shown, "a").fill("1"), "1", "10", "9"),
    ],
    ids=["a preset", "a swap", "the same slider", "another slider"],
)
def test_a_drag_that_python_answers_late_does_not_undo_what_came_after_it(page, host, later, a, b, difference):
    page.goto(host.url + "embed/line.html?a=-4&b=-2")
    shown = figure(page, "line")
    with python_stalled(page):
        control(shown, "a").fill("-3")  # so that all of the drag has to wait
        drag(page, shown, 1, 0.99, 0.25)
        later(shown)
    assert (control(shown, "a").input_value(), control(shown, "b").input_value()) == (a, b)
    assert readout(shown, "difference").text_content() == difference


@pytest.mark.without_pyodide
def test_a_click_in_the_picture_focuses_its_handle_unless_the_learner_has_moved_on(page, host):
    page.goto(host.url + "embed/line.html")
    shown = figure(page, "line")
    for moves_on in (True, False):
        with python_stalled(page):
            page.mouse.click(*spot(shown, 0.9 if moves_on else 0.99, 0.25))
            if moves_on:
                control(shown, "a").focus()
        expect(control(shown, "a") if moves_on else shown.locator("[data-handle='1']")).to_be_focused()
