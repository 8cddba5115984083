"""A thousand seeds of each practice question, and how answers are marked."""

import json
import math
import re
from collections import Counter
from functools import cache
from importlib import import_module
from itertools import combinations, pairwise
from pathlib import Path
from random import Random

import pytest

from hypot import scene as s
from hypot.build.authoring.code import modules
from hypot.build.authoring.practice import check_practice
from hypot.engine.asking import _widened, as_figure, written
from hypot.engine.marking import ROUNDING, deal, level_of, mark, places_of, rounded
from hypot.engine.session import Engine, LiveFigure
from hypot.formats import short, vector
from hypot.learner.recheck import mark_practice
from hypot.micropython import quick
from hypot.micropython.bytecode import archive
from hypot.question import RIGHT, Dice, Drag, Mistake, Pick, Practice, Question, Target, Type, Wrong
from hypot.vec import Vec
from support.practice import PRACTICES, numbers_in, solve
from support.tools import ROOT
from support.two_pythons import answers

SEEDS = range(1, 1001)
SUM = re.compile(r"[-\d(√](?:[-\d().,²√+−×/ ]*[\d)²])?(?: [=≈<≥] [-\d(√](?:[-\d().,²√+−×/ ]*[\d)²])?)+")
each = pytest.mark.parametrize("name", PRACTICES)


def practice(name):
    return import_module(f"hypot.practice.{name}").PRACTICE


def asked_by(*kinds):
    return [name for name in PRACTICES if isinstance(practice(name).asks, kinds)]


@cache
def questions(name):
    return {seed: deal(practice(name), seed)[1] for seed in SEEDS}


def said(name, **values):
    frame = Engine().frame({"figure": f"practice/{name}", "values": values})
    return {key: text for key, (text, _) in frame["readouts"].items()}


def value_of(written_sum):
    code = written_sum.replace("−", "-").replace("×", "*").replace("²", "**2")
    code = re.sub(r"√([\d.]+)", r"sqrt(\1)", code).replace("√", "sqrt")
    value = eval(re.sub(r"\(([^()]*,[^()]*)\)", r"Vec(\1)", code), {"sqrt": math.sqrt, "Vec": Vec})
    return tuple(value) if isinstance(value, Vec) else (value,)


@cache  # a thousand questions share far fewer sums
def is_true(chain):
    sides = re.split(" ([=≈<≥]) ", chain)
    for left, relation, right in zip(sides[:-1:2], sides[1::2], sides[2::2], strict=True):
        a, b = value_of(left), value_of(right)
        places = max(2, len(right.partition(".")[2]))
        near = a != pytest.approx(b, abs=1e-9) and round(a[0], places) == b[0]
        if not {"=": a == pytest.approx(b, abs=1e-9), "≈": near, "<": a < b, "≥": a >= b}[relation]:
            return False
    return True


def test_the_lesson_has_them_all_and_numbers_come_before_code(build):
    assert sorted(card.name for card in build.original.cards) == sorted(PRACTICES)
    assert len(asked_by(Drag, Pick)) >= 4
    for part in build.original.outline.parts:
        kinds = re.findall(r'<section [^>]*data-(practice|exercise)="', part.html)
        assert kinds[:1] == ([] if part.id in ("engines", "summary") else ["practice"]), part.id


@pytest.mark.sweep
@each
def test_the_answer_agrees_with_a_separate_calculation(name):
    for seed, question in questions(name).items():
        right = solve(name, question.text, [target.label for target in question.targets])
        assert question.answer == pytest.approx(right), seed
        assert mark(question, tuple(right), 2).right
        assert mark(question, rounded(tuple(right), 2), 2).right


def test_a_false_sum_is_seen():
    assert all(map(is_true, ["(-3)² + 4² = 9 + 16 = 25", "√13 ≈ 3.61", "(1, 2) × 2 = (2, 4)", "1² + 2² = 5 < 6"]))
    assert not any(map(is_true, ["-3² = 9", "√13 ≈ 3.6", "√25 ≈ 5", "√13 = 3.61", "(1, 2) × 2 = (2, 5)", "5 ≥ 6"]))


