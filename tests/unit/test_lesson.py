"""The shape of the lesson's page."""

import html
import re

import pytest

from hypot import exercises
from hypot.learner.checking import check

RELEASED_IDS = """
    line plane length normalizing epsilon no-direction diagonal sticks squares agreement nan uses circles blast sorting
    light arriving looking dead-zone screens engines summary your-work tab-py tab-js tab-ts code-py code-js code-ts
    figure-line figure-triangle figure-normalize figure-direction figure-radius figure-agreement figure-nan figure-arena
    exercise-length exercise-distance exercise-normalize exercise-diagonal exercise-tilt exercise-range exercise-nan
    exercise-nearest
"""
EXERCISES = "step gap length distance normalize chase diagonal tilt range nan nearest"


@pytest.fixture(scope="module")
def page(site):
    return site["index.html"].decode()


@pytest.fixture(scope="module")
def sections(page):
    """Each one's markup, by its heading's id."""
    return dict(re.findall(r'<h2 id="([\w-]+)"(.*?)(?=<h2 |</main>)', page, re.S))


def without(markup, *patterns):
    return re.sub("|".join(patterns), "", markup, flags=re.S)


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", markup)).split())


def main_path(markup):
    """The prose that a first reading meets."""
    markup = without(markup, r"\A.*<main>", r"</main>.*", r"<h[23].*?</h[23]>")
    markup = without(markup, r"<figure .*?</figure>", r'<section class="exercise.*?</section>')
    return without(markup, r'<details class="deeper">.*?</details>')


def test_released_links_still_lead_somewhere_and_no_id_is_used_twice(page):
    ids = re.findall(r'<[^>]* id="([^"]*)"', page)
    assert set(RELEASED_IDS.split()) <= set(ids)
    assert len(ids) == len(set(ids))


def test_the_contents_list_the_sections(page):
    listed = re.findall(r'<li><a href="#([\w-]+)"><span>(.*?)</span>', page)
    assert listed == re.findall(r'<h2 id="([\w-]+)"><a [^>]*>(.*?)</a>', page)
    assert re.findall(r'data-exercise="(\w+)"', page) == EXERCISES.split()


def test_a_section_holds_the_figures_that_it_reads_and_the_controls_that_it_names(sections):
    for name, markup in sections.items():
        assert set(re.findall(r'data-readout="(\w+)\.', markup)) <= set(re.findall(r'data-figure="(\w+)"', markup))
        prose = words(without(markup, r"<figure .*?</figure>", r'<section class="exercise.*?</section>'))
        controls = [words(text) for _, text in re.findall(r"<(button|label|summary)\b[^>]*>(.*?)</\1>", markup, re.S)]
        for quoted in re.findall(r"(?:[Pp]ress|Switch o(?:n|ff)|Set|Slide|Move|Open) “(.*?)”", prose):
            assert quoted in controls, name


@pytest.mark.parametrize(
    "term", ["vector", "velocity", "frame", "dt", "hypotenuse", "unit vector", "floats", "epsilon", "dead zone", "NaN"]
)
def test_a_term_is_first_used_where_it_is_explained(page, term):
    paragraphs = re.findall(r"<(?:p|li)\b.*?</(?:p|li)>", main_path(page), re.S)
    first = next(text for text in paragraphs if re.search(rf"\b{term.removesuffix('s')}s?\b", words(text)))
    assert re.search(rf"<dfn[^>]*>{term}</dfn>", first)


def test_the_main_path_keeps_clear_of_the_deep_end(page):
    path = words(main_path(page))
    assert not re.search(r"1e-?\d{3}|overflow|32.bit|nanosecond", path)
    assert "sqrt(x * x + y * y)" in path[path.index("def length") :][:80]
    normalize = re.search(r"def normalize\(.*?(?=\ndef )", html.unescape(re.sub("<[^>]*>", "", page)), re.S)[0]
    assert "1e-300" not in normalize


def test_no_listing_passes_an_exercise_that_comes_after_it(page):
    tried = 0
    for found in re.finditer(r'<section class="exercise[^>]* data-exercise="(\w+)"', page):
        for listing in re.findall(r"<pre.*?</pre>", main_path(page[: found.start()]), re.S):
            assert not check(exercises.load(found[1]), html.unescape(re.sub("<[^>]*>", "", listing))).passed
            tried += 1
    assert tried


def test_each_question_has_one_right_answer_and_a_reason_for_every_one(page):
    questions = re.findall(r'<div class="predict">(.*?)</div>', page, re.S)
    assert len(questions) >= 10
    for question in questions:
        reasons = re.findall(r"</summary>(.*?)</details>", question, re.S)
        assert len(reasons) > question.count('class="answer right"') == 1
        assert all(len(words(reason)) > 40 for reason in reasons)


def test_words_met_elsewhere_are_each_introduced_once(page):
    prose = words(without(page, r"<figure .*?</figure>", r"<pre.*?</pre>", r"<template.*?</template>"))
    for term in ("components", "scalar", "delta in Godot", "Time.deltaTime"):
        assert prose.count(term) == 1, term


def test_a_negative_number_has_a_minus_sign_unless_it_is_code(site):
    code = (r"<(code|pre|textarea|template|py-config)\b.*?</\1>", r'<(\w+)[^>]* translate="no".*?</\2>')
    for name in (name for name in site if name.endswith(".html")):
        text = html.unescape(re.sub("<[^>]*>", " ", without(site[name].decode(), *code)))
        assert re.findall(r".{0,20}[ (]-\d.{0,20}", text) == [], name


def test_a_link_to_another_site_does_not_replace_the_lesson(page):
    outward = re.findall(r'<a [^>]*href="https:[^>]*>', page)
    assert outward
    assert all('target="_blank"' in link for link in outward)


def test_the_numbers_in_the_prose(page):
    prose = words(page)
    for expected in (
        "The difference is −42",
        "hypotenuse, and that is 10",
        "1e-20005e-200",
        "1e+200inf5e+200",
        "its hypotenuse is 15. A second one stands on that and rises by 8, so its hypotenuse is 17",
        "is not zero but 0.000000000000000056",
        "0.3, or 5.55e-17",
        "that runner covers 8.49",
        "30°(1, 0.58)1.15515.5%",
        "73.2% too fast",
        "(6, 8)10100FalseTrue",
        "The point is 3.61 away",
        "rightly says False. But d² comes out as 1.69 and r² as 1.6900000000000002, so the squares say True",
        "0.1 is off by 1.49e-09, already more than our epsilon of 1e-9",
        "it gets 0.8",
    ):
        assert expected in prose


def test_every_page_has_a_title_a_description_and_a_preview_of_its_own(site):
    heads = {name: page.decode().partition("<body")[0] for name, page in site.items() if name.endswith(".html")}
    for pattern in (
        "<title>(.+)</title>",
        *(f'"{name}" content="(.+)"' for name in ("description", "og:title", "og:description")),
    ):
        said = {name: re.findall(pattern, head) for name, head in heads.items()}
        assert [name for name, found in said.items() if len(found) != 1] == []
        assert len({found[0] for name, found in said.items() if "part/" in name}) == 24
    assert "aster on diagonals" in heads["index.html"]
    assert "jitter" in heads["part/chasing.html"]


def test_a_card_names_the_method_that_it_refuses(site):
    assert "without an engine's .length()" in words(site["exercise/length.html"].decode())
    assert b"without an engine" not in site["exercise/diagonal.html"]
