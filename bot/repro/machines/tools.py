"""The table of tools and libraries, and which of their versions a release can have."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Annotated

import re2
from pydantic import BeforeValidator

from bot.repro.machines.releases import Release, read_table, year_of
from classifiers.rules.schema import Strict
from classifiers.versions import is_older, numbers

COMPILERS = ("gcc", "clang")
_NUMBERS = re2.compile(r"v?([0-9]{1,8}(?:\.[0-9]{1,8}){0,3})(?:[-+_a-zA-Z.][\w.+~-]{0,40})?")

Words = Annotated[
    tuple[str, ...], BeforeValidator(lambda v: v.split() if isinstance(v, str) else v)
]
Packages = Words | Mapping[str, Words]  # the same everywhere, or by package manager


class Provision(Strict):
    """In its texts, `{name}` and `{version}` stand for the tool's."""

    packages: tuple[str, ...] = ()
    extras: tuple[str, ...] = ()
    install: tuple[str, ...] = ()  # commands, run as root
    env: Mapping[str, str] = {}
    setup: tuple[str, ...] = ()


class Conda(Strict):
    """It is installed in /opt/NAME, and only what is named here shows outside."""

    specs: str
    renamed: Mapping[str, str] = {}  # the specs from a version on
    versions: Words
    programs: str = ""  # patterns in its bin/
    files: str = ""  # patterns of a library's files
    then: str = ""  # a command that is run in its folder
    env: Mapping[str, str] = {}


class Pace(Strict):
    """The release with this number came on this date, and another follows every so many days."""

    date: str
    number: int
    days: int


class Tool(Strict):
    needs: tuple[str, ...] = ()
    parts: int = 4  # how many numbers of a version can be chosen
    padded: bool = False  # and whether all of them must be
    series: int = 2  # how many of them the tables give
    pace: Pace | None = None
    usual: Words = ()  # what people have when they name no version
    is_target: bool = False  # a cross compiler, whose version is that of `gcc`
    architecture: str = ""  # Debian's name for that target, where it has libraries for it
    is_processor: bool = False  # it makes a target's compiler the machine's own
    library: str | None = None  # a pattern for the packages that it replaces
    for_a_target: Words = ()  # its parts, where the whole can't be had for two processors

    base: Packages = ()  # installed whatever the version
    extras: Packages = ()
    install: tuple[str, ...] = ()
    env: Mapping[str, str] = {}
    setup: tuple[str, ...] = ()

    packages: Packages = ()  # the release's own version
    numbered: Provision | None = None  # another among the release's packages
    conda: Conda | None = None
    pinned: Provision | None = None  # any version, by the tool's own means
    own_image: Provision | None = None  # any version, in an image that a recipe names

    def series_of(self, version: str) -> str:
        # Before GCC 5 and Clang 7, and in Node.js 0, the second number told releases apart.
        is_early = self.series == 1 and is_older(version, "7" if self.parts == 1 else "5")
        return ".".join(version.split(".")[: 2 if is_early else self.series])

    def current(self, year: float | None) -> str | None:
        """The version that somebody would have installed at that time."""
        versions = self.usual or (self.conda.versions if self.conda and self.pace else ())
        if self.pace and year:
            latest = self.pace.number + (year - year_of(self.pace.date)) * 365 / self.pace.days
            # Rust and Go count in their second number.
            out = [v for v in versions if numbers(v.removeprefix("1."))[0] <= latest]
            versions = tuple(out) or versions[:1]
        return versions[-1] if versions else None


@cache
def tools() -> dict[str, Tool]:
    return {name: Tool.model_validate(row) for name, row in read_table("tools.yml").items()}


def with_needs(names: Iterable[str]) -> list[str]:
    """Those that the table knows and what they need, in its order."""
    wanted = set(names)
    for name, tool in reversed(tools().items()):
        if name in wanted:
            wanted.update(tool.needs)
    return [name for name in tools() if name in wanted]


def usable_version(name: str, text: str | None) -> str | None:
    """Digits and dots only: nothing else of an issue's text reaches an image's name or set-up."""
    if not (match := _NUMBERS.fullmatch(text or "")):
        return None
    tool = tools().get(name, Tool())
    version = match.group(1).removeprefix("1.") if name == "java" else match.group(1)
    parts = version.split(".") + ["0"] * (tool.parts * tool.padded)
    return ".".join(parts[: tool.parts])


def distance(one: str, other: str) -> float:
    """As far as both say. Across a major version, its last release is next to the first."""
    (major, *minor), (other_major, *other_minor) = numbers(one), numbers(other)
    if not (minor and other_minor):
        return abs(major - other_major)
    return abs(major - other_major + (minor[0] - other_minor[0]) / 1000)


def choices(name: str, version: str, release: Release, among: Iterable[str] = ()) -> list[str]:
    """The versions that can stand for this one, the nearest first. `among` are the other tools."""
    tool = tools()[name]
    if tool.pinned:
        return [version]
    packaged = release.packaged(name)
    forged = list(tool.conda.versions) if tool.conda and release.runs_conda else []
    if name == "gcc" and (target := target_in(among)):
        packaged, forged = packaged if tools()[target].numbered else packaged[:1], []

    # At the same distance the older wins: a later release more often breaks what worked.
    def rank(other: str) -> tuple[float, bool, int, float]:
        by_minor = distance(f"{version}.0", other)  # GCC 4.8 is nearer to 5 than 4.6 is
        return distance(version, other), other not in packaged, numbers(other)[0], by_minor

    nearest = sorted(dict.fromkeys(packaged + forged), key=lambda it: (rank(it), numbers(it)))
    # The table doesn't list every release of conda-forge's, so one within its range is tried.
    series = tool.series_of(version)
    is_in_range = forged and not (is_older(series, forged[0]) or is_older(forged[-1], series))
    if is_in_range and series not in packaged and not tool.numbered:
        return list(dict.fromkeys([version, series, *nearest]))
    return nearest


def target_in(names: Iterable[str]) -> str | None:
    return next((name for name in names if name in tools() and tools()[name].is_target), None)


def processor_in(names: Iterable[str]) -> str | None:
    return next((name for name in names if name in tools() and tools()[name].is_processor), None)
