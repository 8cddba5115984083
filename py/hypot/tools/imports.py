"""What a module imports."""

import ast
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from hypot.tools.cache import cached
from hypot.tools.files import Files

NEVER_RUN = ("TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'")


class Import(NamedTuple):
    module: str
    names: tuple[str, ...]  # those after `from … import`, which may be modules too
    line: int

    def paths(self) -> list[str]:
        """Every file that it might mean, with the packages on the way there."""
        parts = self.module.split(".")
        stems = ["/".join(parts[: n + 1]) for n in range(len(parts))]
        stems += [f"{stems[-1]}/{name}".lstrip("/") for name in self.names]
        return [stem + ending for stem in stems for ending in (".py", "/__init__.py")]


def module_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _run(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    skipped = node.body if isinstance(node, ast.If) and ast.unparse(node.test) in NEVER_RUN else ()
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr) and child not in skipped:
            yield from _run(child)


@cache
@cached
def imports_of(path: str, source: bytes) -> list[Import]:
    """Anywhere, even inside a function. A relative one is given its whole name."""
    found = []
    for node in _run(ast.parse(source, path)):
        if isinstance(node, ast.Import):
            found += [Import(alias.name, (), node.lineno) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = path.split("/")[: -node.level] if node.level else []
            module = ".".join(filter(None, (*base, node.module)))
            found.append(Import(module, tuple(alias.name for alias in node.names), node.lineno))
    return found


def gathered(
    first: Iterable[str], read: Callable[[str], bytes], resolve: Callable[[str, Import], Iterable[str]]
) -> Files:
    """Some modules, and all that they import. `resolve` gives the paths that an import in a file needs."""
    found: Files = {}
    waiting = list(first)
    while waiting:
        path = waiting.pop()
        if path not in found:
            found[path] = read(path)
            waiting += (other for wanted in imports_of(path, found[path]) for other in resolve(path, wanted))
    return found
