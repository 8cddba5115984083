"""The mistakes that a practice's file can hold."""

import re
from collections.abc import Collection, Iterator
from math import isfinite
from pathlib import Path

from hypot import scene as s
from hypot.build.authoring.figures import shape_fault
from hypot.build.errors import AuthorError, blaming, choices, line_of, line_with, stop_at
from hypot.drawing.painter import Painter
from hypot.engine.marking import MOST_DEALS, ROUNDING, as_dealt, deal, flaw, level_of, places_of
from hypot.question import RIGHT, Answer, Dice, Drag, Mistake, Pick, Practice, Question, Type

SEEDS = 60
FEWEST_QUESTIONS, FEWEST_TARGETS, MOST_PLACES = 10, 3, 6
ID = re.compile(r"[a-z][a-z0-9-]{0,39}")

Fault = tuple[str, str]  # its words, and the name in the file that it is about


def _is_numbers(value: object) -> bool:
    return isinstance(value, tuple) and all(isinstance(part, int | float) and isfinite(part) for part in value)


def _boxes(practice: Practice, question: Question) -> int:
    asks = practice.asks
    return len(asks.labels) if isinstance(asks, Type) else 2 if isinstance(asks, Drag) else len(question.targets)


def _practice_faults(practice: Practice, figures: Collection[str]) -> Iterator[Fault]:
    asks = practice.asks
    if not isinstance(asks, Type | Drag | Pick):
        yield "`asks` says how it is answered. Give it a Type, a Drag or a Pick.", "asks="
    if isinstance(asks, Type) and not (isinstance(asks.labels, tuple) and asks.labels):
        yield 'Type needs a tuple with a label for each box, such as ("length",), with the comma.', "asks="
    if isinstance(asks, Type) and asks.places not in range(MOST_PLACES + 1):
        yield f"`places` is how many decimal places are asked for. Give it 0 to {MOST_PLACES}.", "asks="
    if isinstance(practice.mistakes, Mistake):
        yield "`mistakes` is a list. Put square brackets round it.", "mistakes="
        return
    ids = [ROUNDING.id]
    for mistake in practice.mistakes:
        if mistake.id in ids or not ID.fullmatch(mistake.id):
            yield f"“{mistake.id}” cannot be a mistake's id. Give each its own, in small letters and -.", "mistakes="
        if mistake.figure and mistake.figure not in figures:
            yield f"The mistake “{mistake.id}” names no figure. {choices(mistake.figure, figures)}", "mistakes="
        ids.append(mistake.id)


def _form_faults(practice: Practice, question: Question) -> Iterator[Fault]:
    """What would stop it from being marked at all."""
    if not isinstance(question, Question):
        yield "`question` must return a Question.", "question"
        return
    count = _boxes(practice, question)
    answers = [("answer=", question.answer), *(("wrongs=", wrong.answer) for wrong in question.wrongs)]
    for field, answer in answers:
        if not (_is_numbers(answer) and len(answer) == count):
            yield f"An answer is {answer!r:.60}. Make it a tuple of {count} finite numbers: one is written (5,).", field
    for wrong in question.wrongs:
        if wrong.mistake not in practice.mistakes:
            yield f"The mistake “{wrong.mistake.id}” is not in the Practice's `mistakes`. Add it there.", "mistakes="
    if isinstance(question.steps, str) or not question.steps:
        yield "`steps` is a list of one or more sentences.", "steps="


def _is_in_view(point: s.Point, view: s.View) -> bool:
    return view.left < point[0] < view.right and min(view.bottom, view.top) < point[1] < max(view.bottom, view.top)


def _can_be_dragged_to(answer: Answer, asks: Drag, view: s.View) -> bool:
    whole = all(abs(part - round(part)) < 1e-9 for part in answer)
    return whole and abs(answer[0]) <= asks.across and abs(answer[1]) <= asks.up and _is_in_view(answer, view)


def _question_faults(practice: Practice, question: Question, first: Question) -> Iterator[Fault]:
    asks, answer = practice.asks, question.answer
    if question.view.aspect != first.view.aspect:
        yield "The view's aspect changes. The page is laid out once, so every question needs the same.", "view="
    if isinstance(asks, Drag) and not (any(answer) and _can_be_dragged_to(answer, asks, question.view)):
        words = "It must have whole coordinates, within the Drag's reach and the view, and not be the origin."
        yield f"Nobody can drag to the answer {answer}. {words}", "answer="
    if isinstance(asks, Pick) and not (len(answer) >= FEWEST_TARGETS and set(answer) <= {0, 1} and any(answer)):
        yield f"A Pick needs {FEWEST_TARGETS} or more targets, a 1 or a 0 for each, and at least one 1.", "answer="
    if not all(_is_in_view(target.at, question.view) for target in question.targets):
        yield "A target is outside the view. Move it, or widen the view.", "targets="
    shapes = [*question.shapes, *question.working, *question.draw(answer, RIGHT)]
    shapes += question.draw((0.0,) * len(answer), s.WRONG)  # a learner may give anything
    shapes += asks.shapes(s.ORIGIN) if isinstance(asks, Drag) else ()
    for wrong in question.wrongs:
        shapes += wrong.shapes or question.draw(wrong.answer, s.WRONG)
    faults = [fault for fault in map(shape_fault, shapes) if fault]
    yield from ((fault, "shapes=") for fault in faults)
    if question is first and not faults:
        Painter().draw([s.Panel(question.view, shapes)])


def check_practice(practice: object, path: Path, files: Collection[Path], figures: Collection[str]) -> None:
    def stop_at_any(faults: Iterator[Fault], when: str = "") -> None:
        first_of_each = {name: words for words, name in reversed(list(faults))}
        stop_at(
            AuthorError(when + words, path, line_of(path, name, "question", "PRACTICE"))
            for name, words in first_of_each.items()
        )

    if not isinstance(practice, Practice):
        raise AuthorError("This file needs `PRACTICE = Practice(...)`.", path, line_of(path, "PRACTICE"))
    stop_at_any(_practice_faults(practice, figures))
    numbers_line = line_of(path, "numbers", "numbers=")
    dealt, first = set(), None
    for seed in range(1, SEEDS + 1):
        when = f"With seed {seed}: "
        with blaming(files, (path, line_of(path, "question", "question=")), when):
            thrown = practice.numbers(Dice(seed), level_of(seed))
            if not (thrown and _is_numbers(thrown)):
                words = f"`numbers` gives {thrown!r:.60}. Return one flat tuple of finite numbers."
                raise AuthorError(when + words, path, numbers_line)
            if thrown != practice.numbers(Dice(seed), level_of(seed)):
                words = "`numbers` gives something else each time. Take every random choice from `dice`."
                raise AuthorError(when + words, path, numbers_line)
            stop_at_any(_form_faults(practice, practice.question(*as_dealt(thrown))), when)
            numbers, question = deal(practice, seed)
            if unfair := flaw(question, places_of(practice)):
                words = f"in each of {MOST_DEALS} throws {unfair}. Change the numbers, or leave that out where it does."
                raise AuthorError(when + words, path, line_with(path, "Wrong(", "answer="))
            first = first or question
            stop_at_any(_question_faults(practice, question, first), when)
            dealt.add(numbers)
    if len(dealt) < FEWEST_QUESTIONS:
        words = f"{SEEDS} seeds give only {len(dealt)} different questions. Give `numbers` more to choose from."
        raise AuthorError(words, path, numbers_line)
