"""Practice as a learner meets it. tests/unit/test_practice.py has the questions themselves."""

import json

import pytest
from playwright.sync_api import expect

from hypot.tools import files
from support.pages import CSP, Fingers, button, centre, drag, eventually, messages, python_stalled, spot
from support.practice import PRACTICES, solve
from support.sweeps import mostly_swept
from support.tools import library

SHIFT = """new Promise((resolve) => {
    const sum = (entries) => resolve(entries.reduce((total, entry) => total + entry.value, 0));
    new PerformanceObserver((list) => sum(list.getEntries())).observe({ type: "layout-shift", buffered: true });
    setTimeout(sum, 100, []);
})"""
PLAYER = b"""<!doctype html><title>Course</title><script src="scorm12.js"></script>
<script>API = new Scorm12API({ logLevel: 5 }); API.loadFromJSON({ core: { student_id: "7" } }, "cmi")</script>
<iframe src="package/index.html" width="1150" height="800"></iframe>"""
PHONE = pytest.mark.browser_context_args(viewport={"width": 390, "height": 664}, has_touch=True, is_mobile=True)


@pytest.fixture
def host(serve, site):
    """Pyodide never comes, as practice must not need it."""
    served = serve(site, headers={"Content-Security-Policy": CSP})
    served.hold("pyscript.js")
    return served


def card(scope, name):
    found = scope.locator(f"section[data-practice={name}]")
    expect(button(found, "Check")).to_be_enabled()
    return found


def asked(shown):
    """All that a screen reader is told: the question less its rounding, and the targets."""
    targets = [target.get_attribute("aria-label") for target in shown.get_by_role("checkbox").all()]
    return shown.locator(".question").text_content().partition("Round to")[0], targets


def solution(shown):
    return solve(shown.get_attribute("data-practice"), *asked(shown))


def check(shown, verdict, *typed):
    for box, text in zip(shown.locator("input").all(), typed, strict=False):
        box.fill(text)
    button(shown, "Check").click()
    expect(shown.locator(".verdict")).to_have_attribute("data-verdict", verdict)
    return shown.locator(".verdict")


def answer(shown):
    right = solution(shown)
    if shown.locator("input").count():
        return check(shown, "passed", *(f"{part:.2f}" for part in right))
    for target, pick in zip(shown.get_by_role("checkbox").all(), right, strict=True):
        target.set_checked(bool(pick))
    return check(shown, "passed")


def another(shown):
    before = shown.locator(".question").get_attribute("data-seed")
    button(shown, "Another").click()
    expect(shown.locator(".question")).not_to_have_attribute("data-seed", before)


def finish(shown):
    for _ in range(3):
        assert shown.get_attribute("data-passed") is None
        answer(shown)
        another(shown)
    expect(shown).to_have_attribute("data-passed", "")


@pytest.mark.sweep
def test_a_student_with_no_python_passes_them_all_without_pyodide(page, host):
    page.goto(host.url, wait_until="domcontentloaded")
    for name in PRACTICES:
        finish(card(page, name))
    expect(page.locator(".progress")).to_contain_text("11 of 22")
    expect(page.locator("[data-score]")).to_have_text("11")


@pytest.mark.without_pyodide
def test_a_beginner(page, host):
    page.goto(host.url + "practice/length.html")
    shown = card(page, "length")
    question, (right,) = asked(shown), solution(shown)
    expect(check(shown, "unread")).to_contain_text("Type your answer")
    expect(check(shown, "unread", "1,500")).to_contain_text("thousands")
    expect(check(shown, "passed", f" +{right:g}. ")).to_contain_text("1 of 3")

    another(shown)
    assert asked(shown) != question
    question, (right,) = asked(shown), solution(shown)
    expect(check(shown, "failed", f"{right * right:g}")).to_contain_text("take its root")
    page.reload()
    expect(shown.locator(".verdict")).to_contain_text("take its root")
    assert asked(shown) == question
    expect(answer(shown)).to_contain_text("Only a first try")

    another(shown)
    button(shown, "Show the steps").click()
    expect(shown.locator(".steps")).to_contain_text(f"= {solution(shown)[0]:g}.")
    page.reload()
    expect(answer(card(page, "length"))).to_contain_text("Only a first try")
    expect(shown.get_by_role("img", name="0 of 3 in a row")).to_be_visible()

    with page.expect_download() as download:
        button(page, "Export my work").click()
    item = json.loads(download.value.path().read_bytes())["items"]["practice-length"]
    assert [entry.get("mistake") for entry in item["answers"]] == ["", "no-root", "", None, ""]


@pytest.mark.without_pyodide
def test_a_wrong_answer_is_drawn_after_the_steps_as_before_them(page, host):
    page.goto(host.url + "practice/length.html?seed=3")
    shown = card(page, "length")

    def picture():
        return shown.locator("canvas").evaluate("canvas => canvas.toDataURL()")

    check(shown, "failed", "3")
    wrong = picture()
    button(shown, "Show the steps").click()
    expect(shown.locator(".steps")).to_be_visible()
    assert picture() != wrong
    check(shown, "failed", "3")
    assert picture() == wrong
    expect(shown.locator(".steps")).to_be_visible()


