"""Marking a practice again from a file, and the made-up class."""

import json

import pytest

from hypot.engine.marking import deal
from hypot.learner.recheck import answer, mark_practice
from hypot.practice.length import PRACTICE


def entry(seed, right=True, **changes):
    numbers, question = deal(PRACTICE, seed)
    return {"seed": seed, "numbers": numbers, "given": [round(question.answer[0], 2) + (not right)], **changes}


def passes(*entries):
    return mark_practice(PRACTICE, entries)["passed"]


def test_three_first_tries_pass_and_nothing_else_does():
    two = entry(1), entry(2)
    assert passes(*two, entry(3))
    assert not passes(*two, entry(3, False), entry(3))
    assert not passes(*two, {"seed": 3, "numbers": entry(3)["numbers"], "steps": True}, entry(3))
    assert not passes(*two, entry(3, False, counted=True) | {"right": True})
    assert not passes(*two, entry(2))
    assert not passes(*two, entry(2) | {"seed": 8})


def test_questions_that_another_release_dealt_still_count():
    assert passes(*({"seed": n, "numbers": [30 * n, 40 * n], "given": [50 * n]} for n in (1, 2, 3)))


def test_a_damaged_answer_is_passed_over():
    damaged = [{}, entry(4, numbers="x"), entry(5, given=[1, 2]), entry(6, given=[float("inf")]), entry(7, numbers=[])]
    result = mark_practice(PRACTICE, [*damaged, entry(1), entry(2), entry(3)])
    assert result["passed"]
    assert [answer["seed"] for answer in result["answers"]] == [1, 2, 3]


@pytest.mark.sweep
def test_the_made_up_class_has_the_marks_that_it_claims_but_for_one(build):
    unshown = []
    for number, items in enumerate(json.loads(build.top.hashed[build.top.app + "example-class.json"]), 1):
        for id, item in items.items():
            kind, name = id.split("-")
            request = {"kind": "code" if kind == "exercise" else kind, "name": name, "answers": [], **item}
            if json.loads(answer(json.dumps(request)))["passed"] != item.get("passed", False):
                unshown.append((number, id))
    assert unshown == [(12, "practice-step")]


def test_each_task_and_mistake_leads_to_a_figure_of_the_lesson(build):
    figures = {shown.name for shown in build.original.figures}
    assert len(build.original.tasks) == len(build.original.exercises.values()) + len(build.original.cards)
    for task in build.original.tasks:
        assert {task["figure"], *(mistake["figure"] for mistake in task.get("mistakes", {}).values())} <= figures
    assert {task["id"]: task["figure"] for task in build.original.tasks}["exercise-tilt"] == "stick"
