"""The page's scripts import one way, and the record has no DOM."""

import posixpath
import re

import pytest

from hypot.paths import STATIC
from hypot.tools import files

# Each folder, or loose file, may import from those in the rows above it.
ROWS = (
    "attempt",
    "tr",
    "dom site theme canvas record runtime serve",
    "start",
    "offline",
    "figure",
    "page pythons share embed",
    "course learner practice teachers",
    "set-up class",
    "page.ts embed/page.ts head",
)
HEIGHT = {name: height for height, row in enumerate(ROWS) for name in row.split()}
SOURCES = {path: text.decode() for path, text in files.read(STATIC / "js").items()}


def room(path):
    return path if path in HEIGHT else path.split("/")[0].split(".")[0]


def wrong_imports(path, source):
    for target in re.findall(r"""(?:\bfrom|\bimport)\s*\(?\s*["'](\.[^"']+)["']""", source):
        other = room(posixpath.normpath(posixpath.join(posixpath.dirname(path), target)))
        if other != room(path) and HEIGHT[other] >= HEIGHT[room(path)]:
            yield target


def test_imports_point_one_way():
    assert {room(path) for path in SOURCES} <= HEIGHT.keys()
    assert {path: wrong for path in SOURCES if (wrong := list(wrong_imports(path, SOURCES[path])))} == {}


@pytest.mark.parametrize(
    "source",
    [
        'import { a } from "../learner/a.ts";',
        'import type { A } from "../course/a.ts";',
        'export {\n  a,\n} from "../set-up.ts";',
        'import "../page.ts";',
        'await import("../share/a.ts");',
    ],
)
def test_every_way_to_import_is_seen(source):
    assert list(wrong_imports("figure/new.ts", source))


def test_the_record_touches_no_page():
    for path, source in SOURCES.items():
        if room(path) == "record":
            assert not re.search(r"\b(document\.|window\.|localStorage|HTML\w*Element)", source), path
