"""A lesson's own math module: shown, edited and given, as hypot.vectors is."""

import re
import sys

import pytest

from hypot import exercises
from hypot.build.authoring.code import Code
from hypot.build.lesson import Lesson
from hypot.build.site import Build
from hypot.learner import livemath
from hypot.learner.checking import check
from hypot.learner.service import Service
from hypot.tools import BuildError
from support.authoring import edit
from support.lerp import MATH, SOLUTION, add_lerp
from support.tools import ROOT


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "index.html").write_text('<title>Lerp</title><meta name="hypot-lesson" content="lerp">')
    add_lerp(tmp_path)
    return tmp_path


@pytest.fixture
def worker(folder):
    """Runs edited math, and gives what it changed and the figure's answer."""
    code, service = Code(Lesson(folder)), Service()
    code.gather("hypot/figures/slide.py")
    code.gather("hypot/exercises/midway.py")

    def run(edited):
        asked = {"code": edited, "module": "lib.blend"}
        return list(service.run_math(asked)["names"]), service.frame(asked | {"request": {"figure": "slide"}})

    with code.importable():
        yield run
    livemath.original.cache_clear()


def test_the_panel_shows_the_functions_that_the_figure_calls_and_the_figure_starts_quickly(folder):
    made = Build(Lesson(folder), draft=True)
    panel = re.search(
        r'<details class="source" data-calls.*?</details>', made.top.pages["embed/slide.html"].decode(), re.S
    )[0]
    assert 'data-calls="lerp eased"' in panel
    assert ">lib/blend.py<" in panel
    assert "vectors.py" not in panel
    assert (made.quick.figures, made.original.warnings) == (["slide"], [])


@pytest.mark.parametrize(
    ("code", "changed", "at", "eased"),
    [
        (MATH, [], "(-1.5, -0.25)", "0.16"),
        (MATH.replace("subtract(b, a), t)", "subtract(b, a), 1 - t)"), ["lerp"], "(1.5, 1.25)", "0.16"),
        ("def lerp(a, b, t): return a + (b - a) * (2 * t)", ["lerp"], "(0, 0.5)", "0.16"),
        (MATH.replace("3.0", "16.5"), ["eased"], "(-1.5, -0.25)", "1"),
    ],
)
def test_the_figure_obeys_an_edit_and_the_lessons_module_stays_as_it_was(worker, code, changed, at, eased):
    names, reply = worker(code)
    assert (names, reply["problem"]) == (changed, None)
    assert [text for text, _ in reply["frame"]["readouts"].values()] == [at, eased]
    assert sys.modules["lib"].blend.lerp((0, 0), (4, 0), 0.25) == (1, 0)


def test_a_result_of_the_wrong_kind_is_named_with_no_annotation_to_go_by(worker):
    _, reply = worker("def lerp(a, b, t): return t")
    assert reply["problem"]["message"].endswith("returned 0.25 (a float). The figure needs a 2D vector of numbers.")


def test_an_exercise_gives_the_lessons_functions_and_ours(worker):
    task = exercises.load("midway")
    assert check(task, SOLUTION).passed
    assert check(task, "def midway(a, b): return lerp(a, b, 1) - (b - a) / 2 * length((1, 0))").passed
    assert not check(task, task.starter).passed


def test_the_manuals_rule_gives_its_advice(worker):
    manual, names = (ROOT / "docs" / "authoring.md").read_text(encoding="utf-8"), {}
    exec(re.search(r"own rules\n.*?```python\n(.*?)```", manual, re.DOTALL)[1], names)
    task = exercises.load("midway")._replace(rules=[names["forgets_the_start"]])
    assert "where the journey starts" in check(task, "def midway(a, b): return (b - a) / 2").advice


@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        ("figures/slide.py", ', module="lib.blend"', "", 'For lerp of lib.blend.*give module="lib.blend"'),
        ("figures/slide.py", '"lib.blend"', '"blend"', "that this one imports. Did you mean lib.blend"),
        ("figures/slide.py", '"lerp", P', '"larp", P', "function of lib.blend. Did you mean lerp"),
        ("exercises/midway.py", '["lerp", ', "[lerp, ", 'write "lerp" in `given`, in quotes'),
    ],
)
def test_a_mistake_in_naming_it_gets_its_cure(folder, name, old, new, said):
    edit(folder / name, old, new)
    with pytest.raises(BuildError, match=rf"{name}:\d+: .*{said}"):
        Build(Lesson(folder), draft=True)
