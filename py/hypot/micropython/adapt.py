"""Ordinary typed Python, rewritten so that MicroPython runs it alike. Learners never see the result.

It is meant only for Hypot's own modules, and for code that subset.py has admitted.
"""

import ast
import builtins
from collections.abc import Iterable
from decimal import Decimal

from hypot.tools.names import Names

TYPING = ("typing", "collections.abc", "__future__")
# Each of our stand-ins by the module that holds it, and what it replaces.
HOMES = {
    "functions": "hypot dist degrees radians float_of round_to summed in_order zipped without_prefix without_suffix "
    "merged import_module perf_counter",
    "texts": "represented text_of formatted",
    "records": "Record Hint",
}
HOME = {name: f"stand_ins.{module}" for module, names in HOMES.items() for name in names.split()}
IMPORTED = {"math": ("hypot", "dist", "degrees", "radians"), "importlib": ("import_module",), "time": ("perf_counter",)}
BUILT_IN = {"round": "round_to", "sum": "summed", "sorted": "in_order", "zip": "zipped", "repr": "represented"}
CALLED = {"float": "float_of", "str": "text_of", "format": "formatted"}
METHODS = {"removeprefix": "without_prefix", "removesuffix": "without_suffix"}
# The names that the rewritten code uses, so that a module may not give them another meaning.
OWN_NAMES = {"list", "tuple", "set", *METHODS, *(f"_{name}" for name in HOME)}


def _is_type(node: ast.expr, names: Names) -> bool:
    """Whether it is certain to be one. What another module of a lesson defines may be anything."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr):
        return _is_type(node.left, names) or _is_type(node.right, names)
    if isinstance(node, ast.Subscript):
        return _is_type(node.value, names)
    if isinstance(node, ast.Constant):
        return node.value is None
    module, _, name = names.origin(node).rpartition(".")
    if module == "builtins":
        return isinstance(getattr(builtins, name, None), type)
    binders = names.binders(node) if isinstance(node, ast.Name) and node in names.parents else []
    return module in TYPING or (bool(binders) and all(isinstance(binder, ast.ClassDef) for binder in binders))


def is_alias(value: ast.expr, names: Names) -> bool:
    """Whether a value is a type such as `tuple[float, ...]` or `Dot | Line`, which MicroPython cannot make."""
    return isinstance(value, ast.Subscript | ast.BinOp) and _is_type(value, names)


def _parses_exactly(value: float) -> bool:
    _, digits, power = Decimal(repr(value)).normalize().as_tuple()
    return len(digits) <= 15 and isinstance(power, int) and -22 <= power <= 15 - len(digits)


class Types(ast.NodeTransformer):
    """Takes out what only a reader or a type checker needs."""

    def __init__(self, names: Names) -> None:
        self.names = names

    def visit_Import(self, node: ast.Import) -> ast.AST:
        node.names = [alias for alias in node.names if alias.name not in TYPING]
        return node if node.names else ast.Pass()

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        return ast.Pass() if node.module in TYPING and not node.level else node

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        return ast.Pass() if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        return ast.Assign([node.target], self.visit(node.value), lineno=node.lineno) if node.value else ast.Pass()

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        if is_alias(node.value, self.names):
            node.value = ast.Constant(None)
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        is_cast = self.names.origin(node.func) == "typing.cast"
        return self.visit(node.args[1]) if is_cast else self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        if [self.names.origin(base) for base in node.bases] == ["typing.NamedTuple"]:
            node.bases = [ast.Name("_Record")]
            node.body = _record(node, self.names) + [part for part in node.body if not isinstance(part, ast.AnnAssign)]
        return self.generic_visit(node)


def _hint(arguments: list[ast.expr], names: Names) -> str:
    """What stands for an `Annotated[...]`. Of its type, all that matters is whether it is `int`."""
    kind, *annotations = arguments
    origin = "type(0)" if names.origin(kind) == "builtins.int" else "None"
    return f"_Hint({origin}, {', '.join(map(ast.unparse, annotations))})"


def _record(node: ast.ClassDef, names: Names) -> list[ast.stmt]:
    """What `NamedTuple` would have made of a class's fields."""
    fields = {ast.unparse(part.target): part for part in node.body if isinstance(part, ast.AnnAssign)}
    defaults = {name: ast.unparse(field.value) for name, field in fields.items() if field.value}
    hints = {
        name: _hint(hint.slice.elts, names)
        for name, field in fields.items()
        if isinstance(hint := field.annotation, ast.Subscript)
        and names.origin(hint.value) == "typing.Annotated"
        and isinstance(hint.slice, ast.Tuple)
    }
    parameters = [f"{name}=_field_defaults[{name!r}]" if name in defaults else name for name in fields]
    lines = [
        f"_fields = {tuple(fields)!r}",
        f"_field_defaults = {{{', '.join(f'{name!r}: {value}' for name, value in defaults.items())}}}",
        f"__annotations__ = {{{', '.join(f'{name!r}: {hint}' for name, hint in hints.items())}}}",
        f"def __init__(self, {', '.join(parameters)}):",
        f"    self._values = ({''.join(f'{name}, ' for name in fields)})",
        *(f"    self.{name} = {name}" for name in fields),
    ]
    return ast.parse("\n".join(lines)).body


