"""Python's errors in a beginner's words. A cause is named only where the error leaves no other."""

import ast
import builtins
import math
import re
from difflib import get_close_matches

from hypot import vectors
from hypot.exercise import Exercise
from hypot.learner.diagnosis.source import Source, called, constant, names_in
from hypot.learner.running import Problem
from hypot.words import tr

CHANGED_ARGUMENT = tr(
    "Your function sets out to change its argument, which still belongs to the caller. Leave it alone and build a "
    "new result."
)
VECTOR, NUMBER = "'?(?:Vec|tuple|list)'?", "'(?:int|float)'"
FUNCTION = "'(?:builtin_function_or_method|function|method)'"


class Error:
    def __init__(self, task: Exercise, source: Source, problem: Problem) -> None:
        self.task, self.source, self.kind, self.line = task, source, problem.kind, problem.line
        self.message = problem.pythons_message()
        self.node = source.at(problem.span)  # the piece of code that failed

    def name(self, pattern: str) -> str:
        found = re.search(pattern, self.message)
        return found[1] if found else ""

    def means(self, pattern: str, advice: str) -> str:
        """The advice, if the message fits. {code} is the piece of code that failed."""
        if not (self.node and re.search(pattern, self.message)):
            return ""
        return advice.format(code=self.source.quote(self.node), line=self.line)


def asks_for_input(error: Error) -> str:
    return error.means("^EOFError", tr("There is no `input()` here. The checks call your function with its arguments."))


def foreign_module(error: Error) -> str:
    name = error.name(r"No module named '(\w+)'")
    return name and tr(f"Only Python's standard library is here, and `{name}` is not part of it.")


def missing_import(error: Error) -> str:
    name = error.name(r"NameError: name '(\w+)'")
    member = next((each for each in (name, name.lower(), name.lower()[:3]) if hasattr(math, each) and each != "e"), "")
    if name == "math":
        return tr("`math` has to be imported. Put `import math` on the first line.")
    known = member and (member == name.lower() or name.lower() == "infinity")
    return (
        tr(f"`{name}` is not known by itself. With `import math` at the top, it is `math.{member}`.") if known else ""
    )


def not_at_hand(error: Error) -> str:
    name = error.name(r"NameError: name '(\w+)'")
    ours = callable(getattr(vectors, name, None)) and called(error.source.parent.get(error.node)) == name
    return tr(f"The lesson's `{name}` is not at hand in this exercise. Work it out yourself.") if ours else ""


def engines_name_for_dt(error: Error) -> str:
    name = error.name(r"NameError: name '(delta|delta_?[tT]ime)'")
    has_dt = name and error.node and "dt" in error.source.parameters(error.node)
    return tr(f"Nothing here is named `{name}`. The frame's time is `dt`.") if has_dt else ""


def misspelt_name(error: Error) -> str:
    name, tree = error.name(r"NameError: name '(\w+)'"), error.source.tree
    known = [*names_in(tree, ast.Store), *(n.arg for n in ast.walk(tree) if isinstance(n, ast.arg))]
    known += [*error.task.given, "Vec", "None"]
    if attribute := error.name(r"(?:'Vec' object|module 'math') has no attribute '(\w+)'"):
        name, known = attribute, dir(math) if "'math'" in error.message else ["x", "y", "z", "length", "normalized"]
    by_small_letters = {other.lower(): other for other in known if other != name}
    close = get_close_matches(name.lower(), by_small_letters, 1, 0.8) if name else []
    if not close:
        return ""
    meant = by_small_letters[close[0]]
    return tr(f"Nothing here is named `{name}`. Did you mean `{meant}`?")


def hidden_function(error: Error) -> str:
    call = error.node if isinstance(error.node, ast.Call) else error.source.parent.get(error.node)
    name, task = called(call), error.task
    if call and name in (*task.given, *vars(builtins)) and name in error.source.variables(call):
        advice = tr(f"You have a variable named `{name}`, which hides the function `{name}`. Give it another name.")
        return error.means(f"not callable|variable '{name}'", advice)
    return ""


def calls_itself(error: Error) -> str:
    name = error.task.function
    advice = tr(f"Inside your `{name}`, that name means your own function, so it calls itself. Work it out here.")
    return advice if error.kind == "RecursionError" and called(error.node) == name else ""