@pytest.mark.without_pyodide
def test_what_is_marked_is_what_was_given_however_late_python_answers(page, host):
    page.goto(host.url + "practice/step.html?seed=3")
    shown = card(page, "step")
    (x, y), (x_box, y_box) = solution(shown), shown.locator("input").all()
    with python_stalled(page):
        drag(page, shown, 0, 0.8, 0.1)
        button(shown, "Check").click()
        x_box.fill("1")  # after the Check, so it must not cost the first try
    assert (x_box.input_value(), shown.locator(".verdict").text_content().strip()) == ("1", "")
    expect(x_box).to_be_focused()
    assert y_box.input_value() not in ("", "0")

    handle = shown.locator("[data-handle]")
    with python_stalled(page):
        handle.press("ArrowDown")
        y_box.select_text()
    page.keyboard.type(f"{y - 1:g}")
    expect(y_box).to_have_value(f"{y - 1:g}")

    with python_stalled(page):
        handle.press("ArrowUp")
        x_box.fill(f"{x:g}")
        x_box.press("Enter")
    expect(shown.locator(".verdict")).to_contain_text("Right!")


@pytest.mark.without_pyodide
def test_a_number_typed_between_two_moves_of_the_handle_is_moved_from(page, host):
    page.goto(host.url + "practice/step.html?seed=3")
    shown = card(page, "step")
    handle, (x_box, y_box) = shown.locator("[data-handle]"), shown.locator("input").all()
    with python_stalled(page):
        handle.press("ArrowRight")
        y_box.fill("-3")  # while the other box is still empty
        handle.press("ArrowUp")
    assert (x_box.input_value(), y_box.input_value()) == ("1", "−2")


@pytest.mark.without_pyodide
def test_a_second_tab_shares_the_question_and_cannot_try_it_afresh(page, host):
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(host.url + "practice/line.html")
    first, second = card(page, "line"), card(other, "line")
    check(first, "failed", "999")
    expect(second.locator(".standing")).to_contain_text("no longer counts")
    expect(answer(second)).to_contain_text("Only a first try")
    another(second)
    expect(first.locator(".question")).to_have_text(second.locator(".question").text_content())


@pytest.mark.without_pyodide
def test_a_seed_gives_a_class_the_same_questions(page, browser, host):
    with browser.new_context() as elsewhere:
        tabs = [page, elsewhere.new_page()]
        for tab in tabs:
            tab.goto(host.url + "practice/distance.html?seed=7")
        answer(card(page, "distance"))
        for tab in tabs:
            another(card(tab, "distance"))
        page.reload()
        assert page.url.endswith("?seed=8")
        assert asked(card(tabs[0], "distance")) == asked(card(tabs[1], "distance"))
    page.goto(host.url + "practice/distance.html?seed=<b>x")
    expect(card(page, "distance").locator(".notes")).to_contain_text("your own numbers")


@pytest.mark.without_pyodide
def test_the_keyboard_alone(page, host):
    page.goto(host.url + "practice/arrow.html?seed=3")
    shown = card(page, "arrow")
    x, y = map(int, solution(shown))
    page.keyboard.press("Tab")
    for key, times in (("ArrowRight", x), ("ArrowLeft", -x), ("ArrowUp", y), ("ArrowDown", -y), ("Enter", 1)):
        for _ in range(times):
            page.keyboard.press(key)
    expect(shown.locator(".verdict")).to_have_attribute("data-verdict", "passed")
    expect(button(shown, "Another")).to_be_focused()
    page.keyboard.press("Enter")
    expect(shown.get_by_role("slider")).to_be_focused()
    expect(shown.get_by_role("slider")).to_have_attribute("aria-valuetext", "x: 0; y: 0")

    page.goto(host.url + "practice/nan.html?seed=3")
    shown = card(page, "nan")
    for pick in solution(shown):
        page.keyboard.press("Tab")
        if pick:
            page.keyboard.press("Space")
    page.keyboard.press("Enter")
    expect(shown.locator(".verdict")).to_have_attribute("data-verdict", "passed")


@pytest.mark.without_pyodide
@PHONE
def test_a_finger_drags_to_the_border_and_to_the_answer(page, host):
    page.goto(host.url + "practice/step.html?seed=2")
    shown, fingers = card(page, "step"), Fingers(page)
    handle, boxes = shown.locator("[data-handle]"), shown.locator("input")
    fingers.swipe(centre(handle), spot(shown, 0.001, -0.2))
    expect(boxes.first).to_have_value("−10")
    expect(boxes.last).to_have_value("6")
    x, y = solution(shown)
    fingers.swipe(centre(handle), spot(shown, (x + 12) / 24, (7.14 - y) / 24))
    check(shown, "passed")
    button(shown, "Change the sign of x").tap()
    expect(handle).to_have_attribute("aria-valuenow", f"{-x:g}")
    expect(shown.locator(".verdict")).to_be_empty()


