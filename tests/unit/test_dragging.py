"""Drags and keys, through the one call. Places are in stage widths."""

from math import cos, dist, radians, sin
from random import Random
from typing import Annotated, NamedTuple

import pytest

from hypot.build.pages.samples import samples
from hypot.controls import Slider
from hypot.drawing.layout import place_handles
from hypot.engine.session import LiveFigure
from hypot.figure import Figure, load
from hypot.scene import Grid, Handle, Panel, Scene, View
from support.hands import EVERY_FIGURE, Hand

PIXEL = 1 / 546  # of the stage in the lesson
HANDLES = [
    (name, number)
    for name in EVERY_FIGURE
    for number, placed in enumerate(place_handles(Hand(name).session.scene.panels))
    if placed.handle.sets
]


def placed(hand, number):
    return place_handles(hand.session.scene.panels)[number]


def seeded(name, number, times):
    """The figure at its defaults and at seeded values, where this handle is in its panel and apart from the others."""
    random = Random(f"{name} {number}")
    found = 0
    for attempt in range(times * 20):
        hand = Hand(name, **(next(samples(load(name), random, 1)) if attempt else {}))
        mine = placed(hand, number)
        others = [other["at"] for n, other in enumerate(hand.frame["handles"]) if n != number]
        if mine.position() == mine.on_stage(mine.handle.at) and all(dist(hand.knob(number), o) > 0.03 for o in others):
            yield hand, mine, random
            found += 1
            if found == times:
                return
    pytest.fail("too few values leave the handle in reach")


def place_for(mine, values, start):
    """Where the pointer has to be for the handle to have these values."""
    handle, (x, y) = mine.handle, mine.handle.origin
    if handle.kind == "turn":
        return [home + (to - begun) / 300 for home, to, begun in zip(mine.position(), values, start, strict=True)]
    if handle.kind == "angle":
        return mine.on_stage((x + mine.radius() * cos(radians(values[0])), y + mine.radius() * sin(radians(values[0]))))
    if handle.kind == "radius":
        return mine.on_stage((x + values[0], y))
    return mine.on_stage((x + values[0] * handle.gain, y + values[1] * handle.gain if values[1:] else handle.at[1]))


@pytest.mark.parametrize(("name", "number"), HANDLES)
def test_what_is_grabbed_stays_under_the_pointer_in_a_view_that_keeps_still(name, number):
    for hand, mine, random in seeded(name, number, 8):
        before, home = dict(hand.frame["values"]), hand.knob(number)
        off = [random.uniform(-0.01, 0.01), random.uniform(-0.01, 0.01)]
        assert hand.press([home[0] + off[0], home[1] + off[1]])["picked"] == number
        assert hand.frame["values"] == before
        handle, sliders = mine.handle, [hand.figure.controls()[key] for key in mine.handle.sets]
        per_unit = abs(handle.gain) / abs(mine.view.right - mine.view.left)
        for _ in range(12):
            to = [random.random(), mine.top + random.random() * mine.view.aspect]
            hand.move([to[0] + off[0], to[1] + off[1]])
            knob, now = hand.knob(number), [hand.value(key) for key in handle.sets]
            if handle.kind == "turn":
                assert dist(knob, to) < PIXEL
            elif any(not s.wraps and value in (s.low, s.high) for s, value in zip(sliders, now, strict=True)):
                continue  # the slider's end holds it back
            elif handle.kind == "angle":  # on the pointer's ray
                (kx, ky), (tx, ty), (x, y) = mine.world(*knob), mine.world(*to), handle.origin
                turn = complex(kx - x, ky - y) / complex(tx - x, ty - y)
                assert turn.real > 0
                assert abs(turn.imag / turn.real) < radians(sliders[0].step) + 0.002
            else:
                gap = dist(knob, to) if handle.kind == "radius" or sliders[1:] else abs(knob[0] - to[0])
                assert gap < 1.1 * max(s.step for s in sliders) * per_unit + PIXEL, (before, to)
        held = dict(hand.frame["values"])
        assert (hand.release()["grab"], hand.frame["values"]) == (None, held)


