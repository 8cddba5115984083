"""Imports point one way, and the engine knows no lesson."""

import ast
import re

import pytest

from hypot import figure
from hypot.site import files
from hypot.site.paths import PACKAGE, STATIC

MATH = {"vectors", "vec", "uses", "ieee"}
AUTHORS = MATH | {"scene", "controls", "figure", "formats", "question"}
LAYERS = {
    "vectors": set(),
    "scene": set(),
    **dict.fromkeys(("vec", "uses", "ieee", "timing"), MATH),
    **dict.fromkeys(("controls", "figure", "formats", "question"), AUTHORS),
    "figures": AUTHORS | {"figures", "timing"},
    "exercises": AUTHORS | {"exercises"},
    "practice": AUTHORS | {"practice"},
    "engine": AUTHORS - MATH | {"engine"},
    "learner": AUTHORS | {"engine", "exercises", "figures", "learner"},
    "browser": {"engine"},
}
FREE = {"site", "__main__", "__init__"}


def imported(path, source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = ["hypot", *path.split("/")][: -node.level] if node.level else []
            yield from ([*package, *filter(None, (node.module or "").split(".")), alias.name] for alias in node.names)


def wrong_imports(path, source):
    layer = path.removesuffix(".py").split("/")[0]
    for top, *rest in imported(path, source):
        in_browser = top in ("pyscript", "js", "pyodide") and layer != "browser"
        if in_browser or (top == "hypot" and rest and layer not in FREE and rest[0] not in LAYERS[layer]):
            yield ".".join([top, *rest])


def test_imports_point_one_way():
    sources = files.read(PACKAGE, "**/*.py")
    assert {path: wrong for path in sources if (wrong := list(wrong_imports(path, sources[path])))} == {
        "scene.py": ["hypot.site.notebook.picture"]  # inside the method that only a notebook calls
    }


@pytest.mark.parametrize(
    "source",
    [
        "import js",
        "import hypot.site.build",
        "from hypot import scene, site",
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
    # Words that the engine has a use of its own for: kinds of handle, a float, HTML and CSS.
    names -= {"radius", "stick", "nan", "progress", "position", "step"}
    texts = (
        files.read(PACKAGE, "engine/**/*.py") | files.read(STATIC, "js/figure/*") | files.read(STATIC, "js/pythons/*")
    )
    for path, text in (texts | files.read(STATIC, "js/start/*")).items():
        assert not names & set(re.findall(r"""["'`](\w+)["'`]""", text.decode())) - {"middle", "start", "end"}, path
    for path, text in files.read(STATIC, "css/*").items():
        assert not re.search(rb"\[(data-figure|name|data-action|data-readout|data-exercise)\W?=|#figure-", text), path
