"""Whose code an error lies in, which is not always whose fault it is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import re2
from packaging.utils import canonicalize_name

from classifiers.advice.names import valid_name
from classifiers.advice.situation import Situation
from classifiers.advice.source_builds import SourceBuild
from classifiers.diagnosis import Location
from classifiers.paths import dependency_at

# An error shows in these, but is caused by whatever called them.
_MESSENGERS = {
    "setuptools",
    "pip",
    "pkg_resources",
    "bazel_tools",
    "x86_64",
    "sys",
    "bits",
    "linux",
}
_SYSTEM_HEADERS = re2.compile(
    r"\.sdk/usr/include/|/usr/include/(?:netinet|net|arpa|asm|machine|mach|rpc)/"
)
_SYSTEM_CODE = re2.compile(
    r"^(?:/usr/(?:include|lib|share|local/(?:include|lib|share))|/opt/|/Library/|/Applications/|<)|"
    r"Program Files|/lib/python\d"
)
_NATIVE_FILE = re2.compile(
    r"(?:\.(?:c|cc|cpp|cxx|h|hh|hpp|inl|inc|cu|S|cmake|bzl|bazel|ac|am)|CMakeLists\.txt|BUILD|"
    r"WORKSPACE|Makefile|meson\.build)$"
)
_FROM_SOURCE = re2.compile(
    r"(?i)from (?:the )?source|\bclone[d ]|\b(?:master|main branch|trunk|checkout|checked out)\b"
)


@dataclass(frozen=True)
class Author:
    party: Literal["project", "dependency", "unknown"]
    dependency: str | None = None


def author_of(
    places: Sequence[Location], build: SourceBuild | None, situation: Situation
) -> Author:
    if build and not build.is_local:
        # A package that was asked for by name may be the very project whose tracker this is.
        package = canonicalize_name(build.package)
        asked = any(package in canonicalize_name(c.text) for c in situation.commands)
        is_published = build.installer != "pip" and (build.version or build.installer == "npm")
        is_unasked = build.installer == "pip" and situation.commands and not asked
        is_dependency = build.parent or is_unasked or is_published
        return Author("dependency", build.package) if is_dependency else Author("unknown")
    for path in (place.path.replace("\\", "/") for place in places):
        name = None if _SYSTEM_HEADERS.search(path) else dependency_at(path)
        if name and name not in _MESSENGERS:
            # An installed package whose import fails may also be the project itself.
            if f"-packages/{name}" in path:
                return Author("unknown")
            return Author("dependency", valid_name(name))
        if not name and not _SYSTEM_CODE.search(path) and not _SYSTEM_HEADERS.search(path):
            # Elsewhere people mostly build their own application, with the project as a tool.
            is_built_from_source = _NATIVE_FILE.search(path) or _FROM_SOURCE.search(situation.prose)
            is_project = situation.builds_the_project and (is_built_from_source or build)
            return Author("project" if is_project else "unknown")
    return Author("unknown")
