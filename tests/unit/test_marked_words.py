"""What must hold once the lesson's own words are in another language."""

import pytest

from hypot.drawing.measuring import half_size
from hypot.exercises import load
from hypot.formats import grouped, typeset
from hypot.learner import loops
from hypot.learner.checking import check
from hypot.learner.diagnosis import about_stopping
from hypot.learner.running import Problem, attempt, describe, execute

GAP = load("gap")


@pytest.mark.parametrize("mistake", GAP.mistakes, ids=lambda mistake: mistake.code.rpartition("return ")[2])
def test_a_verdict_names_a_listed_mistake_by_its_code(mistake):
    assert check(GAP, mistake.code).mistake == mistake.code


def test_a_mistake_has_the_same_name_in_any_language_and_however_it_is_written():
    reworded = [mistake._replace(advice=f"Consejo {n}.") for n, mistake in enumerate(GAP.mistakes)]
    verdict = check(GAP._replace(mistakes=reworded), GAP.starter)
    assert (verdict.advice, verdict.mistake) == ("Consejo 0.", GAP.mistakes[0].code)


@pytest.mark.parametrize("code", [GAP.solution, "def gap(a, b)", "def gap(a, b): return sqrt(2)", "def gap(a, b): 1"])
def test_any_other_verdict_names_no_mistake(code):
    assert check(GAP, code).mistake == ""


def test_our_own_message_is_never_read_as_pythons():
    message = "NameError: name 'math'"
    assert list(about_stopping(GAP, "x = 1", Problem(message, 1, kind="NameError")))
    assert not list(about_stopping(GAP, "x = 1", Problem(message, 1, kind="Stop")))


def test_an_endless_loop_is_known_without_its_message(monkeypatch):
    monkeypatch.setattr(loops, "ENDLESS", "Detenido.")
    code = "while True: pass"

    def run():
        loops.WATCH.start(turns=10, seconds=0)
        execute(code, {})

    problem = attempt(run, code).problem
    assert (problem.message, problem.endless) == ("Detenido.", True)
    assert not describe(loops.Stop("Detenido."), code).endless


def test_thousands_are_parted():
    assert [grouped(count) for count in (999, 90_601, 1_000_000)] == ["999", "90,601", "1,000,000"]


def test_invisible_marks_take_no_room_and_hide_no_minus_sign():
    assert half_size("\u2068speed\u2069", "label") == half_size("speed", "label")
    assert typeset("\u2068-3\u2069") == "\u2068−3\u2069"
