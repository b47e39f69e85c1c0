"""What a build installed, and the releases that lie between two builds.

A stranger's build prints the list, so only names and versions of a strict form are kept.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import re2
import semantic_version
from packaging.version import Version
from pydantic import AwareDatetime, BaseModel, TypeAdapter, ValidationError

from bot.records.repro import Installer
from bot.repro.releases.installers import NPM_NAME

_NAME = re2.compile(NPM_NAME)  # Python's names have this form too
_VERSION = re2.compile(r"\d[\w.!+-]{0,39}")
_YEARS = range(1990, 3000)


class _Printed(BaseModel):
    name: str
    used: list[str]  # empty when the build failed before it chose a version
    published: dict[str, AwareDatetime]
    for_builds: list[str] = []  # of the used versions, those that didn't stay installed
    is_direct: bool = False  # package.json requires it


@dataclass(frozen=True)
class Package:
    """Its versions are `packaging`'s or `semantic_version`'s."""

    used: frozenset[Any]
    published: Mapping[Any, datetime]
    for_builds: frozenset[Any]
    is_direct: bool


Listing = Mapping[str, Package]


@dataclass(frozen=True, order=True)
class Change:
    """A release, and the version that a good build had in its place."""

    published: datetime
    name: str
    version: Any
    replaces: Any


def read_listing(text: str, installer: Installer) -> Listing | None:
    """Only the packages whose releases have dates. None when the text is no such list."""
    try:
        printed = TypeAdapter(list[_Printed]).validate_json(text.partition("\n")[0])
    except ValidationError:
        return None
    listing = {}
    for package in printed:
        versions = dict(_versions([*package.used, *package.published], installer))
        dates = {
            versions[version]: date.astimezone(UTC).replace(microsecond=0)
            for version, date in package.published.items()
            if version in versions and date.year in _YEARS
        }
        used = frozenset(map(versions.get, package.used)) & dates.keys()
        if _NAME.fullmatch(package.name) and (dates or not package.used):
            for_builds = frozenset(map(versions.get, package.for_builds))
            listing[package.name] = Package(frozenset(used), dates, for_builds, package.is_direct)
    return listing


def newest(listing: Listing) -> datetime | None:
    """When the last of the installed releases came out."""
    return max((p.published[v] for p in listing.values() for v in p.used), default=None)


def changes(good: Listing, bad: Listing, after: datetime, until: datetime) -> list[Change]:
    """The releases of that time that may have turned the one build into the other, oldest first.

    A package that only one of them has came or went by another's release, and doesn't count.
    """
    found = []
    for name in good.keys() & bad.keys():
        before, now = good[name], bad[name]
        arrived = now.used - before.used
        replaced = before.used - now.used or before.used
        for version, published in before.published.items():
            older = [other for other in replaced if other < version]
            on_the_way = not _is_preview(version) and (
                not now.used
                or any(version < new and published < now.published[new] for new in arrived)
            )
            if older and after < published <= until and (version in arrived or on_the_way):
                found.append(Change(published, name, version, max(older)))
    return sorted(found)


def _versions(texts: list[str], installer: Installer) -> Iterator[tuple[str, Any]]:
    parse = semantic_version.Version if installer == "npm" else Version
    for text in filter(_VERSION.fullmatch, texts):
        with suppress(ValueError):
            yield text, parse(text)


def _is_preview(version: Any) -> bool:
    return bool(version.is_prerelease if isinstance(version, Version) else version.prerelease)
