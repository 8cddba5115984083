"""A gamepad's stick on the left, and on the right the movement that each way of reading it gives."""

from math import atan2, degrees
from typing import Annotated, NamedTuple

from hypot import scene as s
from hypot.controls import Choice, Slider
from hypot.figure import Figure
from hypot.formats import short, vector
from hypot.vectors import add, clamp_length, dead_zone, length, multiply, velocity
from hypot.words import tr

ZONE = 0.2
MOVES = (2.25, 0.0)  # the middle of the right-hand picture
# Translators: "none" is also a readout that has no value, so choose a word that suits both.
ZONES = {"none": tr("none"), "cross": tr("a cross"), "circle": tr("a circle")}
# Translators: verbs, for what is done to the length of the stick's vector.
LIMITS = {"normalized": tr("normalize"), "clamped": tr("clamp")}
ZONE_SHAPES: dict[str, list[s.Shape]] = {
    "none": [],
    "cross": [s.Boxes(((-1, -ZONE, 1, ZONE), (-ZONE, -1, ZONE, 1)), s.WRONG, fill=0.18)],
    "circle": [s.Circle(ZONE, role=s.WRONG, stroke="hair", fill=0.18)],
}
SAMPLES: list[s.Point] = [(x / 7, y / 7) for x in range(-7, 8) for y in range(-7, 8)]


class Parameters(NamedTuple):
    x: Annotated[float, Slider(tr("Stick x"), -1, 1, step=0.01, role=s.X)] = 0.4
    y: Annotated[float, Slider(tr("Stick y"), -1, 1, step=0.01, role=s.Y)] = 0.3
    limit: Annotated[str, Choice(tr("Length"), LIMITS)] = "normalized"
    zone: Annotated[str, Choice(tr("Dead zone"), ZONES)] = "none"
    time: Annotated[float, Slider(tr("Time"), 0, 1, step=0.01, unit=" s", play=1.5)] = 1


def read(stick: s.Point, zone: str, limit: str) -> s.Point:
    """The movement, as a share of full speed."""
    if zone == "cross":
        stick = tuple([part if abs(part) > ZONE else 0.0 for part in stick])
    elif zone == "circle":
        stick = dead_zone(stick, ZONE)
    return velocity(stick, 1) if limit == "normalized" else clamp_length(stick, 1)


def specks(points: list[s.Point], role: str) -> s.Boxes:
    return s.Boxes(tuple([(x - 0.015, y - 0.015, x + 0.015, y + 0.015) for x, y in points]), role, fill=0.6)


PAD = specks(SAMPLES, s.RAW)
CLOUDS: dict[str, s.Boxes] = {}  # where the samples land under each rule, worked out once


def cloud(zone: str, limit: str) -> s.Boxes:
    if zone + limit not in CLOUDS:
        CLOUDS[zone + limit] = specks([add(MOVES, read(at, zone, limit)) for at in SAMPLES], s.UNIT)
    return CLOUDS[zone + limit]


def scene(p: Parameters) -> s.Scene:
    stick = (p.x, p.y)
    move = read(stick, p.zone, p.limit)
    tilt, speed = short(100 * length(stick), 1), short(100 * length(move), 1)
    turned = abs((degrees(atan2(move[1], move[0]) - atan2(p.y, p.x)) + 180) % 360 - 180)
    bend = short(round(turned, 1), 1) if any(move) else "0"
    hero = add(MOVES, multiply(move, p.time))

    shapes: list[s.Shape] = [
        s.Text(tr("the stick"), (0, 1.25), s.RAW, font="label"),
        s.Boxes(((-1, -1, 1, 1),), s.RAW, "hair", fill=0),
        *ZONE_SHAPES[p.zone],
        PAD,
        s.Arrow(stick, role=s.RAW),
        s.Text(tr("one second's run"), (MOVES[0], 1.25), s.UNIT, font="label"),
        s.Circle(1, MOVES, s.UNIT, "hair", fill=0.05),
        cloud(p.zone, p.limit),
        s.Line((MOVES, hero), s.UNIT, "heavy"),
        s.Dot(hero, s.UNIT, "hero"),
        s.Text(tr(f"{tilt}% tilt"), (0, -1.22), s.RAW),
        s.Text(tr(f"{speed}% of full speed"), (MOVES[0], -1.22), s.UNIT),
    ]
    if bend != "0":
        shapes.append(s.Text(tr(f"{bend}° off course"), (MOVES[0], -1.45), s.WRONG))
    if not any(move):
        words = tr(f"The stick is at {vector(stick)}, and the hero stands still.")
    elif bend == "0":
        words = tr(f"The stick is at {vector(stick)}. The hero goes that way, at {speed}% of full speed.")
    else:
        words = tr(f"The stick is at {vector(stick)}. The hero goes {bend}° off that way, at {speed}% of full speed.")
    handle = s.Handle(stick, tr("The stick"), ("x", "y"), s.RAW, main=True)
    return s.Scene(
        panels=[s.Panel(s.View(-1.2, 3.45, -1.62, 1.496, aspect=0.67), shapes, [handle])],
        readouts={
            "tilt": s.Readout(f"{tilt}%", tr("tilt"), s.RAW),
            "speed": s.Readout(f"{speed}%", tr("speed"), s.UNIT),
            "bend": s.Readout(f"{bend}°", tr("off course"), s.WRONG),
        },
        description=words,
    )


FIGURE = Figure(
    title=tr("Reading a stick"),
    teaches=tr("Clamp a stick instead of normalizing it, and give it a round dead zone."),
    hint=tr("Drag the stick. Each speck on the left lands on a speck on the right."),
    math="dead_zone",
    parameters=Parameters,
    scene=scene,
    presets={
        tr("Half tilt"): {"x": 0.4, "y": 0.3},
        tr("Corner"): {"x": 1, "y": 1},
        tr("Worn, at rest"): {"x": 0.08, "y": 0.06},
        tr("Gentle turn"): {"x": 0.8, "y": 0.18},
    },
)
