"""A stage for any exercise: each vector of a case is a point to drag, and each number a slider."""

from collections.abc import Callable, Iterator, Mapping
from math import ceil, floor, isfinite, log10
from typing import Any

from hypot import scene
from hypot.controls import Slider
from hypot.exercise import Case, Exercise, Run, Stage
from hypot.scene import INK, MUTED, ORIGIN, UNIT, Caption, Dot, Grid, Handle, Label, Panel, Point, Shape, View
from hypot.words import tr

ASPECT = 0.75
AXES = "xyzwuv"
Draw = Callable[[Run, View], list[Shape]]


def is_number(value: Any) -> bool:
    return type(value) in (int, float) and isfinite(value)


def is_vector(value: Any) -> bool:
    return isinstance(value, tuple) and 0 < len(value) <= len(AXES) and all(map(is_number, value))


def flat(vector: Point) -> Point:
    return (*vector, 0)[:2]


def vectors_in(names: list[str], case: Case) -> Iterator[tuple[str, Point]]:
    for name, argument in zip(names, case, strict=True):
        if isinstance(argument, list):
            yield from ((f"{name}_{n}", item) for n, item in enumerate(argument) if is_vector(item))
        elif is_vector(argument):
            yield name, argument


def refilled(name: str, old: Any, values: Mapping[str, float]) -> Any:
    """An argument with the values of its sliders. A whole number is written as one."""
    if isinstance(old, list):
        return [refilled(f"{name}_{n}", item, values) for n, item in enumerate(old)]
    if is_vector(old):
        return tuple(refilled(f"{name}_{axis}", part, values) for axis, part in zip(AXES, old, strict=False))
    if name not in values or values[name] == old:
        return old
    return int(values[name]) if values[name] % 1 == 0 else values[name]


def marks(run: Run, at: Callable[[Point], Point] = flat) -> list[Shape]:
    """The right result and the learner's, where those are points. When they agree, the dot sits in the ring."""
    shapes: list[Shape] = []
    if is_vector(run.expected):
        # Translators: the correct result, and not the direction.
        shapes += [Dot(at(run.expected), UNIT, "sight"), Label(tr("right"), at(run.expected), UNIT, toward=(-1, 1))]
    if is_vector(run.got):
        # Translators: the learner's result.
        shapes += [Dot(at(run.got), run.role), Label(tr("yours"), at(run.got), run.role, toward=(1, -1))]
    return shapes


def from_picture(task: Exercise, run: Run) -> list[Shape]:
    """The shapes of the exercise's `picture`, if it has one."""
    still = task.picture(run.case, run.expected, run.got if is_vector(run.got) else None) if task.picture else None
    return [shape for shape in still.shapes if not isinstance(shape, Grid)] if still else marks(run)


def plane(
    draw: Draw | None = None, *, least: float = 5, limit: float = 0, step: float = 0.1, tails: Mapping[str, str] = {}
) -> Callable[[Exercise, Case], Stage]:
    """The view reaches at least `least`. `limit` bounds each axis. `tails` starts a vector at another."""

    def stage(task: Exercise, opening: Case) -> Stage:
        names = task.parameters()
        points = dict(vectors_in(names, opening))
        planar = all(len(point) == 2 for point in points.values())

        def tail(name: str, among: Mapping[str, Point]) -> Point:
            return among[tails[name]] if name in tails else ORIGIN

        sizes = [
            abs(n) + abs(t) for name in points for n, t in zip(flat(points[name]), tail(name, points), strict=True)
        ]
        reach = 1.4 * limit or max(least, ceil(1.15 * max(sizes, default=0)))
        unit = 10 ** max(0, floor(log10(reach / 3)))
        view = scene.plane(reach, ASPECT)
        sliders = {}
        for name, point in points.items():
            for axis, part in zip(AXES, point, strict=False):
                most = limit or max(floor(reach / ASPECT) if axis == "x" else reach, ceil(abs(part)))
                sliders[f"{name}_{axis}"] = Slider(f"{title(name)} {axis}", -most, most, step * unit), part
        for at, name in enumerate(names):
            if is_number(opening[at]):
                usual = [case[at] for case in (opening, *task.edge_cases) if is_number(case[at])]
                low, high = floor(min(0, *usual)), ceil(max(1, *usual))
                sliders[name] = Slider(name, low, high, 0.05 if high <= 2 else 0.25), opening[at]

        def panel(values: Mapping[str, float], run: Run) -> Panel:
            now = dict(vectors_in(names, run.case))
            shapes: list[Shape] = [Grid(step=unit if reach / unit < 12 else 5 * unit)]
            if planar:
                shapes += draw(run, view) if draw else from_picture(task, run)
            else:
                axes = len(next(iter(now.values())))
                shapes += [*marks(run), Caption(tr(f"Axes: {axes}. Only x and y are drawn."), MUTED)]
            handles = []
            for name, point in now.items():
                start = tail(name, now)
                at = (start[0] + point[0], start[1] + flat(point)[1])
                sets = tuple(f"{name}_{axis}" for axis in AXES[: min(len(point), 2)])
                handles.append(Handle(at, title(name), sets, snap=unit, origin=start))
                shapes += [Label(name, at, INK, toward=(0, 1))] if name in names else []
                shapes += [] if draw else [Dot(at)]  # so that there is a picture, whatever the result is
            return Panel(view, shapes, handles)

        def case(values: Mapping[str, float]) -> Case:
            return tuple(refilled(name, old, values) for name, old in zip(names, opening, strict=True))

        return Stage(sliders, case, panel, tr("Drag a point, and your function runs again.") if points else "")

    return stage


def title(name: str) -> str:
    """`enemies_2` is `enemies[2]`."""
    stem, _, index = name.rpartition("_")
    return f"{stem}[{index}]" if index.isdigit() and stem != "argument" else name
