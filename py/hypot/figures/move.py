"""One frame of movement, as arrows laid tip to tail: position + velocity × dt."""

from typing import Annotated, NamedTuple

from hypot import scene as s
from hypot.controls import Slider, Switch
from hypot.figure import Figure
from hypot.formats import short, vector
from hypot.vectors import add, multiply
from hypot.words import tr

POSITION = (1.0, 3.0)
Y_UP = s.View(-5, 7, -1.1, 6.82, aspect=0.66)
Y_DOWN = s.View(-5, 7, 6.82, -1.1, aspect=0.66)


class Parameters(NamedTuple):
    vx: Annotated[float, Slider(tr("Velocity x"), -6, 6, role=s.X)] = 4
    vy: Annotated[float, Slider(tr("Velocity y"), -4, 3.8, role=s.Y)] = 2
    dt: Annotated[float, Slider(tr("Time dt"), 0, 1, step=0.01, unit=" s", play=2, main=True)] = 0.5
    y_down: Annotated[bool, Switch(tr("y points down"))] = False


def scene(p: Parameters) -> s.Scene:
    velocity = (p.vx, p.vy)
    step = multiply(velocity, p.dt)
    arrived = add(POSITION, step)
    tip = add(POSITION, velocity)

    shapes: list[s.Shape] = [
        s.Grid(numbered=2),
        s.Arrow(arrived, role=s.MUTED, stroke="dashed"),
        s.Arrow(POSITION),
        s.Arrow(tip, POSITION, s.UNIT, "thin"),
        s.Arrow(arrived, POSITION, s.UNIT, "heavy"),
        s.Dot(add(arrived, (0, -0.42 if p.y_down else 0.42)), s.UNIT, "hero"),  # standing on the spot
        s.Label(tr(f"velocity {vector(velocity)}"), tip, s.UNIT, toward=(0.5, -1)),
        s.Label(tr(f"step {vector(step)}"), add(POSITION, multiply(step, 0.4)), s.UNIT, toward=(-0.5, 1)),
        s.Label(tr(f"position {vector(POSITION)}"), multiply(POSITION, 0.6), toward=(-1, 0)),
        s.Label(tr(f"new position {vector(arrived)}"), multiply(arrived, 0.6), s.MUTED, toward=(1, -0.5)),
    ]
    handle = s.Handle(tip, tr("Tip of the velocity"), ("vx", "vy"), s.UNIT, snap=1, origin=POSITION)
    return s.Scene(
        panels=[s.Panel(Y_DOWN if p.y_down else Y_UP, shapes, [handle])],
        readouts={
            "step": s.Readout(vector(step), tr("step: velocity × dt"), s.UNIT, wide=True),
            "position": s.Readout(vector(arrived), tr("new position"), wide=True),
        },
        description=tr(
            f"The hero starts at {vector(POSITION)}. In {short(p.dt)} s, a velocity of {vector(velocity)} "
            f"makes a step of {vector(step)}, to {vector(arrived)}."
        ),
    )


FIGURE = Figure(
    title=tr("One step"),
    teaches=tr("A vector is an arrow, and adding velocity times time to a position moves a character."),
    hint=tr("Drag the round handle to steer."),
    math="add",
    parameters=Parameters,
    scene=scene,
)
