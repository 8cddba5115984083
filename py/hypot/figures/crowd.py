"""A player with a lamp in a crowd. Sorting by d and by d² gives one order, and light needs only d²."""

from typing import Annotated, NamedTuple

from hypot import scene as s
from hypot.controls import Slider
from hypot.figure import Figure
from hypot.formats import number
from hypot.vectors import distance, distance_squared
from hypot.words import tr

NAMES = "ABCDEFGHJKLM"
# No place on the sliders' steps is equally far from two of these, so rounding never has a tie to break.
XS = (-3.61, -1.93, 0.37, 2.09, 3.67, -2.71, -0.83, 1.51, 3.23, -3.36, -1.19, 1.88)
YS = (2.12, 1.55, 2.37, 1.79, 2.02, 0.14, 0.69, 0.25, -0.5, -1.94, -1.7, -2.06)
CROWD = [(XS[n], YS[n]) for n in range(len(NAMES))]


class Parameters(NamedTuple):
    x: Annotated[float, Slider(tr("Player x"), -4.4, 4.4, role=s.X)] = 0.5
    y: Annotated[float, Slider(tr("Player y"), -3.2, 3.2, role=s.Y)] = 0


def light(d_squared: float) -> float:
    """Full within 1 of the lamp, which also keeps it from dividing by zero."""
    return 1 / max(d_squared, 1)


def ranked(scores: list[float]) -> list[int]:
    return sorted(range(len(scores)), key=lambda n: (scores[n], n))


def scene(p: Parameters) -> s.Scene:
    player = (p.x, p.y)
    d = [distance(player, at) for at in CROWD]
    d_squared = [distance_squared(player, at) for at in CROWD]
    by_d, by_square = ranked(d), ranked(d_squared)

    shapes: list[s.Shape] = [s.Circle(ring, player, s.Z, "none", fill=0.3 * light(ring * ring)) for ring in (3, 2, 1)]
    shapes += [s.Circle(ring, player, s.Z, "hair") for ring in (3, 2, 1)]
    shapes.append(s.Line((player, CROWD[by_square[0]]), s.DISTANCE, "bold"))
    lit = [f"{number(100 * light(square), 0)}%" for square in d_squared]
    for n, at in enumerate(CROWD):
        name = f"{NAMES[n]}: {lit[n]}" if n == by_square[0] else NAMES[n]
        shapes += [s.Dot(at, s.Z, "enemy", fill=round(light(d_squared[n]), 2)), s.Label(name, at)]
    rows = [(NAMES[n], number(d[n]), number(d_squared[n]), lit[n]) for n in by_square[:5]]

    nearest = NAMES[by_d[0]]
    if by_d == by_square:
        words = tr(f"{nearest} is nearest. Sorting them all by d or by d² gives the same order.")
    else:
        words = tr(f"{nearest} is nearest by d. Sorting by d² gives a different order here.")
    handle = s.Handle(player, tr("The player"), ("x", "y"), s.UNIT, main=True)
    return s.Scene(
        panels=[s.Panel(s.plane(2.9, aspect=0.74), shapes, [handle])],
        readouts={
            "by_distance": s.Readout(
                "".join([NAMES[n] for n in by_d]), tr("nearest first, by d"), s.DISTANCE, wide=True
            ),
            "by_square": s.Readout("".join([NAMES[n] for n in by_square]), tr("and by d²"), s.DISTANCE, wide=True),
        },
        tables=[s.Table(tr("The nearest five"), (tr("who"), "d", "d²", tr("light")), rows)],
        description=words,
    )


FIGURE = Figure(
    title=tr("A lamp in a crowd"),
    teaches=tr("Sorting by d² gives the same order as sorting by d, and light fades as 1 / d²."),
    hint=tr("Drag the player. The rings are 1, 2 and 3 away."),
    math="distance_squared",
    parameters=Parameters,
    scene=scene,
)