def changed_first_line(error: Error) -> str:
    first = re.search(rf"^def {error.task.function}\(.*", error.task.starter, re.MULTILINE)
    if first and error.line is None and "positional argument" in error.message:
        code = first[0]
        return tr(f"The checks call your function as the starter defines it. Keep its first line: `{code}`")
    return ""


def sets_a_part(error: Error) -> str:
    owners = names_in(getattr(error.node, "value", ast.Pass()))
    is_argument = error.node and set(owners) & set(error.source.parameters(error.node))
    advice = (
        CHANGED_ARGUMENT if is_argument else tr("A vector or tuple cannot be changed once it is made. Build a new one.")
    )
    return error.means("does not support item assignment|has no setter|'(Vec|tuple)' .* attribute 'append'", advice)


def number_called(error: Error) -> str:
    if getattr(error.node, "args", None):
        return error.means(
            f"{NUMBER} object is not callable", tr("`{code}` calls a number. To multiply, write the `*`.")
        )
    return error.means(f"{NUMBER} object is not callable", tr("`{code}` calls a number. Leave out the `()`."))


def function_not_called(error: Error) -> str:
    advice = tr("`{code}` works with a function itself, and not with its result. Call it, with round brackets.")
    return error.means(f"^TypeError.*{FUNCTION}|not by <(bound method|function)", advice)


def vector_for_number(error: Error) -> str:
    pattern = f"real number, not {VECTOR}|abs..: {VECTOR}|{VECTOR} object cannot be interpreted"
    return error.means(pattern, tr("`{code}` is given a whole vector or list, where it needs one number."))


def vector_compared(error: Error) -> str:
    advice = tr("`{code}` compares a whole vector with a number. Compare its length, or one of its parts.")
    return error.means(f"between instances of ({VECTOR} and {NUMBER}|{NUMBER} and {VECTOR})", advice)


def vector_squared(error: Error) -> str:
    advice = tr("`{code}` raises a whole vector to a power. Square its parts, one by one.")
    return error.means(rf"pow\(\): {VECTOR}", advice) if constant(getattr(error.node, "right", None)) == 2 else ""


def vector_times_vector(error: Error) -> str:
    advice = tr("`{code}` has a vector where a number belongs. `*` and `/` scale a vector by one number.")
    return error.means(f"scale a Vec by a number, not by (?!None)|for /: {NUMBER} and 'Vec'", advice)


def vector_plus_number(error: Error) -> str:
    advice = tr("`{code}` mixes a vector with a number. `+` and `-` need a vector on both sides.")
    return error.means(r"need two vectors, not .* and -?\d", advice)


def tuple_for_vec(error: Error) -> str:
    advice = tr("`{code}` treats a plain tuple or list as a vector. Make it one first, with `Vec(…)`.")
    pattern = r"multiply sequence by non-int|for [-/]=?: '(tuple|list)'|'(tuple|list)' .* attribute '([xyz]|length)'"
    return error.means(pattern, advice)


def float_for_count(error: Error) -> str:
    return error.means("'float' object cannot be interpreted", tr("`{code}` needs a whole number, and gets a float."))


def negative_root(error: Error) -> str:
    advice = tr("`{code}` is given a negative number here, which has no square root.")
    return error.means("math domain error|expected a nonnegative", advice) if called(error.node) == "sqrt" else ""


def uses_none(error: Error) -> str:
    return error.means(
        "'NoneType'|(not by|and) None", tr("Line {line} works with a value that is `None` for this input.")
    )


def no_such_method(error: Error) -> str:
    name = error.name(r"'Vec' object has no attribute '(\w+)'")
    return name and tr(f"A `Vec` has no `{name}`. Work it out from `.x` and `.y`, or see “What you can use”.")


def has_no_value(error: Error) -> str:
    name = error.name(r"(?:local variable|NameError: name) '(\w+)'")
    return name and tr(f"Line {error.line} uses `{name}` before it has been given a value.")


OF_NAMES = (foreign_module, missing_import, not_at_hand, engines_name_for_dt, misspelt_name, hidden_function)
OF_CALLS = (asks_for_input, calls_itself, changed_first_line, number_called, function_not_called, float_for_count)
OF_VECTORS = (vector_for_number, vector_compared, vector_squared, vector_times_vector, vector_plus_number)
CAUSES = (*OF_NAMES, *OF_CALLS, *OF_VECTORS, sets_a_part, tuple_for_vec)
# These say what happened, which may have its cause further up. So an edit is looked for first.
EFFECTS = (negative_root, uses_none, no_such_method, has_no_value)
