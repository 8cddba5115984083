"""Code that Python cannot read, and what to type instead."""

import re
import unicodedata

from hypot.learner.running import Problem
from hypot.words import tr

TYPED = {"−": "-", "–": "-", "×": "*", "·": "*", "÷": "/", "²": "** 2", "√": "math.sqrt", "≤": "<=", "≥": ">="}
TYPED |= {"≠": "!=", "\u201c": '"', "\u201d": '"', "\u2018": "'", "\u2019": "'"}


class Unreadable:
    def __init__(self, code: str, problem: Problem) -> None:
        self.message, self.line = problem.message, problem.line or 1
        lines = code.split("\n")[self.line - 1 :] or [""]
        self.text = re.sub(r"\"[^\"]*\"|'[^']*'|#.*", "", lines[0])

    def means(self, in_message: str, in_line: str, advice: str) -> str:
        fits = re.search(in_message, self.message) and re.search(in_line, self.text)
        return advice.format(line=self.line) if fits else ""


def odd_sign(code: Unreadable) -> str:
    found = re.search("invalid character '(.)'", code.message)
    sign = found[1] if found else ""
    if sign in TYPED:
        typed = TYPED[sign]
        return tr(f"`{sign}` on line {code.line} is a printer's sign. In Python it is typed `{typed}`.")
    if sign and unicodedata.east_asian_width(sign) == "F":
        plain = unicodedata.normalize("NFKC", code.text).strip()
        return tr(
            f"`{sign}` on line {code.line} is a full-width sign, from an input method. In plain signs it is `{plain}`."
        )
    return ""


def shell_prompt(code: Unreadable) -> str:
    advice = tr("`>>>` and `...` are the prompts of Python's shell. Take them off the start of each line.")
    return code.means("", r"^\s*(>>>|\.\.\.) ", advice)


def comma_in_a_limit(code: Unreadable) -> str:
    advice = tr("Line {line} has a decimal comma. In Python a decimal has a point, as in `0.5`.")
    return code.means("", r"[<>=] *\d+,\d", advice)


def equals_in_a_test(code: Unreadable) -> str:
    if re.search("=[<>]", code.text):
        return tr("The `=` comes second: `<=` and `>=`.")
    advice = tr("One `=` sets a variable. To compare, on line {line}, write `==`.")
    return code.means("", r"^\s*(if|elif|while)\b[^(]*(\([^=]*\))?[^=!<>(]=[^=]", advice)


def else_with_a_test(code: Unreadable) -> str:
    return code.means("", r"^\s*else\s+\w.*:", tr("`else` takes no test of its own. For another test, write `elif`."))


def missing_colon(code: Unreadable) -> str:
    return code.means("expected ':'", r"^[^:]*$", tr("Line {line} needs a colon at its end."))


def missing_star(code: Unreadable) -> str:
    advice = tr("Python does not multiply things that stand side by side. Write the `*`.")
    return code.means("invalid decimal literal", r"(?<![\w.-])\d+[a-df-z]", advice)


def unpaired_bracket(code: Unreadable) -> str:
    unclosed = code.means("was never closed", "", tr("A bracket that opens on line {line} is never closed."))
    return unclosed or code.means("unmatched", "", tr("Line {line} closes a bracket that was never opened."))


def bad_indent(code: Unreadable) -> str:
    if "expected an indented block" in code.message or "'return' outside function" in code.message:
        return tr(f"Line {code.line} has to be indented, under the line with the colon. Press Tab at its start.")
    advice = tr("Line {line} is not level with the lines of its block. Indent in steps of four spaces.")
    return code.means("unexpected indent|unindent does not match", "", advice)


RULES = (
    *(odd_sign, shell_prompt, comma_in_a_limit, equals_in_a_test, else_with_a_test),
    *(missing_colon, missing_star, unpaired_bracket, bad_indent),
)
