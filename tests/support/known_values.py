"""The subject's right values. They need no pytest, so the same checks run natively and inside Pyodide."""

import math
from math import inf, isclose, isnan, nan, radians

from hypot import vectors as v
from hypot.figure import load
from hypot.ieee import ieee_divide


def raises(kind, function, *arguments):
    try:
        function(*arguments)
    except kind:
        return True
    return False


def close(a, b):
    return len(a) == len(b) and all(isclose(p, q, abs_tol=1e-12) for p, q in zip(a, b, strict=True))


def check_lengths_and_distances():
    assert (v.length((3, 4)), v.length([2, 3, 6]), v.length((1, 1, 1, 1)), v.length(())) == (5, 7, 2, 0)
    assert v.length_squared((3, 4)) == 25
    assert v.distance_on_line(-3, 4) == v.distance_on_line(4, -3) == 7
    assert round(v.distance((3, 2), (5, 5)), 4) == 3.6056
    assert v.distance_squared((3, 2), (5, 5)) == 13


def check_dot_products():
    assert (v.dot((1, 2), [3, -4]), v.dot((2, 3, 6), (2, 3, 6)), v.dot((1, 2), (-2, 1))) == (-5, 49, 0)
    assert raises(ValueError, v.dot, (1, 2), (1, 2, 3))


def check_extreme_sizes():
    assert v.length((1e200, 1e200)) == 1.414213562373095e200
    assert v.length((1e-200, 0)) == 1e-200
    assert (v.length_squared((1e200, 0)), v.length_squared((1e-200, 0))) == (inf, 0)
    assert raises(OverflowError, pow, 1e200, 2)
    assert v.length((1.7e308, 1.7e308)) == v.length((inf, nan)) == inf
    assert not v.is_within((1e200, 0), (0, 0), 1e201)
    assert v.is_within((1e149, 0), (0, 0), 1e150)
    assert v.is_within((1e-150, 0), (0, 0), 2e-150)


def check_dimensions_must_match():
    for function in (v.distance, v.distance_squared):
        assert raises(ValueError, function, (1, 2), (1, 2, 3))
    for function in (v.is_within, v.move_toward):
        assert raises(ValueError, function, (1, 2), (1, 2, 3), 1)
    assert raises(ValueError, v.circles_overlap, (1,), 1, (1, 2), 1)
    assert raises(ValueError, v.nearest, (1, 2), [(1, 2, 3)])


def check_the_table_of_angles():
    table = {0: (0, 1.0, 0), 15: (0.27, 1.035, 3.5), 30: (0.58, 1.155, 15.5), 45: (1, 1.414, 41.4)}
    for angle, row in table.items():
        raw = v.square_edge(radians(angle))
        assert raw[0] == 1
        assert (round(raw[1], 2), round(v.length(raw), 3), round(100 * v.length(raw) - 100, 1)) == row
    assert round(6 * v.length((1, 1)), 2) == 8.49
    assert v.square_edge(radians(45)) == (1, 1)
    assert str(v.square_edge(radians(270))) == "(0.0, -1.0)"


def check_every_quarter_degree():
    for quarter in range(1441):
        angle = radians(quarter / 4)
        raw = v.square_edge(angle)
        assert max(map(abs, raw)) == 1
        assert 1 <= v.length(raw) <= math.sqrt(2)
        assert close(v.normalize(raw), (math.cos(angle), math.sin(angle)))
        assert isclose(v.length(v.velocity(raw, 6)), 6)


def check_ranges():
    assert [v.is_within(p, (0, 0), 10) for p in ((3, 4), (6, 8), (7, 8))] == [True, False, False]
    assert [v.is_within(p, (0, 0), 10, inclusive=True) for p in ((3, 4), (6, 8), (7, 8))] == [True, True, False]
    assert v.is_within((5, 5), (3, 2), 5)
    assert raises(ValueError, v.is_within, (0, 0), (0, 0), -1)
    assert v.is_within((nan, 0), (0, 0), 1, inclusive=True) is False
    assert v.is_within((0, 0), (0, 0), nan) is False
    assert v.circles_overlap((0, 0), 2, (4.9, 0), 3)
    assert not v.circles_overlap((0, 0), 2, (5, 0), 3)


