"""The part of Python that means the same on MicroPython, once it is adapted. A figure that goes beyond it waits.

Nothing is run here, and whatever is not listed is refused. Some listed things can still raise on MicroPython alone.
That does no harm: this subset cannot catch an exception, and at one the page hands the figure over to Pyodide.
"""

import ast
import builtins
import re
from collections.abc import Iterator, Mapping

from hypot.micropython import adapt
from hypot.micropython.ordering import Collection, Follower
from hypot.tools.imports import module_of
from hypot.tools.names import Names, bound_by

# Hypot's modules for authors. The tests compare them on both Pythons.
FOR_AUTHORS = "scene shapes controls figure formats question vectors words"
LIBRARY = {f"hypot.{name}" for name in FOR_AUTHORS.split()}
MATH = """acos asin atan atan2 ceil copysign cos degrees dist e exp fabs floor hypot inf isfinite isinf isnan log nan pi
    pow radians sin sqrt tan tau trunc"""
BUILT_IN = """abs all any bool divmod enumerate filter int len list map max min property range repr reversed round
    sorted sum tuple zip ValueError"""
METHODS = """add append clear copy count endswith extend get index insert join pop remove removeprefix
    removesuffix replace reverse startswith update _replace"""
# Any other attribute of a built-in type is refused, and so are those of Hypot's records that hold a dict.
UNLIKE = {name for kind in (str, list, tuple, dict, set, int, float, range) for name in dir(kind)}
UNLIKE |= {"actions", "controls", "defaults", "options", "presets", "readouts", "swaps"}
UNLIKE -= set(METHODS.split())
STATEMENTS = (ast.Assign, ast.AnnAssign, ast.AugAssign, ast.Expr, ast.If, ast.For, ast.While, ast.Break, ast.Continue)
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef, ast.Return, ast.Raise, ast.Pass)
FORMAT = re.compile(r"\+?z?(\.(\d+|\{\}))?[efg%]|\+?(0\d+)?d|")  # {} is a number of places that is worked out
NUMBER_MAKERS = {f"builtins.{name}" for name in ("abs", "float", "int", "len", "round")}


def _is_annotation(node: ast.AST, names: Names) -> bool:
    """Whether it is part of a type, which never runs there. The controls in an `Annotated` are no part of one."""
    while parent := names.parents.get(node):
        if isinstance(parent, ast.Call):
            return False
        if node in (getattr(parent, "annotation", None), getattr(parent, "returns", None)):
            return True
        if isinstance(parent, ast.Assign) and adapt.is_alias(parent.value, names):
            return True
        node = parent
    return False


def _is_number(node: ast.expr, names: Names) -> bool:
    if isinstance(node, ast.Call):
        return names.origin(node.func) in NUMBER_MAKERS or names.origin(node.func).startswith("math.")
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        return _is_number(node.left, names) or _is_number(node.right, names)
    return isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub | ast.Div | ast.FloorDiv)


