"""The diagonal bug: raw input traces a square, and normalized input a circle."""

from math import radians
from typing import Annotated, NamedTuple

from hypot import scene as s
from hypot.controls import Slider, Switch
from hypot.figure import Figure
from hypot.formats import compared, number, short, vector
from hypot.vectors import length, multiply, normalize, square_edge, velocity
from hypot.words import tr


class Parameters(NamedTuple):
    angle: Annotated[float, Slider(tr("Angle"), 0, 360, step=1, unit="°", wraps=True, play=8, main=True)] = 45
    speed: Annotated[float, Slider(tr("Speed"), 0, 20, step=0.5)] = 6
    race: Annotated[float, Slider(tr("Race"), 0, 1, step=0.01, unit=" s", play=1.5)] = 0
    fixed: Annotated[bool, Switch(tr("Normalize the keys"))] = False


def inputs(angle: float) -> tuple[s.Point, s.Point]:
    """Full input at an angle: as it comes, and normalized."""
    raw = square_edge(radians(angle))
    return raw, normalize(raw) or s.ORIGIN


# One whole turn, worked out once: the two traces, and their lengths against the angle.
EIGHTH = 6  # steps in an eighth of a turn
STEP = 45 / EIGHTH
ANGLES = [n * STEP for n in range(8 * EIGHTH + 1)]
SQUARE, CIRCLE = zip(*map(inputs, ANGLES), strict=True)
RAW_CURVE = tuple(zip(ANGLES, map(length, SQUARE), strict=True))
UNIT_CURVE = tuple(zip(ANGLES, map(length, CIRCLE), strict=True))
EXCESS = s.Polygon((*SQUARE, *reversed(CIRCLE)), s.WRONG, fill=0.09)  # all that is between the two
KEYS = tuple(s.Dot(SQUARE[n * EIGHTH], s.RAW, "square") for n in range(8))
PLOT_AXES: tuple[s.Shape, ...] = (
    *(s.Line(((angle, 0.9), (angle, 1.5)), s.FAINT, "hair") for angle in range(0, 361, 45)),
    *(s.Text(f"{angle}°", (angle, 0.72)) for angle in range(0, 361, 90)),
)


def swept(trace: tuple[s.Point, ...], angle: float, end: s.Point, role: str) -> list[s.Line]:
    """A whole trace drawn thin, and the part up to the angle drawn bold, an eighth of a turn at a time."""
    done = trace[: int(angle / STEP) + 1]
    parts = [done[start : start + EIGHTH + 1] for start in range(0, len(done), EIGHTH)]
    parts[-1] += (end,)
    return [s.Line(trace, role, "hair"), *(s.Line(part, role, "bold") for part in parts)]


def raw_labels(raw: s.Point, excess: str) -> list[s.Shape]:
    """There is room for one line above and below the square. Beside it, the words go on two."""
    x, y = raw
    if abs(y) == 1:
        return [s.Label(tr(f"raw, +{excess}"), raw, s.RAW, toward=raw)]
    return [
        s.Text(words, (1.05 * x, y + up), s.RAW, "start" if x > 0 else "end", "label")
        for words, up in ((tr("raw"), 0.2), (f"+{excess}", -0.2))
    ]


def runners(p: Parameters, raw: s.Point, unit: s.Point) -> list[s.Shape]:
    """One holds one key, and the other follows the arrow. The circle is their finish line."""
    if not (p.race and p.speed):
        return []
    way, role = (unit, s.UNIT) if p.fixed else (raw, s.RAW)
    one, other = (p.race, 0), multiply(way, p.race)
    shapes: list[s.Shape] = [
        s.Line((s.ORIGIN, one), s.INK, "bold"),
        s.Dot(one, s.INK, "hero"),
        s.Dot(other, role, "hero"),
    ]
    if p.race == 1:
        tie = tr("normalized: a tie") if p.fixed else tr("a tie")
        shapes.append(s.Label(tie if abs(length(way) - 1) < 1e-8 else tr("one key loses"), one, s.INK, toward=(1, -1)))
    return shapes


