"""Puts translated messages back into English, so that one rule and one signature serve for all."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import Any

import re2

from classifiers.reading import msvc
from classifiers.reading.catalogue import TRANSLATIONS
from classifiers.reading.draft import Draft
from classifiers.reading.patterns import PatternSet

_PAIRS = [(foreign, english) for english, known in TRANSLATIONS.items() for foreign in known]
_WIDE_MARKS = {
    "\uff1a": ": ",
    "\uff0c": ", ",
    "\uff1b": "; ",
    "\uff08": "(",
    "\uff09": ")",
    "\uff1f": "?",
}
_QUOTED = re2.compile(r"[»«„“”「] ?([^»«„“”」]*?) ?[»«“”」]")
_SPACED_COLON = re2.compile(r" ?: +")
_ACCENTED = [chr(point) for point in range(0xC0, 0x180)]
_AS_PATTERN = str.maketrans(
    {mark: f"\\{mark}" for mark in "()*.?]"}
    | {" ": " +", ":": " ?:", "‘": "[‘'`\"]", "’": "[’'\"]"}
    # Any code page may have been taken for another, or for UTF-8's two bytes.
    | dict.fromkeys(_ACCENTED, r"[^\x00-\x7f]{1,2}")
)
_SLOT_MARKS = str.maketrans(dict.fromkeys("{}‘’„“", "\n"))


def _telling_part(template: str) -> str:
    """A pattern for its longest stretch of plain words, which is far quicker to look for."""
    parts = template.translate(_SLOT_MARKS).split("\n")
    longest = max(parts, key=lambda part: len(part.encode()))
    return longest.translate(_AS_PATTERN).removeprefix(" ?").removesuffix(" +")


_PARTS = PatternSet({foreign: _telling_part(foreign) for foreign, _ in _PAIRS})
_MSVC = re2.compile(msvc.CODED_ERROR.encode())


def translate(drafts: Iterable[Draft]) -> list[Draft]:
    drafts = list(drafts)
    if not _PARTS.indexes_in(_searchable("\n: ".join(draft.text for draft in drafts))):
        return drafts
    return [_translated(draft) for draft in drafts]


def translate_msvc(drafts: Iterable[Draft]) -> list[Draft]:
    drafts = list(drafts)
    if not _MSVC.search("\n".join(draft.text for draft in drafts).encode()):
        return drafts
    return [_reworded(draft, msvc.in_english(draft.text)) for draft in drafts]


def pattern_of(*messages: str) -> str:
    """Matches where any translation of these messages may be, in text that has not been read."""
    parts = (_telling_part(foreign) for english in messages for foreign in TRANSLATIONS[english])
    return "|".join(parts).replace(": +", ": *").replace(":", r"[:\x{FF1A}]")


def _translated(draft: Draft) -> Draft:
    text = _searchable(draft.text)
    if not _PARTS.indexes_in(text):
        return draft
    text = before = _SPACED_COLON.sub(": ", _with_english_quotes(text))
    tried = -1  # the catalogue has the longer of two like messages first
    while later := [n for n in _PARTS.indexes_in(text) if n > tried]:
        tried = min(later)
        text = _in_english(text, *_PAIRS[tried])
    return draft if text == before else _reworded(draft, text[2:].strip())


def _reworded(draft: Draft, text: str) -> Draft:
    if text == draft.text:
        return draft
    return replace(draft, text=text, written=draft.written or draft.text)


def _searchable(text: str) -> str:
    """With plain punctuation, and a colon in front, since a message may also open its line."""
    if not text.isascii():
        for wide, plain in _WIDE_MARKS.items():
            text = text.replace(wide, plain)
    return f": {text}"


def _with_english_quotes(text: str) -> str:
    return str(_QUOTED.sub(lambda quoted: f"‘{quoted[1]}’", text))


def _in_english(text: str, foreign: str, english: str) -> str:
    found = _pattern(foreign).search(text)
    if not found:
        return text
    names = [name for _, name in sorted(found.groupdict().items())]
    return f"{text[: found.start()]}{english.format(*names)}{text[found.end() :]}"


@cache
def _pattern(template: str) -> Any:
    pattern = _with_english_quotes(template).translate(_AS_PATTERN).replace(" +[‘", " *[‘")
    for slot in "012":
        is_quoted = f"‘{{{slot}}}" in template or f"({{{slot}}})" in template
        name = ".*?" if is_quoted else r"\S+"
        pattern = pattern.replace(f"{{{slot}}}", f"(?P<n{slot}>{name})")
    ends_in_a_word = template[-1].isascii() and template[-1].isalpha()
    return re2.compile(pattern + r"\b" * ends_in_a_word)
