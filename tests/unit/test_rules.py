"""Each rule of advice, with an answer where it speaks and a near miss where it must not.

An answer is a function's body, with " ¶ " between its lines and ">" for each further indent. They are model-written.
"""

import re

import pytest

from hypot.exercises import load
from hypot.learner.checking import check
from hypot.learner.diagnosis import edits, errors, slips, spelling, symptoms, syntax, twins
from support.answers import EXERCISES

LEGS = "dx, dy = b - a ¶ "
SIZE = "size = length(v) ¶ "
GUARD = f"{SIZE}if size < 1e-9: ¶ >return None ¶ "
TOTAL = "total = 0 ¶ for part in v: ¶ >"
ROOT = " ¶ return total ** 0.5"
EACH = "for index, (x, y) in enumerate(positions): ¶ >if {}: ¶ >>return index"
BEST = "best, least = None, {} ¶ for e in enemies: ¶ >d = distance(player, e) ¶ >if d < least: ¶ >>best = e{} ¶ return best"
KEPT = " ¶ >>least = d"
ARRIVE = "if distance(position, target) <= speed * dt: ¶ >return {} ¶ "
STRIDE = "return position + normalize(target - position) * speed * dt"
# By rule: its exercise, where it speaks, and the near miss.
RULES = {
    "other_language": ("gap", "var d = b - a ¶ return d.length()", "var = b - a ¶ return var.length() +"),
    "square_brackets_for_a_call": ("step", "return Vec[1, 2]", "length = [1] ¶ return length[0]"),
    "total_started_again": (
        "length",
        "for part in v: ¶ >total = 0 ¶ >total += part" + ROOT,
        TOTAL + "n = 2 ¶ >total += n" + ROOT,
    ),
    "no_such_method": ("diagonal", "keys.rotate(1) ¶ return keys * speed", "return speed.normalize()"),
    "loops_over_time": ("step", "while dt > 0: ¶ >dt -= 1 ¶ return position", "for n in range(len(velocity)): ¶ >pass"),
    "guards_each_part": (
        "normalize",
        "if v.x < 1e-9: ¶ >return None ¶ return v",
        "if v.x < 0 or length(v) < 1: ¶ >return v",
    ),
    "odd_sign": ("gap", "return (b - a).length（）", "return (b - a).length() € 1"),  # noqa: RUF001
    "shell_prompt": ("gap", "... return 1", "return 1 >>> 2"),
    "comma_in_a_limit": ("normalize", "if length(v) < 0,001: ¶ >return None", "if v == (0,0) ¶ >return None"),
    "equals_in_a_test": ("normalize", "if length(v) = 0: ¶ >return None", "if max(v, key=abs) == 0 ¶ >return None"),
    "else_with_a_test": ("gap", "if a: pass ¶ else b: pass", "if a: pass ¶ else ¶ >pass"),
    "missing_colon": ("gap", "if a ¶ >return 1", "if a: return 1 +"),
    "missing_star": ("gap", "return 2a", "return 1e-9g"),
    "unpaired_bracket": ("gap", "return math.sqrt((1)", "return math.sqrt(1 1)"),
    "bad_indent": ("gap", "if a: ¶ return 1", "if a: ¶ >return 1 1"),
    "asks_for_input": ("gap", "return input()", "input = 1 ¶ return input"),
    "foreign_module": ("gap", "import unityengine", "from math import length"),
    "missing_import": ("gap", "return sqrt(4)", "return e"),
    "not_at_hand": ("gap", "return length(b - a)", "return length"),
    "engines_name_for_dt": ("step", "return position + velocity * delta", "return position + velocity * d_t"),
    "misspelt_name": ("step", "return position + veloctiy * dt", "return position + speed * dt"),
    "hidden_function": ("distance", "length = length(b - a) ¶ return length", "size = 1 ¶ return size(b - a)"),
    "calls_itself": ("distance", "return distance(a, b)", "def f(): return f() ¶ return f()"),
    "changed_first_line": ("gap", "pass\ndef gap(a): pass", "return (lambda: 1)(a)"),
    "sets_a_part": ("step", "position.x += 1", "return position.w"),
    "number_called": ("gap", "return a.x(b.x)", "return a(0)"),
    "function_not_called": ("gap", "return math.sqrt * 2", "return math.sqrt(2) * None"),
    "vector_for_number": ("gap", "return math.sqrt(b - a)", "return math.sqrt('4')"),
    "vector_compared": ("normalize", "return v < 1", "return v < None"),
    "vector_squared": ("gap", "return (b - a) ** 2", "return (b - a) ** a.x"),
    "vector_times_vector": ("gap", "return a * b", "return a * None"),
    "vector_plus_number": ("step", "return position + dt", "return position + None"),
    "tuple_for_vec": ("step", "moved = (1, 2) ¶ return moved.x", "moved = 1 ¶ return moved.x"),
    "float_for_count": ("step", "return len(range(dt * 0.3))", "return len(range(position))"),
    "negative_root": ("length", "return math.sqrt(-5)", "return math.log(-5)"),
    "uses_none": ("length", "total = None ¶ return total + v[0]", "total = '' ¶ return total + v[0]"),
    "has_no_value": ("length", "total += v[0] ¶ return total", "total = v[0] ¶ return total"),
    "decimal_comma": ("gap", LEGS + "return (dx**2 + dy**2) ** 0,5", "return max(1,5) * a.x + b.y"),
    "caret_for_power": ("gap", LEGS + "return (dx^2 + dy^2) ** 0.5", "return (a == b) ^ (a != b)"),
    "half_for_root": ("gap", LEGS + "return (dx**2 + dy**2) / 2", LEGS + "return (dx + dy) / 2"),
    "double_for_square": ("gap", LEGS + "return (dx*2 + dy*2) ** 0.5", LEGS + "return dx * 2 + dy * 2"),
    "two_returns": ("step", "at = position + velocity * dt ¶ return at.x ¶ return at.y", "return dt ¶ return dt"),
    "one_test_for_two": ("nan", EACH.format("math.isnan(x or y)"), EACH.format("math.isinf(x or y)")),
    "list_in_a_comparison": (
        "diagonal",
        "if keys == [0, 0]: ¶ >return keys ¶ return normalize(keys) * speed",
        "if list(keys) == [0, 0]: ¶ >return keys ¶ return normalize(keys)",
    ),
    "vector_as_a_test": (
        "diagonal",
        "if not keys: ¶ >return keys ¶ return normalize(keys) * speed",
        "if not speed: ¶ >return keys ¶ return normalize(keys) * speed",
    ),
    "leaves_loop_early": ("length", TOTAL + "total += part**2 ¶ >return total ** 0.5", TOTAL + "total += part" + ROOT),
    "print_for_return": ("gap", "print((b - a).length())", "print(a) ¶ return 1"),
    "result_dropped": ("gap", "(b - a).length()", "b - a ¶ return 1"),
    "nothing_returned": ("gap", "d = (b - a).length()", "d = b - a"),
    "setting_for_return": (
        "normalize",
        SIZE + "if size < 1e-9: ¶ >size = None ¶ return v / size",
        SIZE + "if size < 1e-9: ¶ >size = 1 ¶ return v / size",
    ),
    "comparing_for_setting": ("gap", "d = 0 ¶ d == (b - a).length() ¶ return d", "d = 0 ¶ d == 1 ¶ return d"),
    "total_replaced": ("length", TOTAL + "total = part**2" + ROOT, TOTAL + "total = total + part" + ROOT),
    "best_not_kept": ("nearest", BEST.format("math.inf", ""), BEST.format("0", KEPT)),
    "returns_loop_variable": (
        "nearest",
        "e = None ¶ " + BEST.format("math.inf", KEPT).replace("return best", "return e"),
        "e = None ¶ " + BEST.format("0", KEPT).replace("return best", "return e"),
    ),
    "item_for_index": ("length", TOTAL + "total += v[part]**2" + ROOT, TOTAL + "total += v[0] * part" + ROOT),
    "axes_not_paired": (
        "distance",
        "return sum((p - q)**2 for p, q in (a, b)) ** 0.5",
        "return sum(p[0] for p in (a, b))",
    ),
    "loop_variable_set": (
        "normalize",
        GUARD + "for part in v: ¶ >part /= size ¶ return v",
        GUARD + "for part in v: ¶ >size /= 2 ¶ return v",
    ),
    "counter_stands_still": (
        "nan",
        "i = 0 ¶ for x, y in positions: ¶ >if x != x or y != y: ¶ >>return i",
        "i = 0 ¶ for x, y in positions: ¶ >i += 2 ¶ >if x != x or y != y: ¶ >>return i",
    ),
    "wrong_indent": (
        "length",
        TOTAL + "total += part**2 ¶ >total **= 0.5 ¶ return total",
        TOTAL + "total += part ¶ >total **= 2 ¶ return total",
    ),
    "rounded_constant": (
        "diagonal",
        "return keys * speed * (0.707 if all(keys) else 1)",
        "return keys * speed * (0.5 if all(keys) else 1)",
    ),
    "digits_thrown_away": ("gap", "return round((b - a).length())", "return round((b + a).length())"),
    "wrong_arguments": ("length", "return math.hypot(v)", "return math.hypot(v[0])"),
    "len_for_length": ("distance", "return len(b - a)", "return length(b - a) if len(a) > 2 else a[0] - b[0]"),
    "off_by_one": (
        "length",
        "return sum(v[i]**2 for i in range(1, len(v))) ** 0.5",
        "return sum(v[i - 1] for i in range(1, len(v) + 1))",
    ),
    "misplaced_square_brackets": ("length", "return sum([n * n] for n in v) ** 0.5", "return sum([n for n in v])"),
    "plain_tuple_in_a_sum": ("step", "return position + (velocity.x, velocity.y) * dt", "return position + (1, 1)"),
    "root_of_one_term": ("gap", LEGS + "return dx**2 + dy**2 ** 0.5", LEGS + "return dx + dy ** 0.5"),
    "wrong_order": ("step", "return (position + velocity) * dt", "return (position - velocity) * dt"),
    "guard_comes_late": (
        "normalize",
        SIZE + "unit = v / size ¶ if size < 1e-9: ¶ >return None ¶ return unit",
        GUARD + "return v * size",
    ),
    "wrong_result": ("chase", ARRIVE.format("True") + STRIDE, ARRIVE.format("target") + "return True"),
    "wrong_comparison": ("normalize", GUARD.replace("<", ">") + "return v / size", GUARD + "return v / 2"),
    "needless_guard": (
        "gap",
        "if a.x < b.x: ¶ >return a.y * 2 + 5 ¶ return (b - a).length()",
        "if a == b: ¶ >return 0 ¶ return (b - a).length() + a.x",
    ),
    "one_step_too_many": ("gap", "return (b - a).length() + 1", "return (b - a).x + 1"),
    "wrong_operator": ("step", "return position + velocity ** dt", "return position * dt"),
    "wrong_name": ("gap", "return math.hypot(b.x - a.x, b.y - a.x)", "return math.hypot(b.x, b.y)"),
    "wrong_number": ("length", "return sum(n ** 3 for n in v) ** 0.5", "return sum(n ** 3 for n in v) ** 0.3"),
    "one_step_too_few": ("gap", LEGS + "return (dx + dy**2) ** 0.5", "return b.x - a.y"),
    "copied_mistake": ("gap", None, LEGS + "return dx + dy"),
    "same_behaviour": ("gap", LEGS + "return abs(dx) + abs(dy)", LEGS + "return abs(dx) + abs(dy) / 3 + 1"),
    "same_but_for_guards": (
        "gap",
        LEGS + "if not dx: ¶ >return 99 ¶ return abs(dx) + abs(dy)",
        LEGS + "if dx > 0: ¶ >return 99 ¶ return abs(dx) + abs(dy) + 1",
    ),
    "remembers_calls": (
        "length",
        "global total ¶ for part in v: ¶ >total += part**2" + ROOT + "\ntotal = 0",
        "global total ¶ " + TOTAL + "total += part" + ROOT,
    ),
    "fixed_axes": ("length", "return math.hypot(v.x, v.y)", "return v.x + v.y"),
    "empty_list": (
        "nearest",
        "return sorted(enemies, key=player.distance_to)[0]",
        "return sorted(enemies, key=player.distance_to)[1]",
    ),
    "runs_off_the_end": ("range", "if point == center: ¶ >return True", "return None"),
    "unused_parameter": ("step", "return position + velocity * 0.016", "return position + velocity * dt**3 * 0.016"),
    "wrong_type": ("gap", "return f'{(b - a).length()}'", "return a.x * b.y"),
    "one_kind_of_input": ("length", "return math.hypot(*filter(0.0.__lt__, v))", "return math.hypot(*v[::2], 1)"),
    "compared_with_nan": ("nan", EACH.format("x is math.nan"), "nan = 5 ¶ " + EACH.format("x == nan")),
    "nan_as_text_or_none": ("nan", EACH.format("x == 'NaN' or y == 'NaN'"), EACH.format("str(x) == 'nan'")),
    "isnan_not_called": ("nan", EACH.format("math.isnan"), EACH.format("all(map(math.isnan, (x, y)))")),
    "whole_position_compared": ("nan", EACH.replace("(x, y)", "p").format("p != p"), EACH.format("x != x")),
    "no_direction": ("diagonal", "return normalize(keys) * speed", "return normalize(keys) * None"),
    "normalizes_the_target": (
        "chase",
        ARRIVE.format("target") + STRIDE.replace("target - position", "target"),
        ARRIVE.format("target") + "return normalize(target) * speed * dt",
    ),
    "near_enough": (
        "chase",
        ARRIVE.format("target").replace("speed * dt", "0.1") + STRIDE,
        "if distance(position, target) <= 0.1: ¶ >return target ¶ return position + target * speed * dt",
    ),
    "wrong_epsilon": ("normalize", GUARD.replace("1e-9", "0.001") + "return v / size", GUARD + "return v * size"),
    "best_starts_too_low": ("nearest", BEST.format("100", KEPT), BEST.format("math.inf", "")),
}


