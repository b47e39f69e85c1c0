"""A configure script gives up in its own words. Its last checks show what it lacks."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import filterfalse, takewhile
from typing import NamedTuple

import re2

from classifiers.advice.names import valid_name
from classifiers.advice.pick import Pick
from classifiers.reading.report import Line
from classifiers.rules.tables import packages

_IN_OWN_WORDS = ("autotools.error", "cmake.error", "meson.error")  # rules
_REACH = 8  # lines above the error
_NAME = r"([\w./+-]*[\w+])"
_CHECKS = [
    (group, re2.compile(pattern))
    for group, pattern in (
        ("header", r"(?i)(?:checking|looking for|has header) (?:for )?\"?([\w./+-]+\.h(?:pp)?)\b"),
        ("library", rf"checking for .* in -l{_NAME}"),
        ("library", rf"checking for {_NAME}(?: [>=]+ [\d.]+| library)? ?\.\.\."),
        ("library", rf"(?i)-- (?:Could NOT find|Found) {_NAME}"),
        ("library", rf"(?i)(?:dependency|library) {_NAME} found: "),
    )
]
_FAILED = re2.compile(r"(?i)(?:\.\.\.|:| -) (?:no|not found)(?: \(.*)?$|-- Could NOT find ")
_BEGUN = re2.compile(r"-- Looking for [^-]*$|configure: error: in ")  # with no answer yet
_SAYS_IT_LACKS = re2.compile(
    rf"(?i)\b(?:not find|n't find|unable to find|install|missing):? (?:the )?{_NAME}|"
    rf"{_NAME} (?:(?:package|librar\w+|headers?|is|was|are) )*(?:not found|required|missing)"
)
_NAMES_A_PART = re2.compile(
    r"(?i)\b(?:no|usable|suitable|working) (?:[\w-]+ ){1,3}(?:backend|implementation|library)\b"
)
_ABOUT_A_VERSION = re2.compile(r"(?i)\bversion\b|\b(?:old|newer|later|least)\b|>=| \d+\.\d")
_WORD = re2.compile(r"[A-Za-z][\w+]{2,}")


class Check(NamedTuple):
    group: str  # header or library
    name: str
    has_failed: bool = True

    @property
    def provider(self) -> packages.Provider | None:
        return packages.find(self.name, self.group)


def lacked(pick: Pick, text: str, lines: Sequence[Line]) -> dict[str, str]:
    """What the error `text` is for want of, as a rule's group would name it. Often nothing."""
    is_lack = pick.kind == "missing-dependency" and not _ABOUT_A_VERSION.search(text)
    if not (is_lack and pick.rule and pick.rule.id in _IN_OWN_WORDS):
        return {}
    above = [line.text for line in lines[max(pick.index - _REACH, 0) : pick.index]]
    found = [check.provider for check in _checks(above) if not check.has_failed]
    usable = (it for it in _suspects(text, above) if it.provider and it.provider not in found)
    return next(({check.group: check.name} for check in usable if valid_name(check.name)), {})


def last_failed(lines: Sequence[str]) -> list[Check]:
    """The checks that failed in a row at the end, the last first."""
    row = takewhile(lambda line: _FAILED.search(line) or _BEGUN.match(line), reversed(lines))
    return list(_checks(row))


def _suspects(text: str, above: Sequence[str]) -> Iterator[Check]:
    """Many a check may fail without harm, so the error must point to it."""
    named = [packages.find(word, "library") for word in _WORD.findall(text)]
    yield from (it for it in _checks(above) if it.has_failed and it.provider in named)
    yield from (Check("library", "".join(parts)) for parts in _SAYS_IT_LACKS.findall(text))
    if _NAMES_A_PART.search(text):  # which any of several libraries may play
        yield from last_failed(above)


def _checks(lines: Iterable[str]) -> Iterator[Check]:
    for line in filterfalse(_BEGUN.match, lines):
        read = ((group, found[1]) for group, sign in _CHECKS if (found := sign.search(line)))
        if check := next(read, None):
            yield Check(*check, has_failed=bool(_FAILED.search(line)))