def check_rounding_at_the_edge():
    assert (v.length_squared((0.5, 1.2)), 1.3 * 1.3) == (1.69, 1.6900000000000002)
    for point, r in (((0.5, 1.2), 1.3), ((1.0, 2.4), 2.6)):
        assert (v.length(point) < r) != v.is_within(point, (0, 0), r)
    for point, r in (((0.8, 1.5), 1.7), ((1.6, 3.0), 3.4)):
        assert (v.length(point) <= r) != v.is_within(point, (0, 0), r, inclusive=True)


def check_both_grids():
    grids = {
        "wide": ("90,601", "0", "0", "20", "28,264"),
        "offset": ("40,000", "0", "2", "13", "6,259"),
    }
    for grid, (points, *counts) in grids.items():
        for rule, count in zip(("strict", "inclusive", "mixed", "trap"), counts, strict=True):
            readouts = load("agreement").still(grid=grid, rule=rule).readouts
            assert (readouts["points"].text, readouts["disagreements"].text) == (points, count)


def check_normalizing():
    assert v.normalize((3, 4)) == v.normalize([300, 400]) == (0.6, 0.8)
    noise = (0.1 + 0.2 - 0.3, 0)
    for pointless in ((0, 0), noise, (nan, 1), (inf, 1), (1.7e308, 1.7e308), ()):
        assert v.normalize(pointless) is None
        assert v.scale_to_length(pointless, 2) is None
        assert v.velocity(pointless, 2) == (0,) * len(pointless)
    assert v.normalize(noise, epsilon=0) == (1, 0)
    assert v.normalize((0, 0), epsilon=0) is None
    assert v.scale_to_length((3, 4), 10) == (6, 8)


def check_movement():
    assert v.clamp_length([0.5, 0], 1) == (0.5, 0)
    assert close(v.clamp_length((6, 8), 5), (3, 4))
    assert close(v.move_toward((0, 0), (6, 8), 5), (3, 4))
    assert v.move_toward((0, 0), [6, 8], 11) == v.move_toward((6, 8), (6, 8), 0) == (6, 8)
    assert v.dead_zone((0.1, 0.1), 0.2) == v.dead_zone((nan, 0), 0.2) == (0, 0)
    assert close(v.dead_zone((0, -0.6), 0.2), (0, -0.5))
    assert isclose(v.length(v.dead_zone((1, 1), 0.2)), 1)
    assert v.nearest((0, 0), [(nan, 0), [2, 2], (0, 3)]) == (2, 2)
    assert v.nearest((0, 0), []) is v.nearest((0, 0), [(nan, inf)]) is None
    assert v.nearest((0, 0), iter([(2e200, 0), (1e200, 0)])) == (1e200, 0)


def check_what_the_lesson_says_of_nan():
    assert raises(ZeroDivisionError, lambda zero: zero / zero, 0.0)
    assert raises(ValueError, math.sqrt, -1)
    assert all(map(isnan, (inf - inf, inf * 0, inf / inf, nan + 1, nan * 0, ieee_divide(0.0, 0.0), max(nan, 0))))
    assert (ieee_divide(1, 0.0), ieee_divide(1, -0.0), ieee_divide(1, 2)) == (inf, -inf, 0.5)
    other = nan
    assert (nan < 0, nan <= 0, nan > 0, nan >= 0, nan == other, nan != other) == (False,) * 5 + (True,)
    assert (max(0, nan), bool(nan), nan in [nan]) == (0, True, True)
    assert str(sorted([3, nan, 1, 2])) == "[3, nan, 1, 2]"


CHECKS = [check for name, check in list(globals().items()) if name.startswith("check_")]
