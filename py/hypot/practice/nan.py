"""Where a NaN ends up, among characters who follow one another."""

from collections.abc import Callable, Sequence
from math import isnan
from typing import NamedTuple

from hypot import scene as s
from hypot.practice.pictures import ASPECT, picked, pine
from hypot.question import Answer, Dice, Mistake, Numbers, Pick, Practice, Question, Shapes, Target, Wrong
from hypot.vectors import add, distance, multiply, scale_to_length, subtract
from hypot.words import tr

NAN = float("nan")
PLACES = ((-7.0, 2.8), (0.0, 2.8), (7.0, 2.8), (-7.0, -2.8), (0.0, -2.8), (7.0, -2.8))
VIEW = s.plane(6.3, ASPECT)
NAMES = "ABCDEF"
EVERYONE = range(len(PLACES))
NOBODY = -1
ALL_MOVE = (True,) * len(PLACES)


class Test(NamedTuple):
    code: str
    run: Callable[[float], bool]


# Saved work names a test by its place here, so add new ones at the end.
TESTS = (
    Test("", lambda d: True),
    Test("d > 1", lambda d: d > 1),
    Test("d != 0", lambda d: d != 0),
    Test("d >= 2", lambda d: d >= 2),
    Test("not d < 1", lambda d: not d < 1),
)

UPSTREAM = Mistake("nan-backwards", tr("Spreads NaN to what it was computed from"), "nan")
ONE_STEP = Mistake("nan-stops", tr("Thinks that NaN spreads only once"), "nan")
UNGUARDED = Mistake("nan-compares-true", tr("Thinks that NaN passes > and >="), "nan")
NEGATED = Mistake("nan-not-false", tr("Thinks that a test with `not` stops NaN too"), "nan")


def spread(source: int, leaders: Sequence[int], moves: Sequence[bool]) -> list[int]:
    """Those whom the NaN reaches, in order, if just these move when their leader is NaN."""
    reached = []
    for n in EVERYONE:
        if leaders[n] == source and moves[n]:
            reached += [n, *spread(n, leaders, moves)]
    return reached


def columns_apart(a: int, b: int) -> int:
    return abs(a % 3 - b % 3)


def form_party(dice: Dice, source: int) -> list[int]:
    """Whom each follows. They join one at a time, behind one of the latest, so that the chains are long."""
    leaders = [NOBODY for _ in EVERYONE]
    head = dice.pick([n for n in EVERYONE if columns_apart(n, source) == 1])
    leaders[source], joined = head, [head, source]
    while len(joined) < len(PLACES):
        new = dice.pick([n for n in EVERYONE if n not in joined])
        beside = [n for n in joined if columns_apart(n, new) < 2]  # so that no arrow runs through a third
        leaders[new] = dice.pick(beside[-2:])
        joined.append(new)
    return leaders


def numbers(dice: Dice, level: int) -> Numbers:
    """Who is NaN, whom each follows, and each one's test. From level 1 there are tests, and one stops the NaN."""
    while True:
        source = dice.pick(EVERYONE)
        leaders = form_party(dice, source)
        tested = [level > 0 and n != source and leaders[n] != NOBODY for n in EVERYONE]
        tests = [dice.between(1, 2 * level) if has_test else 0 for has_test in tested]
        reached = len(spread(source, leaders, [TESTS[test].run(NAN) for test in tests]))
        exposed = len(spread(source, leaders, ALL_MOVE))
        if (level == 0 and reached in (2, 3)) or 0 < reached < exposed:
            return (source, *leaders, *tests)


def played(source: int, leaders: Sequence[int], tests: Sequence[Test]) -> list[bool]:
    """Whose position is NaN after the game has run for some frames."""
    places: list[s.Point] = [(NAN, NAN) if n == source else PLACES[n] for n in EVERYONE]
    for _ in range(len(PLACES) - 1):
        for n in EVERYONE:
            if leaders[n] != NOBODY and tests[n].run(distance(places[n], places[leaders[n]])):
                places[n] = add(places[n], multiply(subtract(places[leaders[n]], places[n]), 0.01))
    return [isnan(place[0]) for place in places]


