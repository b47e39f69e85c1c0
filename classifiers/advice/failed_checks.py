"""A configure script gives up in its own words. Those and its last checks show what it lacks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

import re2

from classifiers.advice.names import valid_name
from classifiers.advice.pick import Pick
from classifiers.reading.report import Line
from classifiers.rules.tables import packages

_GIVES_UP = re2.compile(r"(?is)(?:configure: error:|\(message\):|Problem encountered:)(.*)")
_KINDS = ("missing-dependency", "build-config")
_ABOVE, _BELOW = 8, 4  # lines
_NAME = r"([\w./+-]*[\w+])"
_CHECKS = [
    (group, re2.compile(pattern))
    for group, pattern in (
        ("header", r"(?i)(?:checking|looking for|has header) (?:for )?\"?([\w./+-]+\.h[hpx]*)\b"),
        ("library", rf"checking for .* in -l{_NAME}"),
        ("library", rf"checking for {_NAME}(?: [>=]+ [\d.]+| library)? ?\.\.\."),
        ("library", rf"(?i)-- (?:Could NOT find|Found) {_NAME}"),
        ("library", rf"(?i)(?:dependency|library) {_NAME} found: "),
    )
]
_FAILED = re2.compile(r"(?i)(?:\.\.\.|:| -|\(cached\)) (?:no|not found)(?: \(.*)?$|-- Could NOT f")
_PASSED = re2.compile(r"(?i)(?:\.\.\.|:| -|\(cached\)) (?:yes|found)\b|-- Found ")
_NO_ANSWER = re2.compile(r"-- Looking for [^-]*$|configure: (?:error: in|WARNING:) ")
_LACKS = re2.compile(
    r"(?i)\b(?:(?:not|to|can.?t|couldn.t) (?:be )?(?:find|found|locate)|missing|needs?|"
    r"require[sd]|install(?:ed)?)\b"
)
_OF_A_LIBRARY = re2.compile(r"(?i)\b(?:headers?|librar(?:y|ies)|distribution)\b")
_NAMES_A_PART = re2.compile(
    r"(?i)\b(?:no|usable|suitable|working) (?:[\w-]+ ){1,3}(?:backend|implementation|library)\b"
)
# A version, the compiler, or a copy that the source should bring.
_OF_SOMETHING_ELSE = re2.compile(
    r"(?i)\b(?:version|old|newer|later|least|compiler|submodules?|bundled|vendor\w*|empty)\b|>=|"
    r" \d+\.\d|--recurs|(?:party|extern(?:al)?|deps)/"
)
# An address, an option, what the build is said to be with, or a verb.
_NO_NAME = re2.compile(r"\S+://\S+|--\w\S*|\bwith \w+|\b\w+ (?:the|your|that|if) ")
_WORD = re2.compile(r"[A-Za-z][\w./+-]*[\w+]")
# Lower-case words such as "check" and "event" are libraries too.
_AS_A_NAME = re2.compile(
    r"(?:\w [(\"']?)([A-Z][\w+]+)|\b([A-Z][a-z]*[A-Z\d][\w+]*|[Ll]ib[\w+-]+|[\w+-]+-dev(?:el)?)\b|"
    r"\b([a-z][\w+]+) (?:librar|header|not found|is (?:missing|required))|(?:find|install) (\w+)"
)
_OF_A_PACKAGE = re2.compile(r"-dev(?:el)?$")


class Check(NamedTuple):
    group: str  # header or library
    name: str
    has_failed: bool = True

    @property
    def provider(self) -> packages.Provider | None:
        return packages.find(self.name, self.group)


def lacked(pick: Pick, text: str, lines: Sequence[Line]) -> dict[str, str]:
    """What the error `text` is for want of, as a rule's group would name it. Often nothing."""
    if pick.is_own or pick.kind not in _KINDS or not (message := _GIVES_UP.search(text)):
        return {}
    below = (line.text for line in lines[pick.index + 1 : pick.index + 1 + _BELOW])
    words = " ".join((message[1].strip() or " ".join(below)).split())
    if _OF_SOMETHING_ELSE.search(words):
        return {}
    above = _above(pick, lines)
    found = [check.provider for check in _checks(above) if not check.has_failed]
    usable = (it for it in _suspects(words, above) if it.provider and it.provider not in found)
    return next(({check.group: check.name} for check in usable if valid_name(check.name)), {})


def has_headers(name: str, pick: Pick, lines: Sequence[Line]) -> bool:
    """Whether the last checks found a header of that library, and missed none."""
    if not (name and (library := packages.find(name, "library"))):
        return False
    checks = (it for it in _checks(_above(pick, lines)) if it.group == "header")
    return {it.has_failed for it in checks if it.provider == library} == {False}


def as_a_library(names: Mapping[str, str], text: str) -> dict[str, str]:
    """bzip2 and curl are programs too."""
    name = names.get("name", "")
    if not (_GIVES_UP.search(text) and _OF_A_LIBRARY.match(text.partition(f"{name} ")[2])):
        return {}
    is_both = packages.find(name, "command") and packages.find(name, "library")
    return {"name": f"lib{name}"} if is_both else {}


def last_failed(lines: Sequence[str]) -> list[Check]:
    """The checks that failed in a row at the end, the last first."""
    row = takewhile(lambda line: _FAILED.search(line) or _NO_ANSWER.match(line), reversed(lines))
    return list(_checks(row))


def _suspects(message: str, above: Sequence[str]) -> Iterator[Check]:
    """Many a check may fail without harm, so the message must point to it."""
    mentioned = [packages.find(word, "library") for word in re2.findall(r"\w[\w+]+", message)]
    yield from (it for it in _checks(above[::-1]) if it.has_failed and it.provider in mentioned)
    if _NAMES_A_PART.search(message):  # which any of several libraries may play
        yield from last_failed(above)
    elif _LACKS.search(message):
        named = [it for it in _named(_NO_NAME.sub(" a ", message)) if it.provider]
        yield from named[:1] if all(it.provider == named[0].provider for it in named) else ()
        yield from last_failed(above[-1:]) if _OF_A_LIBRARY.search(message) and not named else ()


def _named(message: str) -> Iterator[Check]:
    words = _WORD.findall(message)
    yield from (Check("header", word) for word in words if word.endswith((".h", ".hpp")))
    names = (_OF_A_PACKAGE.sub("", "".join(parts)) for parts in _AS_A_NAME.findall(message))
    yield from (Check("library", name) for name in names)
    # As in "mbed TLS".
    yield from (Check("library", one + two) for one, two in pairwise(words) if two.isupper())


def _above(pick: Pick, lines: Sequence[Line]) -> list[str]:
    return [line.text for line in lines[max(pick.index - _ABOVE, 0) : pick.index]]


def _checks(lines: Iterable[str]) -> Iterator[Check]:
    for line in (it for it in lines if _FAILED.search(it) or _PASSED.search(it)):
        read = ((group, found[1]) for group, sign in _CHECKS if (found := sign.search(line)))
        if check := next(read, None):
            yield Check(*check, has_failed=bool(_FAILED.search(line)))
