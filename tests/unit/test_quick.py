"""MicroPython and Pyodide never disagree, and a figure on which they would is kept back."""

import gzip
import json
import math
import re
import struct
from random import Random

import pytest

from hypot.build.authoring.code import modules
from hypot.engine.session import Engine
from hypot.micropython import quick, subset
from hypot.micropython.bytecode import archive
from hypot.tools import npm
from support.two_pythons import answers, difference, trials

ON_PYODIDE = """
import json, sys
sys.path.insert(0, "/job")
from hypot.engine.session import Engine
answer = Engine().answer
with open("out/answers", "w") as file:
    file.write("\\n".join(answer(json.dumps(request)) for request in json.load(open("requests"))))
"""
FIGURE = """
import math
from typing import Annotated, NamedTuple
from hypot import scene as s
from hypot.controls import Slider
from hypot.figure import Figure
{imports}
class Parameters(NamedTuple):
    x: Annotated[float, Slider("x", -5, 5)] = 1

def scene(p: Parameters) -> s.Scene:
    return s.Scene([s.Panel(s.plane(5, 1), [s.Dot(({place}, 0))])], {{}}, {words})

FIGURE = Figure("", "", "", "length", Parameters, scene)
"""


def on_pyodide(sources, requests):
    made = npm.in_pyodide(ON_PYODIDE, sources | {"requests": json.dumps(requests).encode()})
    return [json.loads(line) for line in made["answers"].splitlines()]


def test_only_three_figures_wait_and_the_pages_know(build, site):
    subject = "real Python is its subject"
    state = "its state could not be handed from one Python to the other"
    assert build.quick.waiting == {"nan": subject, "agreement": subject, "arena": state}
    assert f"The figure arena waits for Pyodide: {state}" in build.report()
    assert b'data-quick="direction"' in site["embed/direction.html"]
    assert b"micropython" not in site["embed/nan.html"] + site["exercise/length.html"] + site["teachers.html"]


def test_micropython_draws_each_quick_figure_as_this_python_does(build):
    tried = [pair for name in build.quick.figures for pair in trials(name, build.original.drawn[name], 8)]
    frames = answers(archive(quick.modules_of(build.quick.figures, modules())), [request for request, _ in tried])
    pairs = zip(tried, frames, strict=True)
    assert [(request, fault) for (request, right), got in pairs if (fault := difference(right, got))] == []


@pytest.mark.sweep
def test_every_quick_figure_is_alike_on_both(build):
    shown = [shown for shown in build.original.figures if shown.name in build.quick.figures]
    requests = [request for each in shown for request, _ in trials(each.name, each.figure, 200)]
    shipped = gzip.decompress(build.top.hashed[build.top.app + "quick.bin"])
    pairs = zip(requests, on_pyodide(modules(), requests), answers(shipped, requests), strict=True)
    assert len(requests) > 3000
    assert [(request, fault) for request, right, got in pairs if (fault := difference(right, got))] == []


@pytest.mark.sweep
def test_a_seed_gives_the_same_question_on_all_three(build):
    tried = [pair for card in build.original.cards for pair in trials(f"practice/{card.name}", card.practice, 60)]
    requests = [request for request, _ in tried]
    # The largest that a link can name, which MicroPython holds as a long integer.
    requests += [{"figure": f"practice/{card.name}", "values": {"seed": "999999999"}} for card in build.original.cards]
    here = [Engine().frame(request) for request in requests[len(tried) :]]
    sources = quick.modules_of({request["figure"] for request in requests}, modules())
    for frames in (on_pyodide(modules(), requests), answers(archive(sources), requests)):
        pairs = zip(requests, [frame for _, frame in tried] + here, frames, strict=True)
        assert [(request, fault) for request, right, got in pairs if (fault := difference(right, got))] == []


def test_no_figure_waits_for_the_code_of_practice(build):
    for name in ("quick.bin", "direction/quick.bin"):
        listed = gzip.decompress(build.top.hashed[build.top.app + name]).partition(b"\n")[0]
        assert b"engine/session" in listed
        assert not re.search(b"practice|question|asking|marking", listed)


def test_floats_are_written_read_and_measured_alike_to_the_last_digit():
    random = Random(1)
    floats = [0.0, -0.0, 8.625, 0.5, 2.5, 1e16, 1e22, 1e23, 5e-324, 2.0**-44, 1.7976931348623157e308, 0.1 + 0.2, 999.5]
    floats += [math.inf, -math.inf, math.nan, 1e-5, 0.0001, 0.001, 99999.99999, -0.004, 1e7, 9.9999999e-8]
    floats += [struct.unpack("d", random.randbytes(8))[0] for _ in range(300)]
    floats += [random.uniform(-20, 20) for _ in range(500)] + [random.randrange(-9999, 9999) / 200 for _ in range(500)]
    probe = b"""
import json
from math import degrees, hypot, radians
class Engine:
    def answer(self, request):
        x, y, z = [float(text) for text in json.loads(request)]
        written = f"{x} {x:z.2f} {x:.0f} {x:+.8f} {x:.3g} {x:g} {x:.2e} {x:.1%} {[x, (y,)]!r} {str(x)}"
        worked = [hypot(x, y), hypot(x, y, z), hypot(x), sum([x, y, z, -x]), degrees(x), radians(x), round(x, 2)]
        order = sorted([*"abcdefgh"], key=lambda letter: letter in "bdg", reverse=x < 0)
        return json.dumps([written, repr([*worked, round(x, 10), 1e-300, 2.8899999999999997]), order])
"""
    sources = {"hypot/__init__.py": b"", "hypot/engine/__init__.py": b"", "hypot/engine/session.py": probe}
    requests = [[repr(x), repr(floats[n - 1]), repr(random.choice(floats))] for n, x in enumerate(floats)]
    assert list(answers(archive(sources), requests)) == on_pyodide(sources, requests)