@pytest.mark.parametrize(("name", "number"), HANDLES)
def test_every_value_of_a_slider_can_be_reached_in_one_drag(name, number):
    for hand, mine, random in seeded(name, number, 1):
        sliders = [hand.figure.controls()[key] for key in mine.handle.sets]
        start = [hand.value(key) for key in mine.handle.sets]
        ranges = [[s.snap(s.low + n * s.step) for n in range(round((s.high - s.low) / s.step) + 1)] for s in sliders]
        ranges = [
            random.sample(values[s.wraps : len(values) - s.wraps], len(values) - 2 * s.wraps)
            for s, values in zip(sliders, ranges, strict=True)
        ]
        hand.press(hand.knob(number))
        hand.slide(0.01, 0, steps=1)
        for n in range(max(map(len, ranges))):
            wanted = [values[n % len(values)] for values in ranges]
            hand.move(list(place_for(mine, wanted, start)))
            assert [hand.value(key) for key in mine.handle.sets] == wanted


@pytest.mark.parametrize(("name", "number"), HANDLES)
def test_drags_that_stay_in_the_picture_get_to_the_ends_too(name, number):
    for end in ("low", "high"):
        hand = Hand(name)
        mine = placed(hand, number)
        sliders = {key: hand.figure.controls()[key] for key in mine.handle.sets}
        for axis, (key, slider) in enumerate(sliders.items()):
            for _ in range(0 if slider.wraps else 25):
                now = [hand.value(other) for other in sliders]
                mine, wanted = placed(hand, number), [*now[:axis], getattr(slider, end), *now[axis + 1 :]]
                hand.press(hand.knob(number))
                hand.move(list(mine.inside(place_for(mine, wanted, now))), done=True)
                if hand.value(key) == getattr(slider, end):
                    break
            assert slider.wraps or hand.value(key) == getattr(slider, end), (key, end)


@pytest.mark.parametrize("name", ["move", "triangle", "unit", "normalize", "chase", "radius", "circles", "crowd"])
def test_a_point_reaches_every_corner_of_its_picture(name):
    aspect = load(name).still().panels[0].view.aspect
    for corner in ([0, 0], [1, 0], [0, aspect], [1, aspect]):
        hand = Hand(name)
        hand.press(hand.knob(0))
        hand.move(corner)
        assert dist(hand.knob(0), corner) < 0.02, corner


def test_a_slow_drag_does_not_run_away():
    hand = Hand("radius", r=12)
    hand.press(hand.knob(1))
    hand.slide(-12 * PIXEL * 0.8, -12 * PIXEL * 0.6)
    assert hand.value("r") == 11


def test_the_point_crosses_the_edge_and_the_view_refits_on_release():
    hand = Hand("radius", r=8)
    hand.press(hand.knob(0))
    hand.move([0.5, 0])
    assert hand.readout("by_root") == "False"
    assert hand.knob(0)[1] < PIXEL * 3
    assert hand.release()["handles"][0]["at"][1] > 0.03


def test_a_circle_is_grabbed_anywhere_on_its_edge_and_a_press_elsewhere_moves_the_point():
    hand = Hand("radius")
    mine = placed(hand, 1)
    assert len(hand.frame["handles"][1]["zone"]) > 20
    hand.press(list(mine.on_stage((-5.1, 0))), knob=False, zone=1)
    assert hand.value("r") == 5
    hand.move(list(mine.on_stage((-4.1, 0))), done=True)
    assert [hand.value(key) for key in "xyr"] == [2, 3, 4]
    hand.press(list(mine.on_stage((2, -2))), knob=False)
    assert [hand.value(key) for key in "xyr"] == [2, -2, 4]


class Corner(NamedTuple):
    x: Annotated[float, Slider("x", 0, 10)] = 2
    y: Annotated[float, Slider("y", 0, 10)] = 2


