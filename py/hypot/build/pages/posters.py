"""All that the page shows of a figure before Python has loaded."""

from random import Random
from typing import Any, NamedTuple

from hypot.build.languages.direction import plain
from hypot.build.pages.samples import samples
from hypot.controls import to_text
from hypot.drawing.pen import WIDTH, Pen
from hypot.drawing.svg import to_svg
from hypot.engine import Message
from hypot.engine.session import LiveFigure
from hypot.engine.steering import FIRE_KEY, STEERING_KEYS
from hypot.figure import IDLE, Figure, Values
from hypot.scene import Readout, Table

SAMPLES = 60
STAGE_PIXELS, AROUND_STAGE = 440, 230  # in a frame of a course page's usual width
PER_TABLE_ROW = 16
ONE_COLUMN, TWO_COLUMNS = 8, 17  # the characters of a readout that fit
LABEL_WORD = 11  # and those of one word of its label, in one column


class Poster(NamedTuple):
    name: str
    figure: Figure
    opening: Values  # what differs from the figure's own defaults
    frame: Message
    svg: str
    readouts: dict[str, Readout]
    tables: list[Table]
    handles: list[tuple[str, str]]  # each one's label and kind
    size: tuple[int, int]
    specs: dict[str, dict[str, Any]]  # for static/js/figure/parameters.ts
    keys: tuple[str, ...]  # those that a game takes from the page
    room: dict[str, str]  # the longest text seen for each readout, and "" for the description
    has_main: bool  # its author has said what is main, so a lesson keeps the rest under More
    height: int  # for a frame that nobody resizes

    def attributes(self) -> dict[str, tuple[str, str]]:
        """For embed.js: what each parameter is when its attribute is absent, and when that is bare."""
        defaults = {name: (spec["default"], spec["kind"] == "Switch") for name, spec in self.specs.items()}
        return {name: (default, "1" if switch else default) for name, (default, switch) in defaults.items()}

    def width_of(self, readout: str) -> str:
        longest = len(self.room[readout])
        if longest > TWO_COLUMNS:
            return "long"
        shown = self.readouts[readout]
        has_long_word = any(len(word) > LABEL_WORD for word in plain(shown.label).split())
        return "double" if longest > ONE_COLUMN or shown.wide or has_long_word else "single"


def tries(figure: Figure) -> list[Values]:
    return [*figure.presets.values(), *samples(figure, Random(0), SAMPLES)]


def measure_poster(figure: Figure, opening: Values) -> dict[str, Any]:
    """The fields of a Poster that take time to work out, as plain data for the cache."""
    texts = {parameter: to_text(value) for parameter, value in {**figure.defaults(), **opening}.items()}
    session = LiveFigure(figure)
    frame = session.frame({"values": texts, "whole": True})
    scene = session.scene
    specs = {
        parameter: {"kind": type(control).__name__, "default": texts[parameter], **control._asdict()}
        for parameter, control in figure.controls().items()
    }
    # The page keeps room for the longest texts in these, so that it does not jump as they change.
    scenes = [scene, *(LiveFigure(figure).make_scene(values, IDLE, 0) for values in tries(figure))]
    room = {key: max((other.readouts[key].text for other in scenes), key=len) for key in scene.readouts}
    room[""] = max((other.description for other in scenes), key=len)
    stage = STAGE_PIXELS * sum(panel.view.aspect for panel in scene.panels)
    rows = sum(len(table.rows) + 2 for table in scene.tables)
    handles = [handle for panel in scene.panels for handle in panel.handles]
    pieces: list[Any] = [*figure.controls().values(), *handles, *scene.readouts.values(), *scene.tables]
    return {
        "frame": frame,
        "svg": to_svg(frame["drawing"]),
        "readouts": dict(scene.readouts),
        "tables": [table._replace(head=[*table.head], rows=[*map(list, table.rows)]) for table in scene.tables],
        "handles": [(handle.label, handle.kind) for handle in handles],
        "size": (WIDTH, sum(Pen(panel.view).height for panel in scene.panels)),
        "specs": specs,
        "keys": (*STEERING_KEYS, FIRE_KEY) if session.steering else (),
        "room": room,
        "has_main": any(each.main for each in pieces),
        "height": int(round(max(stage, 300) + AROUND_STAGE + PER_TABLE_ROW * rows, -1)),
    }
