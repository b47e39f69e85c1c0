"""The parts of an error by which other texts can be seen to be about it."""

from functools import lru_cache

import re2

from bot.memory.fingerprint import phrases, stems
from bot.records.history import Pull
from classifiers.diagnosis import Finding

QUOTED_SHARE = 0.75
FEWEST_PHRASES = 3

# A name that is no everyday word: it has a capital inside, or a separator.
_DISTINCTIVE = re2.compile(r"\w[_.:/+]+\w|[a-z][A-Z]|^--?\w|\pL\d|\d\pL")
_LEAD = re2.compile(r"(?i)^.*?\berror\b(?: ?\[?[A-Z]+\d+\]?)?:")

_MENDS = re2.compile(
    r"(?i)\b(?:fix|repair|unbreak|restore|missing|guard|work ?around|revert|avoid)"
)
_BUILDING = re2.compile(
    r"(?i)\b(?:build|compil|link(?:er|ing|opts| error)|include|header|gcc|clang|msvc|cmake|bazel)"
)


def names_of(cause: Finding) -> list[str]:
    """Its header, symbol or flag, unless a text could hold that by chance."""
    return [name for name in cause.subjects if len(name) > 3 and _DISTINCTIVE.search(name)]


def mentions(text: str, name: str) -> bool:
    """As a whole name: `ssl.h` is not in `wolfssl.h`."""
    return name in text and bool(re2.search(rf"(?:^|\W){re2.escape(name)}(?:$|\W)", text))


def quotes(text: str, cause: Finding) -> bool:
    """Whether the text holds the error's message, subject and all."""
    keyword, wanted = _message(cause.text)
    if len(wanted) < FEWEST_PHRASES or not all(name in text for name in cause.subjects):
        return False
    # Stemming only the lines with the keyword makes it cheap to ask this of thousands of texts.
    lines = (line for line in text.lower().split("\n") if keyword in line)
    shared = (wanted.intersection(phrases(stems(line))) for line in lines)
    return any(len(found) >= QUOTED_SHARE * len(wanted) for found in shared)


def sounds_like_a_fix(pull: Pull) -> bool:
    """Only then do its changed files count, so only then are they worth a request."""
    return bool(_MENDS.search(pull.title) or _BUILDING.search(pull.title))


def mends_the_build(pull: Pull) -> bool:
    return bool(_MENDS.search(pull.title) and _BUILDING.search(pull.title))


@lru_cache(maxsize=16)
def _message(error: str) -> tuple[str, frozenset[str]]:
    """The longest word and the phrases of an error, less the place and "error:" that lead it."""
    words = stems(_LEAD.sub("", error.partition("\n")[0]))
    longest = max(words, key=len, default="")
    return longest[:-1], frozenset(phrases(words))  # a stem may end in a letter of its own