@pytest.mark.parametrize(("view", "up"), [(View(0, 10, 0, 10, 1), 1), (View(0, 10, 10, 0, 1), -1)])
def test_any_view_works(view, up):
    def scene(p):
        return Scene([Panel(view, [Grid(numbered=2)], [Handle(tuple(p), "It", ("x", "y"))])], {}, "")

    hand = Hand(Figure("", "", "", "", Corner, scene))
    assert '"8"' in hand.frame["drawing"]
    hand.key("ArrowUp")
    assert hand.value("y") == 2 + up / 10
    hand.press(hand.knob())
    hand.move([0.9, 0.5 - up * 0.4])
    assert (hand.value("x"), hand.value("y")) == (9, 9)


def test_another_python_can_take_over_in_the_middle_of_a_drag():
    hands = [Hand("triangle"), Hand("triangle")]
    for hand in hands:
        hand.press(hand.knob(1))
        hand.slide(0.25, -0.1)
    hands[1].session = LiveFigure(load("triangle"))
    assert hands[0].move([0.99, 0.2]) == hands[1].move([0.99, 0.2])


def test_a_drag_snaps_to_the_tenths_that_a_person_would_type():
    hand = Hand("radius", x=0.3, y=1.2)
    hand.press(hand.knob())
    hand.slide(0.001, 0)
    assert (hand.frame["values"]["x"], hand.frame["values"]["y"]) == ("0.3", "1.2")


def test_an_arrow_key_always_moves_and_angles_wrap():
    for angle, key, after in ((22.5, "Right", 23), (22.5, "Left", 22), (360, "Up", 1), (0, "Down", 359)):
        assert Hand("direction", angle=angle).key(f"Arrow{key}")["values"]["angle"] == str(after)
    for angle, wrapped in ((-45, 315), (405, 45), (360, 360), (-0.1, 359.9)):
        assert Hand("direction", angle=angle).value("angle") == wrapped


def test_a_handle_takes_a_sliders_other_keys_and_says_its_values():
    hand = Hand("line")
    assert [hand.key(key)["values"]["a"] for key in ("PageUp", "PageDown", "Home", "End")] == ["-2", "-3", "-10", "10"]
    said = Hand("radius").key("ArrowRight", shift=True)["handles"][0]
    assert [said[key] for key in ("text", "now", "low", "high")] == ["x: 3; y: 3", 3, -15, 15]


def on_a_segment(a, b):
    class Parameters(NamedTuple):
        t: Annotated[float, Slider("t", -0.25, 1, step=0.01)] = 0.25

    def scene(p):
        at = tuple(start + (end - start) * p.t for start, end in zip(a, b, strict=True))
        handle = Handle(at, "t", ("t",), kind="segment", origin=a, end=b)
        return Scene([Panel(View(-5, 5, -10, 10, 0.8), [], [handle])], {}, "")

    return Hand(Figure("", "", "", "", Parameters, scene))


@pytest.mark.parametrize(("a", "b"), [((-3, -2), (3, 6)), ((2, 5), (-2, 1)), ((1, -6), (1, 6))])
def test_a_handle_slides_along_its_segment_to_the_place_nearest_the_pointer(a, b):
    hand = on_a_segment(a, b)
    (x0, y0), (x1, y1) = (placed(hand, 0).on_stage(end) for end in (a, b))
    hand.press(hand.knob())
    assert hand.value("t") == 0.25
    for share, aside, t in ((0.7, 0, 0.7), (0.4, 0.3, 0.4), (-0.1, -0.2, -0.1), (1.4, 0, 1)):
        hand.move([x0 + (x1 - x0) * share + (y1 - y0) * aside, y0 + (y1 - y0) * share - (x1 - x0) * aside])
        assert hand.value("t") == t
    hand.release()
    assert hand.key("ArrowLeft")["values"]["t"] == "0.99"


def test_a_segment_of_no_length_leaves_its_value_alone():
    hand = on_a_segment((1, 1), (1, 1))
    hand.press(hand.knob())
    hand.slide(0.2, 0.1)
    assert hand.value("t") == 0.25
