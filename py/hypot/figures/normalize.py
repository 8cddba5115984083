"""A vector and its unit vector, from above and in three dimensions."""

from math import cos, hypot, radians, sin
from typing import Annotated, NamedTuple

from hypot import scene as s
from hypot.controls import Slider, Switch
from hypot.figure import Figure
from hypot.formats import short, vector
from hypot.vectors import length, multiply, normalize
from hypot.words import tr


class Parameters(NamedTuple):
    x: Annotated[float, Slider("x", -10, 10, role=s.X)] = 3
    y: Annotated[float, Slider("y", -10, 10, role=s.Y)] = 2
    z: Annotated[float, Slider("z", -10, 10, role=s.Z)] = 0
    scale: Annotated[float, Slider(tr("Scale"), -2, 2, step=0.05, role=s.DISTANCE)] = 1
    turn: Annotated[float, Slider(tr("Turn"), -180, 180, step=1, unit="°", wraps=True, play=10)] = -20
    tilt: Annotated[float, Slider(tr("Tilt"), 0, 90, step=1, unit="°")] = 30
    epsilon: Annotated[bool, Switch(tr("Treat lengths under epsilon as zero"))] = True


def from_above(p: Parameters, v: s.Point, unit: s.Point | None) -> s.Panel:
    # At scale zero the tip cannot move, so the handle stays with the vector before scaling.
    gain = p.scale if abs(p.scale) > 0.01 else 1
    tip = (p.x * gain, p.y * gain)
    # The view holds v at every scale, so that Scale moves the arrow and never the camera.
    view = s.plane(max(2.5, 2 * abs(p.x) * 0.46, 2 * abs(p.y)), aspect=0.46)
    shapes: list[s.Shape] = [
        s.Grid(),
        s.Caption(tr("from above")),
        s.Circle(1, role=s.UNIT, stroke="dashed", fill=0.07),
        s.Arrow(v[:2], role=s.DISTANCE),
        s.Label("v", v[:2], s.DISTANCE, toward=v),
    ]
    if unit is None:
        shapes += [s.Dot(s.ORIGIN, s.WRONG, "cross"), s.Label(tr("no direction"), (0, -1), s.WRONG, toward=(0, -1))]
    else:
        side = (-unit[1], unit[0])
        # Translators: short for "unit vector".
        name = tr(f"unit {vector(unit)}")
        shapes += [s.Arrow(unit[:2], role=s.UNIT, stroke="heavy"), s.Label(name, unit[:2], s.UNIT, toward=side)]
    return s.Panel(view, shapes, [s.Handle(tip, tr("Tip of v"), ("x", "y"), s.DISTANCE, gain=gain, main=True)])


def in_space(p: Parameters, v: s.Point, unit: s.Point | None) -> s.Panel:
    cos_turn, sin_turn = cos(radians(p.turn)), sin(radians(p.turn))
    cos_tilt, sin_tilt = cos(radians(p.tilt)), sin(radians(p.tilt))

    # The picture turns about the middle of the longest v, and follows a v that has turned round.
    middle = multiply((p.x, p.y, p.z), min(1, 1 + p.scale))

    def seen(x: float, y: float, z: float) -> s.Point:
        x, y, z = x - middle[0], y - middle[1], z - middle[2]
        return (x * cos_turn - y * sin_turn, (x * sin_turn + y * cos_turn) * sin_tilt + z * cos_tilt)

    x, y, z = v
    start, along, foot, tip = seen(0, 0, 0), seen(x, 0, 0), seen(x, y, 0), seen(x, y, z)
    reach = max(2, hypot(p.x, p.y, p.z) + 0.2)
    view = s.plane(reach, aspect=0.44)
    a = reach * 0.8
    shapes: list[s.Shape] = [
        s.Polygon((seen(-a, -a, 0), seen(a, -a, 0), seen(a, a, 0), seen(-a, a, 0)), s.MUTED, fill=0.07),
        s.Caption(tr("in 3D")),
        s.Line((seen(-a, 0, 0), seen(a, 0, 0)), s.MUTED, "hair"),
        s.Line((seen(0, -a, 0), seen(0, a, 0)), s.MUTED, "hair"),
        s.Line((start, seen(0, 0, a)), s.MUTED, "hair"),
        s.Circle(1, start, s.UNIT, "dashed", fill=0.07),
        s.Polygon((start, along, foot), s.MUTED, "dashed"),  # the right triangle on the floor
        s.Polygon((start, foot, tip), s.DISTANCE),  # and the one that stands on its hypotenuse
        s.Line((start, along), s.X, "bold"),
        s.Line((along, foot), s.Y, "bold"),
        s.Line((foot, tip), s.Z, "bold"),
        s.Arrow(tip, start, s.DISTANCE),
        s.Label(f"x = {short(x)}", seen(x * 0.6, 0, 0), s.X, toward=(0, -1)),
    ]
    if y:
        shapes.append(s.Label(f"y = {short(y)}", seen(x, y / 2, 0), s.Y, toward=(along[0] - start[0], -0.5)))
    if z:
        shapes.append(s.Label(f"z = {short(z)}", seen(x, y, z / 2), s.Z, toward=(foot[0] - start[0], 0)))
    if unit is not None:
        shapes.append(s.Arrow(seen(*unit), start, s.UNIT, "heavy"))
    knob = (view.left * 0.87, -reach * 0.82)
    # Translators: a verb, beside the knob that turns the view.
    shapes.append(s.Label(tr("turn"), knob, s.MUTED, toward=(1, 0)))
    return s.Panel(view, shapes, [s.Handle(knob, tr("Turn the 3D view"), ("turn", "tilt"), s.MUTED, kind="turn")])


def scene(p: Parameters) -> s.Scene:
    v = multiply((p.x, p.y, p.z), p.scale)
    size, noise = length(v), hypot(*v) < 1e-9
    unit = normalize(v) if p.epsilon else normalize(v, epsilon=0)

    if unit is None and not any(v):
        outcome = tr("A point has no direction, so normalize returns None.")
    elif unit is None and noise:
        outcome = tr("That is too short to be more than noise, so normalize returns None.")
    elif unit is None:
        outcome = tr("normalize returns None.")
    elif noise and any(v):
        outcome = tr(f"It is only rounding noise, yet it comes back as a full direction, {vector(unit, 2)}.")
    else:
        outcome = tr(f"Its unit vector is {vector(unit, 2)}, of length {short(length(unit))}.")
    measured = tr(f"v is {vector(v)}, of length {short(size, 3)}.")
    return s.Scene(
        panels=[from_above(p, v, unit), in_space(p, v, unit)],
        readouts={
            "length": s.Readout(short(size, 3), tr("length of v"), s.DISTANCE),
            "unit": s.Readout(tr("undefined") if unit is None else vector(unit, 3), tr("unit vector"), s.UNIT),
        },
        description=f"{measured} {outcome}",
    )


FIGURE = Figure(
    title=tr("Length and direction"),
    teaches=tr("Length works in any dimension. Dividing by it leaves the direction, except at zero."),
    hint=tr("Drag the tip of v. Drag the lower picture to turn it."),
    math="normalize",
    parameters=Parameters,
    scene=scene,
    presets={
        "(2, 3, 6)": {"x": 2, "y": 3, "z": 6, "scale": 1},
        tr("Scale to zero"): {"scale": 0},
        tr("Rounding noise"): {"x": 0.1 + 0.2 - 0.3, "y": 0, "z": 0, "scale": 1},
    },
)
