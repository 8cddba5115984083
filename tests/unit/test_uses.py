import pytest

from hypot import uses


def test_each_caller_chooses_what_no_direction_means():
    assert uses.walk((0, 0), 6, 0.5) == (0, 0)
    assert uses.aim((1, 1), (1, 1), (0, -1)) == (0, -1)
    assert uses.look_at((1, 1), (1, 1), 77) == 77
    with pytest.raises(ValueError, match="no length"):
        uses.wall_normal((1, 1), (1, 1))


def test_directions():
    assert uses.walk((3, 4), 10, 0.5) == (3, 4)
    assert uses.aim((1, 1), (4, 5), (0, -1)) == (0.6, 0.8)
    assert uses.look_at((1, 1), (1, 5), 77) == 90
    assert uses.wall_normal((0, 0), (5, 0)) == (0, 1)


def test_circles():
    assert [uses.clicked((x, 4), (0, 0), 5) for x in (3, 3.1)] == [True, False]
    assert [uses.hit((x, 0), (0, 0)) for x in (1.59, 1.61)] == [True, False]
    assert uses.caught_in((1, 1), 5, [(4, 4), (4, 5), (9, 9)]) == [(4, 4)]


def test_sorting_and_light():
    assert uses.nearest_first((0, 0), [(0, 3), (2, 2), (1, 0)]) == [(1, 0), (2, 2), (0, 3)]
    assert [uses.brightness((x, 0), (0, 0), 16) for x in (0, 2, 4)] == [16, 4, 1]


def test_following_and_sticks():
    assert uses.follow((0, 0), (10, 0), 4, 0.5) == (2, 0)
    assert uses.follow((9, 0), (10, 0), 4, 0.5) == (10, 0)
    assert uses.stick_velocity((0.1, 0.1), 6) == (0, 0)
    assert uses.stick_velocity((0.6, 0), 6) == pytest.approx((3, 0))
