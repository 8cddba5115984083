"""Source code for the page, cut from the very files that run, and highlighted."""

import ast
from functools import cache
from itertools import groupby

from markupsafe import Markup, escape
from pygments.lexers import get_lexer_by_name
from pygments.token import Token, is_token_subtype

from hypot.build.errors import AuthorError, choices
from hypot.paths import PACKAGE
from hypot.tools.cache import cached
from hypot.tools.names import Names

# Only these get a span, which keeps the page small. The editor uses the same classes.
CLASSES = (
    (Token.Comment, "c"),
    (Token.String.Doc, "c"),
    (Token.String, "s"),
    (Token.Number, "n"),
    (Token.Keyword, "k"),
    (Token.Operator.Word, "k"),
    (Token.Name.Function, "f"),
    (Token.Name.Class, "f"),
)


def highlight(code: str, language: str = "python") -> Markup:
    return Markup(_highlighted(str(code), str(language)))


@cached
def _highlighted(code: str, language: str) -> str:
    tokens = get_lexer_by_name(language, stripnl=False, ensurenl=False).get_tokens(code)
    parts = []
    for name, run in groupby(
        tokens, lambda token: next((n for kind, n in CLASSES if is_token_subtype(token[0], kind)), "")
    ):
        text = escape("".join(text for _, text in run))
        style = "w" if name == "c" and "Wrong: " in text else name  # the line that a cure replaces
        parts.append(f'<span class="{style}">{text}</span>' if style else text)
    return "".join(parts)


def source(path: str) -> str:
    return (PACKAGE / path).read_text(encoding="utf-8")


@cache
def definitions(code: str) -> dict[str, ast.FunctionDef]:
    return {node.name: node for node in ast.parse(code).body if isinstance(node, ast.FunctionDef)}


def cut(code: str, *names: str) -> str:
    lines, defined = code.split("\n"), definitions(code)
    for name in set(names) - defined.keys():
        raise AuthorError(f"That file has no function “{name}”. {choices(name, defined)}")
    return "\n\n\n".join("\n".join(lines[defined[name].lineno - 1 : defined[name].end_lineno]) for name in names)


def functions(path: str, *names: str) -> str:
    return cut(source(path), *names)


def _taken(path: str, code: str, module: str) -> set[str]:
    """The names that a file takes from a module, however it imports that."""
    names = Names(ast.parse(code), path)
    nodes = list(ast.walk(names.tree))
    used = [names.imported(node) for node in nodes if isinstance(node, ast.alias)]
    used += [names.origin(node) for node in nodes if isinstance(node, ast.Attribute)]
    if f"{module}.*" in used:
        used += [f"{module}.{node.id}" for node in nodes if isinstance(node, ast.Name)]
    return {name.removeprefix(f"{module}.") for name in used if name.startswith(f"{module}.")}


@cached
def math_in(files: dict[str, str], first: str, module: str, module_code: str) -> list[str]:
    """The functions of a math module that a figure's files call, directly or not."""
    defined = definitions(module_code)
    wanted = [name for path, code in files.items() for name in _taken(path, code, module) if name in defined]
    for name in wanted:
        called = [node.id for node in ast.walk(defined[name]) if isinstance(node, ast.Name)]
        wanted += [other for other in dict.fromkeys(called) if other in defined and other not in wanted]
    return sorted((name for name in defined if name in wanted), key=lambda name: name != first)
