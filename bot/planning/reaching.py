"""What a build needs to get to the code that failed, though the report doesn't mention it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import re2

from bot.buildfiles.conditions import conditions_at
from bot.buildfiles.guards import builds_of
from bot.facts.sources import Files
from bot.git.tree import Tree
from bot.planning.build import Build
from bot.planning.transcript import Typed
from bot.repro.shell import with_flags
from classifiers.diagnosis import Location
from classifiers.rules.tables.packages import debian

_CONFIGURES = ("cmake", "configure", "meson")
_MOST_INCLUDES = 60  # of one file
_INCLUDE = re2.compile(r"\s*#\s*include\s*[<\"]([\w./+-]+)[>\"]")


def with_switches(build: Build, places: Sequence[Location], files: Files) -> Build:
    """With the options that turn those places on, where they are off by default."""
    at = next((n for n, it in enumerate(build.steps) if it.step.program in _CONFIGURES), None)
    if at is None or not isinstance(files, Tree):
        return build
    systems = (it for it in builds_of(files, [build.system]) if it.system == build.system)
    guards = (guard for it in systems for p in places for guard in it.guards(p.path, p.line))
    flags = [
        option.spelled(needs)
        for option, needs in dict.fromkeys(guards)
        if option.default is (not needs) and option.name not in build.command
    ]
    if not (flags and (text := with_flags(build.steps[at].text, flags))):
        return build
    step = replace(Typed.of(text, build.steps[at].folder), is_theirs=build.steps[at].is_theirs)
    return replace(build, steps=(*build.steps[:at], step, *build.steps[at + 1 :]))


def libraries_at(places: Sequence[Location], files: Files) -> list[str]:
    """Debian's packages for the headers that are included wherever those places are compiled."""
    headers = (header for place in places for header in _included(place, files))
    foreign = (it for it in headers if not any(f"/{p}".endswith(f"/{it}") for p in files.paths))
    packages = (name for header in foreign for name in (debian(header, "header") or "").split())
    return [name for name in dict.fromkeys(packages) if name.endswith("-dev")]


def _included(place: Location, files: Files) -> Iterator[str]:
    text = files.read(place.path) or ""
    holding = {*conditions_at(place.path, text, place.line)}
    lines = enumerate(text.split("\n"), 1)
    includes = [(n, it[1]) for n, line in lines if "#" in line and (it := _INCLUDE.match(line))]
    for number, header in includes[:_MOST_INCLUDES]:
        if debian(header, "header") and {*conditions_at(place.path, text, number)} <= holding:
            yield header
