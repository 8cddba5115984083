"""An enemy's way to its target, built up in four stages: subtract, normalize, multiply, repeat."""

from typing import Annotated, NamedTuple

from hypot import scene as s
from hypot.controls import Slider, Switch
from hypot.figure import Figure
from hypot.formats import short, vector
from hypot.vectors import add, distance, move_toward, multiply, normalize, subtract, velocity
from hypot.words import tr

ENEMY = (-2.0, -1.0)
DT = 0.5  # a very slow game, so that each frame can be seen
FRAMES = 20  # enough for the slowest enemy to cross the picture
STAGES = (tr("1. target − enemy"), tr("2. normalize"), tr("3. times speed"), tr("4. a step each frame"))


class Parameters(NamedTuple):
    stage: Annotated[float, Slider(tr("Stage"), 1, 4, step=1)] = 1
    x: Annotated[float, Slider(tr("Target x"), -5.8, 5.8, role=s.X)] = 2
    y: Annotated[float, Slider(tr("Target y"), -4, 4, role=s.Y)] = 2
    speed: Annotated[float, Slider(tr("Speed"), 1, 4, role=s.UNIT)] = 3
    overshoot: Annotated[bool, Switch(tr("Always take a full step"))] = False
    frame: Annotated[float, Slider(tr("Frame"), 0, 8, step=1, play=8 * DT)] = 0


def footprints(p: Parameters) -> list[s.Point]:
    """Where the enemy is at the start, and after each frame."""
    target = (p.x, p.y)
    path: list[s.Point] = [ENEMY]
    for _ in range(FRAMES):
        if p.overshoot:
            step = multiply(velocity(subtract(target, path[-1]), p.speed), DT)
            path.append(add(path[-1], step))
        else:
            path.append(move_toward(path[-1], target, p.speed * DT))
    return path


def hop(start: s.Point, end: s.Point, role: str) -> s.Line:
    """A step drawn as an arch, so that one going back does not hide the one that came."""
    x, y = end[0] - start[0], end[1] - start[1]
    arch = [(n / 8, n * (8 - n) / 50) for n in range(9)]
    return s.Line(tuple([(start[0] + x * on - y * up, start[1] + y * on + x * up) for on, up in arch]), role)


def chart(gaps: list[float], frame: int, role: str) -> s.Panel:
    """The distance left after each frame. It is empty until the enemy moves."""
    bars = tuple([(n + 0.1, 0, n + 0.9, gap) for n, gap in enumerate(gaps)])
    shapes: list[s.Shape] = [
        s.Caption(tr("distance left, frame by frame")),
        s.Line(((0, 0), (FRAMES + 1, 0)), s.MUTED, "hair"),
        s.Boxes(bars, role, fill=0.45) if bars else s.Text(tr("no steps yet"), ((FRAMES + 1) / 2, 3)),
        s.Boxes(bars[frame : frame + 1], role),
    ]
    return s.Panel(s.View(-0.5, FRAMES + 1.5, -0.8, max([8.0, *gaps]) * 1.45, aspect=0.17), shapes)


def outcome(gaps: list[float]) -> str:
    before, gap = gaps[-2], gaps[-1]
    if gap < 1e-9:
        frame = [each < 1e-9 for each in gaps].index(True)
        return tr(f"The enemy reaches the target on frame {frame}, and stays there.")
    if abs(gap - gaps[-3]) < 1e-9:
        return tr(f"The enemy never lands. It is {short(before)} away, then {short(gap)}, again and again.")
    return tr(f"On frame {FRAMES} the enemy is still {short(gap)} from the target.")


def scene(p: Parameters) -> s.Scene:
    target, stage, frame = (p.x, p.y), int(p.stage), int(p.frame)
    stepping = normalize(subtract(target, ENEMY)) is not None and (stage == 4 or p.overshoot or frame > 0)
    path = footprints(p) if stepping else []
    enemy = path[frame] if path else ENEMY
    offset = subtract(target, enemy)
    unit, moving = normalize(offset), velocity(offset, p.speed)
    aside = (offset[1], -offset[0])

    shapes: list[s.Shape] = [
        s.Grid(numbered=3, axes=False),
        s.Caption(STAGES[stage - 1]),
        s.Arrow(target, enemy, s.DISTANCE, "bold" if stage == 1 else "hair"),
        s.Label(tr("target"), target, toward=aside),
        s.Label(tr("enemy"), enemy, s.WRONG, toward=(-offset[0], -offset[1])),
    ]
    words = tr(f"From the enemy at {vector(enemy)} to the target at {vector(target)} is {vector(offset)}.")
    if stage == 1:
        shapes.append(s.Label(vector(offset), add(enemy, multiply(offset, 0.5)), s.DISTANCE, toward=aside))
    elif unit is None:
        words = tr("normalize finds no direction to the target, so the enemy stays where it is.")
    elif stage < 4:
        arrow = unit if stage == 2 else moving
        shapes += [
            s.Circle(1, enemy, s.UNIT, "dashed"),
            s.Arrow(add(enemy, arrow), enemy, s.UNIT, "heavy"),
            s.Label(vector(arrow), add(enemy, arrow), s.UNIT, toward=aside),
        ]
        words = tr(f"Normalized, {vector(offset)} becomes the direction {vector(unit)}.")
        if stage == 3:
            words = tr(
                f"The direction {vector(unit)} times a speed of {short(p.speed)} is the velocity {vector(moving)}."
            )

    gaps = [distance(at, target) for at in path]
    role = s.WRONG if p.overshoot else s.UNIT
    if path:
        shapes += [hop(path[n], path[n + 1], role) for n in range(FRAMES)]
        shapes += [s.Dot(at, role) for at in path]
    if path and (stage == 4 or p.overshoot):
        words = outcome(gaps)
    shapes.append(s.Dot(enemy, s.WRONG, "enemy"))
    handle = s.Handle(target, tr("The target"), ("x", "y"), snap=1, main=True)
    return s.Scene(
        panels=[s.Panel(s.plane(3.6, aspect=0.68), shapes, [handle]), chart(gaps, frame, role)],
        readouts={
            "offset": s.Readout(vector(offset), tr("target − enemy"), s.DISTANCE, wide=True),
            "distance": s.Readout(short(distance(enemy, target)), tr("its length"), s.DISTANCE),
            "unit": s.Readout("None" if unit is None else vector(unit), tr("direction"), s.UNIT, wide=True),
            "step": s.Readout(short(p.speed * DT), tr("a full step"), s.UNIT),
            "velocity": s.Readout(vector(moving), tr("velocity"), s.UNIT, wide=True),
        },
        description=words,
    )


FIGURE = Figure(
    title=tr("The chase"),
    teaches=tr("Target minus self, normalized, times speed. A full step from close by overshoots."),
    hint=tr("Drag the target, and go through the stages."),
    math="move_toward",
    parameters=Parameters,
    scene=scene,
    presets={
        tr("Subtract"): {"stage": 1, "overshoot": False},
        tr("Normalize"): {"stage": 2, "overshoot": False},
        tr("Multiply"): {"stage": 3, "overshoot": False},
        tr("Repeat"): {"stage": 4, "overshoot": False},
        tr("Overshoot"): {"stage": 4, "x": 2, "y": 2, "speed": 3.8, "overshoot": True},
    },
)
