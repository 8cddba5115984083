"""Both range checks on every point of a grid, with a map of where they disagree."""

from itertools import groupby
from math import sqrt
from typing import Annotated, NamedTuple

from hypot import timing
from hypot.controls import Choice
from hypot.figure import Figure, Input, Process
from hypot.formats import number
from hypot.scene import (
    DISTANCE,
    MUTED,
    RADIUS,
    WRONG,
    Boxes,
    Circle,
    Dot,
    Grid,
    Line,
    Panel,
    Point,
    Readout,
    Scene,
    Shape,
    Table,
    plane,
)
from hypot.vectors import distance, distance_squared, is_within


class Field(NamedTuple):
    axis: list[float]
    center: Point
    r: float


FIELDS = {
    "wide": Field([i / 10 for i in range(-150, 151)], center=(0, 0), r=10),
    "offset": Field([-10 + i * 0.1 for i in range(200)], center=(3, 2), r=5),
}
GRIDS = {"wide": "wide: r = 10 at (0, 0)", "offset": "offset: r = 5 at (3, 2)"}
RULES = {
    "strict": "strict: d < r, d² < r²",
    "inclusive": "inclusive: d <= r, d² <= r²",
    "mixed": "mixed: d < r, d² <= r²",
    "trap": "trap: d < r, d² < r",
}


class Parameters(NamedTuple):
    grid: Annotated[str, Choice("Grid", GRIDS)] = "wide"
    rule: Annotated[str, Choice("Rule", RULES)] = "mixed"


class State(NamedTuple):
    of: Parameters
    rows: int = 0
    disagreements: int = 0
    found: tuple[Shape, ...] = ()
    laps_left: int = 0
    laps: tuple[tuple[float, ...], ...] = ()


def disagree(point: Point, center: Point, r: float, rule: str) -> bool:
    d = distance(point, center)
    by_root = d <= r if rule == "inclusive" else d < r
    if rule == "trap":
        return by_root != (distance_squared(point, center) < r)
    return by_root != is_within(point, center, r, inclusive=rule != "strict")


def check_row(state: State) -> State:
    axis, center, r = FIELDS[state.of.grid]
    y = axis[state.rows]
    count, found = state.disagreements, state.found
    for differs, run in groupby(axis, lambda x: disagree((x, y), center, r, state.of.rule)):
        if differs:
            xs = list(run)
            count += len(xs)
            if len(xs) == 1:  # a lone point is too small to see, so it gets a ring
                found += (Dot((xs[0], y), WRONG, "ring"),)
            found += (Boxes(((xs[0] - 0.07, y - 0.07, xs[-1] + 0.07, y + 0.07),), WRONG),)
    return state._replace(rows=state.rows + 1, disagreements=count, found=found)


def sweeping(state: State) -> bool:
    return state.rows < len(FIELDS[state.of.grid].axis)


def moving(state: State) -> bool:
    return sweeping(state) or state.laps_left > 0


def step(state: State, p: Parameters, pressed: Input, dt: float) -> State:
    """One row of the grid, or one lap of the race. Only the race reads a clock."""
    if p != state.of or pressed.action == "again":
        state = State(p, laps_left=state.laps_left, laps=state.laps)
    if pressed.action == "time":
        state = state._replace(laps_left=timing.LAPS, laps=())
    if dt > 0 and state.laps_left:
        return state._replace(laps_left=state.laps_left - 1, laps=(*state.laps, timing.lap()))
    return check_row(state) if dt > 0 and sweeping(state) else state


def race_results(state: State) -> Table:
    cells = [("…" if state.laps_left else "–",) * 2] * len(timing.RACERS)
    if state.laps and not state.laps_left:
        checks = len(state.laps) * timing.CHECKS_PER_LAP
        each = [sum(seconds) / checks * 1e9 for seconds in zip(*state.laps, strict=True)]
        cells = [(f"{ns:.0f} ns", f"{number(ns / each[-1])}×" if each[-1] else "–") for ns in each]
    rows = [(code, *cell) for code, cell in zip(timing.RACERS, cells, strict=True)]
    return Table("One check, timed on your machine", ("test", "time", "ratio"), rows)


def scene(p: Parameters, state: State) -> Scene:
    axis, center, r = FIELDS[p.grid]
    low, high = axis[0], axis[-1]
    reached = axis[max(state.rows - 1, 0)]
    shapes: list[Shape] = [
        Grid(step=5, numbered=5),
        Boxes(((low, low, high, reached),), MUTED, fill=0.08),
        *state.found,
        Circle(r, center, RADIUS, "hair"),
        Dot(center, RADIUS),
    ]
    if p.rule == "trap":
        shapes.append(Circle(sqrt(r), center, RADIUS, "dashed"))

    count, total = state.disagreements, len(axis) ** 2
    if sweeping(state):
        shapes.append(Line(((low, reached), (high, reached)), DISTANCE, "bold"))
        outcome = f"Checking {total:,} points, row by row."
    elif count == 0:
        outcome = f"The two tests agree on all {total:,} points."
    else:
        where = {
            "trap": "They fill the ring between the true circle and the trap's small one.",
            "mixed": "They lie on the edge, which one test counts and the other does not.",
        }.get(p.rule, "They are ringed on the map. At the edge, rounding is enough to tip one test.")
        outcome = f"The tests disagree on {count:,} of {total:,} points. {where}"
    return Scene(
        panels=[Panel(plane(-low, aspect=1), shapes)],
        readouts={
            "points": Readout(f"{state.rows * len(axis):,}", "points checked"),
            "disagreements": Readout(f"{count:,}", "disagree", WRONG),
            "progress": Readout(f"{state.rows * 100 // len(axis)}%", "done"),
        },
        tables=[race_results(state)],
        description=outcome,
    )


FIGURE = Figure(
    title="Do the two tests always agree?",
    teaches="With floats, root and squares can differ at the very edge. Skipping the root saves little in Python.",
    hint="Choose a grid and a rule. Every point is checked here, as you watch.",
    math="is_within",
    parameters=Parameters,
    scene=scene,
    process=Process("sweep", State, step, moving, {"again": "Check again", "time": "Time root against squares"}),
)
