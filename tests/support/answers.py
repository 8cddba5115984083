"""The model-labelled answers of answers.txt."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from hypot.exercises import load
from hypot.learner.checking import examine


class Sample(NamedTuple):
    exercise: str
    right: bool
    label: str
    words: str
    code: str


def parse(block):
    heading, code = block.split("\n", 1)
    exercise, verdict, label, words = (part.strip() for part in heading.split("|", 3))
    return Sample(exercise, verdict == "right", label, words, code + "\n")


SAMPLES = [parse(block) for block in Path(__file__).with_suffix(".txt").read_text("utf-8").split("\n## ")[1:]]
EXERCISES = ("step", "gap", "length", "distance", "normalize", "chase", "diagonal", "tilt", "range", "nan", "nearest")


@cache
def examined(name, code):
    """Several tests look at the same answers, and the search for advice is slow."""
    return examine(load(name), code)
