import pytest

from hypot.exercises import load
from hypot.exercises.rules import NAN_EQUALS
from hypot.learner.checking import check, examine
from hypot.learner.diagnosis.errors import CHANGED_ARGUMENT
from hypot.learner.showing import Showing
from support.answers import EXERCISES, SAMPLES, examined

RIGHT = {
    "step": ["def step(p, v, dt): return [a + b * dt for a, b in zip(p, v)]"],
    "gap": ["def gap(a, b): return abs(complex(*a) - complex(*b))"],
    "chase": ["def chase(p, t, s, dt): return t if distance(p, t) <= s * dt else p + normalize(t - p) * s * dt"],
    "length": [
        "import math\nlength = lambda v: math.hypot(*v)",
        "def length(v): return sum(x ** 2 for x in v) ** 0.5",
        "from fractions import Fraction as F\nfrom math import sqrt\ndef length(v): return F(sqrt(sum(F(x)**2 for x in v)))",
    ],
    "distance": [
        "from math import dist as distance",
        "def distance(a, b): return sum((b[i] - a[i]) ** 2 for i in range(len(a))) ** 0.5",
    ],
    "range": [
        "def is_within(p, c, r):\n    # no sqrt() here\n    return (p[0] - c[0]) ** 2 + (p[1] - c[1]) ** 2 < r ** 2",
        "def is_within(p, c, r):\n    dist = sum(pow(a - b, 2) for a, b in zip(p, c))\n    return not dist >= r * r",
        "from dataclasses import dataclass\n@dataclass\nclass P:\n    x: 'float'\n    y: float\n"
        "def is_within(p, c, r):\n    p, c = P(*p), P(*c)\n    return (p.x - c.x) ** 2 + (p.y - c.y) ** 2 < r * r",
    ],
    "normalize": [
        "def normalize(v):\n    s = sum(x * x for x in v)\n    return [x * s ** -0.5 for x in v] if s >= 1e-18 else None",
        "from math import hypot\ndef normalize(v):\n    v, n = list(v), hypot(*v)\n    if n > 1e-9:\n"
        "        for i in range(len(v)): v[i] /= n\n        return tuple(v)",
    ],
    "diagonal": [
        "def velocity(k, s):\n    f = 0.5 ** 0.5 if all(k) else 1\n    return [k[0] * s * f, k[1] * s * f]",
        "from math import *\ndef velocity(k, s):\n    if k == (0, 0): return k\n"
        "    a = atan2(k[1], k[0])\n    return cos(a) * s, sin(a) * s",
    ],
    "tilt": [
        "def stick_velocity(k, s):\n    z = complex(*k)\n    z = z / abs(z) if abs(z) > 1 else z\n    return z.real * s, z.imag * s",
        "from hypot.vectors import clamp_length\ndef stick_velocity(k, s): return clamp_length([x * s for x in k], s)",
    ],
    "nearest": [
        "from math import dist\ndef nearest(p, es): return min(es, key=lambda e: dist(e, p), default=None)",
        "from math import dist\ndef nearest(p, es): return sorted((dist(e, p), list(e)) for e in es)[0][1] if es else None",
    ],
    "nan": [
        "def find_nan(ps): return next((i for i, (x, y) in enumerate(ps) if x != x or y != y), None)",
        "import math\ndef find_nan(ps):\n    bad = [any(map(math.isnan, p)) for p in ps]\n    if True in bad: return bad.index(True)",
    ],
}
MISTAKES = [(name, mistake) for name in RIGHT for mistake in load(name).mistakes]


def test_every_exercise_of_the_lesson_is_covered_here(build):
    assert {task.name for task in build.original.exercises.values()} == RIGHT.keys() == set(EXERCISES)


@pytest.mark.parametrize(
    ("name", "code"), [(name, code) for name in RIGHT for code in (load(name).solution, *RIGHT[name])]
)
def test_right_answers_pass(name, code):
    verdict = check(load(name), code)
    assert verdict.passed, verdict


@pytest.mark.parametrize("name", RIGHT)
def test_the_starter_fails_with_advice(name):
    verdict = check(load(name), load(name).starter)
    assert not verdict.passed
    assert verdict.advice


@pytest.mark.parametrize(("name", "mistake"), MISTAKES)
def test_each_usual_mistake_is_rejected_and_named(name, mistake):
    verdict = check(load(name), mistake.code)
    assert (verdict.passed, verdict.advice) == (False, mistake.advice)


