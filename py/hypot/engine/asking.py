"""A practice as a figure, so that it needs no call of its own. static/js/practice/card.ts is the other side.

The page sets the figure's parameters, and reads these readouts:

    numbers, question, steps    The question's numbers, its words, and its worked steps, one to a line, once asked for.
    verdict, mistake, advice    "passed", "failed" or "short", a mistake's id, and a sentence. Empty before a check.
    target0, target1, …         The place on the stage of something to pick, with its label.
"""

from importlib import import_module
from typing import Annotated, NamedTuple

from hypot import scene as s
from hypot.controls import Choice, Slider, Switch, to_text
from hypot.drawing.layout import Placed
from hypot.engine.marking import Mark, as_dealt, deal, mark, places_of
from hypot.figure import Figure
from hypot.formats import typeset
from hypot.question import RIGHT, Answer, Drag, Numbers, Pick, Practice, Question, Shapes, Type
from hypot.words import tr

TEXT = Choice("", {})  # the engine passes the text of a Choice on as it is
UNMARKED = Mark(False)
MOST_ZOOM = 2.2
MARGIN = 0.15  # round an answer that the view has to widen for, as a share of the view


def read(text: str) -> Numbers:
    return tuple([float(part) for part in text.split()])


def written(numbers: Numbers) -> str:
    return " ".join([to_text(number) for number in numbers])


def _advice(practice: Practice, result: Mark) -> str:
    if result.right:
        return ""
    if result.short:
        return tr("That has too few digits to be marked. Give as many decimal places as are asked for.")
    if result.wrong:
        return result.wrong.advice
    if isinstance(practice.asks, Pick):
        return tr("The picture marks the ones that you picked. Go through them all again, one at a time.")
    return tr("The picture shows where your answer leads. Try again, or look at the steps.")


def _answer_shapes(question: Question, given: Answer, result: Mark, steps: bool) -> Shapes:
    if result.right or steps:
        return [*question.working, *question.draw(question.answer, RIGHT)]
    if result.wrong and result.wrong.shapes:
        return result.wrong.shapes
    return question.draw(given, s.WRONG) if given and not result.short else ()


def _widened(view: s.View, shapes: Shapes) -> s.View:
    """A view that also takes in these arrows, marks and circles, unless that would make the rest too small."""
    width, height = view.right - view.left, view.top - view.bottom
    ends = [shape.tip for shape in shapes if type(shape) is s.Arrow]
    ends += [shape.at for shape in shapes if type(shape) is s.Dot]
    for circle in [shape for shape in shapes if type(shape) is s.Circle]:
        ends += [(circle.center[0] + way, circle.center[1] + way) for way in (-circle.radius, circle.radius)]
    shares = [((x - view.left) / width, (y - view.bottom) / height) for x, y in ends]
    outside = [(x, y) for x, y in shares if not (0 < x < 1 and 0 < y < 1)]
    xs = [0, 1, *[x + side * MARGIN for x, _ in outside for side in (-1, 1)]]
    ys = [0, 1, *[y + side * MARGIN for _, y in outside for side in (-1, 1)]]
    zoom = max(max(xs) - min(xs), max(ys) - min(ys))
    if not outside or zoom > MOST_ZOOM:
        return view
    left = view.left + (max(xs) + min(xs) - zoom) / 2 * width
    bottom = view.bottom + (max(ys) + min(ys) - zoom) / 2 * height
    return s.View(left, left + zoom * width, bottom, bottom + zoom * height, view.aspect)


def _targets(question: Question) -> dict[str, s.Readout]:
    readouts = {}
    for n, target in enumerate(question.targets):
        x, y = Placed(s.Handle(target.at, target.label, ()), question.view, 0).position()
        readouts[f"target{n}"] = s.Readout(f"{x:.4f} {y:.4f}", typeset(target.label))
    return readouts


def as_figure(practice: Practice) -> Figure:
    asks = practice.asks
    across, up = (asks.across, asks.up) if isinstance(asks, Drag) else (1, 1)
    dealt: dict[tuple[str, str], tuple[Numbers, Question]] = {}  # the last question, so a drag need not deal again

    class Parameters(NamedTuple):
        seed: Annotated[str, TEXT] = "1"
        numbers: Annotated[str, TEXT] = ""  # in place of the seed's, to mark saved work again
        given: Annotated[str, TEXT] = ""  # the answer to mark
        steps: Annotated[bool, Switch("")] = False
        x: Annotated[float, Slider("x", -across, across, step=1)] = 0
        y: Annotated[float, Slider("y", -up, up, step=1)] = 0
        turn: Annotated[str, TEXT] = ""  # counts the page's requests, so it can match frames to them

    def question_for(p: Parameters) -> tuple[Numbers, Question]:
        key = (p.seed, p.numbers)
        if key not in dealt:
            dealt.clear()
            numbers = as_dealt(read(p.numbers))
            dealt[key] = (numbers, practice.question(*numbers)) if numbers else deal(practice, int(p.seed))
        return dealt[key]

    def scene(p: Parameters) -> s.Scene:
        numbers, question = question_for(p)
        given = read(p.given)
        result = mark(question, given, places_of(practice)) if given else UNMARKED
        drawn = _answer_shapes(question, given, result, p.steps)
        view = _widened(question.view, drawn) if isinstance(asks, Type) else question.view
        # The characters stay on top of whatever is drawn through them.
        shapes = sorted([*question.shapes, *drawn], key=lambda shape: type(shape) is s.Dot)
        handles = []
        if isinstance(asks, Drag):
            handles.append(s.Handle((p.x, p.y), asks.label, ("x", "y"), s.DISTANCE))
            shapes += () if given else asks.shapes((p.x, p.y))
        verdict = "passed" if result.right else "short" if result.short else "failed"
        texts = {
            "numbers": written(numbers),
            "question": typeset(question.text),
            "steps": "\n".join([typeset(step) for step in question.steps]) if p.steps else "",
            "verdict": verdict if given else "",
            "mistake": result.wrong.mistake.id if result.wrong else "",
            "advice": typeset(_advice(practice, result)) if given else "",
        }
        readouts = {name: s.Readout(text) for name, text in texts.items()}
        readouts.update(_targets(question))
        return s.Scene([s.Panel(view, shapes, handles)], readouts, "")

    return Figure(practice.title, practice.teaches, "", "", Parameters, scene)


def load(name: str) -> Figure:
    return as_figure(import_module(f"hypot.practice.{name}").PRACTICE)
