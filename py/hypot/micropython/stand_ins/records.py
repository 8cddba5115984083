"""The base of what were `NamedTuple` classes. A plain object is many times quicker to make than a tuple's subclass."""

from collections.abc import Iterator
from typing import Any

from .texts import represented


class Record:
    _fields: tuple[str, ...]
    _values: tuple[Any, ...]

    def _asdict(self) -> dict[str, Any]:
        return {name: self._values[n] for n, name in enumerate(self._fields)}

    def _replace(self, **changes: Any) -> Any:
        values = list(self._values)
        for name in changes:
            values[self._fields.index(name)] = changes[name]
        return type(self)(*values)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __getitem__(self, index: Any) -> Any:
        return self._values[index]

    def __hash__(self) -> int:
        return hash(self._values)

    def __eq__(self, other: object) -> bool:
        return self._values == (other._values if isinstance(other, Record) else other)

    def __lt__(self, other: Any) -> bool:
        return self._values < tuple(other)

    def __repr__(self) -> str:
        parts = [name + "=" + represented(self._values[n]) for n, name in enumerate(self._fields)]
        return type(self).__name__ + "(" + ", ".join(parts) + ")"


class Hint:
    """An `Annotated` type, as far as a figure reads one."""

    def __init__(self, origin: Any, *metadata: Any) -> None:
        self.__origin__ = origin
        self.__metadata__ = metadata
