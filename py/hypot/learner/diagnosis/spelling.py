"""A line that is written as in an engine, and the Python for it."""

import re

from hypot.exercise import Exercise
from hypot.learner.pasting import parses
from hypot.learner.running import Problem
from hypot.words import tr

CSHARP, GODOT, EITHER, PYGAME = "C#", "GDScript", "GDScript/C#", "pygame"
ARGUMENT = r"((?:[^(),]|\([^()]*\))+)"
UNITY_CALLS = {"Distance": "distance_to", "ClampMagnitude": "limit_length", "MoveTowards": "move_toward", "Dot": "dot"}
# Whose spelling it is, how it looks, and what Python has in its place. They are applied in this order.
SPELLINGS = (
    (CSHARP, r"^//", "#"),
    (CSHARP, r";$", ""),
    (CSHARP, r"^\}\s*", ""),
    (CSHARP, r"\s*\{$", ":"),
    (CSHARP, r"^else if\b", "elif"),
    (CSHARP, r"^foreach \(\w+ (\w+) in (.*)\):?$", r"for \1 in \2:"),
    (CSHARP, r"^(?:float|double|int|bool|Vector[23]) (\w+) *=", r"\1 ="),
    (CSHARP, r"\bnew (?=Vec)", ""),
    (CSHARP, r"(?<![\w.])(\d*\.?\d+(?:e-?\d+)?)f\b", r"\1"),
    (CSHARP, r"\+\+$", " += 1"),
    (CSHARP, r"^(return |\w+ = )(.+) \? (.+) : (.+)", r"\1\3 if \2 else \4"),
    (CSHARP, r"\bTime\.(?:fixedD|d)eltaTime\b", "dt"),
    (CSHARP, r"\b(?:Mathf?|float)\.(Abs|Min|Max)\b", lambda found: found[1].lower()),
    (CSHARP, r"\b(?:Mathf?|float)\.(?:Positive)?Infinity\b", "math.inf"),
    (CSHARP, r"\b(?:Mathf?|float)\.((?i:sqrt|pow|isnan|pi|sin|cos|atan2))\b", lambda found: f"math.{found[1].lower()}"),
    (CSHARP, rf"\bVector[23]\.({'|'.join(UNITY_CALLS)})\({ARGUMENT}, *", lambda f: f"({f[2]}).{UNITY_CALLS[f[1]]}("),
    (CSHARP, r"(?<![\w)])\((\w+)\)\.", r"\1."),
    (CSHARP, r"\b(Vector[23])\.zero\b", r"\1.ZERO"),
    (CSHARP, r"^(\w+)\.Normalize\(\)$", r"\1 = \1.normalized()"),
    (CSHARP, r"\.sqrMagnitude\b", ".length_squared()"),
    (CSHARP, r"\.magnitude\b(?!\()", ".length()"),
    (CSHARP, r"\.normalized\b(?!\()", ".normalized()"),
    (CSHARP, r"\b(\w+)\.(?:Count|Length)\b(?!\()", r"len(\1)"),
    (GODOT, r"^func ", "def "),
    (GODOT, r"\b(\w+)\.size\(\)", r"len(\1)"),
    (GODOT, r"\b(\w+)\.is_empty\(\)", r"len(\1) == 0"),
    (GODOT, r"(?<!\.)\bis_nan\(", "math.isnan("),
    (GODOT, r"(?<!\.)\bINF\b", "math.inf"),
    (PYGAME, r"\.magnitude(_squared)?\(", r".length\1("),
    (PYGAME, r"^(\w+)\.normalize_ip\(\)$", r"\1 = \1.normalized()"),
    (PYGAME, r"\.move_towards\(", ".move_toward("),
    (PYGAME, r"\.clamp_magnitude\(", ".limit_length("),
    (EITHER, r"^(?:var|const) (\w+)(?: *: *\w+)? *:?=", r"\1 ="),
    (EITHER, r" *&& *", " and "),
    (EITHER, r" *\|\| *", " or "),
    (EITHER, r"!(?=[\w(])", "not "),
    (EITHER, r"== *null\b", "is None"),
    (EITHER, r"!= *null\b", "is not None"),
    (EITHER, r"\bnull\b", "None"),
    (EITHER, r"\b(true|false)\b", lambda found: found[1].title()),
)


def translated(line: str) -> tuple[str, str]:
    """The line in Python, and whose spelling it first showed."""
    languages = []
    for language, pattern, python in SPELLINGS:
        changed = re.sub(pattern, python, line)
        languages += [language] if changed != line else []
        line = changed
    return line, languages[0] if languages else ""


def is_python(line: str) -> bool:
    before = "if 1: pass\n" if line.startswith(("elif", "else")) else ""
    return parses(before + line + (" pass" if line.endswith(":") else ""))


def is_the_cause(problem: Problem, line: str, python: str) -> bool:
    if "Syntax" in problem.kind or "Indentation" in problem.kind:
        return not is_python(line)
    message = problem.pythons_message()
    unknown = re.search(r"(?:name|attribute) '(\w+)'", message)
    if problem.kind in ("NameError", "AttributeError") and unknown and "'method'" not in message:
        return not re.search(rf"\b{unknown[1]}\b", python)
    return "method" in message and python.count("()") > line.count("()")


def other_language(task: Exercise, code: str, problem: Problem | None) -> str:
    if not (problem and problem.line):
        return ""
    line = "".join(code.split("\n")[problem.line - 1 : problem.line]).partition("#")[0].strip()
    python, language = translated(line)
    if line in ("{", "}"):
        return tr(f"The brace on line {problem.line} is C#. Python marks a block by a colon, and by indenting it.")
    if not (language and is_python(python) and is_the_cause(problem, line, python)):
        return ""
    if any(f".{name}(" in python for name in task.engine_calls()):
        return tr(
            f"Line {problem.line} is {language}, and is just right there. Here it is the very job to write yourself."
        )
    if language == PYGAME:
        return tr(f"Line {problem.line} is written as in pygame. Here it is `{python}`.")
    if "math." in python and "import math" not in code:
        return tr(f"Line {problem.line} is written as in {language}. In Python, after `import math`, it is `{python}`.")
    return tr(f"Line {problem.line} is written as in {language}. In Python it is `{python}`.")
