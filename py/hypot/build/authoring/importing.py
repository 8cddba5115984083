"""Imports a lesson's modules from the very text that the browser gets.

Python's own bytecode cache is never used, since there two saves in one second could look alike.
"""

import sys
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

from hypot.tools.files import Files
from hypot.tools.imports import module_of


class Importer(MetaPathFinder, Loader):
    def __init__(self, sources: Files, places: Mapping[str, Path]) -> None:
        self.sources, self.places = sources, places

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for path in (f"{stem}.py", f"{stem}/__init__.py"):
            if path in self.sources:
                return ModuleSpec(name, self, origin=path, is_package=path.endswith("/__init__.py"))
        return None

    def exec_module(self, module: ModuleType) -> None:
        path = str(module.__spec__ and module.__spec__.origin)
        module.__file__ = str(self.places.get(path, path))
        exec(compile(self.sources[path], module.__file__, "exec", dont_inherit=True), vars(module))


def _forget(paths: Collection[str]) -> dict[str, ModuleType]:
    """Takes these modules out of this process, with the packages of a lesson's helpers, and returns them."""
    names = {module_of(path) for path in paths if path.startswith("hypot/")}
    helpers = {module_of(path).split(".")[0] for path in paths} - {"hypot", *sys.stdlib_module_names}
    found = [name for name in list(sys.modules) if name in names or name.split(".")[0] in helpers]
    for parent, _, child in (name.rpartition(".") for name in found):
        if parent in sys.modules:
            vars(sys.modules[parent]).pop(child, None)  # or `from . import` would find it there
    return {name: sys.modules.pop(name) for name in found}


@contextmanager
def importing(sources: Files, places: Mapping[str, Path]) -> Iterator[None]:
    """The modules at `places` are imported afresh from `sources`. Afterwards this process is as it was."""
    importer, before = Importer(sources, places), _forget(places)
    sys.meta_path.insert(0, importer)
    try:
        yield
    finally:
        sys.meta_path.remove(importer)
        _forget(places)
        sys.modules.update(before)
