"""The opening puzzle: two runners with one speed setting, one holding one key and one holding two."""

from math import cos, radians, sin
from typing import Annotated, NamedTuple

from hypot import scene as s
from hypot.controls import Choice, Slider, Switch
from hypot.figure import Figure
from hypot.formats import number, short
from hypot.vectors import add, length, multiply, scale_to_length, velocity
from hypot.words import tr

TRACK = 12.0  # from the start to the finish line, whichever way a runner goes
FIRST_ANGLE, LAST_ANGLE, SQUARE = -9, 54, 0.6  # the finish line's ends, and the size of its squares
ONE_KEY, TWO_KEYS = (1.0, 0.0), (1.0, 1.0)
GUESSES = {"none": tr("none yet"), "one": tr("one key wins"), "two": tr("two keys win"), "tie": tr("a tie")}
HEADLINES = {
    "none": tr("Who gets there first?"),
    "one": tr("Your guess: one key wins."),
    "two": tr("Your guess: two keys win."),
    "tie": tr("Your guess: a tie."),
}
RESULTS = {"one": tr("One key wins."), "two": tr("Two keys win."), "tie": tr("It is a tie.")}


class Parameters(NamedTuple):
    speed: Annotated[float, Slider(tr("Speed"), 4, 8)] = 6
    time: Annotated[float, Slider(tr("Time"), 0, 3, step=0.01, unit=" s", play=3, main=True)] = 0
    guess: Annotated[str, Choice(tr("Guess"), GUESSES)] = "none"
    fixed: Annotated[bool, Switch(tr("Normalize the keys"))] = False


class Runner(NamedTuple):
    at: s.Point
    covered: float
    needs: float  # seconds, to reach the finish


def runner(keys: s.Point, p: Parameters, time: float) -> Runner:
    moving = velocity(keys, p.speed) if p.fixed else multiply(keys, p.speed)
    needs = round(TRACK / length(moving), 8)  # rounded, so that float error cannot break a tie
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
    s.Text(tr("one key"), (4.0, -1.75), s.UNIT, "start", "label"),
    *key_cap((0.6, 5.2), (1, 0), s.RAW),
    *key_cap((2.1, 5.2), (0, 1), s.RAW),
    s.Text(tr("two keys"), (1.35, 6.6), s.RAW, font="label"),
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
        headline = HEADLINES[p.guess]
        if p.time == 0:
            return headline, tr(f"Both runners are set to speed {short(p.speed)}, and both have {short(TRACK)} to go.")
        by_one, by_two = short(one.covered), short(two.covered)
        return headline, tr(f"After {short(p.time)} s, one key has run {by_one} and two {by_two}.")
    result, praise = RESULTS[winner(one, two)], tr("You called it.")
    with_one, with_two = short(one.needs), short(two.needs)
    times = tr(f"One key takes {with_one} s, and two keys take {with_two} s.")
    headline = f"{result} {praise}" if p.guess == winner(one, two) else result
    return headline, f"{result} {times}"


def scene(p: Parameters) -> s.Scene:
    one, two = runner(ONE_KEY, p, p.time), runner(TWO_KEYS, p, p.time)
    headline, story = commentary(p, one, two)
    shapes: list[s.Shape] = [
        *FIELD,
        s.Text(headline, (-2.6, 11.3), s.INK, "start", "label"),
        *lane(ONE_KEY, one, p.time, s.UNIT),
        *lane(TWO_KEYS, two, p.time, s.RAW),
    ]
    if two.needs < min(one.needs, p.time):  # the photo finish: where the loser was just then
        time = two.needs
        behind = runner(ONE_KEY, p, time).at
        shapes += [
            s.Dot(behind, s.UNIT, "ring"),
            s.Text(tr(f"at {short(time)} s"), add(behind, (0, 0.9)), s.UNIT),
        ]
    return s.Scene(
        panels=[s.Panel(s.View(-3.2, 17.5, -2.7, 12.2, aspect=0.72), shapes)],
        readouts={
            "speed": s.Readout(short(p.speed), tr("speed setting")),
            "one_key": s.Readout(number(one.covered, 1), tr("run with one key"), s.UNIT),
            "two_keys": s.Readout(number(two.covered, 1), tr("run with two keys"), s.RAW),
        },
        description=story,
    )


FIGURE = Figure(
    title=tr("The race"),
    teaches=tr("With the same speed setting, a runner who holds two keys beats one who holds one."),
    hint=tr("Guess the winner, then press Play."),
    math="multiply",
    parameters=Parameters,
    scene=scene,
)
