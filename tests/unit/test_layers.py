"""The engine knows no lesson. The layers of Python's imports are contracts in pyproject.toml, which `dev.py lint` checks."""

import re

from hypot import figure
from hypot.paths import PACKAGE, STATIC
from hypot.tools import files


def test_the_engine_names_no_figure_action_or_readout(build):
    names = set()
    for shown in build.original.figures:
        process = figure.load(shown.name).process
        names |= {shown.name, *shown.readouts, *(process.actions if process else ())}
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
