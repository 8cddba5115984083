"""Imports point one way, and the engine knows no lesson."""

import re
from graphlib import TopologicalSorter

import pytest

from hypot import exercise, figure, stage
from hypot.paths import PACKAGE, STATIC
from hypot.tools import files
from hypot.tools.imports import imports_of, module_of

MATH = {"vectors", "vec", "uses", "ieee"}
AUTHORS = MATH | {"shapes", "scene", "controls", "figure", "formats", "question", "exercise", "stage", "words"}
LAYERS = {
    **dict.fromkeys(("vectors", "shapes", "paths", "words"), frozenset()),
    "formats": {"words"},
    **dict.fromkeys(("vec", "uses", "ieee", "timing"), MATH),
    "drawing": {"shapes", "formats", "drawing"},
    "notebook": {"shapes", "drawing", "paths"},
    "scene": {"shapes", "notebook"},
    **dict.fromkeys(("controls", "figure", "question", "exercise", "stage"), AUTHORS),
    "figures": AUTHORS | {"figures", "timing"},
    "exercises": AUTHORS | {"exercises"},
    "practice": AUTHORS | {"practice"},
    "engine": AUTHORS - MATH | {"drawing", "engine"},
    "learner": AUTHORS | {"drawing", "engine", "exercises", "figures", "learner"},
    "browser": {"engine"},
}
FREE = {"build", "micropython", "tools", "__main__", "__init__"}


def imported(path, source):
    """The whole name of each thing that it imports."""
    for wanted in imports_of(f"hypot/{path}", source):
        yield from ([f"{wanted.module}.{name}" for name in wanted.names] or [wanted.module])


def wrong_imports(path, source):
    layer = path.removesuffix(".py").split("/")[0]
    for top, *rest in (name.split(".") for name in imported(path, source)):
        in_browser = top in ("pyscript", "js", "pyodide") and layer != "browser"
        if in_browser or (top == "hypot" and rest and layer not in FREE and rest[0] not in LAYERS[layer]):
            yield ".".join([top, *rest])


def test_imports_point_one_way():
    sources = files.read(PACKAGE, "**/*.py")
    assert {path: wrong for path in sources if (wrong := list(wrong_imports(path, sources[path])))} == {}


def test_no_files_import_each_other_in_a_circle():
    sources = {module_of(f"hypot/{path}"): (path, source) for path, source in files.read(PACKAGE, "**/*.py").items()}
    needs = {
        module: {name if name in sources else name.rpartition(".")[0] for name in imported(*file)}
        for module, file in sources.items()
    }
    assert "hypot.notebook" in needs["hypot.scene"]
    assert set(TopologicalSorter(needs).static_order()) >= sources.keys()


def test_what_release_1_0_imported_is_still_there():
    from hypot.exercises.exercise import Case, Exercise, Mistake, Run, Stage, random_vector
    from hypot.exercises.stages.plane import plane

    assert all(getattr(exercise, each.__name__) is each for each in (Exercise, Mistake, Run, Stage, random_vector))
    assert (Case, plane) == (exercise.Case, stage.plane)


@pytest.mark.parametrize(
    "source",
    [
        "import js",
        "import hypot.build.site",
        "from hypot import scene, build",
        "from .. import learner",
        "def f():\n  from pyscript import x",
    ],
)
def test_every_way_to_import_is_seen(source):
    assert list(wrong_imports("figures/new.py", source))


def test_the_engine_names_no_figure_action_or_readout(build):
    names = set()
    for shown in build.figures:
        process = figure.load(shown.name).process
        names |= {shown.name, *shown.scene.readouts, *(process.actions if process else ())}
    # Words that the engine has a use of its own for: kinds of handle, a grab's field, a float, HTML and CSS.
    names -= {"radius", "stick", "nan", "progress", "position", "step", "offset"}
    texts = (
        files.read(PACKAGE, "engine/*.py")
        | files.read(PACKAGE, "drawing/*.py")
        | files.read(STATIC, "js/figure/*")
        | files.read(STATIC, "js/pythons/*")
    )
    for path, text in (texts | files.read(STATIC, "js/start/*")).items():
        assert not names & set(re.findall(r"""["'`](\w+)["'`]""", text.decode())) - {"middle", "start", "end"}, path
    for path, text in files.read(STATIC, "css/*").items():
        assert not re.search(rb"\[(data-figure|name|data-action|data-readout|data-exercise)\W?=|#figure-", text), path