def test_the_admitted_arithmetic_gives_the_same_digits_or_else_raises_on_micropython():
    calls = [f"math.{name}(x)" for name in subset.MATH.split() if callable(getattr(math, name))]
    pairs = {"math.atan2(x)": "math.atan2(x, y)", "math.copysign(x)": "math.copysign(x, y)"}
    pairs |= {"math.pow(x)": "math.pow(x, y)", "math.dist(x)": "math.dist((x, 1), (y, 2))"}
    calls = [pairs.get(call, call) for call in calls]
    calls += ["math.log(x, y)", "x // y", "x % y", "divmod(x, y)", "x / y", "round(x)", "int(x)", "int(x) / 7"]
    calls += ["min(x, y)", "max([x, y], key=abs)", "int(x) // -3", "int(x) % -3", "round(int(x), -1)", "int(x) == y"]
    probe = f"""
import json, math
def tried(call, x, y):
    try:
        return repr(call(x, y))
    except Exception:
        return "raises"
class Engine:
    def answer(self, request):
        x, y = [float(text) for text in json.loads(request)]
        return json.dumps([tried(call, x, y) for call in [{", ".join(f"lambda x, y: {call}" for call in calls)}]])
"""
    random = Random(2)
    edges = [0.0, -0.0, 0.5, 1.0, -1.0, 2.5, -3.0, 10.0, 400.0, 1e15, 1e200, 1e-200, math.inf, -math.inf, math.nan]
    requests = [[repr(x), repr(y)] for x in edges for y in edges]
    requests += [[repr(random.uniform(-size, size)) for _ in "xy"] for size in (1, 10, 400) for _ in range(150)]
    sources = {"hypot/__init__.py": b"", "hypot/engine/__init__.py": b"", "hypot/engine/session.py": probe.encode()}
    rows = list(zip(requests, on_pyodide(sources, requests), answers(archive(sources), requests), strict=True))
    results = [(*each, request) for request, *both in rows for each in zip(calls, *both, strict=True)]
    assert [result for result in results if result[2] not in (result[1], "raises")] == []
    assert sum(got != "raises" for _, _, got, _ in results) > 0.8 * len(results)


@pytest.mark.parametrize(
    ("imports", "place", "words", "reason"),
    [
        ("", "math.hypot(p.x, 1)", 'f"{p.x / 8:.2f} {(*[p.x], 2)}".removeprefix("0")', ""),
        ("import statistics", "p.x", '""', "line 7: the module statistics is missing"),
        (
            "",
            "p.x",
            '" ".join({"one": 1, "two": 2, "three": 3, "four": 4, "five": 5})',
            "line 12: the order of this dict",
        ),
        ("import random", "random.seed(1) or random.random()", '""', "the module random"),
        ("match 1:\n  case 1: pass", "p.x", '""', "this `match` statement"),
        ("def first(a, /): return a", "p.x", '""', "trial.py: its syntax"),
        ("Spots = [1, 2]\ngoal = Spots[0]", "p.x", 'f"{goal}"', ""),
        ("", "(p.x, 2, 3)[::2][0]", '""', "line 12: a slice with a step"),
        ("", "p.x", '"é".center(4)', "line 12: `.center`"),
        ("", "p.x", '"%.2f" % p.x', "trial.py, line 12: `%` rounds differently"),
        ("", "p.x", 'f"{p.x:8.2f}"', "the format '8.2f'"),
    ],
)
def test_a_figure_that_would_differ_waits_and_the_build_says_why(imports, place, words, reason):
    source, made = FIGURE.format(imports=imports, place=place, words=words), {}
    exec(source, made)
    result = quick.prepare(modules() | {"hypot/figures/trial.py": source.encode()}, {"trial": made["FIGURE"]})
    assert result.figures == ([] if reason else ["trial"]), result.waiting
    assert reason in result.waiting.get("trial", "")


@pytest.mark.parametrize("words", ["""f'{["é"]}'""", 'f"{sorted([2, math.nan, 1])}"'])
def test_what_reading_cannot_rule_out_raises_on_micropython_and_so_goes_to_pyodide(words):
    sources = modules() | {"hypot/figures/trial.py": FIGURE.format(imports="", place="p.x", words=words).encode()}
    [answer] = answers(archive(quick.modules_of(["trial"], sources)), [{"figure": "trial"}])
    assert re.fullmatch("ValueError: .* as CPython does", answer)
