"""Puts translations in the place of the calls of hypot.words in a module's source. Every line keeps its number."""

import ast
import re
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from hypot.build.errors import AuthorError
from hypot.build.languages.messages import PLACEHOLDER, Message, Placeholders, Translate
from hypot.tools.cache import cached
from hypot.tools.names import Names

ARGUMENTS = {"hypot.words.tr": 1, "hypot.words.tr_n": 3}
# These only say how a value is written, so its placeholder is named after the value.
FORMATTERS = {"short", "number", "vector", "exact", "term", "brief", "quote", "unparse", "str", "int", "abs", "round"}
COMMENT = re.compile(r"\s*# Translators: (.*)")


class Call(NamedTuple):
    start: int  # in bytes
    end: int
    message: Message
    fields: dict[str, str]  # an f-string for each placeholder
    counted: str = ""  # the code for a plural's count


def _names(node: ast.expr) -> list[str]:
    """What a field might be called, the best first."""
    match node:
        case ast.Name():
            return [node.id.lower()]
        case ast.Attribute():
            return ["line" if node.attr == "lineno" else node.attr, f"{_names(node.value)[0]}_{node.attr}"]
        case ast.Call(args=[first, *_]) if ast.unparse(node.func).rpartition(".")[2] in FORMATTERS:
            return _names(first)
        case ast.Call(func=inner) | ast.Subscript(value=inner) | ast.UnaryOp(operand=inner):
            return _names(inner)
    return ["value"]


def _form(node: ast.expr, placeholders: Placeholders, fields: dict[str, str]) -> str:
    pieces = node.values if isinstance(node, ast.JoinedStr) else [node]
    form = ""
    for piece in pieces:
        if isinstance(piece, ast.Constant) and isinstance(piece.value, str):
            form += piece.value
        elif isinstance(piece, ast.FormattedValue):
            field = ast.unparse(ast.JoinedStr([piece]))
            name = placeholders.name(field[field.index("{") + 1 : field.rindex("}")], *_names(piece.value))
            fields[name] = field
            form += f"{{{name}}}"
        else:
            words = "A message is written out in its call, as one string or f-string, so that it can be extracted."
            raise AuthorError(words, line=node.lineno)
    return form


def _is_in_a_string(node: ast.AST, names: Names) -> bool:
    parent = names.parents.get(node)
    return parent is not None and (isinstance(parent, ast.JoinedStr) or _is_in_a_string(parent, names))


@cache
@cached
def calls_in(source: bytes) -> list[Call]:
    """A mistake in one is raised with its line, for the caller to add the file."""
    if b"words" not in source:
        return []
    names, lines = Names(ast.parse(source)), source.split(b"\n")
    starts = [0, 0, *accumulate(len(line) + 1 for line in lines)]
    found = []
    for node in ast.walk(names.tree):
        if not (isinstance(node, ast.Call) and (wanted := ARGUMENTS.get(names.origin(node.func)))):
            continue
        if len(node.args) != wanted:
            raise AuthorError("Write tr(message), or tr_n(one, many, count).", line=node.lineno)
        if _is_in_a_string(node, names):
            raise AuthorError("A message cannot stand inside an f-string. Give it a variable first.", line=node.lineno)
        placeholders, fields = Placeholders(), dict[str, str]()
        forms = tuple(_form(argument, placeholders, fields) for argument in node.args[:2])
        comment = COMMENT.match(lines[node.lineno - 2].decode())
        message = Message(forms, [*(comment.groups() if comment else ()), *placeholders.comments()])
        start = starts[node.lineno] + node.col_offset
        end = starts[node.end_lineno or 0] + (node.end_col_offset or 0)
        found.append(Call(start, end, message, fields, ast.unparse(node.args[2]) if wanted == 3 else ""))
    return sorted(found, key=lambda call: call.start)


def _literal(form: str, fields: dict[str, str]) -> str:
    """Adjacent literals, which Python joins into one f-string. The translation's own text is never inside one."""
    pieces = PLACEHOLDER.split(form)
    return " ".join(fields.get(piece, repr(f"{{{piece}}}")) if n % 2 else repr(piece) for n, piece in enumerate(pieces))


def translated(source: bytes, translate: Translate) -> bytes:
    result, done = b"", 0
    for call in calls_in(source):
        forms, rule, _ = translate(call.message)
        code = ", ".join(_literal(form, call.fields) for form in forms)
        if call.counted:
            code = f"[{code}][int({rule!r}[min(int({call.counted}), 100 + int({call.counted}) % 100)])]"
        line_ends = "\n" * source.count(b"\n", call.start, call.end)
        result += source[done : call.start] + f"({code}{line_ends})".encode()
        done = call.end
    return result + source[done:]
