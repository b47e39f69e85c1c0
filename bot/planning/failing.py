"""Which part of the build failed, so that it can be built before the rest."""

from itertools import chain, islice

import re2

from bot.facts.sources import Files
from bot.planning.case import Case
from classifiers.diagnosis import Location
from classifiers.paths import path_in_repository

_REACH = 200  # lines from the error
_SOURCE = re2.compile(r".*\.(?:c|cc|cpp|cxx|c\+\+|cu|[sS])")
_COMPILED = re2.compile(rf"{_SOURCE.pattern}|.*\.(?:h|hh|hpp|inl)")
_MOST_PLACES = 3
_STACK_LINES = 12
_ARCHIVE = re2.compile(r"(\S+\.a)\(")
_INCLUDED_FROM = re2.compile(r"\bfrom (\S+?):\d+")
_CALLER = re2.compile(r"(\S+):\d+ \(\w+\)")
_NAME = r"(\w[\w.+/-]{0,200})"
_FAILED_OBJECT = re2.compile(
    rf"(?:\*\S* \[(?:\S+:\d+: )?|recipe for target ['‘`]|^FAILED: ){_NAME}\.(l?o|obj)\b"
)
_FAILED_TARGET = re2.compile(r"CMakeFiles/([\w.+-]{1,100})\.dir/(?:all\b|build\.make:)")
_CONFIGURING = re2.compile(r"CMake Error|configure: error")
_BUILDING = re2.compile(r"\[ *\d+(?:%|/\d+)\]")
_LINKED = re2.compile(rf"{_NAME}\.(c|cc|cpp|cxx)(?:\.o\b|:\(\.)")
_STARTED_OBJECT = re2.compile(rf"Building \w+ object {_NAME}")


def failing_part(case: Case, files: Files | None) -> str:
    """A source file of the repository's, an object, a target or `configure`. It may be empty."""
    cause, at = case.diagnosis.cause, case.error_index
    if not cause:
        return ""
    if _CONFIGURING.match(cause.text) and not any(
        _BUILDING.match(it.text) for it in case.lines[:at]
    ):
        return "configure"
    if cause.kind != "link-error" and files:
        # An error in a header may have its source only in the include chain of a note below.
        below = (
            it[1]
            for line in case.lines[at : at + _STACK_LINES]
            if (it := _INCLUDED_FROM.search(line.text))
        )
        logged = filter(_SOURCE.fullmatch, chain((place.path for place in cause.locations), below))
        paths = (path_in_repository(path, files.paths, case.name) for path in logged)
        if source := next(filter(None, paths), None):
            return source
    for line in case.lines[at : at + _REACH]:
        if cause.kind != "link-error" and (found := _FAILED_OBJECT.search(line.text)):
            return f"{found[1]}.{found[2]}"
        if cause.kind == "link-error" and (found := _FAILED_TARGET.search(line.text)):
            return str(found[1])
    above = reversed(case.lines[max(at - _REACH, 0) : at]) if cause.kind == "compile-error" else ()
    return next((str(m[1]) for line in above if (m := _STARTED_OBJECT.search(line.text))), "")


def failing_places(case: Case, files: Files) -> list[Location]:
    """The repository's files that the reporter's build must have compiled, to fail as it did."""
    cause, at = case.diagnosis.cause, case.error_index
    if not cause or cause.kind == "build-config":
        return []
    near = "\n".join(line.text for line in case.lines[max(at - 1, 0) : at + 1])
    linked = (Location(".".join(parts), 1) for parts in _LINKED.findall(near))
    return [
        Location(path, place.line)
        for place in (*cause.locations[:_MOST_PLACES], *islice(linked, 1))
        if _COMPILED.fullmatch(place.path)
        if (path := path_in_repository(place.path, files.paths, case.name))
    ]


def paths_at_the_error(case: Case) -> list[str]:
    """The error's own, and those of CMake's call stack below it."""
    at = case.error_index
    below = (_CALLER.fullmatch(line.text) for line in case.lines[at : at + _STACK_LINES])
    if not (cause := case.diagnosis.cause):
        return []
    own = [*(place.path for place in cause.locations[:1]), *_ARCHIVE.findall(cause.text)]
    return [*own, *(str(it[1]) for it in below if it)]