def _holds_a_template(names: Names) -> bool:
    """`%` formats only a text that has a conversion in it, and each text comes from one that the code spells out."""
    texts = [
        node.value
        for node in ast.walk(names.tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        if not isinstance(names.parents[node], ast.Expr)
    ]
    return any("%" in text for text in texts)


class Judge:
    """Each method gives the reason why a node might not mean the same, or nothing."""

    def __init__(self, modules: list[Names]) -> None:
        self.own = {module_of(names.path) for names in modules}
        self.follower = Follower(modules)
        self.has_template = any(map(_holds_a_template, modules))

    def imported(self, alias: ast.alias, names: Names) -> str:
        statement = names.parents[alias]
        whole = names.imported(alias) if isinstance(statement, ast.ImportFrom) else alias.name
        module = whole.rpartition(".")[0] if isinstance(statement, ast.ImportFrom) else whole
        if alias.name == "*":
            return "`import *` hides what each name is (name what you import)"
        if "hypot.vec" in (whole, module):
            return "Vec does not work there (plain tuples do)"
        if not {whole, module} & {"math", *adapt.TYPING, *LIBRARY, *self.own}:
            return f"the module {module} is missing there, or is not the same"
        if len({names.imported(each) if isinstance(each, ast.alias) else "" for each in names.all_binders(alias)}) > 1:
            return f"`{bound_by(alias)}` is imported, and also means something else (rename one)"
        return ""

    def reference(self, node: ast.Name | ast.Attribute, names: Names) -> str:
        origin, parent = names.origin(node), names.parents[node]
        module, _, name = origin.rpartition(".")
        is_called = isinstance(parent, ast.Call) and parent.func is node
        if module == "builtins" and name in adapt.CALLED:
            return "" if is_called else f"`{name}` is the same there only where it is called by name"
        if (module == "builtins" and name not in BUILT_IN.split()) or (module == "math" and name not in MATH.split()):
            return f"`{ast.unparse(node)}` is missing there, or is not the same"
        if origin == "math" and not isinstance(parent, ast.Attribute):
            return "`math` is the same there only before a dot"
        if isinstance(node, ast.Attribute) and module not in (*LIBRARY, *self.own, "math"):
            is_private = node.attr.startswith("_") and node.attr not in METHODS.split()
            if node.attr in UNLIKE or is_private:
                return f"`.{node.attr}` may give something else there"
        return ""

    def binding(self, node: ast.AST, names: Names) -> str:
        name, parent = bound_by(node), names.parents[node]
        is_global = node in names.bindings.get((names.tree, name), ())
        is_field = isinstance(names.parents.get(parent), ast.ClassDef)
        if (name in adapt.OWN_NAMES and not is_field) or (is_global and hasattr(builtins, name)):
            return f"`{name}` has a meaning of its own there (rename it)"
        if isinstance(parent, ast.ClassDef) and name.startswith("__") and name != "__init__":
            return f"`{name}` is not called alike there"
        if isinstance(parent, ast.arguments) and node is parent.kwarg:
            return "keyword arguments do not keep their order there"
        return ""

    def operation(self, node: ast.BinOp | ast.AugAssign, names: Names) -> str:
        left = node.left if isinstance(node, ast.BinOp) else node.target
        if isinstance(node.op, ast.Pow):
            return "`**` overflows to inf there, where Python raises (x * x and math.pow are the same on both)"
        if isinstance(node.op, ast.Mod) and self.has_template and not _is_number(left, names):
            return "`%` rounds differently on a text (use an f-string, or float(x) % y for a remainder)"
        return ""

    def field(self, node: ast.FormattedValue) -> str:
        pieces = node.format_spec.values if isinstance(node.format_spec, ast.JoinedStr) else []
        spec = "".join(str(piece.value) if isinstance(piece, ast.Constant) else "{}" for piece in pieces)
        if node.conversion == ord("a") or not FORMAT.fullmatch(spec):
            return f"the format {spec or '!a'!r} is not written alike there (one such as '.2f' is)"
        return ""

    def reason(self, node: ast.AST, names: Names) -> str:
        match node:
            case ast.stmt() if not isinstance(node, (*STATEMENTS, *DEFINITIONS)):
                return f"this `{ast.unparse(node).split()[0].rstrip(':')}` statement may not do the same there"
            case ast.Yield() | ast.YieldFrom() | ast.Await() | ast.Constant(value=bytes() | complex()):
                return f"`{ast.unparse(node)[:40]}` may not do the same there"
            case ast.ClassDef() if node.keywords or {*map(names.origin, node.bases)} - {"typing.NamedTuple"}:
                return "a class with a base other than NamedTuple may not do the same there"
            case ast.alias():
                return self.imported(node, names)
            case ast.Name(ctx=ast.Load()) | ast.Attribute():
                return self.reference(node, names)
            case ast.BinOp() | ast.AugAssign():
                return self.operation(node, names)
            case ast.FormattedValue():
                return self.field(node)
            case ast.Compare() if any(isinstance(op, ast.Is | ast.IsNot) for op in node.ops):
                is_plain = all(ast.unparse(right) in ("None", "True", "False") for right in node.comparators)
                return "" if is_plain else "`is` may differ there, except before None (`==` does not)"
            case ast.Slice(step=ast.expr()):
                return "a slice with a step may fail there (`reversed` and `range` do not)"
        if isinstance(node, Collection) and not self.follower.is_hidden(node, names):
            return "the order of this dict or set may be used, and it is not kept there (a list's or a tuple's is)"
        return self.binding(node, names) if bound_by(node) else ""


def objections(sources: Mapping[str, bytes]) -> Iterator[str]:
    """Why these modules, a figure's own and its helpers, might not mean the same. Each names its file and line."""
    modules = [Names(ast.parse(source), path) for path, source in sources.items()]
    judge = Judge(modules)
    for names in modules:
        placed = [node for node in ast.walk(names.tree) if hasattr(node, "lineno")]
        for node in sorted(placed, key=lambda node: getattr(node, "lineno", 0)):
            if not _is_annotation(node, names) and (reason := judge.reason(node, names)):
                yield f"{names.path.removeprefix('hypot/')}, line {getattr(node, 'lineno', 0)}: {reason}"
