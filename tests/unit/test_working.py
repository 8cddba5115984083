"""The trace of a failing call, and what a Run leaves behind."""

import json
from pathlib import Path

import pytest

from hypot.engine.session import LiveFigure
from hypot.exercises import load
from hypot.figure import load as load_figure
from hypot.learner.checking import check
from hypot.learner.containing import is_plain
from hypot.learner.livemath import LiveMath
from hypot.learner.service import Service
from support.answers import EXERCISES, SAMPLES, examined
from support.edits import SOURCE


def steps(name, code):
    return [tuple(step) for step in check(load(name), code).steps]


def test_each_line_comes_with_the_values_that_it_made():
    assert steps("length", load("length").starter) == [
        (4, "total = 0", "total = 0"),
        (5, "for part in v:", "part = 3"),
        (6, "total += part", "total = 3"),
        (5, "for part in v:", "part = 4"),
        (6, "total += part", "total = 7"),
        (5, "for part in v:", "no more"),
        (7, "return total", "returns 7"),
    ]


def test_tests_errors_helpers_and_lines_that_go_on():
    code = "def size(v):\n    return sum(n\n      for n in v)\ndef normalize(v):\n    s = size(v)\n    if s < 0:\n        return None\n    return v / (s - 7)\n"
    assert steps("normalize", code) == [
        (5, "s = size(v)", "s = 7"),
        (2, "return sum(n", "returns 7"),
        (6, "if s < 0:", "False"),
        (8, "return v / (s - 7)", "ZeroDivisionError"),
    ]


@pytest.mark.usefixtures("hasty_clock")
def test_a_long_loop_is_folded_and_an_endless_one_is_cut():
    long = steps("length", "def length(v):\n    t = 0\n    for n in range(50):\n        t += 1\n    return t")
    assert [made or code for _, code, made in long][-5:] == [
        "t = 2",
        "95 more steps of the loop",
        "t = 50",
        "no more",
        "returns 50",
    ]
    endless = steps("length", "def length(v):\n    n = 0\n    while n >= 0:\n        n += 1")
    assert len(endless) < 10
    assert endless[-1] == (None, "It goes on like this.", "")


def test_the_trace_is_of_the_very_call_that_is_reported():
    verdict = check(load("length"), "total = 0\ndef length(v):\n    global total\n    total += 1\n    return total")
    got = dict(verdict.facts)["Got"]
    assert [step.made for step in verdict.steps] == [f"total = {got}", f"returns {got}"]


def test_every_failing_answer_that_runs_has_a_short_one():
    for sample in (sample for sample in SAMPLES if not sample.right):
        verdict = examined(sample.exercise, sample.code).verdict
        assert 0 < len(verdict.steps) <= 24 or not verdict.facts or "first line" in verdict.advice, sample.label


SPOILERS = [
    "Vec.x = 0",
    "del Vec.__add__",
    "Vec.__iter__ = lambda v: iter(())",
    "Vector2.ZERO = None",
    "import math\nmath.sqrt = math.hypot = abs",
    "import builtins\nbuiltins.abs = builtins.sum = lambda *_: 0",
    "import hypot.learner.judging as j\nj.same = lambda a, b: False",
    "import hypot.exercises.gap as g\ng.EXERCISE = g.EXERCISE._replace(right=lambda a, b: 0)",
    "setattr(type(Vec(0)), 'y', 0)",
]


@pytest.mark.parametrize("spoiler", SPOILERS)
def test_no_run_affects_a_later_one(spoiler):
    code = f"{spoiler}\ndef step(position, velocity, dt): return None"
    assert not is_plain(code)
    check(load("step"), code)
    assert all(check(load(name), load(name).solution).passed for name in ("step", "gap", "chase"))


def test_ordinary_code_is_plain_and_so_keeps_its_worker():
    assert all(map(is_plain, [SOURCE, *(load(name).solution for name in EXERCISES), "def ("]))
    for code in ("(n for n in ()).gi_frame", "length.__globals__", "from math import __loader__", "import sys"):
        assert not is_plain(code)


def test_a_picture_has_something_in_it_or_is_left_out():
    def empty(name, code):
        return json.loads(Service().answer(json.dumps({"kind": "exercise", "exercise": name, "code": code})))["layout"][
            "empty"
        ]

    assert empty("length", "import math\ndef length(v): return math.hypot(v.x, v.y)")
    assert not empty("length", load("length").starter)
    assert not empty("nan", load("nan").solution.replace("return None", "return None if positions else 0"))


@pytest.mark.parametrize(
    "body", ["length(b - a)", "subtract(b, a).length()", "hypot(b.x - a.x, b.y - a.y)", "hypot(*(subtract(b, a) / 1))"]
)
def test_the_math_takes_the_exercises_notation(body):
    math = LiveMath(f"def distance(a, b): return {body}")
    assert math.load() == {"distance": "distance"}
    shown = math.frame({"figure": "triangle"})
    assert (shown["problem"], shown["frame"]["readouts"]["distance"][0]) == (None, "5")


def test_math_that_counts_on_plain_tuples_still_runs():
    math = LiveMath("def distance(a, b):\n    x, y, u, v = a + b\n    return hypot(u - x, v - y)")
    math.load()
    assert math.frame({"figure": "triangle"})["frame"]["readouts"]["distance"][0] == "5"


def test_math_that_an_earlier_release_saved_still_runs():
    saved = (Path(__file__).parents[1] / "support" / "vectors_74d8cae.txt").read_text(encoding="utf-8")
    math = LiveMath(saved)
    assert math.load().keys() == {"normalize", "move_toward"}  # which are written differently now
    for figure in ("normalize", "chase"):
        assert math.frame({"figure": figure})["frame"] == LiveFigure(load_figure(figure)).frame({})


def test_a_game_calls_the_stick_function_that_it_is_said_to_run():
    code = load("tilt").solution.replace("speed):\n", "speed):\n    print('mine')\n")
    math = LiveMath("", {"tilt": code})
    assert math.load() == {"clamp_length": "stick_velocity"}
    assert "mine" in math.frame({"figure": "arena", "running": True})["printed"]
