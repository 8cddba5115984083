"""The lesson in a made-up language, longer than English and right to left. Latin words and clipped ones stand out."""

import json
import re

import pytest
from playwright.sync_api import expect

from hypot.build.languages.direction import plain
from hypot.build.languages.messages import has_words
from hypot.drawing.painter import Painter
from hypot.drawing.svg import to_svg
from hypot.scene import Caption, Label, Panel, Text, plane
from support.answers import SAMPLES
from support.languages import ARABIC, CHINESE, pseudo, replies
from support.pages import figure, frames, more, unfold, write
from support.pictures import FAULTS
from support.two_pythons import trials

pytestmark = pytest.mark.sweep

# Names in code, symbols and products, which every language writes alike.
NO_WORDS = """True False None NaN nan inf dt ns value other Python GDScript Godot Unity JavaScript TypeScript pygame NumPy
    three js sqrt hypot not vectors py"""
WORDS_ON_PAGE = """() => {
    const said = [], texts = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
    const code = "code, pre, textarea, style, py-config, mpy-config, math, noscript, .cm-editor, text.code, [translate=no], [lang=en]";
    while (texts.nextNode()) if (!texts.currentNode.parentElement.closest(code)) said.push(texts.currentNode.data);
    for (const element of document.querySelectorAll("body *")) {
        for (const name of ["aria-label", "title", "placeholder", "alt"]) if (!element.closest(".showing")) said.push(element.getAttribute(name) ?? "");
        if (!element.matches("[data-room]")) for (const end of ["::before", "::after"]) said.push(getComputedStyle(element, end).content.match(/^".*"/)?.[0] ?? "");
    }
    return said;
}"""
# Words that a box cuts off, or that reach out of their button or of the page. What scrolls can still be read.
CLIPPED = """() => {
    const found = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
    while (texts.nextNode()) {
        const node = texts.currentNode, parent = node.parentElement;
        if (!/[\\u0600-\\u06ff]|[a-z]{3}/.test(node.data) || !parent.checkVisibility({ visibilityProperty: true })) continue;
        if (parent.closest(".unseen, svg, .coloured, option")) continue;
        range.selectNodeContents(node);
        const words = range.getBoundingClientRect();
        for (let box = parent; box && words.width; box = box.parentElement) {
            const { overflowX, contain, textOverflow } = getComputedStyle(box), edge = box.getBoundingClientRect();
            if (/auto|scroll/.test(overflowX) || textOverflow === "ellipsis" || edge.width <= 1) break;
            const holds = /hidden|clip/.test(overflowX) || /strict|paint/.test(contain) || box.matches("html, button, td, th, label, figure");
            const tall = box.matches("html") ? 1e9 : 4;
            if (holds && (words.left < edge.left - 1 || words.right > edge.right + 1 || words.top < edge.top - tall || words.bottom > edge.bottom + tall))
                found.push(`${node.data.trim().slice(0, 40)} in ${box.localName}.${box.className} of ${box.closest("[id]")?.id}`);
        }
    }
    return found;
}"""
# Whether each character of the first match is to the right of the one before.
RUNS_LEFT_TO_RIGHT = """(element, pattern) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), lefts = [];
    while (!lefts.length && texts.nextNode()) {
        const node = texts.currentNode, found = node.data.match(pattern), range = new Range();
        for (let n = 0; found && n < found[0].length; n++) {
            range.setStart(node, found.index + n), range.setEnd(node, found.index + n + 1);
            lefts.push(range.getBoundingClientRect().left);
        }
    }
    return lefts.length > 2 && lefts.every((left, n) => !n || left >= lefts[n - 1]);
}"""


def escaped(texts):
    words = {word for text in texts for word in re.findall(r"[A-Za-z]+[a-z][A-Za-z]*", re.sub("`[^`]*`", "", text))}
    return words - set(NO_WORDS.split())


@pytest.fixture(scope="module")
def pseudo_site(pseudo_build):
    return pseudo_build.site()


def requests_for(build):
    drawn = {shown.name: shown.figure for shown in build.original.figures}
    drawn |= {f"practice/{card.name}": card.practice for card in build.original.cards}
    return [request for name, shown in drawn.items() for request, _ in trials(name, shown, 30)]


def words_in_pictures(frame):
    calls = (call for _, _, calls in json.loads(frame["drawing"]) for call in calls)
    return [call[1] for call in calls if call[0] == "text" and call[-1] != "code"]


