"""Pictures beside their words, at each size of screen. None of it waits for Python."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from support.instructions import INSTRUCTIONS, passage
from support.pages import FIGURES, button, figure, frames, open_without_python, run, unfold
from support.sweeps import mostly_swept

LAPTOP, PHONE = (1366, 657), (390, 664)
# Whether all of a box is in the window, with nothing on top of it.
IN_SIGHT = """(node) => [...node.getClientRects()].every(({ left, top, right, bottom }) =>
    [top + 3, (top + bottom) / 2, bottom - 3].every((y) => node.contains(document.elementFromPoint((left + right) / 2, y))))"""
COVERED = """() => {
    const pinned = [...document.querySelectorAll(".spread > figure, .spread .picture")];
    return pinned.filter((node) => getComputedStyle(node).position === "sticky").length;
}"""


@pytest.fixture
def lesson(page, host):
    return partial(open_without_python, page, host)


def in_sight(locator):
    return locator.evaluate(IN_SIGHT)


def scroll_to_the_bottom_edge(page, words):
    words.evaluate("node => scrollBy(0, node.getBoundingClientRect().bottom - innerHeight + 8)")
    frames(page, 2)


@pytest.mark.parametrize("size", mostly_swept([LAPTOP, PHONE, (820, 1100), (1024, 700)], quick=2))
def test_every_instruction_can_be_seen_with_its_picture(read_only, size):
    page = read_only(size)
    apart = []
    for name, quote, _ in INSTRUCTIONS[1:]:  # the race has the first screen's test
        # Handles, since a locator would search the whole lesson again at each use.
        words, shown = passage(page, quote).element_handle(), page.query_selector(f"#figure-{name}")
        scroll_to_the_bottom_edge(page, words)
        if size != PHONE:  # a figure whose words have only just begun is not yet all in the window
            shown.evaluate("node => scrollBy(0, Math.max(0, node.getBoundingClientRect().bottom - innerHeight))")
        if not (in_sight(words) and in_sight(shown if size == LAPTOP else shown.query_selector(".stage"))):
            apart.append(quote)
    assert apart == []


def test_the_instructions_are_all_listed(read_only):
    page = read_only(LAPTOP)
    listed = {passage(page, quote).text_content() for _, quote, _ in INSTRUCTIONS}
    asking = page.locator(":is(main, header) :is(p, li):not(figure *, section section *, .predict *)")
    for text in asking.filter(
        has_text=re.compile(r"\b[Dd]rag (?!the sprites)|Slide|Switch o|Choose")
    ).all_text_contents():
        assert text in listed


def test_on_a_laptop_every_figure_is_whole_and_the_lesson_is_no_longer_than_45_screens(page, lesson):
    lesson(LAPTOP)
    assert page.evaluate("document.documentElement.scrollHeight / innerHeight") <= 45
    unfold(page)
    cut = "[...document.querySelectorAll('[data-figure]')].filter((f) => f.scrollHeight > f.clientHeight).map((f) => f.id)"
    assert page.evaluate(cut) == []


def test_on_a_phone_each_pinned_picture_leaves_room_to_read_and_its_words_can_be_read(read_only):
    page = read_only(PHONE)
    assert page.evaluate(COVERED) == len(FIGURES)
    for name in FIGURES:
        assert page.locator(f"#figure-{name} .picture").bounding_box()["height"] <= 0.56 * PHONE[1], name
        assert page.locator(f"#figure-{name} .stage").bounding_box()["width"] * 122 / 3600 >= 12, name


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_the_first_screen_has_the_guess_the_race_and_play(page, lesson, size):
    lesson(size)
    race = page.locator("#figure-race")
    for part in (page.locator(".guesses"), race.locator(".stage"), button(race, "Play")):
        assert in_sight(part)
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]
    page.get_by_role("link", name="play the game").click()
    expect(page.locator("#figure-arena .stage")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("size", mostly_swept([(320, 256), (844, 390), (664, 390), (1000, 420), (390, 420)]))
def test_nothing_is_pinned_where_there_is_no_room(page, lesson, size):
    lesson(size)
    assert page.evaluate(COVERED) == 0
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]
    button(page.locator(".words"), "Overshoot").click()
    expect(page.locator("#figure-chase .stage")).to_be_in_viewport(ratio=0.5)


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
@pytest.mark.parametrize("key", mostly_swept(["Tab", "Shift+Tab"]))
def test_nothing_pinned_hides_the_focus(page, lesson, size, key):
    lesson(size, "part/chasing.html")
    hidden = []
    for _ in range(40):
        page.keyboard.press(key)
        frames(page, 2)
        focused = page.locator(":is(.spread, footer) :focus")
        if focused.count() and not in_sight(focused):
            hidden.append(focused.evaluate("node => node.outerHTML.slice(0, 80)"))
    assert hidden == []


def test_a_link_into_a_figures_words_lands_under_its_picture(page, lesson):
    lesson(PHONE, "#epsilon")
    assert in_sight(page.locator("#epsilon"))


def test_on_a_phone_the_picture_lets_go_of_an_open_editor(page, lesson):
    lesson(PHONE, "part/normalizing.html")
    shown = page.locator("#figure-unit")
    shown.get_by_text("The math it runs").click()
    button(shown, "Edit").click()
    expect(shown.locator(".picture")).to_have_css("position", "static")
    scroll_to_the_bottom_edge(page, passage(page, "Python stops with a ZeroDivisionError"))
    assert in_sight(shown.locator(".stage"))


@pytest.mark.without_pyodide
def test_on_a_laptop_a_verdict_and_its_picture_stand_beside_the_editor(page, host):
    page.set_viewport_size({"width": LAPTOP[0], "height": LAPTOP[1]})
    page.goto(host.url + "part/plane.html")
    exercise = page.locator("#exercise-gap")
    expect(run(page, exercise, "def gap(a, b): return 1")).to_have_attribute("data-verdict", "failed")
    exercise.evaluate("node => node.scrollIntoView()")
    editor = exercise.locator(".writing .listing").bounding_box()
    for part in (".verdict", ".showing .stage"):
        expect(exercise.locator(part)).to_be_in_viewport(ratio=0.99)
        assert exercise.locator(part).bounding_box()["x"] > editor["x"] + editor["width"]


@pytest.mark.without_pyodide
def test_on_a_laptop_the_verdict_on_edited_math_is_whole_under_its_editor(page, host):
    page.set_viewport_size({"width": LAPTOP[0], "height": LAPTOP[1]})
    page.goto(host.url + "part/normalizing.html")
    shown = figure(page, "unit")
    verdict = run(page, shown, "\n" * 40 + "def normalize(v): return v / length(v)")
    expect(verdict).to_contain_text("your code")
    shown.evaluate("node => { node.scrollIntoView(); node.scrollTop = 0; }")
    assert in_sight(verdict)
    assert in_sight(button(shown, "Run"))


def test_on_a_phone_no_words_show_between_the_bar_and_a_pinned_picture(page, lesson):
    lesson(PHONE, "#epsilon")
    bar = page.locator(".contents").bounding_box()
    assert page.locator("#figure-unit .picture").bounding_box()["y"] <= bar["y"] + bar["height"] - 1


def test_the_sliders_of_a_figure_line_up(read_only):
    page = read_only(LAPTOP)
    tracks = "figure => [...figure.querySelectorAll('[type=range]')].map((input) => `${input.offsetLeft} ${input.offsetWidth}`)"
    for name in FIGURES:
        assert len(set(page.locator(f"#figure-{name}").evaluate(tracks))) <= 1, name


def test_big_letters_wrap_on_a_phone(page, lesson):
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 26}})
    lesson(PHONE)
    unfold(page)
    sticking_out = """() => [...document.querySelectorAll(":is(p, li) > code, .whole, .live, .lesson main button")]
        .filter((node) => node.getBoundingClientRect().right > 390).map((node) => node.textContent)"""
    assert page.evaluate(sticking_out) == []


def test_the_contents_close_when_the_focus_leaves_them(page, lesson):
    lesson(LAPTOP)
    page.locator(".contents > button").press("Enter")
    page.locator(".contents a").last.press("Tab")
    expect(page.locator(".contents ol")).to_be_hidden()


@pytest.mark.browser_context_args(has_touch=True, is_mobile=True)
@pytest.mark.parametrize("width", mostly_swept([320, 390]))
def test_on_a_phone_the_teachers_embed_dialog_opens_in_view(page, lesson, width):
    lesson((width, PHONE[1]), "teachers.html")
    assert page.evaluate("[innerWidth, document.documentElement.scrollWidth]") == [width, width]
    page.locator("[data-embed]").last.tap()
    expect(page.locator("dialog")).to_be_in_viewport(ratio=1)
