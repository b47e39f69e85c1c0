"""A line on its way through the reader."""

from dataclasses import dataclass

from classifiers.diagnosis import Source


@dataclass(slots=True)
class Draft:
    number: int
    text: str  # empty for a blank line, and for markup that parts two paragraphs
    indent: int = 0
    width: int = 0  # as a terminal showed it, which tells where it was wrapped
    source: Source | None = None  # None until something settles it
    field: str = ""
    fenced: bool = False
    written: str = ""  # what `text` was, before it was translated or lost its emphasis