@pytest.mark.parametrize(
    ("name", "old", "new", "advice"),
    [
        ("range", "radius * radius", "radius", "`d² < r`"),
        ("range", "dx * dx + dy * dy < radius * radius", "(dx * dx + dy * dy) ** 0.5 < radius", "takes a root"),
        (
            "range",
            "return dx * dx + dy * dy < radius * radius",
            "from math import hypot as h; return h(dx, dy) < radius",
            "a root",
        ),
        ("normalize", "size < 1e-9", "False", "zero guard"),
        (
            "normalize",
            "return v / size",
            "v[:] = [p / size for p in v]; return v",
            CHANGED_ARGUMENT,
        ),
        ("nearest", "    for enemy", "    enemies.sort()\n    for enemy", CHANGED_ARGUMENT),
        ("nan", "math.isnan(x) or math.isnan(y)", "x == float('NaN') or y == float('NaN')", NAN_EQUALS),
        ("nan", "math.isnan(x) or math.isnan(y)", "math.nan in (x, y)", NAN_EQUALS),
        ("length", "return math", "math", "`return`"),
        ("normalize", "size < 1e-9", "size < 1 ** -9", "the task's is `1e-9`"),
        ("normalize", "size < 1e-9", "len(v) < 1e-9", "counts the axes"),
        ("normalize", "size < 1e-9", "v < 1e-9", "compares a whole vector with a number"),
        ("normalize", "None\n    return", "None\n        return", "Unindent it"),
        (
            "length",
            "in v:",
            "in filter(0.0.__lt__, v):",
            "right until a part is negative",
        ),
        ("distance", "length(b - a)", "distance(a, b)", "calls itself"),
        (
            "chase",
            "return position + arrow",
            "from hypot.uses import move_toward; return move_toward(position, target, reach) #",
            "`move_toward`",
        ),
    ],
)
def test_slips_in_a_learners_own_words_are_named(name, old, new, advice):
    verdict = check(load(name), load(name).solution.replace(old, new))
    assert not verdict.passed
    assert advice in verdict.advice


def test_a_failure_is_shrunk_and_drawn():
    task = load("distance")
    verdict, answer, case = examine(task, "from math import dist\ndef distance(a, b): return min(dist(a, b), 7)")
    call, expected, got = (text for _, text in verdict.facts)
    assert call in (
        "distance((0, 0), (0, 8))",
        "distance((0, 0), (8, 0))",
        "distance((0, 8), (0, 0))",
        "distance((8, 0), (0, 0))",
    )
    assert (expected, got) == ("8.0", "7")
    shown = Showing(task, answer, case).session.frame({})["readouts"]
    assert [shown[name][0] for name in ("call", "right", "yours")] == [call, expected, got]


@pytest.mark.parametrize(
    "result", ["'5'", "None", "float('nan')", "10 ** 5000", "[v] * 10 ** 6", "True", "1j", "(1e308, 1e308)"]
)
@pytest.mark.parametrize("name", RIGHT)
def test_strange_results_fail_without_breaking_the_check(name, result):
    verdict = check(load(name), f"def {load(name).function}(v, *rest): return {result}")
    assert not verdict.passed
    assert len(dict(verdict.facts)["Got"]) < 2000


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        ("\ndef length(v)\n    return 1", 2, "SyntaxError"),
        ("import statistics\ndef length(v):\n    return statistics.mean([])", 3, "StatisticsError"),
        ("def length(v):\n    return length(v)", 2, "RecursionError"),
        ("def length(v):\n    while True: print('spam')", 2, "printed more than"),
        ("def length(v):\n    while True:\n        try: v = v\n        except: pass", 2, "still running"),
        ("raise SystemExit", 1, "SystemExit"),
        ("input()", 1, "EOFError"),
        ("def lenght(v): pass", None, "named length"),
        ("#" * 100_001, None, "100 kB"),
        ("\0", None, "null bytes"),
    ],
    ids=lambda value: str(value)[:20],
)
@pytest.mark.usefixtures("hasty_clock")
def test_problems_point_at_the_learners_line_and_leave_our_frames_out(code, line, words):
    problem = check(load("length"), code).problem
    assert problem.line == line
    assert words in problem.message
    assert "hypot" not in problem.trace
    assert problem.trace.count("line ") <= 1


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: f"{sample.exercise}-{sample.label}")
def test_answers_in_students_styles_get_the_right_verdict_and_true_advice(sample):
    verdict = examined(sample.exercise, sample.code).verdict
    assert verdict.passed == sample.right
    assert sample.words in verdict.advice if sample.words else not verdict.advice


LENGTH = load("length").solution