def answer(name, body):
    task = load(name)
    if body is None:
        return task.mistakes[0].code
    lines = (re.sub("^>+", lambda found: "    " * len(found[0]), line) for line in body.split(" ¶ "))
    heading = re.search(r"^def .*", task.starter, re.MULTILINE)[0]
    return "\n    ".join([f"import math\n{heading}", *lines])


def test_every_rule_is_listed():
    general = (*errors.CAUSES, *errors.EFFECTS, *slips.RULES, *edits.RULES, *syntax.RULES, *symptoms.RULES)
    apart = spelling.other_language, twins.copied_mistake, twins.same_behaviour, twins.same_but_for_guards
    apart += symptoms.remembers_calls, symptoms.fixed_axes, edits.one_step_too_few
    own = [rule for name in EXERCISES for rule in load(name).rules]
    assert {rule.__name__ for rule in (*general, *apart, *own)} == RULES.keys()


@pytest.mark.parametrize("rule", RULES)
def test_it_speaks_and_keeps_quiet_at_a_near_miss(rule):
    name, speaks, near_miss = RULES[rule]
    spoken, quiet = (check(load(name), answer(name, body)) for body in (speaks, near_miss))
    assert spoken.rule == rule, spoken.advice
    assert not quiet.passed
    assert quiet.rule != rule, quiet.advice