def worked(source: int, leaders: Sequence[int], tests: Sequence[Test], lost: Sequence[bool]) -> list[str]:
    steps = []
    for n in spread(source, leaders, ALL_MOVE):
        name, leader, code = NAMES[n], NAMES[leaders[n]], tests[n].code
        if not lost[leaders[n]]:
            continue
        if not code:
            steps.append(tr(f"{name} steps towards {leader}, which is NaN, so {name} becomes NaN."))
        elif lost[n]:
            steps.append(tr(f"{name} follows {leader}, so its d is NaN. `{code}` is true, so {name} becomes NaN."))
        else:
            steps.append(tr(f"{name} follows {leader}, so its d is NaN. `{code}` is false, so {name} stays put."))
    return [*steps, tr("Nobody else follows a NaN, so the rest are safe.")]


def party(source: int, leaders: Sequence[int], tests: Sequence[Test]) -> Shapes:
    shapes: list[s.Shape] = [pine((-10.4, 0), 0.22), pine((10.4, -0.6), 0.22)]
    for n, (x, y) in enumerate(PLACES):
        if leaders[n] != NOBODY:
            leader = PLACES[leaders[n]]
            clear = scale_to_length(subtract(leader, (x, y)), 1.4) or s.ORIGIN
            shapes.append(s.Arrow(subtract(leader, clear), add((x, y), clear), s.MUTED))
        role, note = (s.RAW, "NaN") if n == source else (s.UNIT, tests[n].code)
        shapes.append(s.Dot((x, y), role, "ghost" if n == source else "hero"))
        shapes.append(s.Text(f"{NAMES[n]}: {note}" if note else NAMES[n], (x, y * 1.8), role, font="code"))
    return shapes


def target(n: int, leader: int, test: Test) -> Target:
    name = NAMES[n]
    if leader == NOBODY:
        return Target(PLACES[n], tr(f"{name}, who follows nobody"))
    followed = NAMES[leader]
    if test.code:
        return Target(PLACES[n], tr(f"{name}, who follows {followed} if {test.code}"))
    return Target(PLACES[n], tr(f"{name}, who follows {followed}"))


def question(*given: float) -> Question:
    source, leaders = int(given[0]), [int(n) for n in given[1:7]]
    tests = [TESTS[int(n)] for n in given[7:]]
    others = [n for n in EVERYONE if n != source]
    lost = played(source, leaders, tests)

    def picks(chosen: Sequence[int]) -> Answer:
        return tuple([float(n in chosen) for n in others])

    reached = [n for n in others if lost[n]]
    name = NAMES[source]
    guesses = [
        (
            UPSTREAM,
            [leaders[source]],
            tr(f"{name} reads that one's position, but never changes it. NaN spreads to those who read a NaN."),
        ),
        (
            ONE_STEP,
            [n for n in reached if leaders[n] == source],
            tr("It does not stop there. Whoever becomes NaN passes it on in turn."),
        ),
        (
            UNGUARDED,
            spread(source, leaders, ALL_MOVE),
            tr("Some of those never move: when d is NaN, `>` and `>=` are false."),
        ),
        (
            NEGATED,
            spread(source, leaders, [test.code == "d != 0" for test in tests]),
            tr("When d is NaN, `d < 1` is false, so `not d < 1` is true."),
        ),
    ]
    if any(test.code for test in tests):
        text = tr(
            f"{name}'s position is NaN. Each hero steps along its arrow, but only if its test is true; `d` is "
            "the distance to its leader. Pick everyone else who ends up NaN."
        )
    else:
        text = tr(
            f"{name}'s position is NaN. Every frame, each hero steps towards the one that its arrow points "
            "at. Pick everyone else who ends up NaN."
        )
    return Question(
        text=text,
        answer=picks(reached),
        steps=worked(source, leaders, tests, lost),
        wrongs=[
            Wrong(mistake, picks(chosen), advice)
            for mistake, chosen, advice in guesses
            if chosen and picks(chosen) != picks(reached)
        ],
        view=VIEW,
        shapes=party(source, leaders, tests),
        draw=lambda answer, role: picked(VIEW, [PLACES[n] for n in others], answer, role),
        targets=[target(n, leaders[n], tests[n]) for n in others],
    )


PRACTICE = Practice(
    title=tr("Who catches the NaN?"),
    teaches=tr("NaN spreads through arithmetic, and makes every comparison false except !=."),
    asks=Pick(tr("Heroes who end up NaN")),
    numbers=numbers,
    question=question,
    mistakes=(UPSTREAM, ONE_STEP, UNGUARDED, NEGATED),
)
