"""Words in pictures, measured by the browser in a real typeface."""

import json
from random import Random

import pytest

from hypot.build.pages.samples import samples
from hypot.controls import Slider
from hypot.drawing.svg import to_svg
from hypot.figure import load
from hypot.formats import typeset
from hypot.scene import Label
from support.hands import EVERY_FIGURE, Hand
from support.pictures import FAULTS


def settings(name):
    figure, random = load(name), Random(1)
    controls = figure.controls()
    ends = [{n: getattr(c, end) for n, c in controls.items() if isinstance(c, Slider)} for end in ("low", "high")]
    drawn = samples(figure, random, 150)
    return [{}, *figure.presets.values(), *ends, *drawn]


@pytest.mark.sweep
def test_every_label_is_drawn_in_its_panel_and_clear_of_other_words(page, host):
    page.route("**/page.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(host.url + "embed/line.html")
    faults = []
    for name in EVERY_FIGURE:
        drawings = {}
        for values in settings(name):
            hand = Hand(name, **values)
            drawings[hand.frame["drawing"]] = values
            for panel, (_, _, calls) in zip(hand.session.scene.panels, json.loads(hand.frame["drawing"]), strict=True):
                drawn = [call[1] for call in calls if call[0] == "text"]
                labels = [typeset(shape.text) for shape in panel.shapes if type(shape) is Label]
                faults += [
                    (name, values, f"{text} dropped") for text in labels if drawn.count(text) < labels.count(text)
                ]
        found = page.evaluate(FAULTS, [to_svg(drawing) for drawing in drawings])
        faults += [(name, values, words) for values, words in zip(drawings.values(), found, strict=True) if words]
    assert faults == []
