"""Compares versions and ranges. A short version stands for all that it begins: 3.9 is any 3.9.x."""

from collections.abc import Iterator
from typing import Literal

import re2

Notation = Literal["exact", "minimum", "python", "npm"]
Numbers = tuple[int, ...]

_NUMBER = re2.compile(r"\d{1,9}")
_DOTTED = re2.compile(r"\d+(?:\.\d+)*")
# Without a dot it is all digits, since a hash such as 9514c27 is no version.
_RELEASE = re2.compile(r"v?(?:(\d+(?:\.\d+)+)(?:\D.*)?|(\d+))")
_SPACED_OPERATOR = re2.compile(r"([<>=~^]) +")
_WHOLE = 3  # parts, after which a version stands for itself alone
_LAST = 9999


def numbers(version: str) -> Numbers:
    """For comparing: 3.12.1 is (3, 12, 1)."""
    return tuple(int(number) for number in _NUMBER.findall(version))


def is_older(version: str, than: str) -> bool:
    """Only as far as both say: a bare 5 is not known to be older than 5.3."""
    shared = min(len(numbers(version)), len(numbers(than)))
    return numbers(version)[:shared] < numbers(than)[:shared]


def same_release(one: str, other: str, parts: int | None = None) -> bool:
    """Whether they agree as far as both say, or in their first `parts` numbers."""
    if parts == 1:  # Java 1.8 is Java 8
        one, other = one.removeprefix("1."), other.removeprefix("1.")
    return all(a == b for a, b in zip(numbers(one)[:parts], numbers(other), strict=False))


def may_satisfy(version: str, wanted: str, notation: Notation) -> bool:
    """False only when it is certain. What can't be read, such as `stable`, rules out nothing."""
    stated = _release(version)
    if not stated:
        return True
    if notation in ("exact", "minimum"):
        bound = _DOTTED.match(wanted.removeprefix("v"))
        if notation == "exact":
            return not bound or same_release(stated, bound[0])
        return not bound or not is_older(stated, bound[0])
    try:
        return any(_allows(wanted, notation, each) for each in _readings(numbers(stated), wanted))
    except ValueError:
        return True


def _release(version: str) -> str | None:
    match = _RELEASE.fullmatch(version.strip())
    return (match[1] or match[2]) if match else None


def _readings(stated: Numbers, wanted: str) -> Iterator[Numbers]:
    """A range changes only at its bounds, so these stand for all that the version may mean."""
    edges = [stated, (*stated, _LAST)]
    for bound in map(numbers, _DOTTED.findall(wanted)):
        edges += [bound, (*bound, 1), (*bound, 0, 1), (*bound[:-1], bound[-1] + 1)]
    width = max(len(stated), _WHOLE)
    whole = ((*edge, 0, 0)[:width] for edge in edges)
    return (reading for reading in whole if reading[: len(stated)] == stated)


def _allows(wanted: str, notation: Notation, version: Numbers) -> bool:
    if notation == "python":
        from packaging.specifiers import SpecifierSet

        return ".".join(map(str, version)) in SpecifierSet(wanted)
    from semantic_version import NpmSpec, Version

    # npm allows a space after an operator, and this library doesn't.
    spec = NpmSpec(_SPACED_OPERATOR.sub(r"\1", wanted))
    return Version(".".join(map(str, version[:_WHOLE]))) in spec
