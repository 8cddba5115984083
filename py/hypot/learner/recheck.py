"""Works a student's marks out again, for the class page. static/js/class/checker.ts lists the requests and replies."""

import json
from collections.abc import Sequence
from importlib import import_module
from math import isfinite
from typing import Any, NamedTuple

from hypot.engine import Message
from hypot.engine.marking import as_dealt, deal, mark, places_of
from hypot.exercise import load
from hypot.formats import exact, typeset
from hypot.learner.checking import check
from hypot.question import Answer, Pick, Practice, Question

TO_PASS = 3  # right at the first try. static/js/class/results.ts sees to it that they were in a row.


class Marked(NamedTuple):
    """One entry of a practice's answers. With nothing `given`, the student asked for the steps."""

    seed: int
    question: str
    given: str = ""
    right: bool = False
    mistake: str = ""
    advice: str = ""


def numbers_in(value: Any) -> tuple[float, ...]:
    numbers = tuple(map(float, value))
    if not all(map(isfinite, numbers)):
        raise ValueError(value)
    return numbers


def in_words(practice: Practice, question: Question, given: Answer) -> str:
    if isinstance(practice.asks, Pick):
        return "; ".join(target.label for target, picked in zip(question.targets, given, strict=True) if picked) or "–"
    parts = ", ".join(map(exact, given))
    return f"({parts})" if len(given) > 1 else parts


def marked(practice: Practice, entry: Message) -> Marked:
    question = practice.question(*as_dealt(numbers_in(entry["numbers"])))
    asked = Marked(int(entry["seed"]), typeset(question.text))
    if "given" not in entry:
        return asked
    given = numbers_in(entry["given"])
    right, wrong, _ = mark(question, given, places_of(practice))
    asked = asked._replace(given=typeset(in_words(practice, question, given)), right=right)
    return asked._replace(mistake=wrong.mistake.id, advice=typeset(wrong.advice)) if wrong else asked


def mark_practice(practice: Practice, entries: Sequence[Message]) -> Message:
    """Only the questions and the answers are taken from the file, and never what it says of them."""
    listed: list[Marked] = []
    first_tries: dict[int, tuple[float, ...]] = {}  # the numbers of each question that was right at once
    met: set[tuple[int, str]] = set()
    run = 0
    for entry in entries:
        try:
            result = marked(practice, entry)
        except Exception:  # a file can hold anything, and the question's own code may fail on it in any way
            continue
        if result.given and (result.seed, result.question) not in met and not entry.get("linked"):
            run = run + 1 if result.right else 0
            if result.right:
                first_tries[result.seed] = numbers_in(entry["numbers"])
        met.add((result.seed, result.question))
        listed.append(result)
    # An earlier release may have dealt other numbers for a seed. Each such set of numbers counts, but only once.
    dealt = [numbers for seed, numbers in first_tries.items() if deal(practice, seed)[0] == numbers]
    others = set(first_tries.values()) - set(dealt)
    passed = len(dealt) + len(others) >= TO_PASS
    return {"passed": passed, "run": min(run, TO_PASS - 1), "answers": [result._asdict() for result in listed]}


def check_code(name: str, code: str) -> Message:
    verdict = check(load(name), code)
    fault, kind = (verdict.problem.message, verdict.problem.kind) if verdict.problem else (verdict.sentence, "")
    return {"passed": verdict.passed, "fault": fault, "kind": kind, "advice": verdict.advice}


def answer(text: str) -> str:
    """For one student. The page starts another Python for the next, so no code reaches another's result."""
    request = json.loads(text)
    if request["kind"] == "code":
        return json.dumps(check_code(request["name"], request["code"]))
    practice = import_module(f"hypot.practice.{request['name']}").PRACTICE
    return json.dumps(mark_practice(practice, request["answers"]))
