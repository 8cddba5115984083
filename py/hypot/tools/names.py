"""What each name in a module stands for, by Python's own rules of scope."""

import ast
from collections import defaultdict

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def bound_by(node: ast.AST) -> str:
    """The name that a node gives a value to, if any."""
    match node:
        case ast.Name(ctx=ast.Store() | ast.Del()):
            return node.id
        case ast.arg():
            return node.arg
        case ast.alias():
            return node.asname or node.name.partition(".")[0]
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef() | ast.ExceptHandler():
            return node.name or ""
    return ""


class Names:
    def __init__(self, tree: ast.Module, path: str = "") -> None:
        self.tree, self.path = tree, path
        self.parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
        self.bindings: dict[tuple[ast.AST, str], list[ast.AST]] = defaultdict(list)  # by scope and name
        for node in ast.walk(tree):
            if name := bound_by(node):
                self.bindings[self._scope_bound_in(node), name].append(node)

    def _scopes(self, node: ast.AST) -> list[ast.AST]:
        """Those round a node, innermost first. A default, a base and a first `for`'s source belong to the outer one."""
        scopes: list[ast.AST] = []
        path = [node]
        while parent := self.parents.get(path[-1]):
            child = path[-1]
            if isinstance(parent, ast.Lambda):
                is_inside = child is parent.body or isinstance(node, ast.arg)
            elif isinstance(parent, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
                is_inside = child in parent.body or isinstance(node, ast.arg)
            else:
                is_inside = isinstance(parent, COMPREHENSIONS) and parent.generators[0].iter not in path
            scopes += [parent] if is_inside else []
            path.append(parent)
        return [*scopes, self.tree]

    def _scope_bound_in(self, node: ast.AST) -> ast.AST:
        scopes = self._scopes(node)
        if isinstance(self.parents[node], ast.NamedExpr):
            scopes = [scope for scope in scopes if not isinstance(scope, COMPREHENSIONS)]
        return scopes[0]

    def binders(self, name: ast.Name) -> list[ast.AST]:
        """Every node that gives this very variable a value. A built-in has none."""
        innermost, *outer = self._scopes(name)
        for scope in (innermost, *(scope for scope in outer if not isinstance(scope, ast.ClassDef))):
            if (scope, name.id) in self.bindings:
                return self.bindings[scope, name.id]
        return []

    def all_binders(self, binder: ast.AST) -> list[ast.AST]:
        """Every node that binds the variable that this one does."""
        return self.bindings[self._scope_bound_in(binder), bound_by(binder)]

    def imported(self, alias: ast.alias) -> str:
        """The whole name of what an import binds."""
        statement = self.parents[alias]
        if not isinstance(statement, ast.ImportFrom):
            return alias.name if alias.asname else alias.name.partition(".")[0]
        package = self.path.split("/")[: -statement.level] if statement.level else []
        return ".".join(filter(None, (*package, statement.module, alias.name)))

    def origin(self, node: ast.AST) -> str:
        """Such as "builtins.str" or "math.hypot", however it is spelt here. It is empty for the module's own values."""
        if isinstance(node, ast.Attribute):
            owner = self.origin(node.value)
            return owner and f"{owner}.{node.attr}"
        if not (isinstance(node, ast.Name) and node in self.parents):
            return ""
        origins = {self.imported(binder) if isinstance(binder, ast.alias) else "" for binder in self.binders(node)}
        if not origins:
            return f"builtins.{node.id}"
        return origins.pop() if len(origins) == 1 else ""
