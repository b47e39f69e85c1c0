"""The tables that a placeholder may name after a bar, as in `{header|install}`."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from typing import Literal

from classifiers.diagnosis import Platform
from classifiers.rules.tables import packages, releases, settings
from classifiers.rules.tables.files import inverted, table
from classifiers.versions import numbers

# Where a value may stand: our own words anywhere, a name inside backticks, Markdown outside them.
Shape = Literal["words", "name", "markdown"]


@dataclass(frozen=True)
class Query:
    value: str
    group: str  # the placeholder's name, which says what kind of thing the value is
    host: Platform
    tools: Collection[str]


@dataclass(frozen=True)
class Lookup:
    answer: Callable[[Query], str | None]
    shape: Shape = "words"


def _of_value(function: Callable[[str], str | None], shape: Shape = "words") -> Lookup:
    return Lookup(lambda query: function(query.value), shape)


def _flags(name: str) -> Lookup:
    return Lookup(lambda q: settings.flags(name, q.value, q.host, q.tools), "markdown")


def _provider(query: Query) -> str | None:
    provider = packages.find(query.value, query.group)
    return provider.name if provider else None


def _leading(count: int, version: str) -> str | None:
    parts = numbers(version)[:count]
    return ".".join(map(str, parts)) if len(parts) == count else None


def _std_header(symbol: str) -> str | None:
    return inverted("symbols", "std_header").get(symbol.removeprefix("std::"))


def _symbol_library(symbol: str) -> str | None:
    libraries, name = inverted("symbols", "symbol_library"), symbol.partition("@")[0]
    return libraries.get(name) or libraries.get(name.removeprefix("_"))  # Mach-O adds one


LOOKUPS: dict[str, Lookup] = {
    "install": Lookup(lambda q: packages.install(q.value, q.group, q.host, q.tools), "markdown"),
    "runtime": Lookup(lambda q: packages.runtime(q.value, q.host, q.tools), "markdown"),
    "search": Lookup(lambda q: packages.search(q.value, q.group, q.host), "markdown"),
    **{name: _flags(name) for name in ("cflags", "cxxflags", "ccflags", "ldflags")},
    "env": Lookup(lambda q: settings.variable(q.value, q.host, q.tools), "markdown"),
    "debian": Lookup(lambda q: packages.debian(q.value, q.group), "name"),
    "provider": Lookup(_provider),
    "pypi": _of_value(packages.distribution, "name"),
    "java": _of_value(releases.java),
    "msvc": _of_value(releases.visual_studio),
    "wheel": _of_value(releases.wheel),
    "glibc": _of_value(partial(releases.first_releases, "glibc")),
    "libstdcxx": _of_value(partial(releases.first_releases, "libstdcxx")),
    "major": _of_value(partial(_leading, 1)),
    "minor": _of_value(partial(_leading, 2)),
    "basename": _of_value(lambda path: path.rstrip("/").rpartition("/")[2] or None, "name"),
    "std_header": _of_value(_std_header, "name"),
    "symbol_library": _of_value(_symbol_library, "name"),
    **{name: _of_value(partial(releases.exact, name)) for name in table("versions")["exact"]},
    **{name: _of_value(partial(releases.in_range, name)) for name in table("versions")["ranges"]},
}
