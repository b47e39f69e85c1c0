"""The rows of the Markdown tables in a project's docs."""

from collections.abc import Iterator

import re2

_RULER = re2.compile(r"[\s|:-]*-\s*:?\s*\|[\s|:-]*")
_MARKUP = re2.compile(r"\]\([^)]*\)|\[\^?\d\]|[\[\]*]")


def rows(text: str) -> Iterator[dict[str, str]]:
    """Each by its column's heading, in lower case."""
    headings: list[str] = []
    above = ""
    for line in text.split("\n") if "|" in text else ():
        if "|" not in line:
            headings = []
        elif headings:
            yield dict(zip(headings, _cells(line), strict=False))
        elif _RULER.fullmatch(line):
            headings = _cells(above.lower())
        above = line


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in _MARKUP.sub("", line).strip().strip("|").split("|")]
