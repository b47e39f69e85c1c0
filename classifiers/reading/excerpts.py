"""The lines of source that a compiler prints under its messages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import re2

from classifiers.diagnosis import Location
from classifiers.reading.locations import locations_in
from classifiers.reading.report import Line

REACH = 4  # lines from a message to its excerpt
_NUMBERED = re2.compile(r"^\s*(?:> *)?(\d{1,7}) +\| ?(.*)")
_MARKER = re2.compile(r"^[\s~]*\^[\s~^]*$")
_WARNING = re2.compile(r"\bwarning:")


@dataclass(frozen=True)
class Excerpt:
    place: Location
    text: str  # perhaps only a part of a long line; not redacted


def excerpts_in(lines: Sequence[Line]) -> Iterator[Excerpt]:
    """Those of errors and their notes, in the order of the log."""
    for index, line in enumerate(lines):
        below = [other.text for other in lines[index + 1 : index + 1 + REACH]]
        is_frame = line.text.lstrip().startswith('File "')
        if not (is_frame or any("|" in text or "^" in text for text in below)):
            continue
        places = [] if _WARNING.search(line.text) else locations_in(line.text)
        if places and (text := _source(places[0], below, is_frame)):
            yield Excerpt(places[0], text)


def _source(place: Location, below: list[str], is_frame: bool) -> str | None:
    for text in below:
        if (numbered := _NUMBERED.match(text)) and int(numbered[1]) == place.line:
            return str(numbered[2])
    if not below or locations_in(below[0]):
        return None
    return below[0] if is_frame or any(map(_MARKER.match, below[1:2])) else None
