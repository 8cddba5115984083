"""All that the page shows of a figure before Python has loaded."""

from functools import cache
from random import Random
from typing import Any, NamedTuple

from hypot.controls import Choice, Control, Slider, Switch, Value, from_text, to_text
from hypot.drawing.painter import Painter
from hypot.drawing.pen import WIDTH, Pen
from hypot.drawing.svg import to_svg
from hypot.figure import Figure, Session, load
from hypot.scene import Scene

SAMPLES = 60
STAGE_PIXELS, AROUND_STAGE = 440, 190  # in a frame of a course page's usual width
PER_TABLE_ROW = 16


class Poster(NamedTuple):
    name: str
    figure: Figure
    scene: Scene
    svg: str
    size: tuple[int, int]
    specs: dict[str, dict[str, Any]]  # for static/js/parameters.js
    room: dict[str, str]  # the longest text seen for each readout, and "" for the description
    height: int  # for a frame that nobody resizes


def sample(control: Control, random: Random) -> Value:
    if isinstance(control, Slider):
        return control.snap(random.uniform(control.low, control.high))
    if isinstance(control, Switch):
        return random.random() < 0.5
    return from_text(control, random.choice(list(control.options if isinstance(control, Choice) else control.picks)))


def longest_texts(figure: Figure, still: Scene) -> dict[str, str]:
    """The page keeps room for these, so that it does not jump as they change."""
    random = Random(0)
    tries = [{name: sample(c, random) for name, c in figure.controls().items()} for _ in range(SAMPLES)]
    scenes = [still, *(Session(figure).frame(values) for values in (*figure.presets.values(), *tries))]
    room = {name: max((scene.readouts[name].text for scene in scenes), key=len) for name in still.readouts}
    return room | {"": max((scene.description for scene in scenes), key=len)}


@cache
def poster(name: str) -> Poster:
    figure = load(name)
    scene, defaults = figure.still(), figure.defaults()
    specs = {
        parameter: {"kind": type(control).__name__, "default": to_text(defaults[parameter]), **control._asdict()}
        for parameter, control in figure.controls().items()
    }
    stage = STAGE_PIXELS * sum(panel.view.aspect for panel in scene.panels)
    rows = sum(len(table.rows) + 2 for table in scene.tables)
    height = round(max(stage, 300) + AROUND_STAGE + PER_TABLE_ROW * rows, -1)
    svg = to_svg(Painter().draw(scene.panels))
    size = WIDTH, sum(Pen(panel.view).height for panel in scene.panels)
    return Poster(name, figure, scene, svg, size, specs, longest_texts(figure, scene), int(height))
