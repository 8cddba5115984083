"""Keeps one Run from affecting the next.

Nearly all code is plain: it cannot change anything that outlives its Run. After any other code, we restore our own
modules, so that the verdict is sound, and the page starts a new worker for the next Run.
"""

import ast
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache

from hypot.learner.pasting import parses, tidy

PLAIN_MODULES = {"math", "collections.abc", "hypot.vectors"}
WAYS_IN = {"setattr", "delattr", "getattr", "vars", "globals", "locals", "exec", "eval", "compile", "open"}
WAYS_IN |= {"help", "breakpoint", "license", "credits", "exit", "quit"}
INSIDES = ("_", "gi_", "f_", "tb_", "cr_", "ag_")  # how the attributes of frames and their like begin


def reaches_out(node: ast.AST) -> bool:
    match node:
        case ast.Import():
            return any(alias.name != "math" for alias in node.names)
        case ast.ImportFrom():
            return node.module not in PLAIN_MODULES or any(alias.name.startswith("_") for alias in node.names)
        case ast.Attribute():
            return not isinstance(node.ctx, ast.Load) or node.attr.startswith(INSIDES)
        case ast.Name():
            return node.id in WAYS_IN or (node.id.startswith("__") and node.id != "__name__")
    return isinstance(node, (ast.ClassDef, ast.MatchClass, ast.Yield, ast.YieldFrom, ast.AsyncFunctionDef))


@lru_cache(maxsize=32)  # a figure asks with every frame
def is_plain(code: str) -> bool:
    code = tidy(code)
    return not (parses(code) and any(map(reaches_out, ast.walk(ast.parse(code)))))


@contextmanager
def contained(code: str) -> Iterator[None]:
    """Afterwards the built-ins, `math`, and our modules and classes are as they were."""
    names = [] if is_plain(code) else [n for n in sys.modules if n.split(".")[0] in ("hypot", "math", "builtins")]
    modules = {name: sys.modules[name] for name in names}
    members = [member for module in modules.values() for member in vars(module).values()]
    classes = [each for each in members if isinstance(each, type) and each.__module__.startswith("hypot.")]
    saved = [(owner, dict(vars(owner))) for owner in (*modules.values(), *classes)]
    set_, delete, members_of = setattr, delattr, vars  # the code may replace these too
    try:
        yield
    finally:
        for owner, before in saved:
            now = members_of(owner)
            for name in before:
                if name not in now or now[name] is not before[name]:
                    set_(owner, name, before[name])
        for owner, before in saved[len(modules) :]:
            for name in members_of(owner).keys() - before.keys():
                with suppress(AttributeError):
                    delete(owner, name)
        sys.modules.update(modules)
