"""What the figures say is true: a number never contradicts the verdict beside it, and no explanation is made up."""

import operator
import re
from itertools import product
from math import hypot

import pytest

from hypot import scene as s
from hypot import vectors
from hypot.figure import load
from hypot.figures import agreement, chase, crowd, direction, race, radius, stick
from hypot.formats import compared, number, typeset

SIGNS = {False: operator.lt, True: operator.le}


def tenths(low, high, every=1):
    return [n / 10 for n in range(round(low * 10), round(high * 10) + 1, every)]


def shown(name, **values):
    scene = load(name).still(**values)
    return {key: readout.text for key, readout in scene.readouts.items()} | {"words": scene.description}


def texts(panel):
    return [shape.text for shape in panel.shapes if isinstance(shape, (s.Text, s.Label, s.Caption))]


def parts(text):
    return tuple(map(float, text.strip("()").split(",")))


def test_compared_numbers_gain_digits_only_as_they_need_them():
    assert compared(3.6056, 5) == ("3.61", "5")
    assert compared(5.001, 5) == ("5.001", "5")
    assert compared(5, 5, 2, number) == ("5.00", "5.00")
    assert compared(1.69, 1.3 * 1.3) == ("1.69", "1.6900000000000002")
    assert compared(1e9 + 1, 1e9) == ("1000000001", "1000000000")


@pytest.mark.parametrize(
    ("plain", "printed"),
    [
        ("-3", "−3"),
        ("(-3, -0.5)", "(−3, −0.5)"),
        ("x = -inf", "x = −inf"),
        ("-5e-17", "−5e-17"),
        ("a 3-4-5 right-angle",) * 2,
    ],
)
def test_only_a_negative_number_gets_a_minus_sign(plain, printed):
    assert typeset(plain) == printed


def test_two_keys_win_the_race_at_any_speed_unless_the_bug_is_fixed():
    for speed, guess, fixed in product(tenths(4, 8), race.GUESSES, (False, True)):
        before, after = (load("race").still(speed=speed, time=time, guess=guess, fixed=fixed) for time in (0, 3))
        assert "win" not in before.description
        assert after.description.startswith("It is a tie." if fixed else "Two keys win.")
        one, two = map(float, re.findall(r"([\d.]+) s\b", after.description))
        assert (one, two) == pytest.approx((12 / speed, 12 / speed / (1 if fixed else 2**0.5)), abs=0.0051)
        assert ("You called it" in " ".join(texts(after.panels[0]))) == (guess == ("tie" if fixed else "two"))
        assert after.readouts["one_key"].text == after.readouts["two_keys"].text == "12.0"
    assert shown("race", time=1)["words"] == "After 1 s, one key has run 6 and two 8.49."


def test_the_chase_is_worked_out_afresh_in_each_frame():
    assert [shown("chase", frame=frame)["distance"] for frame in range(6)] == ["5", "3.5", "2", "0.5", "0", "0"]


def test_move_adds_up_and_only_the_picture_flips():
    for vx, vy, dt in product(tenths(-5, 5, 25), tenths(-3, 3, 15), (0, 0.05, 0.5, 1)):
        up = shown("move", vx=vx, vy=vy, dt=dt)
        assert parts(up["step"]) == pytest.approx((vx * dt, vy * dt), abs=0.0051)
        assert parts(up["position"]) == pytest.approx((1 + vx * dt, 3 + vy * dt), abs=0.0051)
        assert shown("move", vx=vx, vy=vy, dt=dt, y_down=True) == up
    view = load("move").still(y_down=True).panels[0].view
    assert view.bottom > view.top


def test_a_hypotenuse_reads_the_same_as_a_leg_only_when_there_is_one_leg():
    for bx, by in product(tenths(-9.9, 10, 7), (0.3, 0.4, 0.5, 0.7, 2)):
        scene = load("triangle").still(ax=-10, ay=0.3, bx=bx, by=by)
        leg = max(float(scene.readouts[name].text) for name in ("dx", "dy"))
        for text in (scene.readouts["distance"].text, texts(scene.panels[0])[0].removeprefix("d = ")):
            assert float(text) == leg if by == 0.3 else float(text) > leg


def test_the_unit_vector_is_gone_only_at_zero():
    for x, y in product(tenths(-4, 4, 4), tenths(-3, 3, 3)):
        now = shown("unit", x=x, y=y)
        assert (now["unit"] == "None") == (now["length"] == "0") == ("no direction" in now["words"]) == (x == y == 0)
        assert now["unit"] == "None" or hypot(*parts(now["unit"])) == pytest.approx(1, abs=0.01)


def test_a_chase_always_lands_unless_it_overshoots():
    for x, y, speed, overshoot in product(tenths(-5.8, 5.8, 29), tenths(-4, 4, 10), (1, 2.3, 4), (False, True)):
        values = {"x": x, "y": y, "speed": speed, "overshoot": overshoot, "stage": 4}
        landed = vectors.distance(chase.footprints(chase.Parameters(**values))[-1], (x, y)) < 1e-9
        assert landed or overshoot
        assert ("reaches the target" if landed else "never lands") in shown("chase", **values)["words"]
    assert "on frame 4" in shown("chase", stage=4)["words"]
    assert "stays where it is" in shown("chase", stage=4, x=-2, y=-1)["words"]


def test_the_chase_has_no_bars_before_its_first_step():
    empty = ["no steps yet" in texts(load("chase").still(stage=stage).panels[1]) for stage in (1, 2, 3, 4)]
    assert empty == [True, True, True, False]