def picture_faults(page, host, language, requests):
    page.route("**/page.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(host.url + "embed/line.html")
    drawings = list({frame["drawing"] for frame in replies(language, requests)})
    found = {fault for faults in page.evaluate(FAULTS, list(map(to_svg, drawings))) for fault in faults}
    return {
        fault for fault in found if has_words(re.sub(" on | outside", " ", fault))
    }  # a ruler's numbers run on past the edge


def test_no_word_of_a_figure_or_a_practice_escapes(build, pseudo_build):
    said = []
    for frame in replies(pseudo_build.top, requests_for(build)):
        readouts = {name: texts for name, texts in frame["readouts"].items() if name not in ("verdict", "mistake")}
        said += [frame["description"], *words_in_pictures(frame), *(handle["text"] for handle in frame["handles"])]
        said += [text for texts in readouts.values() for text in texts]
    assert len(said) > 10_000
    assert escaped(said) == set()


def test_no_word_of_a_verdict_escapes(pseudo_build):
    requests = [{"kind": "exercise", "exercise": sample.exercise, "code": sample.code} for sample in SAMPLES]
    verdicts = replies(pseudo_build.top, requests)
    said = [text for each in verdicts for text in (each["summary"], each["advice"], *dict(each["facts"]))]
    assert escaped(said) == set()


def test_no_longer_word_leaves_its_picture(page, host, build, pseudo_build):
    faults = picture_faults(page, host, pseudo_build.top, requests_for(build))
    assert {fault for fault in faults if fault.endswith("outside")} == set()


def test_no_spanish_word_leaves_its_picture_or_lies_on_another(page, host, build, spanish_site):
    assert picture_faults(page, host, spanish_site, requests_for(build)) == set()


@pytest.mark.parametrize("letters", [CHINESE, ARABIC, "жшщмюфыдабвгезиклнопрстухц"])
def test_labels_in_other_scripts_are_measured_and_drawn(page, host, letters):
    words = [pseudo(text, letters, 1) for text in ("speed", "a step", "target", "full speed", "no steps yet")]
    shapes = [Label(text, (0, 0)) for text in words[:4]]
    shapes += [Caption(words[4] * 8), Text(words[4], (1.1, -0.9), align="start", font="label")]
    page.route("**/page.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(host.url + "embed/line.html")
    assert page.evaluate(FAULTS, [to_svg(Painter().draw([Panel(plane(1, 1), shapes)]))]) == [[]]
    shapes_of = """(letters) => new Set([...letters].map((letter) => {
        const pen = new OffscreenCanvas(40, 40).getContext("2d");
        pen.font = "30px system-ui", pen.fillText(letter, 2, 32);
        return pen.getImageData(0, 0, 40, 40).data.join();
    })).size"""
    assert page.evaluate(shapes_of, letters) == len(set(letters)), "no font has these letters"


@pytest.mark.parametrize("width", [1280, 360])
@pytest.mark.parametrize("language", ["pseudo", "Spanish"])
def test_no_word_on_a_page_escapes_or_is_clipped(page, serve, site, pseudo_site, language, width):
    top = serve(pseudo_site).url if language == "pseudo" else serve(site).url + "es/"
    page.set_viewport_size({"width": width, "height": 800})
    clipped, said = [], []

    def look():
        page.evaluate("scrollTo(0, 0)")  # where no pinned picture has left its figure
        frames(page)
        clipped.extend(page.evaluate(CLIPPED))
        said.extend(page.evaluate(WORDS_ON_PAGE))

    page.goto(top)
    figure(page, "arena", python="pyodide")
    page.add_style_tag(content="* { content-visibility: visible !important }")
    page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.setAttribute('open', ''))")
    practice, exercise = page.locator("#practice-length"), page.locator("#exercise-length")
    practice.locator("input").fill("1234")
    for pressed in ("[data-check]", "[data-steps]"):
        practice.locator(pressed).click()
    for pressed in ("[data-run]", "[data-hint]"):
        exercise.locator(pressed).click()
    expect(exercise.locator(".showing")).to_have_attribute("data-state", "live")
    page.locator("[data-hand-in]").first.click()
    page.locator("[data-start-over]").first.click()
    look()
    for path in ("part/plane.html", "index.html?parts=plane,nope", "embed/direction.html?angle=x", "teachers.html"):
        page.goto(top + path)
        look()
    page.goto(top + "class.html")
    page.locator("[data-example]").click()
    expect(page.locator("#mistakes > li").first).to_be_visible()
    look()
    page.locator("tr[data-learner] button").first.click()
    look()
    assert sorted(set(clipped)) == []
    assert language == "Spanish" or escaped(said) - {"nope", "angle", "length"} == set()


def test_math_code_and_pictures_run_left_to_right(page, serve, pseudo_site):
    page.goto(serve(pseudo_site).url + "?seed=2")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    unfold(page)
    shown = figure(page, "chase")
    for selector in (".stage", "math", "pre", "code", "[type=range]"):
        assert page.locator(selector).evaluate_all(
            "all => all.every((each) => getComputedStyle(each).direction === 'ltr')"
        )
    more(shown).locator("[name=x]").fill("-5")
    expect(shown.locator("output[name=offset]")).to_have_text("(−3, 3)")
    vector = r"\(−[\d.]+,\s−?[\d.]+\)"
    for holder in (shown.locator("output[name=offset]"), shown.locator(".description")):
        assert holder.evaluate(RUNS_LEFT_TO_RIGHT, vector), plain(holder.text_content())
    assert page.locator(".words p", has_text="(0, −1)").evaluate(RUNS_LEFT_TO_RIGHT, r"\(0, −1\)")
    assert page.locator(".predict p", has_text="(300,").first.evaluate(RUNS_LEFT_TO_RIGHT, r"\(300,\s400\)")
    write(page, page.locator("#exercise-length"), "def length(v): return -1")
    page.locator("#exercise-length [data-run]").click()
    expect(page.locator("#exercise-length .verdict")).to_have_attribute("data-verdict", "failed")
    assert page.locator("#exercise-length .verdict").evaluate(RUNS_LEFT_TO_RIGHT, r"length\(\(3, 4\)\)")
