import re

import pytest
from playwright.sync_api import expect

from support.pages import Fingers, button, centre, control, figure, frames, readout
from support.sweeps import mostly_swept

# After a late answer the figure asks its worker again without an animation frame, so both kinds of request count.
COUNT_FRAMES = """
    asked = lag = 0;
    realFrame = requestAnimationFrame.bind(window);
    requestAnimationFrame = (f) => (asked++, realFrame(f));
    for (const { prototype } of [Worker, MessagePort]) {
        const post = prototype.postMessage;
        prototype.postMessage = function (...message) {
            asked++;
            if (lag) setTimeout(() => post.apply(this, message), lag);
            else post.apply(this, message);
        };
    }
"""
START = "(−8.0, −5.0)"


@pytest.fixture
def arena(page, host):
    page.add_init_script(COUNT_FRAMES)
    page.goto(host.url + "embed/arena.html")
    page.evaluate("document.body.style.paddingBottom = '3000px'")
    shown = figure(page, "arena")
    shown.locator(".stage").scroll_into_view_if_needed()
    frames(page)
    return shown


# Frames asked for in 20 of the screen's. A game that is coming to rest gets up to 10 such spells to do so.
AT_REST = """async () => {
    for (let spell = 1; ; spell++) {
        const before = asked;
        for (let n = 0; n < 20; n++) await new Promise(realFrame);
        if (asked === before || spell === 10) return asked - before;
    }
}"""


def frames_asked_for_at_rest(page):
    return page.evaluate(AT_REST)


def test_keys_work_only_with_focus_and_are_dropped_with_it(page, arena):
    page.keyboard.down("d")
    assert frames_asked_for_at_rest(page) == 0
    page.keyboard.up("d")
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


@pytest.mark.parametrize("lag", mostly_swept([0, 60]))
def test_it_pauses_off_screen(page, arena, lag):
    page.evaluate("(ms) => { lag = ms; }", lag)
    control(arena, "no_dead_zone").check()
    expect(readout(arena, "position")).not_to_have_text(START)
    page.wait_for_function("(before) => asked > before + 10", arg=page.evaluate("asked"), polling=50)
    page.evaluate("scrollTo(0, 2000)")
    assert frames_asked_for_at_rest(page) == 0


def test_with_reduced_motion_nothing_moves_by_itself(page, arena):
    page.emulate_media(reduced_motion="reduce")
    control(arena, "no_dead_zone").check()
    assert frames_asked_for_at_rest(page) == 0
    expect(readout(arena, "position")).to_have_text(START)
    page.keyboard.down("d")
    expect(readout(arena, "position")).not_to_have_text(START)


def test_the_stick_keeps_its_tilt_and_springs_back(page, arena):
    x, y = centre(arena.locator("[data-handle]"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - arena.locator(".stage").bounding_box()["width"] / 11.6 * 0.68, y)
    expect(readout(arena, "speed")).to_have_text(re.compile(r"^(2\.9|3\.0)"))
    page.mouse.up()
    expect(readout(arena, "speed")).to_have_text("0.00")


def test_a_gamepad(page, arena):
    page.evaluate("""navigator.getGamepads = () => [
        { mapping: "", axes: [1, 1], buttons: [] }, null, { mapping: "standard", axes: [-0.6, 0], buttons: [{ pressed: false }] },
    ]""")
    page.evaluate("dispatchEvent(new Event('gamepadconnected'))")
    expect(readout(arena, "speed")).to_have_text("3.00")
    control(arena, "normalized_stick").check()
    expect(readout(arena, "speed")).to_have_text("6.00")


def test_an_enemy_vanishes_without_the_guard(page, arena):
    control(arena, "unguarded").check()
    page.keyboard.down("d")
    steer_until_an_enemy_wakes(page)
    page.keyboard.up("d")
    expect(arena.locator(".description")).to_contain_text("Vanished to NaN: 1")


def steer_until_an_enemy_wakes(page):
    page.wait_for_function("!document.querySelector('#arena-description').textContent.includes('Awake: 0')")


def test_after_a_switch_is_ticked_steering_gives_space_back_to_the_game(page, arena):
    control(arena, "raw_diagonal").check()
    page.keyboard.down("d")
    steer_until_an_enemy_wakes(page)
    page.keyboard.up("d")
    expect(readout(arena, "target")).to_have_text("0.0")
    page.keyboard.press("Space")
    expect(readout(arena, "target")).not_to_have_text("0.0")
    expect(control(arena, "raw_diagonal")).to_be_checked()


@pytest.mark.browser_context_args(has_touch=True, is_mobile=True, viewport={"width": 390, "height": 1100})
def test_a_thumb_holds_the_side_of_the_pad_while_another_presses_a_button(page, arena):
    fingers, width = Fingers(page), arena.locator(".stage").bounding_box()["width"]
    x, y = centre(arena.locator("[data-handle]"))
    fingers.press((x - width * 0.11, y))
    expect(readout(arena, "position")).to_contain_text("(−12.3, ")
    page.evaluate(
        "seen = new Set(); { const e = document.querySelector('[name=position]'); new MutationObserver(() => seen.add(e.value)).observe(e, { characterData: true, subtree: true }) }"
    )
    fingers.press(centre(button(arena, "Restart")), finger=1)
    fingers.lift(finger=1)
    page.wait_for_function("seen.size > 1")
    expect(readout(arena, "position")).to_contain_text("(−12.3, ")
