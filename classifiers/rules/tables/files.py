"""Loads a table, and finds a name in one whose entries may be prefixes."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar

from classifiers.derived import derived

Value = TypeVar("Value")

TABLES = Path(__file__).parent


@cache
def table(name: str) -> Any:
    path = TABLES / f"{name}.yml"
    return derived(f"table-{name}", [path, Path(__file__)], lambda: _parsed(path))


def _parsed(path: Path) -> Any:
    import yaml

    # The base loaders keep every value as text, so that version 3.10 doesn't become 3.1.
    return yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))


class NameIndex(Generic[Value]):
    """Built from pairs of space-separated names and a value. `name/` and `name*` are prefixes."""

    def __init__(self, entries: Iterable[tuple[str, Value]]) -> None:
        self._exact: dict[str, Value] = {}
        self._prefixes: dict[str, Value] = {}
        for names, value in entries:
            for name in names.split():
                index = self._prefixes if name.endswith(("/", "*")) else self._exact
                index.setdefault(name.removesuffix("*"), value)

    def get(self, name: str) -> Value | None:
        """An exact entry wins, and then the longest prefix."""
        if name in self._exact:
            return self._exact[name]
        prefixes = (name[:end] for end in range(len(name), 0, -1))
        return next((self._prefixes[p] for p in prefixes if p in self._prefixes), None)


@cache
def inverted(file: str, section: str) -> NameIndex[str]:
    """For a section of the form `answer: name name name`."""
    return NameIndex((names, answer) for answer, names in table(file)[section].items())
