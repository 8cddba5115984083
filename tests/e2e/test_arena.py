import re

import pytest
from playwright.sync_api import expect

from support.pages import button, centre, control, figure, frames, readout

COUNT_FRAMES = "asked = 0; { const real = requestAnimationFrame; requestAnimationFrame = (f) => (asked++, real(f)) }"
START = "(-8.0, -5.0)"


@pytest.fixture
def arena(page, host):
    page.add_init_script(COUNT_FRAMES)
    page.goto(host.url)
    shown = figure(page, "arena")
    shown.locator(".stage").scroll_into_view_if_needed()
    frames(page)
    return shown


def frames_asked_for_at_rest(page):
    page.wait_for_timeout(500)
    before = page.evaluate("asked")
    page.wait_for_timeout(500)
    return page.evaluate("asked") - before


def test_keys_work_only_with_focus_and_are_dropped_with_it(page, arena):
    page.keyboard.press("d", delay=200)
    expect(readout(arena, "position")).to_have_text(START)
    arena.locator(".stage").click()
    top = page.evaluate("scrollY")
    page.keyboard.down("ArrowDown")
    page.keyboard.down("a")
    expect(readout(arena, "ghost_speed")).to_have_text("8.49")
    expect(readout(arena, "speed")).to_have_text("6.00")
    control(arena, "raw_diagonal").check()
    page.keyboard.down("ArrowDown")
    page.keyboard.down("a")
    expect(readout(arena, "speed")).to_have_text("8.49")
    assert page.evaluate("scrollY") == top
    page.evaluate("document.activeElement.blur()")
    expect(readout(arena, "speed")).to_have_text("0.00")
    assert frames_asked_for_at_rest(page) == 0
    button(arena, "Restart").click()
    expect(readout(arena, "position")).to_have_text(START)


def test_it_pauses_off_screen(page, arena):
    control(arena, "no_dead_zone").check()
    assert frames_asked_for_at_rest(page) > 0
    page.evaluate("scrollTo(0, 0)")
    assert frames_asked_for_at_rest(page) == 0


def test_with_reduced_motion_nothing_moves_by_itself(page, arena):
    page.emulate_media(reduced_motion="reduce")
    control(arena, "no_dead_zone").check()
    assert frames_asked_for_at_rest(page) == 0
    expect(readout(arena, "position")).to_have_text(START)
    page.keyboard.press("d", delay=300)
    expect(readout(arena, "position")).not_to_have_text(START)


def test_the_stick_keeps_its_tilt_and_springs_back(page, arena):
    x, y = centre(arena.locator("[data-handle]"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - arena.locator(".stage").bounding_box()["width"] / 8.4 * 0.68, y)
    expect(readout(arena, "speed")).to_have_text(re.compile(r"^(2\.9|3\.0)"))
    page.mouse.up()
    expect(readout(arena, "speed")).to_have_text("0.00")


def test_a_gamepad(page, arena):
    page.evaluate("navigator.getGamepads = () => [null, { axes: [-0.6, 0], buttons: [{ pressed: false }] }]")
    page.evaluate("dispatchEvent(new Event('gamepadconnected'))")
    expect(readout(arena, "speed")).to_have_text("3.00")
    control(arena, "normalized_stick").check()
    expect(readout(arena, "speed")).to_have_text("6.00")


def test_an_enemy_vanishes_without_the_guard(page, arena):
    control(arena, "unguarded").check()
    page.keyboard.down("d")
    page.wait_for_function("!document.querySelector('#arena-description').textContent.includes('Awake: 0')")
    page.keyboard.up("d")
    expect(arena.locator(".description")).to_contain_text("Vanished to NaN: 1")