def _call(name: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(name), list(arguments), [])


def _spread(parts: Iterable[ast.expr]) -> ast.expr:
    """`[a, *b]` as `[a] + list(b)`."""
    lists = [_call("list", part.value) if isinstance(part, ast.Starred) else ast.List([part]) for part in parts]
    joined = lists[0]
    for more in lists[1:]:
        joined = ast.BinOp(joined, ast.Add(), more)
    return joined


class Behaviour(ast.NodeTransformer):
    """Rewrites the syntax that MicroPython lacks, and points names at our stand-ins, which begin with `_`."""

    def __init__(self, names: Names) -> None:
        self.names = names

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.ImportFrom]:
        replaced = () if node.level else IMPORTED.get(node.module or "", ())
        ours = [alias for alias in node.names if alias.name in replaced]
        node.names = [alias for alias in node.names if alias not in ours]
        return [ast.ImportFrom(HOME[alias.name], [alias], 0) for alias in ours] + [node] * bool(node.names)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if node.attr in IMPORTED.get(self.names.origin(node.value), ()):
            return ast.Name(f"_{node.attr}")
        return self.generic_visit(node)

    def visit_Module(self, node: ast.Module) -> ast.AST:
        names = {name.id for name in ast.walk(node) if isinstance(name, ast.Name)}
        self.generic_visit(node)
        node.body[:0] = [
            ast.ImportFrom(HOME[ours], [ast.alias(ours, name)], 0) for name, ours in BUILT_IN.items() if name in names
        ]
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if (called := self.names.origin(node.func).removeprefix("builtins.")) in CALLED:
            node.func = ast.Name(f"_{CALLED[called]}")
        elif isinstance(node.func, ast.Attribute) and node.func.attr in METHODS:
            return _call(f"_{METHODS[node.func.attr]}", node.func.value, *node.args)
        return node

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        inexact = isinstance(node.value, float) and not _parses_exactly(node.value)
        return _call("_float_of", ast.Constant(repr(node.value))) if inexact else node

    def visit_List(self, node: ast.List | ast.Tuple | ast.Set) -> ast.AST:
        self.generic_visit(node)
        assigned = isinstance(getattr(node, "ctx", None), ast.Store)
        if assigned or not any(isinstance(part, ast.Starred) for part in node.elts):
            return node
        spread = _spread(node.elts)
        return spread if isinstance(node, ast.List) else _call(type(node).__name__.lower(), spread)

    visit_Tuple = visit_Set = visit_List

    def visit_Dict(self, node: ast.Dict) -> ast.AST:
        self.generic_visit(node)
        if None not in node.keys:
            return node
        return _call("_merged", *(ast.Dict([k], [v]) if k else v for k, v in zip(node.keys, node.values, strict=True)))

    def _field(self, field: ast.FormattedValue) -> ast.expr:
        value: ast.expr = self.visit(field.value)
        if field.conversion != -1:
            value = _call("_text_of" if field.conversion == ord("s") else "_represented", value)
        if field.format_spec:
            return _call("_formatted", value, self.visit(field.format_spec))
        whole = isinstance(value, ast.Call) and self.names.origin(value.func) in ("builtins.int", "builtins.len")
        return value if whole else _call("_text_of", value)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        pattern = "".join(
            str(part.value).replace("%", "%%") if isinstance(part, ast.Constant) else "%s" for part in node.values
        )
        fields = [self._field(part) for part in node.values if isinstance(part, ast.FormattedValue)]
        return ast.BinOp(ast.Constant(pattern), ast.Mod(), ast.Tuple(fields)) if fields else ast.Constant(pattern % ())


def untyped(source: bytes) -> str:
    tree = ast.parse(source)
    return ast.unparse(Types(Names(tree)).visit(tree))


def adapted(source: bytes) -> str:
    tree = ast.parse(source)
    meanings = Names(tree)
    tree = Types(meanings).visit(Behaviour(meanings).visit(tree))
    names = {name.id for name in ast.walk(tree) if isinstance(name, ast.Name)}
    imports = [f"from {HOME[name]} import {name} as _{name}\n" for name in HOME if f"_{name}" in names]
    return "".join(imports) + ast.unparse(tree)