def compass(p: Parameters, raw: s.Point, unit: s.Point, excess: str) -> s.Panel:
    angle = p.angle
    left, right = (-raw[1], raw[0]), (raw[1], -raw[0])
    shapes: list[s.Shape] = [
        s.Grid(step=0.5),
        EXCESS,
        *swept(SQUARE, angle, raw, s.RAW),
        *swept(CIRCLE, angle, unit, s.UNIT),
        *KEYS,
        s.Arrow(raw, role=s.RAW, stroke="thin"),
        s.Line((unit, raw), s.WRONG, "heavy"),  # the overshoot
        s.Arrow(unit, role=s.UNIT, stroke="heavy"),
        *raw_labels(raw, excess),
        s.Label(tr("normalized"), multiply(unit, 0.45), s.UNIT, toward=left if float(angle) % 180 < 90 else right),
        *runners(p, raw, unit),
    ]
    return s.Panel(s.plane(1.1, aspect=0.61), shapes, [s.Handle(raw, tr("Direction"), ("angle",), s.RAW, kind="angle")])


def plot(p: Parameters, raw: s.Point, unit: s.Point) -> s.Panel:
    raw_now, unit_now = (p.angle, length(raw)), (p.angle, length(unit))
    peak = RAW_CURVE[EIGHTH][1]
    scale = p.speed or 1
    shapes: list[s.Shape] = [
        *PLOT_AXES,
        s.Text(tr("speed at each angle") if p.speed else tr("length at each angle"), (0, 1.7), align="start"),
        s.Text(short(scale), (-8, 1), s.UNIT, "end"),
        s.Text(short(scale * peak), (-8, peak), s.RAW, "end"),
        *swept(RAW_CURVE, p.angle, raw_now, s.RAW),
        *swept(UNIT_CURVE, p.angle, unit_now, s.UNIT),
        s.Line((unit_now, raw_now), s.WRONG, "bold"),
        s.Dot(unit_now, s.UNIT),
        s.Dot(raw_now, s.RAW, "square"),
    ]
    return s.Panel(s.View(-58, 385, 0.55, 1.88, aspect=0.19), shapes)


def verdict(p: Parameters, extra: float, excess: str) -> str:
    on_axis = float(p.angle) % 90 == 0
    if p.speed == 0:
        return tr("At speed 0 nothing moves, so the bug cannot be seen.")
    if extra == 0 and on_axis:
        return tr("On an axis the square touches the circle, and the bug cannot be seen.")
    if on_axis or not extra > 0:
        return tr(f"The excess comes out as {excess}.")
    if float(p.angle) % 45 == 0:
        return tr(f"On a diagonal the bug is at its worst: {excess} too fast.")
    return tr(f"Off the axis the square leaves the circle: {excess} too fast.")


def scene(p: Parameters) -> s.Scene:
    raw, unit = inputs(p.angle)
    # Rounded, so that a length of 0.9999999999999999 does not count as short of 1.
    lengths = round(length(raw), 8), round(length(unit), 8)
    speeds = round(length(multiply(raw, p.speed)), 8), round(length(velocity(raw, p.speed)), 8)
    raw_length, normalized_length = compared(lengths[0], lengths[1], 3, number)
    raw_speed, normalized_speed = compared(speeds[0], speeds[1], 2, number)
    extra = (lengths[0] - 1) * 100
    excess = compared(extra, 0, 1, number)[0] + "%"
    motion = tr(
        f"At {short(p.angle)}° raw input is {vector(raw)} and moves at {raw_speed}; "
        f"normalized, it moves at {normalized_speed}."
    )
    return s.Scene(
        panels=[compass(p, raw, unit, excess), plot(p, raw, unit)],
        readouts={
            "raw_length": s.Readout(raw_length, tr("raw length"), s.RAW),
            "raw_speed": s.Readout(raw_speed, tr("raw speed"), s.RAW),
            "excess": s.Readout(excess, tr("excess length"), s.WRONG),
            "normalized_length": s.Readout(normalized_length, tr("normalized length"), s.UNIT),
            "normalized_speed": s.Readout(normalized_speed, tr("normalized speed"), s.UNIT),
        },
        description=f"{motion} {verdict(p, extra, excess)}",
    )


FIGURE = Figure(
    title=tr("The diagonal bug"),
    teaches=tr("Why two keys move a character faster than one, and how normalizing cures it."),
    hint=tr("Drag the arrow. A keyboard reaches only the eight small squares."),
    math="normalize",
    parameters=Parameters,
    scene=scene,
    presets={tr("One key"): {"angle": 0}, tr("Two keys"): {"angle": 45}, tr("A stick"): {"angle": 30}},
)