@pytest.mark.without_pyodide
@PHONE
def test_a_phone_shows_it_all_and_nothing_moves_when_the_question_comes(page, host):
    for name in PRACTICES:
        arrived = host.hold(f"{name}/quick.bin")
        page.goto(f"{host.url}practice/{name}.html?seed=3", wait_until="domcontentloaded")
        expect(page.locator(".question")).to_be_empty()
        expect(page.locator("canvas")).to_be_hidden()
        arrived.set()
        bottom = button(card(page, name), "Check").evaluate("button => button.getBoundingClientRect().bottom")
        assert bottom < 540, name
        assert page.evaluate(SHIFT) == 0, name


@pytest.mark.without_pyodide
def test_an_embed_follows_its_seed_and_tells_of_the_pass(page, host, outer):
    page.goto(
        outer(f'<script src="{host.url}embed.js"></script><hypot-practice name="unit" seed="1"></hypot-practice>')
    )
    shown = card(page.frame_locator("iframe"), "unit")
    page.locator("hypot-practice").evaluate("element => element.setAttribute('seed', '40')")
    expect(shown.locator(".question")).to_have_attribute("data-seed", "40")
    expect(answer(shown)).to_have_text("Right!")
    button(shown, "Use my own numbers").click()
    expect(shown.locator(".question")).not_to_have_attribute("data-seed", "40")
    finish(shown)
    assert {"subject": "hypot.passed", "practice": "unit"} in messages(page)


@pytest.mark.browser_context_args(permissions=["clipboard-write"])
def test_pyodide_takes_over_and_marks_a_pasted_vector(page, serve, site):
    page.goto(serve(site).url + "practice/chase.html")
    shown = card(page, "chase")
    expect(shown).to_have_attribute("data-python", "micropython")
    shown.locator("input").first.fill("1")
    expect(shown).to_have_attribute("data-python", "pyodide", timeout=60_000)
    x, y = solution(shown)
    page.evaluate("text => navigator.clipboard.writeText(text)", f"Vector2({x:.2f}, {y:.2f})")
    shown.locator("input").last.press("ControlOrMeta+v")
    expect(shown.locator("input").first).to_have_value(f"{x:g}")
    expect(check(shown, "passed")).to_contain_text("1 of 3")


@pytest.mark.without_pyodide
@pytest.mark.parametrize(
    ("count", "marks"), mostly_swept([("practice", "completed,100"), ("both", "incomplete,50")], spread=True)
)
def test_a_package_counts_it(page, serve, build, site, count, marks):
    package = files.under("package/", build.top.package(["plane"], count))
    page.goto(serve(package | {"index.html": PLAYER} | files.read(library("scorm-again/dist"), "scorm12.js")).url)
    finish(card(page.frame_locator("iframe"), "distance"))
    page.wait_for_function(f"String([API.cmi.core.lesson_status, API.cmi.core.score.raw]) === '{marks}'")


@pytest.mark.browser_context_args(service_workers="allow")
def test_offline_after_a_visit_to_the_lesson(page, serve, site):
    served = serve(site)
    page.goto(served.url + "part/line.html")
    eventually(page, "navigator.serviceWorker.controller")
    served.down = True
    page.goto(served.url + "practice/range.html")
    answer(card(page, "range"))


@pytest.mark.without_pyodide
def test_too_few_digits_cost_nothing_and_an_answer_outlasts_a_reload_at_once(page, host):
    page.goto(host.url + "practice/length.html")
    shown = card(page, "length")
    for _ in range(2):
        answer(shown)
        another(shown)
    while f"{solution(shown)[0]:.2f}".endswith("0"):
        another(shown)
    (right,) = solution(shown)
    expect(check(shown, "unread", f"{right:.1f}")).to_contain_text("too few digits")
    shown.locator("input").fill(f"{right:.2f}")
    page.evaluate("Worker.prototype.postMessage = () => {}")  # so that Python never gets it
    button(shown, "Check").click()
    page.reload()
    expect(shown).to_have_attribute("data-passed", "")


@pytest.mark.without_pyodide
def test_after_an_import_the_question_on_show_counts(page, browser, host):
    page.goto(host.url + "practice/length.html")
    answer(card(page, "length"))
    another(card(page, "length"))
    answer(card(page, "length"))
    with page.expect_download() as download:
        button(page, "Export my work").click()
    with browser.new_context() as elsewhere:
        other = elsewhere.new_page()
        other.goto(page.url)
        shown = card(other, "length")
        other.locator("input[type=file]").set_input_files(download.value.path())
        expect(shown.get_by_role("img", name="2 of 3 in a row")).to_be_visible()
        expect(shown.locator(".standing")).to_be_empty()
        other.reload()
        expect(answer(card(other, "length"))).to_contain_text("You have passed")