@pytest.mark.parametrize("name", [name for name in PRACTICES if name != "nan"])
def test_the_steps_are_true_and_reach_the_answer(name):
    for seed, question in questions(name).items():
        for text in (*question.steps, *(wrong.advice for wrong in question.wrongs)):
            for chain in SUM.findall(text.replace(", and", "; and")):
                assert is_true(chain), (seed, chain)
            assert not re.search("[=≈]", SUM.sub("", text)), (seed, text)
        if name == "range":
            assert [float("is hit" in step) for step in question.steps[1:]] == list(question.answer)
            assert all(("is hit" in step) == ("<" in step) for step in question.steps)
        else:
            ends = [float(number) for number in numbers_in(" ".join(question.steps[-3:]))]
            assert all(round(part, 2) in ends for part in question.answer), seed


def test_the_steps_of_nan_are_true():
    for question in questions("nan").values():
        text = " ".join(question.steps)
        lost = [target.label[0] for target, pick in zip(question.targets, question.answer, strict=True) if pick]
        assert sorted(re.findall(r"(\w) becomes NaN", text)) == lost
        for code, outcome in re.findall(r"`(.*?)` is (true|false)", text):
            assert eval(code, {"d": math.nan}) == (outcome == "true")


@each
def test_each_mistake_differs_from_the_answer_and_the_others_and_is_named(name):
    met = set()
    for seed, question in questions(name).items():
        answers = [rounded(answer, 2) for answer in (question.answer, *(wrong.answer for wrong in question.wrongs))]
        assert len(set(answers)) == len(answers) > 1, seed
        for wrong in question.wrongs:
            assert mark(question, rounded(wrong.answer, 2), 2) == (False, wrong, False), seed
            met.add(wrong.mistake)
    assert met == set(practice(name).mistakes)


def test_an_id_means_one_mistake():
    mistakes = {mistake for name in PRACTICES for mistake in practice(name).mistakes}
    assert len({mistake.id for mistake in mistakes}) == len(mistakes)


@pytest.mark.parametrize("name", asked_by(Drag))
def test_a_dragged_answer_can_be_reached(name):
    engine = Engine()
    for seed, question in questions(name).items():
        (x, y), view = question.answer, question.view
        to = [(x - view.left) / (view.right - view.left), (view.top - y) / (view.top - view.bottom) * view.aspect]
        assert 0.04 < to[0] < 0.96
        assert 0.04 < to[1] < view.aspect - 0.04
        shaky = [to[0] + 0.015, to[1] - 0.015]  # five pixels on a phone
        drag = {"kind": "drag", "id": seed, "start": shaky, "to": shaky, "knob": False, "zone": -1, "done": True}
        values = engine.frame({"figure": f"practice/{name}", "values": {"seed": str(seed)}, "gestures": [drag]})[
            "values"
        ]
        assert mark(question, (float(values["x"]), float(values["y"])), 2).right, seed


@pytest.mark.parametrize("name", asked_by(Pick))
def test_targets_are_a_finger_apart_and_no_guess_is_likely(name):
    guesses = []
    for question in questions(name).values():
        pixels = 360 / (question.view.right - question.view.left)
        assert min(math.dist(a.at, b.at) for a, b in combinations(question.targets, 2)) * pixels >= 32
        assert 0 < sum(question.answer) < len(question.answer) > 4
        guesses.append(question.answer)
    assert max(map(guesses.count, set(guesses))) < len(guesses) / 8


@each
def test_no_picture_or_readout_gives_the_answer_away(name):
    figure = as_figure(practice(name))
    for seed, question in questions(name).items():
        scene = figure.still(seed=str(seed))
        told = {key for key, readout in scene.readouts.items() if readout.text and not key.startswith("target")}
        assert (told, scene.description) == ({"numbers", "question"}, "")
        shapes = scene.panels[0].shapes
        assert not {*question.working, *question.draw(question.answer, RIGHT)} & set(shapes)
        if question.targets:
            marks = [shape[1:] for shape in shapes if type(shape) is s.Dot and shape.at in dict(question.targets)]
            assert len(set(marks)) == 1
            assert s.Circle not in map(type, shapes)
            continue
        answer = vector(question.answer) if len(question.answer) > 1 else short(question.answer[0])
        labels = [shape.text for shape in shapes if type(shape) is s.Label or getattr(shape, "font", "") == "label"]
        if not (name == "chase" and "stops at" in question.steps[-1]):  # where the answer is the target's own place
            assert answer not in [*labels, *re.findall(r"\(.*?\)", question.text)], seed
            assert question.answer not in [getattr(shape, "tip", getattr(shape, "at", None)) for shape in shapes]


