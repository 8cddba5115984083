"""The opening puzzle: two runners with one speed setting, one holding one key and one holding two."""

from math import cos, radians, sin
from typing import Annotated, NamedTuple

from hypot import scene as s
from hypot.controls import Choice, Slider, Switch
from hypot.figure import Figure
from hypot.formats import number, short
from hypot.vectors import add, length, multiply, scale_to_length, velocity

TRACK = 12.0  # from the start to the finish line, whichever way a runner goes
FIRST_ANGLE, LAST_ANGLE, SQUARE = -9, 54, 0.6  # the finish line's ends, and the size of its squares
ONE_KEY, TWO_KEYS = (1.0, 0.0), (1.0, 1.0)
GUESSES = {"none": "none yet", "one": "one key wins", "two": "two keys win", "tie": "a tie"}
RESULTS = {"one": "One key wins.", "two": "Two keys win.", "tie": "It is a tie."}


class Parameters(NamedTuple):
    speed: Annotated[float, Slider("Speed", 4, 8)] = 6
    time: Annotated[float, Slider("Time", 0, 3, step=0.01, unit=" s", play=3)] = 0
    guess: Annotated[str, Choice("Guess", GUESSES)] = "none"
    fixed: Annotated[bool, Switch("Normalize the keys")] = False


class Runner(NamedTuple):
    at: s.Point
    covered: float
    needs: float  # seconds, to reach the finish


def runner(keys: s.Point, p: Parameters, time: float) -> Runner:
    moving = velocity(keys, p.speed) if p.fixed else multiply(keys, p.speed)
    needs = round(TRACK / length(moving), 8)  # rounded, so that a crumb cannot break a tie
    at = multiply(moving, min(time, needs))
    return Runner(at, length(at), needs)


def around(radius: float, angle: float) -> s.Point:
    return (radius * cos(radians(angle)), radius * sin(radians(angle)))


def arc(radius: float) -> tuple[s.Point, ...]:
    return tuple([around(radius, angle) for angle in range(FIRST_ANGLE, LAST_ANGLE + 1, 7)])


def chequered_line() -> s.Polygon:
    """Squares on either side of an arc, in turn, as one outline."""
    middle, angles = TRACK + SQUARE, range(FIRST_ANGLE, LAST_ANGLE, 3)
    corners: list[s.Point] = []
    for n, angle in enumerate(angles):
        radius = middle + SQUARE if n % 2 else middle - SQUARE
        corners += [around(radius, angle), around(radius, angle + 3)]
    return s.Polygon((*corners, *reversed(arc(middle))), s.INK, fill=0.75)


def key_cap(at: s.Point, way: s.Point, role: str) -> list[s.Shape]:
    x, y = at
    return [
        s.Boxes(((x - 0.6, y - 0.6, x + 0.6, y + 0.6),), role, "thin", fill=0.12),
        s.Arrow(add(at, multiply(way, 0.38)), add(at, multiply(way, -0.38)), role, "thin"),
    ]


FIELD: tuple[s.Shape, ...] = (
    s.Polygon((s.ORIGIN, *arc(TRACK)), s.Y, fill=0.09),
    *(s.Line(arc(radius), "stage") for radius in (3, 6, 9)),
    chequered_line(),
    s.Line((s.ORIGIN, around(TRACK, 0)), s.UNIT, "dashed"),
    s.Line((s.ORIGIN, around(TRACK, 45)), s.RAW, "dashed"),
    *key_cap((3.0, -1.75), (1, 0), s.UNIT),
    s.Text("one key", (4.0, -1.75), s.UNIT, "start", "label"),
    *key_cap((0.6, 5.2), (1, 0), s.RAW),
    *key_cap((2.1, 5.2), (0, 1), s.RAW),
    s.Text("two keys", (1.35, 6.6), s.RAW, font="label"),
)


def lane(keys: s.Point, now: Runner, time: float, role: str) -> list[s.Shape]:
    """A runner waits just behind the start, so that the two do not hide each other."""
    waiting = (-0.8, -0.3) if keys == ONE_KEY else (-0.3, 0.8)
    shapes: list[s.Shape] = [
        s.Line((s.ORIGIN, now.at), role, "heavy"),
        s.Dot(now.at if time else waiting, role, "hero"),
    ]
    if time >= now.needs:
        past_the_line = scale_to_length(keys, TRACK + 2 * SQUARE) or s.ORIGIN
        shapes.append(s.Label(f"{short(now.needs)} s", past_the_line, role, toward=(1, 0)))
    return shapes


def winner(one: Runner, two: Runner) -> str:
    if one.needs == two.needs:
        return "tie"
    return "one" if one.needs < two.needs else "two"


def commentary(p: Parameters, one: Runner, two: Runner) -> tuple[str, str]:
    """A headline for the picture, and the whole story."""
    if p.time < min(one.needs, two.needs):
        headline = "Who gets there first?" if p.guess == "none" else f"Your guess: {GUESSES[p.guess]}."
        if p.time == 0:
            return headline, f"Both runners are set to speed {short(p.speed)}, and both have {short(TRACK)} to go."
        return headline, f"After {short(p.time)} s, one key has run {short(one.covered)} and two {short(two.covered)}."
    result = RESULTS[winner(one, two)]
    story = f"{result} One key takes {short(one.needs)} s, and two keys take {short(two.needs)} s."
    return (f"{result} You called it." if p.guess == winner(one, two) else result), story


def scene(p: Parameters) -> s.Scene:
    one, two = runner(ONE_KEY, p, p.time), runner(TWO_KEYS, p, p.time)
    headline, story = commentary(p, one, two)
    shapes: list[s.Shape] = [
        *FIELD,
        s.Text(headline, (-1.7, 11.5), s.INK, "start", "label"),
        *lane(ONE_KEY, one, p.time, s.UNIT),
        *lane(TWO_KEYS, two, p.time, s.RAW),
    ]
    if two.needs < min(one.needs, p.time):  # the photo finish: where the loser was just then
        behind = runner(ONE_KEY, p, two.needs).at
        shapes += [
            s.Dot(behind, s.UNIT, "ring"),
            s.Text(f"at {short(two.needs)} s", add(behind, (0, 0.9)), s.UNIT),
        ]
    return s.Scene(
        panels=[s.Panel(s.View(-2.3, 16.7, -2.8, 12.4, aspect=0.8), shapes)],
        readouts={
            "speed": s.Readout(short(p.speed), "speed setting"),
            "one_key": s.Readout(number(one.covered, 1), "run with one key", s.UNIT),
            "two_keys": s.Readout(number(two.covered, 1), "run with two keys", s.RAW),
        },
        description=story,
    )


FIGURE = Figure(
    title="The race",
    teaches="With the same speed setting, a runner who holds two keys beats one who holds one.",
    hint="Guess the winner, then press Play.",
    math="multiply",
    parameters=Parameters,
    scene=scene,
)
