"""Pairing figures with their words, and the words that work a figure."""

import re

import pytest

from hypot.build.errors import AuthorError
from hypot.build.pages.posters import Poster, measure_poster
from hypot.build.pages.spreads import spreads
from hypot.build.rendering.presses import press
from hypot.build.tree import parse
from hypot.figure import load

BLOCKS = {
    "H": "<h3>H</h3>",
    "p": "<p>p</p>",
    "o": "<p>o",  # left open
    "t": "t",
    "F": "<figure data-figure=a><section>F</section><br></figure>",
    "E": "<section><figure data-figure=b>E</figure></section>",
    "<": '<details class="deeper"><summary></summary><div class="fold">',
    ">": "</div></details>",
}


@pytest.mark.parametrize(
    ("page", "paired"),
    [
        ("HpE", "HpE"),
        ("HpFpHp", "[HpFpHp]"),
        ("HpHpFp", "Hp[HpFp]"),
        ("HFpHpFp", "[HFp][HpFp]"),
        ("HFpFp", "[HFp][Fp]"),
        ("HFpHEp", "[HFp]HEp"),
        ("EtoFtE", "E[toFt]E"),
        ("Fp<pFp>p", "[Fp][pFp]p"),
    ],
)
def test_a_figures_words_run_from_its_heading_to_the_next_wide_thing(page, paired):
    html = "".join(BLOCKS[letter] for letter in page)
    made = spreads(parse(html)).replace("\n", "")
    assert re.sub("</?div[^>]*>", "", made) == re.sub("</?div[^>]*>", "", parse(html).inner_html)
    marked = re.sub(r'<div class="spread">(.*?)</figure><div class="words">(.*?)</div></div>', r"[\1\2]", made)
    assert re.sub("<[^>]*>", "", marked) == paired


@pytest.fixture(scope="module")
def shown():
    openings = {"chase": {"y": 1}, "line": {}, "arena": {}}
    return {name: Poster(name, load(name), at, **measure_poster(load(name), at)) for name, at in openings.items()}


def test_a_press_changes_only_its_preset_its_own_values_and_the_slider_that_it_plays(shown):
    values = {"stage": "3", "speed": "4", "overshoot": "0", "frame": "0"}
    assert press(shown["chase"], "Multiply", "frame", {"speed": 4}) == {"set": values, "play": "frame"}
    assert press(shown["chase"], "faster", "", {"speed": 4}) == {"set": {"speed": "4"}}
    assert press(shown["line"], "Swapped", "", {}) == {"swap": ("a", "b")}
    assert press(shown["arena"], "Zap", "", {})["action"] == "zap"


@pytest.mark.parametrize(
    ("words", "then", "values", "cause"),
    [
        ("Overshot", "", {}, "no button “Overshot”.*Did you mean Overshoot"),
        ("Go", "", {"sped": 2}, "“sped”, which is not a parameter. Did you mean speed"),
        ("Go", "", {"speed": 20}, "outside its slider's range"),
        ("Repeat", "speed", {}, "neither an action.*There are: frame"),
    ],
)
def test_a_press_that_cannot_work_stops_the_build(shown, words, then, values, cause):
    with pytest.raises(AuthorError, match=cause):
        press(shown["chase"], words, then, values)
