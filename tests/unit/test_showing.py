"""The live figure of an answer."""

import json

import pytest

from hypot.exercise import Exercise, Mistake, random_vector
from hypot.exercises import load
from hypot.learner.checking import check, examine
from hypot.learner.service import Service
from hypot.learner.showing import Showing
from hypot.scene import Arrow, Label, Panel, Polygon, plane
from hypot.vec import Vec
from support.answers import EXERCISES, SAMPLES, examined


def show(task, code):
    verdict, answer, case = examine(task, code)
    return verdict, answer and Showing(task, answer, case)


@pytest.mark.parametrize("name", EXERCISES)
def test_it_opens_on_the_failing_input_and_every_handle_moves_that_input(name):
    task = load(name)
    strange = [
        f"def {task.function}(*a): return {value}"
        for value in ("'x'", "(1e308, -1e308)", "float('nan')", "[]", "1e11", "(1e11, 2)", "-1")
    ]
    for code in (
        task.starter,
        task.solution,
        *strange,
        *(sample.code for sample in SAMPLES if sample.exercise == name),
    ):
        verdict, answer, case = examined(name, code)
        if not answer:
            assert verdict.problem
            continue
        showing = Showing(task, answer, case)
        layout, facts = showing.layout(), dict(verdict.facts)
        values = {key: spec["default"] for key, spec in layout["parameters"].items()}
        frame = showing.session.frame({"values": values})
        json.dumps([layout, frame], allow_nan=False)
        assert len(frame["drawing"]) < 100_000
        assert len(frame["handles"]) == len(layout["handles"]) > 0
        if "Got" in facts:
            assert frame["readouts"]["call"][0] == facts["Call"]
            assert "is right" not in frame["description"]
            assert frame["readouts"]["right"] != frame["readouts"]["yours"]
        for handle in range(len(layout["handles"])) if verdict.passed else ():
            key = {"kind": "key", "handle": handle, "key": "ArrowLeft", "shift": False}
            moved = showing.session.frame({"values": values, "gestures": [key]})
            assert moved["readouts"]["call"] != frame["readouts"]["call"]
            assert "is right" in moved["description"]


def test_a_wrong_velocity_traces_the_square_and_a_right_one_keeps_to_the_circle():
    task = load("diagonal")

    def corners(code):
        showing = show(task, code)[1]
        showing.layout()
        return next(shape.points for shape in showing.session.scene.panels[0].shapes if isinstance(shape, Polygon))

    assert {max(abs(x), abs(y)) for x, y in corners(task.starter)} == {1}
    assert [x * x + y * y for x, y in corners(task.solution)] == pytest.approx([1] * 8)


def test_a_new_worker_takes_over_from_the_request_alone():
    request = {
        "kind": "show",
        "exercise": "length",
        "code": load("length").starter,
        "request": {"values": {"v_x": "5"}},
    }
    assert json.loads(Service().answer(json.dumps(request)))["readouts"]["yours"][0] == "9"


def arrows(case, expected, got):
    return Panel(plane(2, 0.75), [Arrow(expected), Arrow(got), Label("yours", got)])


@pytest.mark.parametrize("picture", [None, arrows])
def test_an_exercise_with_only_the_required_fields_gets_advice_and_a_figure(picture):
    task = Exercise(
        name="turn",
        title="A quarter turn",
        task="Turn `v` to the left.",
        function="turn",
        starter="def turn(v): return v[1], -v[0]",
        hints=(),
        solution="def turn(v): return -v[1], v[0]",
        moral="",
        right=lambda v: (-v[1], v[0]),
        edge_cases=[((2, 1),)],
        random_case=lambda random: ((random.random(), random.random()),),
        mistakes=[Mistake("That turns right.", "def turn(p): return (p[1], -p[0])")],
        picture=picture,
    )
    assert check(task, task.solution).passed
    verdict, showing = show(task, task.starter)
    assert verdict.advice == "That turns right."
    assert showing.layout()["handles"] == ["v"]
    assert "yours" in showing.session.frame({})["drawing"]


def exercise(right, solution, *edge_cases, **more):
    """Of two vectors."""
    axes = len(edge_cases[0][0])
    return Exercise(
        *("pair", "", "", "pair", "def pair(a, b): return 0", (), f"def pair(a, b): return {solution}", ""),
        *(right, edge_cases, lambda random: (random_vector(random, axes), random_vector(random, axes)), ()),
        **more,
    )


@pytest.mark.parametrize("picture", [None, lambda case, expected, got: None], ids=["none", "none for this case"])
@pytest.mark.parametrize("case", [((1, 2), (3, 1)), ((1, 2, 2), (3, 1, 0))], ids=["plane", "space"])
@pytest.mark.parametrize("result", ["a[0] * b[0]", "a[0] > b[0]", "None"])
def test_with_no_picture_each_vector_is_a_point_to_drag_whatever_the_result(result, case, picture):
    task = exercise(eval(f"lambda a, b: {result}"), result, case, picture=picture)
    for code in (task.starter, task.solution):
        layout = show(task, code)[1].layout()
        assert (layout["empty"], layout["handles"]) == (False, ["a", "b"])


@pytest.mark.parametrize(
    ("right", "solution", "expected"),
    [
        ("a + b * 2", "a + b * 2", "(7, 4)"),
        ("(b - a).x", "b.x - a.x", "2"),
        ("[a + b]", "[a + b]", "[(4, 3)]"),
        # Written for plain tuples:
        ("tuple(Vec(a) + Vec(b))", "a + b", "(4, 3)"),
        ("a + (b[0],)", "(*a, b.x)", "(1, 2, 3)"),
    ],
)
def test_right_can_be_written_as_the_solution_is_or_for_plain_tuples(right, solution, expected):
    task = exercise(eval(f"lambda a, b: {right}", {"Vec": Vec}), solution, ((1, 2), (3, 1)))
    assert check(task, task.solution).passed
    verdict, showing = show(task, task.starter)
    assert [text for _, text in verdict.facts] == ["pair((1, 2), (3, 1))", expected, "0"]
    assert showing.session.frame({})["readouts"]["right"][0] == expected


def test_the_exercises_other_functions_get_vecs_too():
    task = exercise(
        lambda a, b: max(a.y - b.y, 0),
        "max(a.y - b.y, 0)",
        ((1, 2), (3, 1)),
        allows=lambda a, b: (a - b).length() > 1,
        situations={"It fails when `a` is higher.": lambda a, b: a.y > b.y},
        picture=lambda case, expected, got: Panel(plane(5, 0.75), [Arrow(case[0] + case[1])]),
    )
    verdict, showing = show(task, "def pair(a, b): return 0 * len([a, b]) ** 3")
    assert verdict.advice == "It fails when `a` is higher."
    showing.layout()
    assert Arrow((4, 3)) in showing.session.scene.panels[0].shapes