def test_only_a_cross_bends_a_stick_and_only_normalizing_speeds_it_up():
    for x, y, zone, limit in product(tenths(-1, 1), tenths(-1, 1), stick.ZONES, stick.LIMITS):
        now = shown("stick", x=x, y=y, zone=zone, limit=limit)
        speed, tilt = float(now["speed"][:-1]), float(now["tilt"][:-1])
        assert speed in (0, 100) if limit == "normalized" else speed <= min(tilt, 100)
        assert (speed == 0) == ("stands still" in now["words"])
        assert (now["bend"] != "0°") == ("off that way" in now["words"])
        assert now["bend"] == "0°" or zone == "cross"


def test_circles_verdict_follows_from_its_numbers():
    for x, y, a, b in product(tenths(0, 5, 2), tenths(0, 3, 3), (0.5, 1.1, 2.5), (0.5, 1.9, 2.5)):
        now = shown("circles", x=x, y=y, a=a, b=b)
        assert str(float(now["d_squared"]) < float(now["reach_squared"])) == now["overlap"]
        assert ("just touch" in now["words"]) == (abs(hypot(x, y) - a - b) < 1e-9)


def test_the_crowd_has_one_order_wherever_the_player_stands():
    for x, y in product(tenths(-4.4, 4.4), tenths(-3.2, 3.2)):
        orders = [
            crowd.ranked([measure((x, y), at) for at in crowd.CROWD])
            for measure in (vectors.distance, vectors.distance_squared)
        ]
        assert orders[0] == orders[1], (x, y)
    assert [crowd.light(d * d) for d in (0, 1, 2, 3)] == [1, 1, 1 / 4, 1 / 9]


def test_radius_verdicts_follow_from_its_numbers():
    near = [(x, y, round(hypot(x, y), 1)) for x, y in product(tenths(0, 10, 1), tenths(0, 3, 2))]
    for (x, y, r), inclusive, trap in product([*near, (2, 1, 5), (0.6, 0.8, 1)], (False, True), (False, True)):
        scene = load("radius").still(x=x, y=y, r=r, inclusive=inclusive, trap=trap)
        now, less = {key: readout.text for key, readout in scene.readouts.items()}, SIGNS[inclusive]
        assert str(less(float(now["d"]), r)) == now["by_root"]
        assert str(less(float(now["d_squared"]), r if trap else float(now["r_squared"]))) == now["by_square"]
        gauges = [text.split()[-1] for text in texts(scene.panels[1])]
        for value, mark, place in (gauges[:3], gauges[3:]):
            assert less(float(value), float(mark)) == (place == "inside")
        assert ("Both tests" in scene.description) == (now["by_root"] == now["by_square"])
    assert texts(load("radius").still(x=4.9, y=1, inclusive=True).panels[1])[:3] == ["d = 5.001", "r = 5", "outside"]
    assert "d² <= r" in texts(load("radius").still(trap=True, inclusive=True).panels[0])


def test_direction_says_too_fast_only_where_its_numbers_show_it():
    for angle, speed in product(range(361), (0, 0.5, 6, 20)):
        now = shown("direction", angle=angle, speed=speed)
        faster = float(now["raw_speed"]) > float(now["normalized_speed"])
        assert ("too fast" in now["words"]) == faster == (speed > 0 and angle % 90 != 0)
        assert (float(now["excess"][:-1]) > 0) == (float(now["raw_length"]) > 1) == (angle % 90 != 0)
    assert "0.02% too fast" in shown("direction", angle=1)["words"]


def test_the_nan_tables_print_as_python_does():
    for value, other, total in ((0.1, 0.2, "0.30000000000000004"), (1e10, 1, "10000000001.0")):
        cells = dict(row for table in load("nan").still(value=value, other=other).tables for row in table.rows)
        assert cells["value + other"] == total


def test_scale_moves_the_arrow_and_not_the_camera():
    one, two = (load("normalize").still(scale=scale).panels for scale in (1, 2))
    for before, after in zip(one, two, strict=True):
        assert before.view == after.view
        (v1, unit1), (v2, unit2) = ([a for a in p.shapes if isinstance(a, s.Arrow)] for p in (before, after))
        assert vectors.distance(v2.tip, v2.tail) == pytest.approx(2 * vectors.distance(v1.tip, v1.tail))
        assert [*unit2.tip, *unit2.tail] == pytest.approx([*unit1.tip, *unit1.tail])


def test_wrong_math_is_not_explained_away(monkeypatch):
    for module in (vectors, direction):
        monkeypatch.setattr(module, "length", lambda v: sum(map(abs, v)))
    assert "cannot both be right" in radius.scene(radius.Parameters()).description
    assert "well away from the edge" in agreement.FIGURE.still(grid="offset", rule="strict").description
    monkeypatch.setattr(direction, "length", lambda v: 3)
    assert not re.search("touches|too fast", shown("direction", angle=0)["words"])


@pytest.mark.parametrize(
    ("name", "values", "words"),
    [
        ("stick", {"x": 0.08, "y": 0.06, "limit": "clamped"}, "10% of full speed"),
        ("stick", {"limit": "normalized"}, "50% tilt"),
        ("crowd", {"x": 1.2, "y": 0}, "H: 100%"),
    ],
)
def test_what_the_prose_points_at_is_in_the_picture_which_is_all_that_a_phone_pins(name, values, words):
    assert words in texts(load(name).still(**values).panels[0])
