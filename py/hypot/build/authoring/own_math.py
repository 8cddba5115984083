"""The mistakes in how a figure or an exercise names its math."""

from collections.abc import Iterable, Mapping

from hypot.build.errors import choices
from hypot.build.pages.listings import definitions

VECTORS = "hypot.vectors"
Modules = Mapping[str, str]  # the source of each that the file imports, by name


def module_fault(module: object, modules: Modules) -> str:
    if isinstance(module, str) and module in modules:
        return ""
    words = "`module` is the name, in quotes, of a file of the lesson that this one imports."
    return f"{words} {choices(getattr(module, '__name__', module), modules)}"


def function_fault(field: str, name: object, wanted_in: Iterable[str], modules: Modules) -> str:
    """`wanted_in` are the modules in which `field` looks for the function."""
    homes = list(dict.fromkeys(wanted_in))
    known = [function for module in homes for function in definitions(modules[module])]
    if name in known:
        return ""
    name = getattr(name, "__name__", str(name)).rpartition(".")[2]
    for module in modules:
        if name in definitions(modules[module]):
            return f'For {name} of {module}, write "{name}" in `{field}`, in quotes, and give module="{module}".'
    return f"`{field}` names a function of {' or of '.join(homes)}. {choices(name, known)}"
