import json
import math

import pytest

from hypot import exercises
from hypot.build.pages.listings import math_in, source
from hypot.controls import to_text
from hypot.engine.session import LiveFigure
from hypot.figure import load
from hypot.learner.livemath import VECTORS, original
from hypot.learner.service import Service
from support.answers import EXERCISES
from support.edits import GUARD, SOURCE
from support.sweeps import mostly_swept

FIGURES = ("line", "triangle", "normalize", "direction", "radius", "agreement", "nan", "arena")
FIGURES += ("move", "unit", "chase", "stick", "circles", "crowd")


class Worker:
    def __init__(self):
        self.answer = Service().answer

    def ask(self, **request):
        return json.loads(self.answer(json.dumps(request)))

    def run(self, code):
        return self.ask(kind="math", code=code)

    def frame(self, name, **values):
        texts = {key: to_text(value) for key, value in values.items()}
        return self.ask(kind="frame", request={"figure": name, "values": texts, "running": True, "dt": 0.01})


@pytest.fixture
def worker():
    return Worker()


def math_of(figure):
    return math_in({"": source(f"figures/{figure}.py")}, "", VECTORS, SOURCE)


def test_without_its_guard_normalize_raises_at_zero_on_the_learners_line(worker):
    code = SOURCE.replace(GUARD, "")
    assert list(worker.run(code)["names"]) == ["normalize"]
    problem = worker.frame("normalize", scale=0)["problem"]
    assert problem["message"].startswith("ZeroDivisionError")
    assert "part / size" in code.split("\n")[problem["line"] - 1]
    assert "figures" not in problem["trace"]
    assert worker.frame("normalize", x=3, y=4)["frame"]["readouts"]["length"][0] == "5"


@pytest.mark.parametrize(
    ("code", "changed"),
    [
        (SOURCE, []),
        ("# a comment\n" + SOURCE, []),
        ("", []),
        (SOURCE.replace("Pythagoras: ", "An older version's words: "), []),
        (SOURCE + "\nv = a = size = (3, 4)\nprint(length(v))", []),
        ("def length(v): return 1", ["length"]),
        (SOURCE + "\nlength = lambda v: 1", ["length"]),
        ("from math import dist as distance", ["distance"]),
        ("def hypot(*parts): return 1", ["length"]),
    ],
    ids=range(9),
)
def test_which_functions_count_as_changed(worker, code, changed):
    assert list(worker.run(code)["names"]) == changed


def test_our_functions_call_the_learners_and_the_lessons_own_stay_untouched(worker):
    worker.run("def length(v): return sum(map(abs, v))")
    assert worker.frame("triangle")["frame"]["readouts"]["distance"][0] == "7"
    assert load("triangle").still().readouts["distance"].text == "5"


def test_a_wrong_type_and_a_nan_are_shown_for_what_they_are(worker):
    worker.run("\ndef distance_on_line(a, b): return 'far'")
    problem = worker.frame("line")["problem"]
    assert problem["message"] == "distance_on_line(-3, 4) returned 'far' (a str). The figure needs a number."
    assert problem["line"] == 2
    worker.run("def distance_on_line(a, b): return float('nan')")
    reply = worker.frame("line")
    assert reply["oddity"] == "distance_on_line(-3, 4) returned nan."
    assert reply["frame"]["readouts"]["distance"][0] == "nan"


@pytest.mark.parametrize("name", [name for name in FIGURES if name != "agreement"])
@pytest.mark.parametrize(
    "result", mostly_swept(["None", "'x'", "float('nan')", "1e300", "-1", "(1e9, 1e9, 1e9)", "(float('inf'), 0)"])
)
def test_whatever_comes_back_the_page_gets_a_scene_it_can_draw_or_a_message(worker, name, result):
    for function in math_of(name):
        worker.run(f"def {function}(*a, **k): return {result}")
        reply = worker.frame(name)
        frame, problem = reply["frame"], reply["problem"]
        json.dumps(frame, allow_nan=False)
        assert len(frame["drawing"]) < 1e5
        assert bool(problem) == ("nothing to draw" in frame["description"])
        if problem:  # it points at their line or their result, unless that was only too large
            blamed = problem["line"] == 1 or function in problem["message"] or "cannot fit" in problem["message"]
            assert blamed, (function, problem)
            assert not any(text for text, _ in frame["readouts"].values())


@pytest.mark.parametrize("name", FIGURES)
def test_a_panel_lists_every_function_that_its_figure_calls(worker, name):
    spies = "\n".join(
        f"{n} = (lambda f: lambda *a, **k: (called.add('{n}'), f(*a, **k))[1])({n})"
        for n in original(VECTORS).functions
    )
    worker.run(f"import builtins\ncalled = builtins.called = set()\n{spies}")
    assert worker.frame(name)["problem"] is None
    called = __builtins__.pop("called")
    assert called
    assert called <= set(math_of(name))


def test_one_run_does_not_spoil_the_next(worker):
    worker.run("import math\nmath.sqrt = None")
    worker.run("")
    assert math.sqrt(4) == 2


def test_printing_in_a_function_that_is_called_thousands_of_times_is_cut(worker):
    worker.run("def length(v):\n    print(v, 'x' * 500)\n    return hypot(*v)")
    reply = worker.frame("agreement")
    assert reply["problem"] is None
    assert len(reply["printed"]) < 20_100
    assert "Cut" in reply["printed"]


def test_a_new_worker_takes_over_from_the_request_alone(worker):
    reply = worker.ask(kind="frame", code="def distance_on_line(a, b): return 42", request={"figure": "line"})
    assert reply["frame"]["readouts"]["distance"][0] == "42"


def test_the_arena_runs_on_passed_answers_and_on_no_others(worker):
    answers = {name: exercises.load(name).solution for name in EXERCISES}
    answers["diagonal"] = answers["diagonal"].replace("    size =", "    print('mine')\n    size =")
    answers |= {"nearest": exercises.load("nearest").starter, "from_another_lesson": ""}
    assert worker.ask(kind="math", answers=answers)["names"] == {
        **{name: name for name in ("length", "distance", "normalize", "velocity", "is_within")},
        **{"move_toward": "chase", "clamp_length": "stick_velocity"},
    }
    ours = LiveFigure(load("arena"))
    for turn in range(60):
        play = {"held": ["KeyW", "KeyD"][: 1 + turn % 2], "tapped": [], "pads": [], "calm": False}
        request = {"figure": "arena", "running": True, "dt": 0.05, "play": play}
        reply = worker.ask(kind="frame", answers=answers, request=request)
        assert (reply["problem"], "mine" in reply["printed"]) == (None, True)
        assert reply["frame"]["readouts"] == ours.frame(request)["readouts"]
