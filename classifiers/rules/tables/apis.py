"""The release in which a well-known library gained or lost a name."""

from dataclasses import dataclass
from functools import cache

from classifiers.rules.tables.files import NameIndex, inverted, table

_INLINE_NAMESPACES = ("::__1", "::__cxx11", "::_V2")


@dataclass(frozen=True)
class Change:
    library: str  # as people call it: NumPy
    version: str
    is_removal: bool
    package: str | None = None  # what pip calls it


def change_of(name: str) -> Change | None:
    """`name` is a header, or a name with its namespace or module."""
    if release := inverted("headers", "removed").get(name):
        library, _, version = release.rpartition(" ")
        return Change(library, version, is_removal=True)
    for namespace in _INLINE_NAMESPACES:
        name = name.replace(namespace, "")
    member = f"{name.partition('::')[0]}::*::{name.rpartition('::')[2]}"
    return _changes().get(name) or _changes().get(member)


@cache
def _changes() -> NameIndex[Change]:
    return NameIndex(
        (names, Change(library, version, event == "removed", entry.get("package")))
        for library, entry in table("apis").items()
        for event in ("added", "removed")
        for version, names in entry.get(event, {}).items()
    )
