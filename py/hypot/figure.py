"""What a figure is, and how one is run through time."""

from collections.abc import Callable, Mapping
from importlib import import_module
from time import perf_counter
from typing import Any, Literal, NamedTuple

from hypot.controls import Control, Slider, Value
from hypot.scene import ORIGIN, Grid, Point, Scene
from hypot.words import tr

Values = Mapping[str, Value]

SWEEP_SECONDS = 0.009  # a sweep's share of one frame


class Input(NamedTuple):
    """What the learner is doing during one step."""

    keys: Point = ORIGIN  # -1, 0 or 1 on each axis
    stick: Point = ORIGIN  # from -1 to 1 on each axis
    action: str = ""  # a button that was just pressed


IDLE = Input()


class Process(NamedTuple):
    """State that changes with time. A game takes one step a frame, a sweep as many as fit."""

    kind: Literal["game", "sweep"]
    start: Callable[[Any], Any]  # (parameters) -> state
    step: Callable[[Any, Any, Input, float], Any]  # (state, parameters, input, dt) -> state
    moving: Callable[[Any], bool]  # (state) -> would another step change it?
    actions: Mapping[str, str] = {}  # each button's action and words
    fire: str = "zap"  # the action that Space and a gamepad's first button send


class Figure(NamedTuple):
    title: str
    teaches: str
    hint: str  # how to use it, in a line
    math: str  # the function of its `module` that it is chiefly about, which its panel shows first
    parameters: Any  # a NamedTuple class whose fields are annotated with controls
    scene: Callable[..., Scene]  # (parameters), or (parameters, state) where there is a process
    presets: Mapping[str, Values] = {}
    process: Process | None = None
    formula: tuple[str, ...] = ()  # lines of LaTeX, in which \text{@name} is that readout
    waits: str = ""  # a reason why only Pyodide may draw it, though MicroPython starts sooner
    swaps: Mapping[str, tuple[str, str]] = {}  # buttons that have two parameters trade values
    module: str = "hypot.vectors"  # what "The math it runs" shows, and learners edit

    def controls(self) -> dict[str, Control]:
        return {name: hint.__metadata__[0] for name, hint in self.parameters.__annotations__.items()}

    def defaults(self) -> dict[str, Value]:
        return dict(self.parameters._field_defaults)

    def whole_steps(self) -> dict[str, bool]:
        """The parameters whose sliders move by whole numbers, and whether each is annotated as an `int`."""
        hints = self.parameters.__annotations__
        sliders = [
            name for name, control in self.controls().items() if type(control) is Slider and not control.step % 1
        ]
        return {name: hints[name].__origin__ is int for name in sliders}

    def still(self, **values: Value) -> Scene:
        """The scene at rest: a game at its start, a sweep at its end."""
        session = Session(self)
        scene = session.frame(values)
        while scene.moving and self.process and self.process.kind == "sweep":
            scene = session.frame(values, IDLE, SWEEP_SECONDS)
        return scene

    def blank(self, values: Values) -> Scene:
        """A scene with only its grid and handles, for when the learner's math has failed."""
        scene = Session(self).frame(values)
        return Scene(
            panels=[
                panel._replace(shapes=[shape for shape in panel.shapes if type(shape) is Grid])
                for panel in scene.panels
            ],
            readouts={name: readout._replace(text="") for name, readout in scene.readouts.items()},
            tables=[
                table._replace(rows=[(row[0], *[""] * len(row[1:])) for row in table.rows]) for table in scene.tables
            ],
            description=tr("There is nothing to draw, because your code failed at these values."),
        )


def with_ints(values: Values, whole_steps: Mapping[str, bool]) -> dict[str, Value]:
    """Gives whole-step sliders `int` values. A link may name 2.5, which stays unless the field is annotated `int`."""
    given = dict(values)
    for name, is_int in whole_steps.items():
        value = given.get(name)
        if type(value) is float and (is_int or not value % 1):
            given[name] = round(value)
    return given


def load(name: str) -> Figure:
    figure: Figure = import_module(f"hypot.figures.{name}").FIGURE
    return figure


class Session:
    """One figure through time. It keeps the state of its process."""

    def __init__(self, figure: Figure) -> None:
        self.figure = figure
        self.whole_steps = figure.whole_steps()
        self.state: Any = None

    def frame(self, values: Values, pressed: Input = IDLE, dt: float = 0) -> Scene:
        """The scene dt seconds after the last one. With no time gone by, a sweep does not get on."""
        p = self.figure.parameters(**with_ints(values, self.whole_steps))
        process = self.figure.process
        if process is None:
            return self.figure.scene(p)
        state = process.start(p) if self.state is None else self.state
        state = process.step(state, p, pressed, dt)
        if process.kind == "sweep" and dt > 0:
            deadline = perf_counter() + SWEEP_SECONDS
            while process.moving(state) and perf_counter() < deadline:
                state = process.step(state, p, IDLE, dt)
        self.state = state
        return self.figure.scene(p, state)._replace(moving=process.moving(state))
