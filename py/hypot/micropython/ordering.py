"""Whether code can see the order of a dict or a set, which MicroPython does not keep.

Each one is followed from where it is written to everywhere that it goes. It may be looked up in, and handed to Hypot.
"""

import ast
from collections.abc import Sequence

from hypot.tools.names import Names

Collection = ast.Dict | ast.DictComp | ast.Set | ast.SetComp
TAKERS = ("hypot.scene.Scene", "hypot.figure.Figure", "hypot.controls.Choice")  # they only look things up


class Follower:
    def __init__(self, modules: Sequence[Names]) -> None:
        self.modules = modules
        self.followed: set[ast.AST] = set()

    def is_hidden(self, node: ast.AST, names: Names, depth: int = 0) -> bool:
        """Whether nothing sees the order of a collection that is `depth` dicts deep in this expression's value."""
        parent = names.parents[node]
        match parent:
            case ast.Subscript() if node is parent.value:
                return self._is_hidden_item(parent, names, depth)
            case ast.Attribute(attr="get"):
                call = names.parents[parent]
                return isinstance(call, ast.Call) and call.func is parent and self._is_hidden_item(call, names, depth)
            case ast.Attribute(attr="add" | "update"):
                return isinstance(names.parents[parent], ast.Call)
            case ast.Compare(ops=[ast.In() | ast.NotIn()]):
                return node is not parent.left
            case ast.Dict() if node in parent.values:
                is_merged = parent.keys[parent.values.index(node)] is None
                return self.is_hidden(parent, names, depth if is_merged else depth + 1)
            case ast.DictComp():
                return node is parent.value and self.is_hidden(parent, names, depth + 1)
            case ast.IfExp():
                return node is parent.test or self.is_hidden(parent, names, depth)
            case ast.BinOp(op=ast.BitOr()):
                return self.is_hidden(parent, names, depth)
            case ast.keyword():
                return parent.arg is not None and self.is_hidden(parent, names, depth)
            case ast.Call():
                return names.origin(parent.func) in (*TAKERS, "builtins.len")
            case ast.Assign(targets=[ast.Name() as target]) | ast.AnnAssign(target=ast.Name() as target):
                return self._is_hidden_variable(target, names, depth)
            case ast.AugAssign(op=ast.BitOr(), target=ast.Name() as target):
                return self._is_hidden_variable(target, names, depth)
        return False

    def _is_hidden_item(self, item: ast.AST, names: Names, depth: int) -> bool:
        is_stored = isinstance(getattr(item, "ctx", None), ast.Store | ast.Del)
        return depth == 0 or is_stored or self.is_hidden(item, names, depth - 1)

    def _is_hidden_variable(self, target: ast.Name, names: Names, depth: int) -> bool:
        if isinstance(names.parents[names.parents[target]], ast.ClassDef):  # it can be reached as an attribute
            return False
        if target in self.followed:  # it goes round in a circle, which may nest it deeper each time
            return False
        binders = names.binders(target)
        uses: list[tuple[ast.AST, Names]] = [
            (node, names)
            for node in ast.walk(names.tree)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and names.binders(node) is binders
        ]
        if binders is names.bindings.get((names.tree, target.id)):  # other modules may import it, and pass it on
            for other in self.modules:
                imported = (node for node in ast.walk(other.tree) if isinstance(node, ast.Name | ast.Attribute))
                uses += [(node, other) for node in imported if other.origin(node).endswith(f".{target.id}")]
        self.followed.add(target)
        is_hidden = all(self.is_hidden(node, owner, depth) for node, owner in uses)
        self.followed.remove(target)
        return is_hidden
