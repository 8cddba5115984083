"""A stage for a list of positions: a table of their parts, with a NaN to drag from cell to cell."""

from collections.abc import Mapping
from math import inf, isnan

from hypot.controls import Slider
from hypot.exercise import Case, Exercise, Run, Stage
from hypot.formats import short
from hypot.scene import INK, MUTED, RAW, UNIT, Arrow, Boxes, Handle, Panel, Shape, Text, View
from hypot.words import tr

COLUMNS = 6
ROWS = {1: 0, 0: 1}  # the axis of each row, counted up the picture
SPARE_ROW = 2  # the row where the NaN is in no position
KNOB = -0.22  # under a cell's words


def frames(task: Exercise, opening: Case) -> Stage:
    given = [list(point) for point in opening[0]]
    cells = [(n, row) for n, point in enumerate(given) for row in ROWS if isnan(point[ROWS[row]])]
    column, row = cells[0] if cells else (0, SPARE_ROW)
    if cells:
        given[column][ROWS[row]] = column
    given += [[n, n + 1] for n in range(len(given), COLUMNS)]

    def case(values: Mapping[str, float]) -> Case:
        positions = [list(point) for point in given]
        if values["row"] != SPARE_ROW:
            positions[int(values["index"])][ROWS[int(values["row"])]] = inf - inf
        return ([tuple(point) for point in positions[: int(values["frames"])]],)

    def panel(values: Mapping[str, float], run: Run) -> Panel:
        shapes: list[Shape] = [Text(axis, (-0.75, row), MUTED, font="code") for axis, row in (("x", 1), ("y", 0))]
        shapes.append(Text(tr("Up here, the NaN is out of the list."), ((len(given) - 1) / 2, SPARE_ROW + 0.25)))
        if not run.case[0]:
            shapes.append(Boxes(((-0.46, -0.46, len(given) - 0.54, 1.46),), MUTED, "dashed", 0))
            shapes.append(Text(tr("The list is empty: []"), ((len(given) - 1) / 2, 0.5), INK, font="label"))
        for n, point in enumerate(run.case[0]):
            shapes.append(Text(str(n), (n, -0.75)))
            for row, axis in ROWS.items():
                role = RAW if isnan(point[axis]) else INK
                shapes.append(Boxes(((n - 0.46, row - 0.46, n + 0.46, row + 0.46),), role, "hair", 0.06))
                shapes.append(Text(short(point[axis]), (n, row + 0.17), role, font="code"))
        pointers = ((tr("right"), run.expected, UNIT, -1), (tr("yours"), run.got, run.role, 1))
        for words, index, role, aside in pointers:
            if type(index) in (int, float) and index in range(len(given)):
                x = index + 0.12 * aside
                shapes.append(Arrow((x, -1.0), (x, -1.55), role))
                shapes.append(Text(words, (x + 0.05 * aside, -1.8), role, "start" if aside > 0 else "end", "label"))
        at = (values["index"], values["row"] + KNOB)
        handle = Handle(at, tr("The NaN"), ("index", "row"), RAW, origin=(0, KNOB))
        return Panel(View(-1.2, len(given) - 0.1, -2.4, 2.9, 0.75), shapes, [handle])

    sliders = {
        "index": (Slider(tr("index"), 0, len(given) - 1, 1), column),
        "row": (Slider(tr("row"), 0, SPARE_ROW, 1), row),
        "frames": (Slider(tr("frames"), 0, len(given), 1), len(opening[0])),
    }
    return Stage(sliders, case, panel, tr("Drag the NaN to another cell, and your function runs again."))