@pytest.mark.parametrize("name", [name for name in PRACTICES if name != "nan"])
def test_numbers_are_easy_at_first(name):
    by_level = [[], [], []]
    for seed, question in questions(name).items():
        negative = "-" in " ".join(
            [question.text, *(target.label for target in question.targets), *question.steps[-1:]]
        )
        by_level[level_of(seed)].append((negative, question.answer != pytest.approx(rounded(question.answer, 2))))
    assert not any(negative or inexact for negative, inexact in by_level[0])
    assert any(negative for negative, _ in by_level[1])
    if name != "line" and isinstance(practice(name).asks, Type):
        assert any(inexact for _, inexact in by_level[2])


@pytest.mark.parametrize(
    ("given", "mistake"),
    [("7", "legs-added"), ("25", "no-root"), ("2.65", "no-squares"), ("1.3333", "slope"), ("6", "area"), ("9", "")],
)
def test_the_documented_mistakes_for_three_and_four(given, mistake):
    told = said("length", numbers="3 4", given=given)
    assert (told["verdict"], told["mistake"]) == ("failed", mistake)


def test_seven_walks_round_the_corner():
    shapes = as_figure(practice("length")).still(numbers="3 4", given="7").panels[0].shapes
    assert s.Line(((0, 0), (3, 0)), s.WRONG, "heavy") in shapes
    assert s.Arrow((3, 4), (3, 0), s.WRONG, "heavy") in shapes


def test_rounding():
    question = practice("length").question(2, 3)  # 3.6056
    assert all(mark(question, (given,), 2).right for given in (3.61, 3.606, 3.6056, math.sqrt(13)))
    assert mark(question, (3.6,), 2).short
    assert mark(question, (3.62,), 2).wrong.mistake == ROUNDING
    assert mark(question, (3.7,), 2) == (False, None, False)
    assert mark(practice("length").question(3, 4), (5.01,), 2) == (False, None, False)


def test_no_mistake_is_named_if_two_would_explain_it():
    question = practice("length").question(3, 4)
    twin = Wrong(Mistake("twin", ""), (7,), "")
    assert mark(question._replace(wrongs=[*question.wrongs, twin]), (7,), 2) == (False, None, False)


@each
def test_any_answer_can_be_drawn(name):
    for seed in range(1, 4):
        count = len(questions(name)[seed].answer)
        for part in (0, 1e-300, -1, 999_999_999):
            assert said(name, seed=str(seed), given=written((part,) * count))["verdict"] == "failed"


def test_saved_answers_are_marked_as_they_were():
    """The file holds what learners' records hold. A change to a question must keep its numbers' meaning."""
    for name, numbers, given, mistake in json.loads(Path(__file__).with_name("saved-answers.json").read_bytes()):
        told = said(name, numbers=numbers, given=given)
        assert (told["verdict"], told["mistake"]) == ("failed" if mistake else "passed", mistake)


def test_dice_are_even_from_one_seed_to_the_next():
    firsts = [Dice(seed).between(1, 6) for seed in range(6000)]
    pairs = list(pairwise(firsts))
    assert all(120 < pairs.count((a, b)) < 220 for a in range(1, 7) for b in range(1, 7))


def test_the_docs_are_true(build, tmp_path):
    docs, made = (ROOT / "docs" / "practice.md").read_text(encoding="utf-8"), {}
    path = tmp_path / "examples.py"
    path.write_text("".join(re.findall(r"```python\n(.*?)```", docs, re.DOTALL)), encoding="utf-8")
    exec(path.read_bytes(), made)
    check_practice(made["PRACTICE"], path, (), ["triangle"])
    assert all(f"\n| `{card.name}` |" in docs for card in build.original.cards)  # test_parts.py checks their sections
    assert all(f"`{field}`" in docs for field in (*Practice._fields, *Question._fields))
    for kind in (Type, Drag, Pick, Target, Mistake, Wrong):
        assert f"`{kind.__name__}({', '.join(kind._fields)})`" in docs


@pytest.mark.parametrize("name", ["step", "arrow", "chase"])
def test_an_answer_outside_the_picture_is_not_written_as_if_it_were_inside(name):
    _, question = deal(practice(name), 1)
    (label,) = [shape for shape in question.draw((90, 3), s.WRONG) if isinstance(shape, s.Label)]
    assert label.text == "to (90, 3)"
    assert question.view.left < label.at[0] < question.view.right


def test_a_circle_that_an_answer_pushes_out_of_the_picture_is_shown_whole():
    view = _widened(s.View(-5, 5, -5, 5, 1), [s.Circle(2, (4, 0))])
    assert view.left <= -5
    assert view.right > 6


