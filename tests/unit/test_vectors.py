from fractions import Fraction
from math import isclose, isfinite

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from hypot import vectors as v
from hypot.tools import files, npm, zips
from support import known_values
from support.tools import ROOT

modest = st.floats(-1e6, 1e6)
sized = st.floats(1e-150, 1e149) | st.floats(-1e149, -1e-150) | st.just(0.0)


def vectors(count, parts=modest):
    return st.integers(1, 5).flatmap(lambda axes: st.tuples(*[st.tuples(*[parts] * axes)] * count))


@pytest.mark.parametrize("check", known_values.CHECKS)
def test_known_values(check):
    check()


def test_known_values_in_pyodide_on_the_files_that_the_page_loads(build):
    given = files.read(ROOT / "tests" / "support", "known_values.py")
    given["lesson.zip"] = zips.zipped(zips.unpacked(build.top.hashed[build.top.app + "lesson.bin"]))
    library = zips.zipped(zips.unpacked(build.top.hashed[build.top.runtime + "start-library.bin"]))
    code = """
import sys
sys.path.append("lesson.zip")
from known_values import CHECKS
for check in CHECKS:
    check()
open(f"out/{sys.platform} {len(CHECKS)} {__debug__}", "w").close()
"""
    assert list(npm.in_pyodide(code, given, library)) == [f"emscripten {len(known_values.CHECKS)} True"]


@given(st.lists(st.floats(), max_size=5), st.sampled_from([0, 1e-9]))
def test_normalize_gives_a_unit_vector_or_none_for_any_floats(vector, epsilon):
    before = repr(vector)
    unit = v.normalize(vector, epsilon)
    assert repr(vector) == before
    assert unit is None or (all(map(isfinite, unit)) and isclose(v.length(unit), 1))
    assert unit is not None or not 1e-9 <= v.length(vector) < 1e308


@given(vectors(3))
def test_distance_is_symmetric_and_obeys_the_triangle_inequality(points):
    a, b, c = points
    assert v.distance(a, b) == v.distance(b, a)
    assert v.distance(a, c) <= (v.distance(a, b) + v.distance(b, c)) * (1 + 1e-12) + 1e-300


@given(vectors(2, sized), st.floats(1e-150, 1e150), st.booleans())
def test_range_agrees_with_exact_fractions_away_from_the_edge(points, radius, inclusive):
    exact = sum((Fraction(p) - Fraction(c)) ** 2 for p, c in zip(*points, strict=True))
    limit = Fraction(radius) ** 2
    assume(abs(exact - limit) > limit / 10**12)
    assert v.is_within(*points, radius, inclusive=inclusive) == (exact < limit)


@given(vectors(1), st.floats(0, 1e6))
def test_clamping_never_lengthens(points, limit):
    assert isclose(v.length(v.clamp_length(points[0], limit)), min(v.length(points[0]), limit), abs_tol=1e-300)


@given(vectors(2), st.floats(0, 1e6))
def test_a_step_never_passes_its_target(points, step):
    start, target = points
    left = v.distance(v.move_toward(start, target, step), target)
    assert isclose(left, max(v.distance(start, target) - step, 0), abs_tol=1e-8)


@given(vectors(1, st.floats()), st.floats(0, 0.99))
def test_a_dead_zone_gives_a_length_from_0_to_1(points, radius):
    assert 0 <= v.length(v.dead_zone(points[0], radius)) <= 1 + 1e-12
