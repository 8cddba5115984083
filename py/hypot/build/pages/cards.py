"""A practice's empty card. The browser fills in the question and the picture, which differ for each learner."""

import re
from typing import Any, NamedTuple

from hypot.controls import to_text
from hypot.drawing.pen import WIDTH, Pen
from hypot.engine.asking import as_figure
from hypot.engine.marking import deal
from hypot.question import Practice

SAMPLES = 60
SPARE = " 0000 000"  # for a question that is longer than any sample, or that wraps worse
HEIGHT = 420  # pixels, for a frame of a course page's usual width that nobody resizes


class Card(NamedTuple):
    name: str
    practice: Practice
    kind: str  # "Type", "Drag" or "Pick"
    values: dict[str, str]  # the parameters of its figure, at their defaults
    size: tuple[int, int]
    room: str  # the page keeps room for this text, so that nothing moves when a question comes
    height: int = HEIGHT


def measure_card(practice: Practice) -> dict[str, Any]:
    """The fields of a Card that take time to work out, as plain data for the cache."""
    questions = [deal(practice, seed)[1] for seed in range(1, SAMPLES + 1)]
    longest = max((question.text for question in questions), key=len)
    return {
        "kind": type(practice.asks).__name__,
        "values": {parameter: to_text(value) for parameter, value in as_figure(practice).defaults().items()},
        "size": (WIDTH, Pen(questions[0].view).height),
        "room": re.sub(r"(?<=\d,) (?=-?\d)", "\u00a0", longest).replace("-", "−") + SPARE,  # wraps as the page's does
    }
