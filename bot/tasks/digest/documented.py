"""Whether the project's docs already hold a fix, in whatever section and for whatever system."""

from collections.abc import Sequence

import re2

from bot.memory.clues import mentions
from bot.memory.instructions import fitting_section
from bot.records.history import Section
from classifiers.diagnosis import Diagnosis

_CODE = re2.compile(r"`+([^`]+)`+")
_WORD = re2.compile(r"[\w+=-]+(?:[./][\w+=-]+)*")
_INCIDENTAL = frozenset({"sudo", "-y", "--yes"})
_FETCHES_SUBMODULES = re2.compile(r"git submodule update|git clone .*--recurs")


def is_documented(docs: Sequence[Section], diagnosis: Diagnosis, fix: str) -> bool:
    """`fix` is Markdown. It counts if the docs give its main step, or a package that it names."""
    if fitting_section(docs, diagnosis):
        return True
    text = "\n".join(section.text for section in docs).replace("\\\n", " ")
    if _FETCHES_SUBMODULES.search(fix) and _FETCHES_SUBMODULES.search(text):
        return True
    fixes = diagnosis.cause.fixes if diagnosis.cause else ()
    packages = (name for it in fixes if it.action for name in it.action.packages)
    if any(mentions(fix, name) and mentions(text, name) for name in packages):
        return True
    step = _words(max(_CODE.findall(fix), key=len, default=fix))
    return bool(step) and any(step <= _words(line) for line in _passages(text))


def _passages(text: str) -> list[str]:
    """A sentence may be wrapped, so one of them spans two lines."""
    lines = text.split("\n")
    return [" ".join(lines[start : start + 2]) for start in range(len(lines))]


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.lower().replace("apt-get", "apt"))) - _INCIDENTAL
