"""Which part of the build failed, so that it can be built before the rest."""

import re2

from bot.facts.sources import Files
from bot.planning.case import Case
from classifiers.paths import path_in_repository

_REACH = 200  # lines from the error
_SOURCE = re2.compile(r".*\.(?:c|cc|cpp|cxx|c\+\+|cu|[sS])")
_NAME = r"(\w[\w.+/-]{0,200})"
_FAILED_OBJECT = re2.compile(
    rf"(?:\*\S* \[(?:\S+:\d+: )?|recipe for target ['‘`]|^FAILED: ){_NAME}\.(l?o|obj)\b"
)
_FAILED_TARGET = re2.compile(r"CMakeFiles/([\w.+-]{1,100})\.dir/(?:all\b|build\.make:)")
_STARTED_OBJECT = re2.compile(rf"Building \w+ object {_NAME}")


def failing_part(case: Case, files: Files | None) -> str:
    """A source file of the repository's, or else an object or a target. Empty when none shows."""
    cause, at = case.diagnosis.cause, case.error_index
    if not cause:
        return ""
    if cause.kind != "link-error" and files:
        logged = (place.path for place in cause.locations if _SOURCE.fullmatch(place.path))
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
