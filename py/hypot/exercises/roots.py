"""Finding a square root in an answer, for a task that forbids one."""

import ast

ROOTS = {"sqrt", "isqrt", "hypot", "dist", "length", "distance", "normalize"}
ROOTS_OF_VEC = {"length", "distance_to", "normalized", "direction_to", "limit_length", "move_toward"}
HALVES = {"0.5", "1 / 2", "1.0 / 2", "1 / 2.0", "1.0 / 2.0", "2 ** (-1)", "-0.5"}


def find_root(tree: ast.AST) -> ast.AST | None:
    """A library's root, under any name that it was imported by, or a power of one half.

    A function or variable of the learner's own is looked into, whatever it is called.
    """
    nodes = list(ast.walk(tree))
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    own |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    own |= {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    aliases = [node for node in nodes if isinstance(node, ast.alias)]
    imported = {alias.asname or alias.name for alias in aliases}
    roots = (ROOTS - own) | {alias.asname for alias in aliases if alias.name in ROOTS}
    halves = HALVES | {
        ast.unparse(node.targets[0])
        for node in nodes
        if isinstance(node, ast.Assign) and ast.unparse(node.value) in HALVES
    }
    if any(isinstance(node, ast.Name) and node.id == "complex" for node in nodes):
        roots.add("abs")

    def is_root(node: ast.AST) -> bool:
        match node:
            case ast.Call(func=ast.Name(id="pow") | ast.Attribute(attr="pow"), args=[_, power]):
                return ast.unparse(power) in halves
            case ast.BinOp(op=ast.Pow(), right=power) | ast.AugAssign(op=ast.Pow(), value=power):
                return ast.unparse(power) in halves
            case ast.Call(func=function):
                return is_root(function)
            case ast.Attribute(value=owner, attr=name):
                return name in (ROOTS if ast.unparse(owner) in imported else ROOTS_OF_VEC)
        return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in roots

    return next(filter(is_root, nodes), None)
