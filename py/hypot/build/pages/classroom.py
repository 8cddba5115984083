"""What the class page is told of a lesson, and its made-up class. static/js/class/lesson.ts has the same shapes."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from random import Random
from typing import Any

from hypot.build.pages.outline import Outline
from hypot.engine.marking import deal, places_of, rounded
from hypot.exercise import Exercise
from hypot.question import LEVELS, Practice

Json = dict[str, Any]

STUDENTS = 12
FEWEST_ITEMS = 0.4  # the share of the lesson that the slowest of them has reached


def advice_by_name(exercise: Exercise, original: Exercise) -> dict[str, str]:
    """Saved work names a mistake by its code, or in older work by its English advice. This looks up both."""
    pairs = zip(original.mistakes, exercise.mistakes, strict=True)
    return {name: shown.advice for written, shown in pairs for name in (written.code, written.advice)}


def tasks(
    outline: Outline,
    exercises: Mapping[str, Exercise],
    practices: Mapping[str, Practice],
    originals: Mapping[str, Exercise],
) -> Iterator[Json]:
    """In the lesson's order. The figure that goes with a task is the last one before it."""
    common = import_module("hypot.engine.marking").OF_ANY_PRACTICE  # only now, so that it is in this page's language
    figures = [name for part in outline.all_parts for name in part.figures]
    figure = figures[0] if figures else ""
    for part in outline.all_parts:
        for id in part.ids:
            kind, _, name = id.partition("-")
            task = {"id": id, "kind": kind, "name": name, "part": part.id, "figure": figure}
            if kind == "figure" and name in part.figures:
                figure = name
            elif kind == "exercise" and name in part.exercises:
                exercise = exercises[name]
                advice = advice_by_name(exercise, originals[name])
                yield task | {"title": exercise.title, "hints": len(exercise.hints), "advice": advice}
            elif kind == "practice" and name in part.practices:
                mistakes = {
                    mistake.id: {
                        "title": mistake.title,
                        "figure": mistake.figure if mistake.figure in figures else figure,
                    }
                    for mistake in (*common, *practices[name].mistakes)
                }
                yield task | {"title": practices[name].title, "mistakes": mistakes}


def made_up_code(exercise: Exercise, random: Random, able: bool) -> Json:
    if able:
        shown = {"shown": True, "hints": len(exercise.hints) + 1} if random.random() < 0.12 else {}
        return {"code": exercise.solution, "passed": True, "tries": random.randint(1, 4), **shown}
    codes = [mistake.code for mistake in exercise.mistakes[:2]] or [exercise.starter]
    return {"code": random.choice(codes), "tries": random.randint(2, 7), "hints": min(1, len(exercise.hints))}


def made_up_answers(practice: Practice, random: Random, able: bool) -> Json:
    start, places = random.randrange(1000) * LEVELS + 1, places_of(practice)
    slips = int(random.random() < 0.2) if able else 2
    answers = []
    for n, right in enumerate([False] * slips + [True] * (3 if able else 1)):
        numbers, question = deal(practice, start + n)
        wrong = question.wrongs[0].answer if question.wrongs else tuple(part + 1 for part in question.answer)
        given = rounded(question.answer if right else wrong, places)
        answers.append({"at": n, "seed": start + n, "numbers": numbers, "given": given})
    return {"answers": answers, "tries": len(answers), "passed": able}


def example_class(
    listed: list[Json], exercises: Mapping[str, Exercise], practices: Mapping[str, Practice]
) -> Iterator[Json]:
    """Each student's items, as a hand-in holds them. The last one claims a pass that their work cannot show."""
    for student in range(STUDENTS):
        random = Random(student)
        skill = random.uniform(0.55, 1)
        items: Json = {}
        for task in listed[: max(1, round(len(listed) * min(1, random.uniform(FEWEST_ITEMS, 1.4))))]:
            able = random.random() < skill
            if task["kind"] == "exercise":
                items[task["id"]] = made_up_code(exercises[task["name"]], random, able)
            else:
                items[task["id"]] = made_up_answers(practices[task["name"]], random, able)
        if student == STUDENTS - 1:
            items |= {task["id"]: {"passed": True} for task in listed[:1]}
        yield items
