"""Pictures beside their words, at each size of screen. None of it waits for Python."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from support.instructions import INSTRUCTIONS, passage
from support.pages import FIGURES, button, figure, frames, more, open_without_python, run, unfold
from support.sweeps import mostly_swept

LAPTOP, PHONE, SMALL_PHONE = (1366, 657), (390, 664), (360, 560)
# Whether all of a box is in the window, with nothing on top of it.
IN_SIGHT = """(node) => [...node.getClientRects()].every(({ left, top, right, bottom }) =>
    [top + 3, (top + bottom) / 2, bottom - 3].every((y) => node.contains(document.elementFromPoint((left + right) / 2, y))))"""
COVERED = """() => {
    const pinned = [...document.querySelectorAll(".spread > figure, .spread .picture")];
    return pinned.filter((node) => getComputedStyle(node).position === "sticky").length;
}"""
AT_REST = """(figures) => figures.map((figure) => {
    const area = (node) => node.offsetWidth * node.offsetHeight;
    const controls = [...figure.querySelectorAll("button, input, select, summary")].filter((node) => node.checkVisibility());
    return { name: figure.dataset.figure, whole: area(figure), picture: area(figure.querySelector(".stage")),
        scrolls: figure.scrollHeight > figure.clientHeight, controls: controls.length };
})"""


@pytest.fixture
def lesson(page, host):
    return partial(open_without_python, page, host)


def in_sight(locator):
    return locator.evaluate(IN_SIGHT)


def scroll_to_the_bottom_edge(page, words):
    words.evaluate("node => scrollBy(0, node.getBoundingClientRect().bottom - innerHeight + 8)")
    frames(page, 2)


@pytest.mark.parametrize("size", mostly_swept([LAPTOP, SMALL_PHONE, PHONE, (820, 1100), (1024, 700)], quick=2))
def test_every_instruction_can_be_seen_with_its_picture(read_only, size):
    page = read_only(size)
    apart = []
    for name, quote, _ in INSTRUCTIONS[1:]:  # the race has the first screen's test
        # Handles, since a locator would search the whole lesson again at each use.
        words, shown = passage(page, quote).element_handle(), page.query_selector(f"#figure-{name}")
        scroll_to_the_bottom_edge(page, words)
        if size == SMALL_PHONE:  # a long paragraph does not fit under its picture, so this looks at its last button
            words = [words, *words.query_selector_all("[data-press]")][-1]
            scroll_to_the_bottom_edge(page, words)
        if size not in (PHONE, SMALL_PHONE):  # a figure whose words have only just begun is not yet all in the window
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


@pytest.mark.without_pyodide
def test_the_lesson_is_no_longer_than_5000_words_and_34_screens(page, host):
    page.set_viewport_size({"width": LAPTOP[0], "height": LAPTOP[1]})
    page.goto(host.url)
    expect(page.locator("html")).not_to_have_class(re.compile("settling"))
    for card in page.locator(".practice").all():
        card.scroll_into_view_if_needed()
        expect(card.locator(".question")).not_to_be_empty()
    assert page.evaluate("document.documentElement.scrollHeight / innerHeight") <= 34
    assert len(page.locator("body").inner_text().split()) <= 5000


def test_at_rest_a_figure_is_its_picture(page, lesson):
    lesson(LAPTOP)
    unfold(page)
    measured = page.locator("figure[data-figure]").evaluate_all(AT_REST)
    assert len(measured) == len(FIGURES)
    for each in measured:
        assert each["picture"] >= max(0.6 * each["whole"], 0.28 * LAPTOP[0] * LAPTOP[1]), each
        assert not each["scrolls"], each
        assert each["controls"] <= (6 if each["name"] == "arena" else 3), each


@pytest.mark.parametrize("size", mostly_swept([LAPTOP, (820, 700), SMALL_PHONE]))
def test_more_shows_everything_and_keeps_the_picture_whole(page, lesson, size):
    lesson(size, "part/chasing.html")
    shown = more(page.locator("#figure-chase"))
    expect(
        shown.locator("input, output, [data-set], [data-share], [data-present]").filter(visible=False)
    ).to_have_count(0)
    shown.get_by_text("The math it runs").click()
    button(page.locator(".words"), "Overshoot").click()
    assert in_sight(shown.locator(".stage"))
    button(shown, "More").click()
    expect(shown.locator("input, output, summary").filter(visible=True)).to_have_count(0)


def test_a_box_shows_all_that_was_typed(read_only):
    page = read_only(LAPTOP)
    box = page.locator("#nan-value")
    box.fill("-12345.678")
    assert box.evaluate("node => node.scrollWidth <= node.clientWidth")
    box.fill("nan")


def test_on_a_phone_each_pinned_picture_leaves_room_to_read_and_its_words_can_be_read(read_only):
    page = read_only(SMALL_PHONE)
    assert page.evaluate(COVERED) == len(FIGURES)
    for name in FIGURES:
        assert page.locator(f"#figure-{name} .picture").bounding_box()["height"] <= 0.62 * SMALL_PHONE[1], name
        assert page.locator(f"#figure-{name} .stage").bounding_box()["width"] * 122 / 3600 >= 12, name


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_the_first_screen_has_the_guess_the_symptoms_and_the_race(page, lesson, size):
    lesson(size)
    race = page.locator("#figure-race")
    for part in (page.locator(".guesses"), page.locator(".symptoms"), race.locator(".stage")):
        assert in_sight(part)
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]
    page.get_by_role("link", name="play the game").click()
    expect(page.locator("#figure-arena .stage")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("size", mostly_swept([(320, 256), (664, 390), (390, 420)]))
def test_with_no_room_to_pin_a_picture_a_press_shows_it_and_the_reader_keeps_their_place(page, lesson, size):
    lesson(size, "part/chasing.html")
    assert page.evaluate(COVERED) == 0
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]
    words = button(page.locator(".words"), "Overshoot")
    scroll_to_the_bottom_edge(page, words)
    words.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    words.dispatch_event("click")
    expect(page.locator("#figure-chase .stage")).to_be_in_viewport(ratio=0.95)
    assert abs(page.evaluate("scrollY") - place) < 30
    page.evaluate("scrollBy(0, 90)")
    expect(page.locator("#figure-chase .picture")).to_have_css("position", "static")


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
    more(shown).get_by_text("The math it runs").click()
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
    expect(exercise.locator(".showing")).to_have_attribute("data-state", "live")
    exercise.evaluate("node => node.scrollIntoView()")
    editor = exercise.locator(".writing .listing").bounding_box()
    for part in (".verdict", ".showing .stage"):
        expect(exercise.locator(part)).to_be_in_viewport(ratio=0.99)
        box = exercise.locator(part).bounding_box()
        assert box["x"] + box["width"] < editor["x"]


@pytest.mark.without_pyodide
def test_on_a_laptop_the_verdict_on_edited_math_is_whole_under_its_editor(page, host):
    page.set_viewport_size({"width": LAPTOP[0], "height": LAPTOP[1]})
    page.goto(host.url + "part/normalizing.html")
    shown = figure(page, "unit")
    verdict = run(page, shown, "\n" * 40 + "def normalize(v): return v / length(v)")
    expect(verdict).to_contain_text("your code")
    assert in_sight(verdict)
    assert in_sight(button(shown, "Run"))


def test_on_a_phone_no_words_show_between_the_bar_and_a_pinned_picture(page, lesson):
    lesson(PHONE, "#epsilon")
    bar = page.locator(".contents").bounding_box()
    assert page.locator("#figure-unit .picture").bounding_box()["y"] <= bar["y"] + bar["height"] - 1


def test_the_sliders_of_a_figure_line_up(page, lesson):
    lesson(LAPTOP, "part/chasing.html")
    tracks = "figure => [...figure.querySelectorAll('[type=range]')].map((input) => `${input.offsetLeft} ${input.offsetWidth}`)"
    assert len(set(more(page.locator("#figure-chase")).evaluate(tracks))) == 1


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


@pytest.mark.parametrize("size", [LAPTOP, (390, 420)])
def test_an_assignment_folds_what_does_not_count_and_keeps_hand_in_in_reach(page, lesson, size):
    lesson(size, "?parts=vectors,length&count=practice")
    expect(page.locator(".exercise").filter(visible=True)).to_have_count(0)
    expect(page.get_by_text("Press Run first")).to_be_hidden()
    expect(page.locator(".optional > summary")).to_have_text([re.compile("^Optional Exercise: ")] * 3)
    page.locator("#practice-arrow").scroll_into_view_if_needed()
    assert in_sight(page.locator(".contents .progress"))
    page.get_by_role("link", name="Hand in", exact=True).click()
    page.locator("[name=learner]").last.fill("Ana")
    button(page, "Hand in").click()
    expect(page.get_by_text("Nothing has been sent yet")).to_be_in_viewport(ratio=0.99)


@pytest.mark.without_pyodide
def test_in_a_small_frame_a_practice_has_its_question_its_box_and_each_reply_in_view(page, host, outer):
    page.goto(outer(f"<iframe src='{host.url}practice/length.html' width=390 height=420></iframe>"))
    frame = page.frame_locator("iframe")
    expect(button(frame, "Check")).to_be_enabled()
    for part in (".question", ".box input", "[data-check]"):
        expect(frame.locator(part)).to_be_in_viewport(ratio=0.99)
    frame.locator("[name=learner]").fill("Ana")
    button(frame, "Hand in").click()
    expect(frame.get_by_text("Nothing has been sent yet")).to_be_in_viewport(ratio=0.99)


def test_next_leads_through_the_plans_hour_and_a_practice_fills_the_screen(page, lesson):
    lesson(LAPTOP, "teachers.html")
    slides = page.locator("section:has(#plan) a[href*='present=1']").evaluate_all(
        "links => links.map((a) => a.pathname)"
    )
    assert len(slides) == 10
    page.get_by_role("link", name="the race", exact=True).click()
    for path in slides:
        expect(page).to_have_url(re.compile(re.escape(path)))
        if "/practice/" in path:
            assert page.locator(".practice").bounding_box() == {"x": 0, "y": 0, "width": LAPTOP[0], "height": LAPTOP[1]}
        expect(page.locator(".next-slide")).to_be_in_viewport(ratio=0.99)
        page.locator(".next-slide").click()
    expect(page).to_have_url(re.compile("teachers.html#plan$"))