@pytest.mark.parametrize(
    ("name", "body", "python"),
    [
        ("normalize", "if length(v) < 1e-9f: return None", "if length(v) < 1e-9: return None"),
        ("normalize", "if (length(v) < 1e-9) { ¶ >return None ¶ }", "if (length(v) < 1e-9):"),
        ("normalize", "var size: float = length(v)", "size = length(v)"),
        ("normalize", "return null", "return None"),
        ("step", "return new Vector2(0.5f, 0);", "return Vector2(0.5, 0)"),
        ("step", "return position + velocity * Time.deltaTime", "return position + velocity * dt"),
        ("gap", "return Mathf.Sqrt(Mathf.Abs(a.x))", "return math.sqrt(abs(a.x))"),
        ("distance", "return (b - a).magnitude", "return (b - a).length()"),
        ("tilt", "return Vector2.ClampMagnitude(stick, 1) * speed", "return stick.limit_length(1) * speed"),
        ("diagonal", "return keys.normalized * speed", "return keys.normalized() * speed"),
        ("nearest", "if enemies.size() == 0: return None", "if len(enemies) == 0: return None"),
    ],
)
def test_another_language_gets_the_python_for_its_line(name, body, python):
    assert f"it is `{python}`" in check(load(name), answer(name, body)).advice


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("length", "return v.length()"),
        ("gap", "return a.distance_to(b)"),
        ("distance", "return Vector2.Distance(a, b)"),
        ("normalize", "return v.normalized()"),
        ("normalize", GUARD + "return v.normalized()"),
        ("chase", "return position.move_toward(target, speed * dt)"),
    ],
)
def test_handing_over_the_job_is_right_in_an_engine_and_no_pass(name, body):
    verdict = check(load(name), answer(name, body))
    assert not verdict.passed
    assert "just right" in verdict.advice


@pytest.mark.parametrize(
    ("name", "body", "passes"),
    [
        ("distance", "return (b - a).length()", True),
        ("diagonal", "return keys.normalized() * speed", True),
        ("chase", ARRIVE.format("target") + "return position + position.direction_to(target) * speed * dt", True),
        ("range", "return point.distance_squared_to(center) < radius * radius", True),
        ("range", "return point.distance_to(center) < radius", False),
        ("range", "return (point - center).length() < radius", False),
    ],
)
def test_an_engines_methods_do_the_other_jobs(name, body, passes):
    assert check(load(name), answer(name, body)).passed == passes


def test_our_lessons_rules_stay_in_our_lesson():
    task = load("nearest")._replace(rules=(), mistakes=())
    assert "distance" not in check(task, answer("nearest", BEST.format("100", KEPT))).advice.split("`")[::2]
    assert "sum of squares" not in check(load("gap"), answer("gap", "return math.sqrt(a.x - 9)")).advice
    assert not load("length")._replace(edge_cases=[(3, 4)]).takes_vectors()
