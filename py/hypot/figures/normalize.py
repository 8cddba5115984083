"""A vector and its unit vector, from above and in three dimensions."""

from math import cos, radians, sin
from typing import Annotated, NamedTuple

from hypot.controls import Slider, Switch
from hypot.figure import Figure
from hypot.formats import short, vector
from hypot.scene import (
    DISTANCE,
    MUTED,
    ORIGIN,
    UNIT,
    WRONG,
    Arrow,
    Circle,
    Dot,
    Grid,
    Handle,
    Label,
    Line,
    Panel,
    Point,
    Polygon,
    Readout,
    Scene,
    Shape,
    Text,
    X,
    Y,
    Z,
    plane,
)
from hypot.vectors import length, multiply, normalize


class Parameters(NamedTuple):
    x: Annotated[float, Slider("x", -10, 10, role=X)] = 3
    y: Annotated[float, Slider("y", -10, 10, role=Y)] = 2
    z: Annotated[float, Slider("z", -10, 10, role=Z)] = 0
    scale: Annotated[float, Slider("Scale", -2, 2, step=0.05, role=DISTANCE)] = 1
    turn: Annotated[float, Slider("Turn", -180, 180, step=1, unit="°", wraps=True)] = -20
    tilt: Annotated[float, Slider("Tilt", 0, 90, step=1, unit="°")] = 30
    epsilon: Annotated[bool, Switch("Treat lengths under epsilon as zero")] = True


def from_above(p: Parameters, v: Point, unit: Point | None) -> Panel:
    # At scale zero the tip cannot move, so the handle stays with the vector before scaling.
    gain = p.scale if abs(p.scale) > 0.01 else 1
    tip = (p.x * gain, p.y * gain)
    view = plane(max(2.5, abs(tip[0]) * 0.62, abs(tip[1])), aspect=0.62)
    shapes: list[Shape] = [
        Grid(step=1 if view.top < 12 else 5),
        Text("from above", (view.left * 0.96, view.top * 0.88), align="start"),
        Circle(1, role=UNIT, stroke="dashed", fill=0.07),
        Arrow(v[:2], role=DISTANCE),
        Label("v", v[:2], DISTANCE, toward=v),
    ]
    if unit is None:
        shapes += [Dot(ORIGIN, WRONG, "cross"), Label("no direction", (0, -1), WRONG, toward=(0, -1))]
    else:
        side = (-unit[1], unit[0])
        shapes += [Arrow(unit[:2], role=UNIT, stroke="heavy"), Label("unit", unit[:2], UNIT, toward=side)]
    return Panel(view, shapes, [Handle(tip, "Tip of v", ("x", "y"), DISTANCE, gain=gain)])


def in_space(p: Parameters, v: Point, unit: Point | None) -> Panel:
    cos_turn, sin_turn = cos(radians(p.turn)), sin(radians(p.turn))
    cos_tilt, sin_tilt = cos(radians(p.tilt)), sin(radians(p.tilt))

    def seen(x: float, y: float, z: float) -> Point:
        return (x * cos_turn - y * sin_turn, (x * sin_turn + y * cos_turn) * sin_tilt + z * cos_tilt)

    x, y, z = v
    along, foot, tip = seen(x, 0, 0), seen(x, y, 0), seen(x, y, z)
    low, high = min(-1, along[1], foot[1], tip[1]), max(1, along[1], foot[1], tip[1])
    reach = max(2.2, abs(tip[0]) * 0.85, abs(along[0]) * 0.7, (high - low) * 0.52)
    middle = (high + low) / 2
    view = plane(reach, aspect=0.62, center=(0, middle))
    a = reach * 1.05
    shapes: list[Shape] = [
        Polygon((seen(-a, -a, 0), seen(a, -a, 0), seen(a, a, 0), seen(-a, a, 0)), MUTED, fill=0.07),
        Text("in 3D", (view.left * 0.96, middle + reach), align="start"),
        Line((seen(-a, 0, 0), seen(a, 0, 0)), MUTED, "hair"),
        Line((seen(0, -a, 0), seen(0, a, 0)), MUTED, "hair"),
        Line((ORIGIN, seen(0, 0, a)), MUTED, "hair"),
        Circle(1, role=UNIT, stroke="dashed", fill=0.07),
        Polygon((ORIGIN, along, foot), MUTED, "dashed"),  # the right triangle on the floor
        Polygon((ORIGIN, foot, tip), DISTANCE),  # and the one that stands on its hypotenuse
        Line((ORIGIN, along), X, "bold"),
        Line((along, foot), Y, "bold"),
        Line((foot, tip), Z, "bold"),
        Arrow(tip, role=DISTANCE),
        Label(f"x = {short(x)}", multiply(along, 0.6), X, toward=(0, -1)),
        Label(f"y = {short(y)}", seen(x, y / 2, 0), Y, toward=(along[0], -0.5)),
    ]
    if z:
        shapes.append(Label(f"z = {short(z)}", seen(x, y, z / 2), Z, toward=(foot[0], 0)))
    if unit is not None:
        shapes.append(Arrow(seen(*unit), role=UNIT, stroke="heavy"))
    knob = (view.left * 0.87, middle - reach * 0.88)
    shapes.append(Label("turn", knob, MUTED, toward=(1, 0)))
    return Panel(view, shapes, [Handle(knob, "Turn the 3D view", ("turn", "tilt"), MUTED, kind="turn")])


def scene(p: Parameters) -> Scene:
    v = multiply((p.x, p.y, p.z), p.scale)
    size = length(v)
    unit = normalize(v) if p.epsilon else normalize(v, epsilon=0)

    if unit is None and size == 0:
        outcome = "A point has no direction, so normalize returns None."
    elif unit is None:
        outcome = "That is too short to be more than noise, so normalize returns None."
    elif size < 1e-9:
        outcome = f"It is only rounding noise, yet it comes back as a full direction, {vector(unit, 2)}."
    else:
        outcome = f"Its unit vector is {vector(unit, 2)}, of length {short(length(unit))}."
    return Scene(
        panels=[from_above(p, v, unit), in_space(p, v, unit)],
        readouts={
            "length": Readout(short(size, 3), "length of v", DISTANCE),
            "unit": Readout("undefined" if unit is None else vector(unit, 3), "unit vector", UNIT),
        },
        description=f"v is {vector(v)}, of length {short(size, 3)}. {outcome}",
    )


FIGURE = Figure(
    title="Length and direction",
    teaches="Length works in any dimension. Dividing by it leaves the direction, except at zero.",
    hint="Drag the tip of v. Drag the lower picture to turn it.",
    math="normalize",
    parameters=Parameters,
    scene=scene,
    presets={
        "(2, 3, 6)": {"x": 2, "y": 3, "z": 6, "scale": 1},
        "Scale to zero": {"scale": 0},
        "Rounding noise": {"x": 0.1 + 0.2 - 0.3, "y": 0, "z": 0, "scale": 1},
    },
)