OWN_WORDS = b"""
from hypot import scene as s
from hypot.question import Practice, Question, Type
def question(x, y, z):
    return Question(f"({x}, {y}) and {z}, in all {x + y}", (x + y,), ["Add."], [], s.plane(5, 1), [], lambda *_: [])
PRACTICE = Practice("", "", Type(("sum",)), lambda dice, level: (2, -6 / 2, 0.5), question)
"""


def test_whole_numbers_are_written_whole_when_dealt_and_when_marked_again():
    text, made = "(2, −3) and 0.5, in all −1", {}
    exec(OWN_WORDS, made)
    requests = [{"figure": "practice/own", "values": values} for values in ({"seed": "1"}, {"numbers": "2.0 -3 0.5"})]
    own = {"hypot/practice/own.py": OWN_WORDS}
    on_micropython = answers(archive(quick.modules_of(["practice/own"], modules() | own)), requests)
    for frame in (*map(LiveFigure(as_figure(made["PRACTICE"])).frame, requests), *on_micropython):
        assert [frame["readouts"][name][0] for name in ("question", "numbers")] == [text, "2 -3 0.5"]
    saved = {"seed": 1, "numbers": [2.0, -3, 0.5], "given": [-1]}
    (again,) = mark_practice(made["PRACTICE"], [saved])["answers"]
    assert (again["question"], again["right"]) == (text, True)


@pytest.mark.parametrize(
    ("name", "numbers", "given", "mistake"),
    [
        ("diagonal", "1 1 4", "5.64", "rounding"),
        ("diagonal", "1 1 12", "16.92", "rounding"),
        ("diagonal", "1 1 4", "5.9", ""),
        ("unit", "-3 -4", "0.6 -0.8", "one-sign"),
        ("unit", "3 4", "0.6 -0.8", "one-sign"),
        ("arrow", "1 5 6 2", "5 3", "one-sign"),
        ("step", "5 2 -1 -2 2", "7 -2", "step-sign"),
        ("step", "5 2 -1 -2 2", "3 2", "one-sign"),
        ("circles", "1 1 4 4 5 4", "-17", "no-root"),
        ("circles", "1 1 4 4 5 4", "1", "legs-added"),
    ],
)
def test_near_misses_are_named(name, numbers, given, mistake):
    readouts = Engine().frame({"figure": f"practice/{name}", "values": {"numbers": numbers, "given": given}})[
        "readouts"
    ]
    assert (readouts["verdict"][0], readouts["mistake"][0]) == ("failed", mistake)


@pytest.mark.parametrize(
    ("name", "numbers", "given", "verdict"),
    [
        ("length", "4 9", "9.8", "short"),
        ("length", "4 9", "10", "short"),
        ("length", "4 9", "9.85", "passed"),
        ("length", "4 9", "9.7", "failed"),
        ("length", "3 4", "5.1", "failed"),
        ("unit", "2 3", "0.55 0.8", "short"),
        ("unit", "2 3", "1 1", "failed"),
    ],
)
def test_too_few_digits_get_a_request_for_more(name, numbers, given, verdict):
    frame = Engine().frame({"figure": f"practice/{name}", "values": {"numbers": numbers, "given": given}})
    assert frame["readouts"]["verdict"][0] == verdict


def passes_by_guessing(guess, by_level, places, random):
    """As static/js/practice/progress.ts has it: three in a row, each at the next level. A request for more digits is free."""
    run = 0
    for _ in range(50):
        question = random.choice(by_level[run])
        result = mark(question, guess[: len(question.answer)], places)
        run = run + 1 if result.right else run if result.short else 0
        if run == 3:
            return True
    return False


@pytest.mark.parametrize("name", PRACTICES)
def test_the_best_fixed_guess_passes_less_than_once_in_20_within_50_questions(name):
    practice = import_module(f"hypot.practice.{name}").PRACTICE
    places, random = places_of(practice), Random(0)
    by_level = [[deal(practice, seed)[1] for seed in range(level + 1, 450, 3)] for level in range(3)]
    # Padded, as a question of the first level may have fewer targets.
    counts = [Counter((*rounded(each.answer, places), *[0] * 7)[:7] for each in level) for level in by_level]
    likeliest = sorted(counts[0], key=lambda guess: -math.prod(count[guess] + 1 for count in counts))[:3]
    for guess in likeliest:
        assert sum(passes_by_guessing(guess, by_level, places, random) for _ in range(200)) < 10, guess
