"""Each cure is run with its wrong line and with its right one, and its bug comes and goes."""

import json
import re
from collections import defaultdict
from math import hypot, nan
from types import SimpleNamespace

import pygame
import pytest
from gdtoolkit.parser import parser

from hypot import vectors as v
from hypot.paths import STATIC
from hypot.tools import npm

CURES = STATIC / "examples" / "cures"
WRONG = re.compile(r"(?:#|//) Wrong: (.*)\n.*")
SPEED, DT, START = 100, 1 / 60, (200.0, 200.0)


def code_of(name, ending, cured):
    code = (CURES / f"{name}.{ending}").read_text()
    return code if cured else WRONG.sub(r"\1", code)


def in_pygame(code, monkeypatch, keys=(), stick=(0, 0), target=START, radius=0):
    """A second of play. Gives the position after each frame, and the last answer to "in range?"."""
    held = defaultdict(bool, {getattr(pygame, f"K_{key.upper()}"): True for key in keys})
    monkeypatch.setattr(pygame.key, "get_pressed", lambda: held)
    names = {"pygame": pygame, "SPEED": SPEED, "dt": DT, "radius": radius, "rect": pygame.Rect(0, 0, 8, 8)}
    names |= {"position": pygame.Vector2(START), "target": pygame.Vector2(target)}
    names["pad"] = SimpleNamespace(get_axis=lambda axis: stick[axis])
    path = []
    for _ in range(60):
        exec(code, names)
        path.append(tuple(names["position"]))
    return path, names.get("in_range")


def in_javascript(code, _, keys=(), stick=(0, 0), target=START, radius=0):
    script = f"""
        const [SPEED, dt, radius] = {json.dumps([SPEED, DT, radius])};
        const [position, target] = {json.dumps([START, target])}.map(([x, y]) => ({{ x, y }}));
        const held = new Set({json.dumps([f"Arrow{key}" for key in keys])}), gamepad = {{ axes: {json.dumps(stick)} }};
        const path = [];
        let answer = null;
        for (let frame = 0; frame < 60; frame++) {{
            {code}
            path.push([position.x, position.y]);
            if (typeof inRange !== "undefined") answer = inRange;
        }}
        console.log(JSON.stringify([path, answer]));"""
    path, answer = json.loads(npm.run("node", "--eval", script))
    return [tuple(nan if part is None else part for part in point) for point in path], answer


@pytest.fixture(params=[("py", in_pygame), ("js", in_javascript)], ids=["pygame", "javascript"])
def play(request, monkeypatch):
    ending, run = request.param
    return lambda name, cured, **game: run(code_of(name, ending, cured), monkeypatch, **game)


def covered(played):
    return v.distance(played[0][-1], START)


def test_faster_diagonals(play):
    assert covered(play("diagonal", False, keys=["Right", "Up"])) == pytest.approx(SPEED * 2**0.5)
    for keys, speed in ((["Right", "Up"], SPEED), (["Left"], SPEED), ([], 0)):
        assert covered(play("diagonal", True, keys=keys)) == pytest.approx(speed)


def test_a_drifting_stick(play):
    assert covered(play("drift", False, stick=(0.08, 0.06))) == pytest.approx(SPEED / 10)
    for stick, share in (((0.08, 0.06), 0), ((0, 0), 0), ((0.4, 0.3), 0.5), ((1, 1), 1)):
        assert covered(play("drift", True, stick=stick)) == pytest.approx(SPEED * share)


def test_jitter_at_the_target(play):
    target = (210.3, 207.1)
    *_, before, last = play("jitter", False, target=target)[0]
    assert v.distance(before, last) == pytest.approx(SPEED * DT)
    path = play("jitter", True, target=target)[0]
    assert v.distance(path[0], START) == pytest.approx(SPEED * DT)
    assert path[-2:] == [pytest.approx(target)] * 2


def test_a_range_that_is_too_small(play):
    tried = [(False, 3), (True, 3), (True, 6)]
    assert [play("range", cured, target=(200 + gap, 200), radius=5)[1] for cured, gap in tried] == [False, True, False]


def test_a_sprite_that_vanishes(play):
    assert covered(play("nan", True)) == 0
    assert covered(play("nan", True, target=(900, 900))) == pytest.approx(SPEED)


def test_without_its_guard_javascript_gets_nan_and_pygame_raises(monkeypatch):
    assert str(in_javascript(code_of("nan", "js", False), None)[0][-1]) == "(nan, nan)"
    with pytest.raises(ValueError, match="normalize"):
        in_pygame(code_of("nan", "py", False), monkeypatch)


def test_a_rect_drops_fractions_so_left_is_faster_than_right():
    left, right = pygame.Rect(200, 0, 8, 8), pygame.Rect(200, 0, 8, 8)
    for _ in range(60):
        left.x -= SPEED * DT
        right.x += SPEED * DT
    assert (200 - left.x, right.x - 200) == (120, 60)


def test_looking_down_slows_the_walk_unless_the_vertical_part_goes_first():
    x, _, z = looking_down = (0.6, -0.8, 0)
    assert hypot(*v.normalize(looking_down)[::2]) == pytest.approx(0.6)
    assert hypot(*v.normalize((x, 0, z))) == pytest.approx(1)


def test_each_cure_has_one_wrong_line_in_at_most_eight():
    files = list(CURES.iterdir())
    assert len(files) == 5 * 4
    for path in files:
        assert len(path.read_text().splitlines()) <= 8, path
        assert len(WRONG.findall(path.read_text())) == 1, path


@pytest.mark.parametrize("name", ["diagonal", "drift", "jitter", "range", "nan"])
def test_godots_cures_parse_with_either_line(name):
    wrong, right = (parser.parse(code_of(name, "gd", cured)) for cured in (False, True))
    assert wrong != right
