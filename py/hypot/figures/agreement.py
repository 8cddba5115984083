"""Both range checks on every point of a grid, with a map of where they disagree."""

from itertools import groupby
from math import sqrt
from typing import Annotated, NamedTuple

from hypot import scene as s
from hypot import timing
from hypot.controls import Choice
from hypot.figure import Figure, Input, Process
from hypot.formats import grouped, number
from hypot.vectors import distance, distance_squared, is_within
from hypot.words import tr, tr_n


class Field(NamedTuple):
    axis: list[float]
    center: s.Point
    r: float


FIELDS = {
    "wide": Field([i / 10 for i in range(-150, 151)], center=(0, 0), r=10),
    "offset": Field([-10 + i * 0.1 for i in range(200)], center=(3, 2), r=5),
}
GRIDS = {"wide": tr("wide: r = 10 at (0, 0)"), "offset": tr("offset: r = 5 at (3, 2)")}
RULES = {
    "strict": tr("strict: d < r, d² < r²"),
    "inclusive": tr("inclusive: d <= r, d² <= r²"),
    "mixed": tr("mixed: d < r, d² <= r²"),
    "trap": tr("trap: d < r, d² < r"),
}


class Parameters(NamedTuple):
    grid: Annotated[str, Choice(tr("Grid"), GRIDS)] = "wide"
    rule: Annotated[str, Choice(tr("Rule"), RULES, main=True)] = "mixed"


class State(NamedTuple):
    of: Parameters
    rows: int = 0
    disagreements: int = 0
    found: tuple[s.Shape, ...] = ()
    explained: bool = True  # every disagreement so far lies where its rule would put it
    laps_left: int = 0
    laps: tuple[tuple[float, ...], ...] = ()


def disagree(point: s.Point, center: s.Point, r: float, rule: str) -> bool:
    d = distance(point, center)
    by_root = d <= r if rule == "inclusive" else d < r
    if rule == "trap":
        return by_root != (distance_squared(point, center) < r)
    return by_root != is_within(point, center, r, inclusive=rule != "strict")


def expected(point: s.Point, center: s.Point, r: float, rule: str) -> bool:
    """Is it on the edge, or in the trap's ring? This uses none of the math under test."""
    squared = (point[0] - center[0]) ** 2 + (point[1] - center[1]) ** 2
    return (r if rule == "trap" else r * r) - 1e-9 < squared < r * r + 1e-9


def check_row(state: State) -> State:
    axis, center, r = FIELDS[state.of.grid]
    y = axis[state.rows]
    count, found, explained = state.disagreements, state.found, state.explained
    for differs, run in groupby(axis, lambda x: disagree((x, y), center, r, state.of.rule)):
        if differs:
            xs = list(run)
            count += len(xs)
            explained = explained and all(expected((x, y), center, r, state.of.rule) for x in xs)
            if len(xs) == 1:  # a lone point is too small to see, so it gets a ring
                found += (s.Dot((xs[0], y), s.WRONG, "ring"),)
            found += (s.Boxes(((xs[0] - 0.07, y - 0.07, xs[-1] + 0.07, y + 0.07),), s.WRONG),)
    return state._replace(rows=state.rows + 1, disagreements=count, found=found, explained=explained)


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


def race_results(state: State) -> s.Table:
    cells = [("…" if state.laps_left else "–",) * 2] * len(timing.RACERS)
    if state.laps and not state.laps_left:
        checks = len(state.laps) * timing.CHECKS_PER_LAP
        each = [sum(seconds) / checks * 1e9 for seconds in zip(*state.laps, strict=True)]
        cells = [(f"{ns:.0f} ns", f"{number(ns / each[-1])}×" if each[-1] else "–") for ns in each]
    rows = [(code, *cell) for code, cell in zip(timing.RACERS, cells, strict=True)]
    return s.Table(tr("One check, timed on your machine"), (tr("test"), tr("time"), tr("ratio")), rows, code=True)


def outcome(p: Parameters, state: State, points: int) -> str:
    count, total = grouped(state.disagreements), grouped(points)
    if sweeping(state):
        return tr_n(f"Checking {total} point, row by row.", f"Checking {total} points, row by row.", points)
    if state.disagreements == 0:
        return tr_n(f"The two tests agree on {total} point.", f"The two tests agree on all {total} points.", points)
    tally = tr_n(
        f"The tests disagree on {count} of {total} point.", f"The tests disagree on {count} of {total} points.", points
    )
    if not state.explained:
        where = tr("Some of them lie well away from the edge.")
    elif p.rule == "trap":
        where = tr("They lie in the ring between the true circle and the trap's small one.")
    elif p.rule == "mixed":
        where = tr("They lie on the edge, which one test counts and the other does not.")
    else:
        where = tr("They are ringed on the map. At the edge, rounding is enough to tip one test.")
    return f"{tally} {where}"


def scene(p: Parameters, state: State) -> s.Scene:
    axis, center, r = FIELDS[p.grid]
    low, high = axis[0], axis[-1]
    reached = axis[max(state.rows - 1, 0)]
    shapes: list[s.Shape] = [
        s.Grid(step=5, numbered=5),
        s.Boxes(((low, low, high, reached),), s.MUTED, fill=0.08),
        *state.found,
        s.Circle(r, center, s.RADIUS, "hair"),
        s.Dot(center, s.RADIUS),
        s.Text(tr(f"disagreements: {grouped(state.disagreements)}"), (0, 0.9 * high), s.WRONG, "middle"),
    ]
    if p.rule == "trap":
        shapes.append(s.Circle(sqrt(r), center, s.RADIUS, "dashed"))
    if sweeping(state):
        shapes.append(s.Line(((low, reached), (high, reached)), s.DISTANCE, "bold"))

    results = race_results(state)
    return s.Scene(
        panels=[s.Panel(s.plane(-low, aspect=0.8), shapes)],
        readouts={
            "points": s.Readout(grouped(state.rows * len(axis)), tr("points checked")),
            "disagreements": s.Readout(grouped(state.disagreements), tr("disagree"), s.WRONG),
            # Translators: the share of the points that has been checked.
            "progress": s.Readout(f"{state.rows * 100 // len(axis)}%", tr("done")),
            "ratio": s.Readout(results.rows[0][-1]),
        },
        tables=[results],
        description=outcome(p, state, len(axis) ** 2),
    )


FIGURE = Figure(
    title=tr("Do the two tests always agree?"),
    teaches=tr("With floats, root and squares can differ at the very edge. Skipping the root saves little in Python."),
    hint=tr("Choose a grid and a rule. Every point is checked here, as you watch."),
    math="is_within",
    parameters=Parameters,
    waits="real Python is its subject",
    scene=scene,
    process=Process(
        "sweep", State, step, moving, {"again": tr("Check again"), "time": tr("Time root against squares")}
    ),
)