@pytest.mark.parametrize(
    "code",
    [
        "".join(f"    {line}\n" for line in LENGTH.splitlines()) + "# a remark",
        LENGTH.replace("    ", "\u00a0" * 4),
        LENGTH.replace("    return", "\treturn"),
        "\ufeff" + LENGTH.replace("\n", "\r\n").replace("total", "to\u200btal", 1),
        f"```python\n{LENGTH}```",
        LENGTH + "if __name__ == '__main__':\n    print(length(input()))",
    ],
    ids=["indented", "no-break spaces", "a tab", "invisible marks", "fenced", "main guard"],
)
def test_pasted_code_passes(code):
    assert check(load("length"), code).passed


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("print(\u201chi\u201d)", "printer's sign"),
        ("x = 3 − 1", "typed `-`"),
        ("input('parts: ')", "no `input()` here"),
        ("import a_package_from_elsewhere", "standard library"),
        (">>> length((3, 4))", "prompts"),
        ("if 1 && 2: pass", "`if 1 and 2: pass`"),
        ("if 1 > 2", "needs a colon"),
        ("if LIMIT = 2: pass", "write `==`"),
        ("print((1, 2)", "never closed"),
        ("  x = 1", "not level"),
    ],
)
def test_code_that_cannot_run_is_told_why(line, words):
    verdict = check(load("length"), f"{LENGTH}{line}\n")
    assert (verdict.problem.line, words in verdict.advice) == (8, True), verdict


# For each exercise: the words of its hints, and the edit to the starter that they ask for.
FOLLOWING_HINTS = {
    "step": [("Scale the velocity", "+ velocity", "+ velocity * dt")],
    "gap": [("Square each leg, add the two squares, and take the square root", "dx + dy", "math.sqrt(dx**2 + dy**2)")],
    "length": [
        ("Add `part * part`", "+= part", "+= part * part"),
        ("one square root at the very end", "return total", "return math.sqrt(total)"),
    ],
    "distance": [("`b - a` is the arrow", "abs(length(a) - length(b))", "length(b - a)")],
    "normalize": [("Test `size` before you divide", "return v / size", "return None if size < 1e-9 else v / size")],
    "chase": [
        ("normalize it", "+ arrow *", "+ normalize(arrow) *"),
        ("no longer than that, return the target", "return ", "return target if length(arrow) <= speed * dt else "),
    ],
    "diagonal": [
        ("divide them by their length", "keys * speed", "keys / length(keys) * speed"),
        ("that length is 0. Deal with that first", "return ", "return keys if length(keys) == 0 else "),
    ],
    "tilt": [("only when it is over 1", "stick / size *", "(stick / size if size > 1 else stick) *")],
    "range": [("`dx * dx + dy * dy`", "abs(dx) < radius and abs(dy) < radius", "dx * dx + dy * dy < radius**2")],
    "nan": [("asks whether one number is NaN", "x == math.nan or y == math.nan", "math.isnan(x) or math.isnan(y)")],
    "nearest": [
        ('at infinity, `float("inf")`', "best = None", 'best, far = None, float("inf")'),
        (
            "Remember the best enemy so far, and how far away it is",
            "best = enemy",
            "dx, dy = enemy - player\n        if dx * dx + dy * dy < far: best, far = enemy, dx * dx + dy * dy",
        ),
    ],
}


@pytest.mark.parametrize("name", EXERCISES)
def test_the_hints_lead_from_the_starter_to_a_pass(name):
    task = load(name)
    code = task.starter
    for words, old, new in FOLLOWING_HINTS[name]:
        assert not check(task, code).passed
        assert words in " ".join(task.hints)
        code = code.replace(old, new, 1)
    assert check(task, code).passed


def test_what_a_hint_or_a_task_leans_on_is_there():
    task = load("nearest")
    assert 'float("inf")' in task.hints[1]
    assert check(task, task.starter + "math.inf").problem is None
    for name in ("length", "distance", "normalize"):
        assert "any number of axes" in load(name).task


def test_a_hint_that_says_to_print_gives_what_it_promises():
    task = load("nan")
    code = task.starter.replace("import math\n", "import math\n" + task.hints[0].split("`")[1] + "\n")
    assert check(task, code).printed == "False\n"


def test_a_task_offers_no_function_that_it_forbids():
    assert load("range").offered() == []
    assert load("chase").offered() == ["length", "distance", "normalize"]


@pytest.mark.parametrize("name", [name for name in EXERCISES if name != "nan"])  # its call needs a name for NaN
def test_the_call_in_a_verdict_can_be_tried_under_a_right_answer(name):
    task = load(name)
    call = dict(check(task, task.starter).facts)["Call"]
    assert check(task, f"{task.solution}\nprint({call})\ndef main(): return {call}\nmain()").passed


def test_a_learners_own_trials_take_lists_and_keywords_and_may_count_on_tuples():
    task = load("step")
    assert check(task, task.solution + "print(step([1, 1], velocity=(4, 2), dt=0.5))").printed == "Vec(3.0, 2.0)\n"
    joining = "def step(p, v, dt):\n    x, y, dx, dy = p + v\n    return x + dx * dt, y + dy * dt\n"
    assert check(task, joining + "step((1, 1), (4, 2), 1)").passed
    assert "`velocity * dt`" in check(task, task.solution.replace("*", "/") + "at = step((1, 1), (4, 2), 1)").advice


def test_nothing_is_at_hand_before_the_exercise_that_writes_it():
    written = set()
    for name in EXERCISES:
        assert set(load(name).given) <= written, name
        written.add(load(name).function)
