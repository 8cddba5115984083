"""An answer at work: an ordinary figure, whose scenes call the learner's function beside the right one."""

from collections import namedtuple
from typing import Annotated, Any

from hypot.controls import to_text
from hypot.engine.session import LiveFigure
from hypot.exercise import Case, Exercise, Run
from hypot.figure import Figure
from hypot.learner.answers import Answer
from hypot.learner.contracts import as_number, as_vector, ordinary
from hypot.learner.judging import RUNAWAYS, is_right, with_vecs
from hypot.learner.running import Outcome, attempt, brief, call_text
from hypot.scene import RAW, WRONG, Caption, Grid, Label, Readout, Scene
from hypot.stage import plane
from hypot.words import tr

PLACES = 4


def drawable(value: Any) -> Any:
    found = value if isinstance(value, bool) else as_vector(value) or as_number(value)
    return found if ordinary(found) else None


def rounded(value: Any) -> Any:
    if isinstance(value, tuple) and len(value) < 20:
        return tuple(map(rounded, value))
    return float(f"{value:.{PLACES}g}") + 0.0 if isinstance(value, float) and abs(value) < 10**PLACES else value


def results(expected: Any, got: Outcome, right: bool) -> tuple[str, str]:
    """Short, unless rounding would hide how they differ."""
    if got.problem:
        return brief(rounded(expected)), got.problem.kind
    short = brief(rounded(expected)), brief(rounded(got.value))
    hidden = not right and drawable(rounded(expected)) == drawable(rounded(got.value))
    return (brief(expected), brief(got.value)) if hidden else short


class Showing:
    def __init__(self, task: Exercise, answer: Answer, opening: Case) -> None:
        self.task, self.answer = with_vecs(task), answer
        self.stage = (task.stage or plane())(self.task, opening)
        sliders = self.stage.sliders
        parameters: Any = namedtuple("Parameters", sliders, defaults=[value for _, value in sliders.values()])  # type: ignore[misc]
        parameters.__annotations__ = {name: Annotated[float, slider] for name, (slider, _) in sliders.items()}
        self.session = LiveFigure(
            Figure(task.title, task.moral, self.stage.hint, task.function, parameters, self.scene)
        )

    def scene(self, parameters: Any) -> Scene:
        task, values = self.task, parameters._asdict()
        case = self.stage.case(values)
        expected, got = task.right(*case), self.answer.run(case)
        right, covered = is_right(task, case, got), task.allows(*case)
        stopped = bool(got.problem and got.problem.kind in RUNAWAYS)

        def theirs(*other: Any) -> Any:
            nonlocal stopped
            if stopped:
                return None
            value, problem, _ = attempt(lambda: self.answer.call(*other), "", cut=True)
            stopped = bool(problem and problem.kind in RUNAWAYS)
            return drawable(value)

        run = Run(case, expected, drawable(got.value), RAW if right or not covered else WRONG, theirs)
        wanted, came = results(expected, got, right)
        if right:
            description = tr("Your result is right for this input.")
        elif not covered:
            description = tr("The task leaves this input open, so your result is not judged.")
        elif got.problem:
            description = tr("Your code stops with an error on this input.")
        else:
            description = tr("Your result is wrong for this input.")
        panel = self.stage.panel(values, run)
        legend = " ".join(shape.text for shape in panel.shapes if isinstance(shape, Caption))  # the picture is small
        panel = panel._replace(shapes=[shape for shape in panel.shapes if not isinstance(shape, Caption)])
        texts = {"call": call_text(task.function, case), "right": wanted, "yours": came, "legend": legend}
        return Scene([panel], {key: Readout(text) for key, text in texts.items()}, description)

    def layout(self) -> dict[str, Any]:
        """What the page has to make room for: see static/js/learner/showing.ts."""
        self.session.frame({})
        panel = self.session.scene.panels[0]
        dragged = {name for handle in panel.handles for name in handle.sets}
        return {
            "hint": self.stage.hint,
            "empty": all(isinstance(shape, (Grid, Label)) for shape in panel.shapes),
            "aspect": panel.view.aspect,
            "handles": [handle.label for handle in panel.handles],
            "dragged": sorted(dragged),
            "parameters": {
                name: {"kind": "Slider", "default": to_text(float(value)), **slider._asdict()}
                for name, (slider, value) in self.stage.sliders.items()
            },
        }
