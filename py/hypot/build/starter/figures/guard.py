"""A guard, his cone of sight, and you. The file's name is the figure's."""

from math import cos, radians, sin
from typing import Annotated, NamedTuple

from hypot import scene as s
from hypot.controls import Slider
from hypot.figure import Figure
from hypot.formats import compared
from hypot.vectors import dot, normalize
from hypot.words import tr


class Parameters(NamedTuple):
    """Each becomes a control, and can be set by a link. In the lesson, all but the `main` ones are under More."""

    x: Annotated[float, Slider(tr("Your x"), -4, 4, role=s.X)] = 3
    y: Annotated[float, Slider(tr("Your y"), -3, 3, role=s.Y)] = 1
    facing: Annotated[float, Slider(tr("Facing"), 0, 360, step=1, role=s.UNIT, unit="°", wraps=True, main=True)] = 0


def towards(degrees: float, size: float = 1) -> s.Point:
    return size * cos(radians(degrees)), size * sin(radians(degrees))


def scene(p: Parameters) -> s.Scene:
    """Called again for every change. It only says what is there."""
    you, facing = (p.x, p.y), towards(p.facing)
    cone = (s.ORIGIN, *(towards(p.facing + turn, 20) for turn in (-60, 0, 60)))
    shapes: list[s.Shape] = [s.Grid(), s.Polygon(cone, s.UNIT), s.Arrow(facing, role=s.UNIT)]

    to_you = normalize(you)
    if to_you is None:
        shown, words = tr("none"), tr("You are on top of the guard, so there is no direction to compare.")
    else:
        ahead = round(dot(facing, to_you), 12)  # so that 0.5000000000000001 counts as 0.5
        shown, _ = compared(ahead, 0.5)  # with digits enough to show which is more
        if ahead > 0.5:
            words = tr(f"The dot product is {shown}, so he sees you.")
        else:
            words = tr(f"The dot product is {shown}, so he does not see you.")
        shapes += [s.Line((s.ORIGIN, you), s.MUTED, "dashed"), s.Arrow(to_you, role=s.DISTANCE)]
        shapes.append(s.Label(tr("seen!"), you, s.WRONG) if ahead > 0.5 else s.Label(tr("hidden"), you))
    shapes.append(s.Dot(s.ORIGIN, s.UNIT, "enemy"))

    handles = [
        s.Handle(you, tr("You"), ("x", "y"), s.DISTANCE),
        s.Handle(towards(p.facing, 1.4), tr("Where the guard faces"), ("facing",), s.UNIT, kind="angle"),
    ]
    return s.Scene(
        panels=[s.Panel(s.plane(3.1, aspect=0.75), shapes, handles)],
        readouts={"dot": s.Readout(shown, tr("dot product"), s.DISTANCE)},
        description=words,
    )


FIGURE = Figure(
    title=tr("The guard's cone of sight"),
    teaches=tr("The dot product of two unit vectors says how nearly they point the same way."),
    hint=tr("Drag yourself round the guard, or turn him."),
    math="normalize",
    parameters=Parameters,
    scene=scene,
    presets={tr("Ahead"): {"x": 3, "y": 0, "facing": 0}, tr("Behind"): {"x": -3, "y": 0, "facing": 0}},
)
