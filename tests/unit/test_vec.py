import copy
from itertools import product

import pygame
import pytest

from hypot import vectors
from hypot.vec import Vec, Vector2, Vector3


def test_arithmetic_is_axis_by_axis_and_takes_plain_tuples_on_either_side():
    v = Vec(3, 4)
    results = [v + (1, 2), (1, 2) + v, v - [1, 2], (1, 2) - v, v * 2, 2 * v, v / 2, -v]  # noqa: RUF005
    assert results == [(4, 6), (4, 6), (2, 2), (-2, -2), (6, 8), (6, 8), (1.5, 2), (-3, -4)]
    assert {type(result) for result in results} == {Vec}


def test_it_is_a_tuple_with_named_parts():
    v = Vec(n for n in (2, 3, 6))
    assert (v.x, v.y, v.z, vectors.length(v), repr(v), Vec(5)) == (2, 3, 6, 7, "Vec(2, 3, 6)", (5,))
    assert {v: "found"}[2, 3, 6] == "found"
    assert type(copy.deepcopy(v)) is Vec
    assert type(vectors.normalize(v)) is tuple


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("v.x = 1", AttributeError),
        ("v + 1", TypeError),
        ("v * v", TypeError),
        ("v - (1, 2, 3)", ValueError),
        ("v / 0", ZeroDivisionError),
        ("v.z", IndexError),
    ],
)
def test_what_has_no_meaning_raises(code, error):
    with pytest.raises(error):
        exec(code, {"v": Vec(3, 4)})


POINTS = [(0, 0), (3, 4), (-1.5, 2), (1e-3, 0)], [(0, 0, 0), (2, 3, 6), (1, -1, 0.5)]


@pytest.mark.parametrize(("points", "real"), [(POINTS[0], pygame.Vector2), (POINTS[1], pygame.Vector3)])
def test_the_methods_agree_with_pygame(points, real):
    for a, b in product(points, points):
        for name in ("length", "length_squared"):
            assert getattr(Vec(a), name)() == pytest.approx(getattr(real(a), name)())
        for name in ("distance_to", "distance_squared_to", "dot"):
            assert getattr(Vec(a), name)(b) == pytest.approx(getattr(real(a), name)(b))
        crossed = real(a).cross(b)
        assert Vec(a).cross(b) == pytest.approx(crossed if len(a) == 2 else tuple(crossed))
        assert Vec(a).lerp(b, 0.25) == pytest.approx(tuple(real(a).lerp(b, 0.25)))
        for step in (0, 1, 100, -2) if a != b else ():
            assert Vec(a).move_toward(b, step) == pytest.approx(tuple(real(a).move_towards(b, step)))
        if a != b:
            assert Vec(a).direction_to(b) == pytest.approx(tuple((real(b) - a).normalize()))
        if any(a):
            assert Vec(a).normalized() == pytest.approx(tuple(real(a).normalize()))
            assert Vec(a).limit_length(2) == pytest.approx(tuple(real(a).clamp_magnitude(2)))


def test_godots_methods_at_zero():
    zero, v = Vector2.ZERO, Vec(3, 4)
    assert zero.normalized() == v.direction_to(v) == zero.limit_length() == (0, 0)
    assert v.move_toward(v, -1) == v
    assert v.limit_length() == (0.6, 0.8)


def test_the_engines_constructors_make_a_vec_and_the_released_vec_is_as_it_was():
    made = Vector2(), Vector2(3, 4), Vector2((3, 4)), Vector2(y=4, x=3), Vector2(5), Vector3()
    assert made == ((0, 0), (3, 4), (3, 4), (3, 4), tuple(pygame.Vector2(5)), (0, 0, 0))
    assert {type(each) for each in made} == {Vec}
    assert (isinstance(Vec(1, 2), Vector2), isinstance(Vec(1, 2), Vector3)) == (True, False)
    assert (Vec(), bool(Vec(0, 0))) == ((), True)
    with pytest.raises(TypeError, match="Vector2 takes 2 numbers"):
        Vector2(1, 2, 3)
