"""What a log says stands on which line of the source. It tells one commit from another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import re2

from bot.buildfiles.makefiles import may_fail_at
from bot.facts.sources import Files
from bot.git.commits import squeezed
from classifiers.paths import path_in_repository
from classifiers.reading.locations import locations_in
from classifiers.reading.report import Line

MOST_MARKS = 12
_MESSAGE = re2.compile(r":\d+(?::\d+)?: (?:fatal )?(?:error|warning|note)\b")
_NUMBERED_SOURCE = re2.compile(r"(\d+) \| (.*\w.*)")
_CARET = re2.compile(r"[\s~|]*\^[\s~^]*")
_MISSING_HEADER = re2.compile(r"fatal error: '?([\w./+-]+?)(?:: No such|' file not found)")
_QUOTED_NAME = re2.compile(r"[‘'](?:\w+::)*(\w{3,})[’'] (?:was not declared|undeclared|does not)")
_CMAKE_CALL = re2.compile(r":\d+ \((\w+)\):?$")
_OUTERMOST_MAKE = re2.compile(r"^g?make: \S{3,4} \[(?:Makefile:(\d+): )?([\w.+/-]+)\]")
_RECIPE_FAILED = re2.compile(r"^Makefile:(\d+): [^'‘„«`]*['‘„«`] ?([\w.+/-]+)")
_LEAST_LETTERS = 4


@dataclass(frozen=True)
class Mark:
    path: str  # as the log spells it
    line: int
    text: str  # what is on that line; for the top Makefile, the target whose recipe it is part of
    is_whole: bool = False  # and the line has no more

    def path_in(self, files: Files, project: str) -> str | None:
        if self.path == "Makefile":
            return self.path if self.path in files.paths else None
        return path_in_repository(self.path, files.paths, project)

    def holds(self, files: Files, project: str) -> bool | None:
        """None when the file isn't the repository's."""
        path = self.path_in(files, project)
        if not path or (text := files.read(path)) is None:
            return None
        if path == "Makefile":
            return may_fail_at(text, self.text, self.line)
        line = "".join(text.split("\n")[self.line - 1 : self.line])
        logged, actual = _letters(self.text), _letters(line)
        return logged == actual if self.is_whole else logged in actual


def marks_in(lines: Sequence[Line], error_index: int) -> list[Mark]:
    """Those of the lines nearest to the error."""
    nearest = sorted(range(len(lines)), key=lambda index: abs(index - error_index))[:200]
    found = (mark for index in nearest for mark in _at(lines, index))
    telling = (mark for mark in found if len(_letters(mark.text)) >= _LEAST_LETTERS)
    of_make = filter(None, [makefile_mark(lines[error_index:])])
    return list(dict.fromkeys([*of_make, *telling]))[:MOST_MARKS]


def outermost_target(lines: Sequence[Line]) -> str | None:
    """The one that failed in the `make` that the reporter started."""
    return next((m[2] for line in lines if (m := _OUTERMOST_MAKE.match(line.text))), None)


def makefile_mark(lines: Sequence[Line]) -> Mark | None:
    """Where that target stands."""
    for index, line in enumerate(lines):
        if outermost := _OUTERMOST_MAKE.match(line.text):
            before = _RECIPE_FAILED.match(lines[index - 1].text)
            number = outermost[1] or (before and before[2] == outermost[2] and before[1])
            is_telling = number and outermost[2] != "all"  # a generated Makefile has that one too
            return Mark("Makefile", int(number), outermost[2]) if is_telling else None
    return None


def _at(lines: Sequence[Line], index: int) -> Iterator[Mark]:
    text, following = lines[index].text, [line.text for line in lines[index + 1 : index + 3]]
    for place in locations_in(text)[:1]:
        if call := _CMAKE_CALL.search(text):
            yield Mark(place.path, place.line, call[1])
        elif not _MESSAGE.search(text):
            return
        elif following and (source := _NUMBERED_SOURCE.fullmatch(following[0])):
            yield Mark(place.path, int(source[1]), source[2], _is_whole(source[2]))
        elif following[1:] and _CARET.fullmatch(following[1]):
            yield Mark(place.path, place.line, following[0].strip("."), _is_whole(following[0]))
        elif following and _is_whole(following[0]) and not _MESSAGE.search(following[0]):
            yield Mark(place.path, place.line, following[0], is_whole=True)  # the caret is cut off
        elif name := _MISSING_HEADER.search(text) or _QUOTED_NAME.search(text):
            yield Mark(place.path, place.line, name[1])


def _is_whole(source: str) -> bool:
    """Clang shortens a long line with dots."""
    return source.endswith((";", "{")) and "..." not in source


def _letters(text: str) -> str:
    """Markdown eats `*`, `_` and what stands in angle brackets, and CMake ignores case."""
    return "".join(filter(str.isalnum, squeezed(text).partition("<")[0] or text)).lower()
