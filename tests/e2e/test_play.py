"""A slider's Play button."""

import pytest
from playwright.sync_api import expect

from support.pages import button, control, figure, frames

COUNT_FRAMES = """window.asked = 0;
const ask = requestAnimationFrame;
window.requestAnimationFrame = (call) => (asked++, ask(call));"""


def rests(page):
    page.wait_for_timeout(500)
    asked = page.evaluate("asked")
    page.wait_for_timeout(300)
    return page.evaluate("asked") == asked


@pytest.fixture
def alone(page, host):
    def open_figure(name):
        page.add_init_script(COUNT_FRAMES)
        page.goto(f"{host.url}embed/{name}.html")
        return page.locator("figure")

    return open_figure


def test_it_waits_for_python_plays_to_the_end_rests_and_starts_again(page, host, alone):
    release = host.hold(".wasm")
    race = alone("race")
    button(race, "Play").click()
    assert rests(page)
    expect(control(race, "time")).to_have_value("0")
    release.set()
    expect(control(race, "time")).to_have_value("3")
    expect(button(race, "Play")).to_be_visible()
    figure(page, "race", python="pyodide")
    assert rests(page)
    button(race, "Play").click()
    expect(race.locator(".description")).to_contain_text("After")


def test_pause_a_preset_a_key_and_scrolling_away_each_stop_it(page, alone):
    shown = alone("direction")
    page.evaluate("document.body.style.height = '4000px'")
    for stop in (
        button(shown, "Pause").click,
        button(shown, "Two keys").click,
        lambda: control(shown, "angle").press("Home"),
        lambda: page.evaluate("scrollTo(0, 3000)"),
    ):
        button(shown, "Play").click()
        expect(control(shown, "angle")).not_to_have_value(control(shown, "angle").input_value())
        stop()
        expect(button(shown, "Play")).to_be_attached()
        angle = control(shown, "angle").input_value()
        frames(page, 10)
        assert control(shown, "angle").input_value() == angle
    figure(page, "direction", python="pyodide")
    assert rests(page)


@pytest.mark.without_pyodide
def test_with_reduced_motion_it_goes_straight_to_the_end_or_round_by_a_step(page, alone):
    page.emulate_media(reduced_motion="reduce")
    for name, slider, values in (("race", "time", ["3", "0"]), ("direction", "angle", ["75", "105"])):
        shown = alone(name)
        for value in values:
            button(shown, "Play").click()
            assert control(shown, slider).input_value() == value
