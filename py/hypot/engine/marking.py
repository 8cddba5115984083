"""Dealing a practice question from a seed, and marking an answer to it."""

from collections.abc import Iterable
from typing import NamedTuple

from hypot.question import LEVELS, Answer, Dice, Mistake, Numbers, Practice, Question, Type, Wrong
from hypot.words import tr

MOST_DEALS = 200
FLOAT_ERROR = 1e-9  # what float arithmetic may be off by
ROUNDING = Mistake("rounding", tr("Rounds wrongly, or too soon"))
ONE_SIGN = Mistake("one-sign", tr("Gets the sign of one part wrong"))
OF_ANY_PRACTICE = (ROUNDING, ONE_SIGN)
TOO_SOON = 0.005  # the share that an answer can be off by, when a length on the way was rounded to two places


class Mark(NamedTuple):
    right: bool
    wrong: Wrong | None = None  # the one mistake that explains it
    short: bool = False  # it is right as far as it goes, but has too few digits to be marked


def level_of(seed: int) -> int:
    """Seeds 1, 2 and 3 go from easy to hard, and so on round."""
    return (seed - 1) % LEVELS


def as_dealt(numbers: Iterable[float]) -> Numbers:
    """A question's numbers, from the dice or from saved work. A whole one is an `int`, so that it prints as 2."""
    return tuple([int(number) if abs(number) < 1e15 and not number % 1 else float(number) for number in numbers])


def places_of(practice: Practice) -> int:
    return practice.asks.places if isinstance(practice.asks, Type) else 2


def rounded(answer: Answer, places: int) -> Answer:
    return tuple([round(part, places) for part in answer])


def _gap(a: Answer, b: Answer, places: int) -> float:
    """The greatest difference between their parts, in units of the last decimal place."""
    return float(max([abs(x - y) for x, y in zip(a, b, strict=True)]) * 10**places)


def _agrees(given: Answer, exact: Answer, places: int) -> bool:
    """More digits than were asked for do no harm."""
    return _gap(given, exact, places) < 0.5 or _gap(given, rounded(exact, places), places) < 0.5 - FLOAT_ERROR


def _needs_rounding(exact: Answer, places: int) -> bool:
    return _gap(exact, rounded(exact, places), places) >= FLOAT_ERROR


def _misrounded(given: Answer) -> Wrong:
    advice = tr(
        "That is very near, but rounded wrongly or too soon. Keep all the digits until the end, and round only then."
    )
    return Wrong(ROUNDING, given, advice)


def _is_misrounded(given: Answer, exact: Answer, places: int) -> bool:
    return _needs_rounding(exact, places) and _gap(given, exact, places) < 1.5


def _stops_short(given: float, exact: float, places: int) -> bool:
    """Whether it is the right number, rounded or cut to fewer places. A whole number has to be rounded."""
    cut = [int(exact * 10**fewer) / 10**fewer for fewer in range(1, places)]
    shorter = [*cut, *[round(exact, fewer) for fewer in range(places)]]
    return _agrees((given,), (exact,), places) or any(abs(given - each) < FLOAT_ERROR for each in shorter)


def _near_miss(given: Answer, exact: Answer, places: int) -> Wrong | None:
    """What is said where none of a question's own mistakes fits."""
    if len(given) == 2 and _agrees((abs(given[0]), abs(given[1])), (abs(exact[0]), abs(exact[1])), places):
        if _agrees(given[1:], exact[1:], places):
            return Wrong(ONE_SIGN, given, tr("The first part has the wrong sign. The rest is right."))
        if _agrees(given[:1], exact[:1], places):
            return Wrong(ONE_SIGN, given, tr("The second part has the wrong sign. The rest is right."))
    is_near = _gap(given, exact, 0) < TOO_SOON * max([abs(part) for part in exact])
    return _misrounded(given) if is_near and _needs_rounding(exact, places) else None


def mark(question: Question, given: Answer, places: int) -> Mark:
    if _agrees(given, question.answer, places):
        return Mark(True)
    causes = [wrong for wrong in question.wrongs if _agrees(given, wrong.answer, places)]
    if not causes and all(_stops_short(x, y, places) for x, y in zip(given, question.answer, strict=True)):
        return Mark(False, short=True)
    if _is_misrounded(given, question.answer, places):
        causes.append(_misrounded(given))
    if not causes:
        return Mark(False, _near_miss(given, question.answer, places))
    return Mark(False, causes[0] if len(causes) == 1 else None)


def flaw(question: Question, places: int) -> str:
    """Why a question cannot be marked fairly, or nothing."""
    if any(abs(abs(part) * 10**places % 1 - 0.5) < 1e-6 for part in question.answer):
        return "the answer could be rounded either way"
    for wrong in question.wrongs:
        if mark(question, rounded(wrong.answer, places), places).wrong is not wrong:
            return f"the mistake “{wrong.mistake.id}” gives the same as the answer, or as another mistake"
    return ""


def deal(practice: Practice, seed: int) -> tuple[Numbers, Question]:
    """The dice are thrown again until every mistake can be told from the answer and from the others.

    If no throw gives that, the last one stands. The build reports a practice to which this happens.
    """
    dice = Dice(seed)
    for _ in range(MOST_DEALS):
        numbers = as_dealt(practice.numbers(dice, level_of(seed)))
        question = practice.question(*numbers)
        if not flaw(question, places_of(practice)):
            break
    return numbers, question
