import json
from random import Random

import pytest

from hypot.build.pages.samples import samples
from hypot.controls import Slider
from hypot.drawing.measuring import half_size
from hypot.drawing.painter import Painter
from hypot.drawing.pen import Pen
from hypot.figure import Session, load
from hypot.scene import Text
from hypot.vectors import distance

# The public surface: each figure's parameters and main readouts.
SURFACE = {
    "race": ("speed time guess fixed", "speed one_key two_keys"),
    "move": ("vx vy dt y_down", "step position"),
    "unit": ("x y", "length unit"),
    "chase": ("stage x y speed overshoot", "offset distance unit step velocity"),
    "stick": ("x y limit zone", "tilt speed bend"),
    "circles": ("x y a b", "d_squared reach_squared overlap"),
    "crowd": ("x y", "by_distance by_square"),
    "line": ("a b", "distance"),
    "triangle": ("ax ay bx by", "distance"),
    "normalize": ("x y z scale turn tilt epsilon", "length unit"),
    "direction": ("angle speed", "raw_length raw_speed normalized_speed excess"),
    "radius": ("x y r inclusive trap", "d d_squared by_root by_square"),
    "agreement": ("grid rule", "points disagreements"),
    "nan": ("value other", ""),
    "arena": ("raw_diagonal normalized_stick trap no_dead_zone unguarded", "speed ghost_speed score position"),
}


def scenes(name):
    figure, random = load(name), Random(1)
    controls = figure.controls()
    ends = [{n: getattr(c, end) for n, c in controls.items() if isinstance(c, Slider)} for end in ("low", "high")]
    drawn = samples(figure, random, 150)
    return [Session(figure).frame(values) for values in ({}, *figure.presets.values(), *ends, *drawn)]


def readouts(name, **values):
    return {key: readout.text for key, readout in load(name).still(**values).readouts.items()}


@pytest.mark.parametrize("name", SURFACE)
def test_public_names(name):
    parameters, main = (set(names.split()) for names in SURFACE[name])
    assert parameters <= load(name).controls().keys()
    assert main <= readouts(name).keys()


@pytest.mark.parametrize("name", SURFACE)
def test_scenes_keep_their_shape(name):
    def shape(scene):
        return [(p.view.aspect, len(p.handles)) for p in scene.panels], [len(t.rows) for t in scene.tables]

    all_scenes = scenes(name)
    for scene in all_scenes:
        assert shape(scene) == shape(all_scenes[0])
        assert scene.readouts.keys() == all_scenes[0].readouts.keys()


def test_direction():
    assert readouts("direction") == {
        "raw_length": "1.414",
        "raw_speed": "8.49",
        "excess": "41.4%",
        "normalized_length": "1.000",
        "normalized_speed": "6.00",
    }
    for angle, words in ((270, "On an axis"), (30, "Off the axis"), (135, "On a diagonal")):
        description = load("direction").still(angle=angle).description
        assert words in description
        assert "-0" not in description


def test_radius_is_honest_about_rounding_and_the_trap():
    for values, verdicts, words in (
        ({"x": 0.5, "y": 1.2, "r": 1.3}, ("False", "True"), "1.6900000000000002"),
        ({"x": 0.8, "y": 1.5, "r": 1.7, "inclusive": True}, ("True", "False"), "rounding"),
        ({"x": 3, "y": 4, "r": 5}, ("False", "False"), "exactly on the edge"),
        ({"trap": True}, ("True", "False"), "radius 2.24"),
    ):
        shown = readouts("radius", **values)
        assert (shown["by_root"], shown["by_square"]) == verdicts
        assert words in load("radius").still(**values).description


def test_normalize_through_zero_and_noise():
    assert readouts("normalize", x=2, y=3, z=6)["length"] == "7"
    assert readouts("normalize", scale=0) == {"length": "0", "unit": "undefined"}
    noise = load("normalize").presets["Rounding noise"]
    assert readouts("normalize", **noise)["unit"] == "undefined"
    assert readouts("normalize", **noise, epsilon=False)["unit"] == "(1.000, 0.000, 0.000)"


def test_triangle_compares_hypot_with_sqrt():
    rows = load("triangle").still().tables[0].rows
    assert (rows[0], rows[-1]) == (("1e-200", "5e-200", "0"), ("1e+200", "5e+200", "inf"))


def test_the_guards_differ_only_for_nan():
    assert readouts("nan") == {"first": "0", "second": "nan"}
    for speed in (-1, 0, 2.5):
        assert len(set(readouts("nan", value=speed).values())) == 1
    cells = dict(row for table in load("nan").still(value=0, other=0).tables for row in table.rows)
    assert (cells["value / other"], cells["ieee_divide(value, other)"]) == ("ZeroDivisionError", "nan")


@pytest.mark.parametrize(("x", "y"), [(2, 3), (4, 0), (-3, 2), (0, -4), (-2, -3)])
def test_a_point_inside_the_circle_has_its_label_inside(x, y):
    panel = load("radius").still(x=x, y=y).panels[0]
    [(_, _, calls)] = json.loads(Painter().draw([panel]))
    _, text, _, across, down, _, font = next(call for call in calls if call[1].startswith("("))
    pen, (wide, high) = Pen(panel.view), half_size(text, font)
    corners = [(across + i * wide, down + j * high) for i in (-1, 0, 1) for j in (-1, 1)]
    assert max(distance(corner, pen.place((0, 0))) for corner in corners) < 5 * pen.across


def test_the_raw_label_stays_off_the_sides_of_the_square():
    for angle in (*range(-44, 45), *range(136, 225)):
        panel = load("direction").still(angle=angle % 360).panels[0]
        words = [shape for shape in panel.shapes if isinstance(shape, Text)]
        assert [shape.text[0] for shape in words] == ["r", "+"]
        for shape in words:
            width = 2 * half_size(shape.text, shape.font)[0] / Pen(panel.view).across
            assert shape.align == ("start" if shape.at[0] > 0 else "end")
            assert 1 < abs(shape.at[0]) < panel.view.right - width, (angle, shape.text)


def heroes(panel):
    return [shape.at for shape in panel.shapes if getattr(shape, "mark", "") == "hero"]


@pytest.mark.parametrize(
    ("fixed", "reach", "words"), [(False, 2**0.5, "one key loses"), (True, 1, "normalized: a tie")]
)
def test_the_race_to_the_circle_is_a_tie_only_when_the_keys_are_normalized(fixed, reach, words):
    panel = load("direction").still(race=1, fixed=fixed).panels[0]
    assert [distance(at, (0, 0)) for at in heroes(panel)] == pytest.approx([1, reach])
    assert panel.shapes[-1].text == words


@pytest.mark.parametrize(("limit", "share"), [("normalized", 1), ("clamped", 0.5)])
def test_the_sticks_hero_runs_as_far_as_the_words_say(limit, share):
    [start], [end] = (heroes(load("stick").still(limit=limit, time=time).panels[0]) for time in (0, 1))
    assert distance(start, end) == pytest.approx(share)
