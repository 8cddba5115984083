"""The diagonal bug: raw input traces a square, and normalized input a circle."""

from math import radians
from typing import Annotated, NamedTuple

from hypot.controls import Slider
from hypot.figure import Figure
from hypot.formats import number, short, vector
from hypot.scene import (
    FAINT,
    ORIGIN,
    RAW,
    UNIT,
    WRONG,
    Arrow,
    Dot,
    Grid,
    Handle,
    Label,
    Line,
    Panel,
    Point,
    Readout,
    Scene,
    Shape,
    Text,
    View,
    plane,
)
from hypot.vectors import length, multiply, normalize, square_edge, velocity


class Parameters(NamedTuple):
    angle: Annotated[float, Slider("Angle", 0, 360, step=1, unit="°", wraps=True)] = 45
    speed: Annotated[float, Slider("Speed", 0, 20, step=0.5)] = 6


def inputs(angle: float) -> tuple[Point, Point]:
    """Full input at an angle: as it comes, and normalized."""
    raw = square_edge(radians(angle))
    return raw, normalize(raw) or ORIGIN


# One whole turn, worked out once: the two traces, and their lengths against the angle.
STEP = 3
ANGLES = range(0, 361, STEP)
SQUARE, CIRCLE = zip(*map(inputs, ANGLES), strict=True)
RAW_CURVE = tuple(zip(ANGLES, map(length, SQUARE), strict=True))
UNIT_CURVE = tuple(zip(ANGLES, map(length, CIRCLE), strict=True))
KEYS = tuple(Dot(inputs(angle)[0], RAW, "square") for angle in range(0, 360, 45))
PLOT_AXES: tuple[Shape, ...] = (
    *(Line(((angle, 0.9), (angle, 1.5)), FAINT, "hair") for angle in range(0, 361, 45)),
    *(Text(f"{angle}°", (angle, 0.8)) for angle in range(0, 361, 90)),
    Text("speed at each angle", (0, 1.62), align="start"),
)


def swept(trace: tuple[Point, ...], angle: float, end: Point, role: str) -> list[Line]:
    """A whole trace drawn thin, and the part up to the angle drawn bold, an eighth of a turn at a time."""
    done = trace[: int(angle / STEP) + 1]
    eighth = 45 // STEP
    parts = [done[start : start + eighth + 1] for start in range(0, len(done), eighth)]
    parts[-1] += (end,)
    return [Line(trace, role, "hair"), *(Line(part, role, "bold") for part in parts)]


def compass(angle: float, raw: Point, unit: Point, excess: str) -> Panel:
    left, right = (-raw[1], raw[0]), (raw[1], -raw[0])
    shapes: list[Shape] = [
        Grid(step=0.5),
        *swept(SQUARE, angle, raw, RAW),
        *swept(CIRCLE, angle, unit, UNIT),
        *KEYS,
        Arrow(raw, role=RAW, stroke="thin"),
        Line((unit, raw), WRONG, "heavy"),  # the overshoot
        Arrow(unit, role=UNIT, stroke="heavy"),
        Label(f"raw, +{excess}", raw, RAW, toward=raw),
        Label("normalized", multiply(unit, 0.45), UNIT, toward=left if angle % 180 < 90 else right),
    ]
    return Panel(plane(1.18, aspect=0.84), shapes, [Handle(raw, "Direction", ("angle",), RAW, kind="angle")])


def plot(p: Parameters, raw: Point, unit: Point) -> Panel:
    raw_now, unit_now = (p.angle, length(raw)), (p.angle, length(unit))
    peak = RAW_CURVE[45 // STEP][1]
    shapes: list[Shape] = [
        *PLOT_AXES,
        Text(short(p.speed), (-8, 1), UNIT, "end"),
        Text(short(p.speed * peak), (-8, peak), RAW, "end"),
        *swept(RAW_CURVE, p.angle, raw_now, RAW),
        *swept(UNIT_CURVE, p.angle, unit_now, UNIT),
        Line((unit_now, raw_now), WRONG, "bold"),
        Dot(unit_now, UNIT),
        Dot(raw_now, RAW, "square"),
    ]
    return Panel(View(-58, 385, 0.68, 1.76, aspect=0.32), shapes)


def scene(p: Parameters) -> Scene:
    raw, unit = inputs(p.angle)
    raw_speed = number(length(multiply(raw, p.speed)))
    normalized_speed = number(length(velocity(raw, p.speed)))
    excess = number((length(raw) - 1) * 100, 1) + "%"

    if p.angle % 90 == 0:
        verdict = "On an axis the square touches the circle, and the bug cannot be seen."
    elif p.angle % 45 == 0:
        verdict = f"On a diagonal the bug is at its worst: {excess} too fast."
    else:
        verdict = f"Off the axis the square leaves the circle: {excess} too fast."
    return Scene(
        panels=[compass(p.angle, raw, unit, excess), plot(p, raw, unit)],
        readouts={
            "raw_length": Readout(number(length(raw), 3), "raw length", RAW),
            "raw_speed": Readout(raw_speed, "raw speed", RAW),
            "excess": Readout(excess, "excess", WRONG),
            "normalized_length": Readout(number(length(unit), 3), "normalized length", UNIT),
            "normalized_speed": Readout(normalized_speed, "normalized speed", UNIT),
        },
        description=(
            f"At {short(p.angle)}° raw input is {vector(raw)} and moves at {raw_speed}; "
            f"normalized, it moves at {normalized_speed}. {verdict}"
        ),
    )


FIGURE = Figure(
    title="The diagonal bug",
    teaches="Why two keys move a character faster than one, and how normalizing cures it.",
    hint="Drag the arrow round. The eight small squares are all that a keyboard can reach.",
    math="normalize",
    parameters=Parameters,
    scene=scene,
    presets={"One key": {"angle": 0}, "Two keys": {"angle": 45}, "A stick": {"angle": 30}},
)
