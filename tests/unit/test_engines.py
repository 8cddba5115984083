"""The "In your engine" examples and table, run against the real things."""

import json
import runpy
import tomllib
import warnings
from collections import defaultdict
from math import inf, nan
from random import Random
from types import SimpleNamespace

import numpy as np
import pygame
import pytest
from gdtoolkit.linter import lint_code
from pygame import Vector2

from hypot import vectors as v
from hypot.paths import STATIC
from hypot.tools import npm
from support.tools import library

EXAMPLES = STATIC / "examples"
ENGINES = tomllib.loads((EXAMPLES / "engines.toml").read_text())
random = Random(0)
PAIRS = [[[random.uniform(-9, 9) for _ in range(axes)] for _ in "ab"] for axes in (1, 2, 3, 4) * 10]
PAIRS += [[[x, 0], [0, 0]] for x in (0, 8, 5e-17, 1e-6, 1e200, nan, inf)]
A, B = (3.0, -4.0), (1.5, 2.0)


def node(code):
    return json.loads(npm.run("node", "--input-type=module", "--eval", code))


def results(line, length, distance, within, normalize):
    return [[line(a[0], b[0]), length(a), distance(a, b), within(a, b, 8), *(normalize(a) or [])] for a, b in PAIRS]


def agree(rows):
    ours = results(v.distance_on_line, v.length, v.distance, v.is_within, v.normalize)
    return rows == [pytest.approx(row, rel=1e-12, nan_ok=True) for row in ours]


def results_in_node(module):
    rows = node(f"""
        import * as m from {json.dumps(module.as_uri())};
        const text = (x) => (typeof x === "number" && !Number.isFinite(x) ? {{ special: String(x) }} : x);
        const row = ([a, b]) => [m.distanceOnLine(a[0], b[0]), m.length(a), m.distance(a, b), m.isWithin(a, b, 8),
            ...(m.normalize(a) ?? [])].map(text);
        console.log(JSON.stringify({json.dumps(PAIRS)}.map(row)));""")
    return [[float(x["special"]) if isinstance(x, dict) else x for x in row] for row in rows]


def test_python_example():
    names = runpy.run_path(str(EXAMPLES / "vectors.py"))
    assert agree(results(*(names[n] for n in ("distance_on_line", "length", "distance", "is_within", "normalize"))))


def test_javascript_example(tmp_path):
    (tmp_path / "vectors.mjs").write_bytes((EXAMPLES / "vectors.js").read_bytes())
    assert agree(results_in_node(tmp_path / "vectors.mjs"))


def test_typescript_example(tmp_path):
    (tmp_path / "vectors.mts").write_bytes((EXAMPLES / "vectors.ts").read_bytes())
    npm.run("node", library("typescript/bin/tsc"), "--strict", "--target", "es2022", "vectors.mts", cwd=tmp_path)
    assert agree(results_in_node(tmp_path / "vectors.mjs"))


def in_python(make):
    def evaluate(code, vector):
        names = {"v": make(vector), "a": make(A), "b": make(B), "np": np}
        result = eval(code, names)
        return names["v"] if result is None else result, list(names["v"])

    return evaluate


def in_three(code, vector):
    return node(f"""
        import {{ Vector2 }} from {json.dumps(library("three/src/math/Vector2.js").as_uri())};
        const [v, a, b] = {json.dumps([vector, A, B])}.map((parts) => new Vector2(...parts));
        const result = {code};
        console.log(JSON.stringify([result.toArray?.() ?? result, v.toArray()]));""")


def with_zero(evaluate, code):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            result = list(evaluate(code, (0.0, 0.0))[0])
        except ValueError:
            return "error"
    return "zero" if result == [0, 0] else "nan" if np.isnan(result).all() and caught else result


@pytest.mark.parametrize(
    ("name", "evaluate"), [("pygame", in_python(Vector2)), ("NumPy", in_python(np.array)), ("three.js", in_three)]
)
def test_the_table_of_libraries(name, evaluate):
    row = ENGINES[name]
    for column, ours in (
        ("length", v.length(A)),
        ("distance", v.distance(A, B)),
        ("squared", v.distance_squared(A, B)),
    ):
        assert evaluate(row[column], A)[0] == pytest.approx(ours)
    for way in row["normalize"]:
        result, afterwards = evaluate(way["call"], A)
        assert list(result) == pytest.approx(v.normalize(A))
        assert (afterwards != list(A)) == way["changes"]
        assert with_zero(evaluate, way["call"]) == way["zero"]


def test_what_the_lesson_says_of_javascript():
    assert (
        node("console.log(JSON.stringify([0 / 0, Math.max(0, NaN), Math.max(NaN, 0)].map(Number.isNaN)))") == [True] * 3
    )


def test_the_first_length_that_a_reader_sees():
    length = runpy.run_path(str(EXAMPLES / "pythagoras.py"))["length"]
    flat = [a for a, _ in PAIRS[:40] if len(a) == 2]
    assert [length(a) for a in flat] == pytest.approx([v.length(a) for a in flat])


@pytest.mark.parametrize("name", ["game.gd", "vectors.gd"])
def test_gdscript_parses_and_is_in_godots_style(name):
    assert lint_code((EXAMPLES / name).read_text()) == []


def play_pygame(monkeypatch, *stretches):
    """Runs the whole script at 50 frames a second. A stretch is a number of frames, and the keys that are held."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    script = [keys for frames, *keys in stretches for _ in range(frames)]

    def held():
        if len(script) == 1:
            pygame.event.post(pygame.event.Event(pygame.QUIT))
        return defaultdict(bool, dict.fromkeys(script.pop(0), True))

    monkeypatch.setattr(pygame.key, "get_pressed", held)
    monkeypatch.setattr(pygame.time, "Clock", lambda: SimpleNamespace(tick=lambda rate: 20))
    names = runpy.run_path(str(EXAMPLES / "game.py"))
    return tuple(names["player"]), tuple(names["enemy"])


def test_the_pygame_game(monkeypatch):
    assert play_pygame(monkeypatch, (5,)) == ((200, 300), (600, 300))
    player, enemy = play_pygame(monkeypatch, (25, pygame.K_LEFT, pygame.K_UP))
    assert player == pytest.approx(v.add((200, 300), v.velocity((-1, -1), 150)))
    assert enemy == (600, 300)
    assert play_pygame(monkeypatch, (30, pygame.K_RIGHT), (120,)) == ((380, 300), (380, 300))
