"""The oldest versions of tools and libraries that a project's docs allow."""

from collections.abc import Iterator, Sequence

import re2

from bot.memory.instructions import for_reporter, on_building
from bot.memory.tables import rows
from bot.records.history import DocLink, Section
from classifiers.diagnosis import Diagnosis
from classifiers.reading.vocabulary import TOOL_NAMES
from classifiers.versions import numbers

_V = r"v?(\d{1,4}(?:\.\d{1,4}){0,2})"
_STATED = (
    r"(?i)\b(?:{name})[`*\]]*(?:\([^)\s]*\))? \(?(?:version )?(?:(?:>=|≥|at least) ?{v}"
    r"|{v}(?:\+| (?:or|and) (?:newer|later|higher|above|greater)| is the minimum))"
    r"|(?:at least|minimum of) (?:{name}) (?:version )?{v}"
)
_IN_A_CELL = re2.compile(rf"`?(?:>=|≥)? ?{_V}\+?`?")
_MINIMUM_COLUMN = re2.compile(r"\bmin|required")
_REST_OF_CLAUSE = re2.compile(r"[^,.\n]*")
_DEMAND = re2.compile(r"(?i)requir|depend|need|minimum")
_CONDITION = re2.compile(r"(?i)recommend|optional|\b(?:if|when|for|only|not)\b|n't")
_SPELLINGS = {"gcc": r"gcc|g\+\+", "node": r"node(?:\.?js)?", "rust": "rustc?"}


def stated_minimum(
    sections: Sequence[Section], diagnosis: Diagnosis, tool: str
) -> tuple[str, DocLink] | None:
    """The lowest, since a higher one may hold only for some system or feature."""
    name = _SPELLINGS.get(tool) or re2.escape(TOOL_NAMES.get(tool, tool))
    building = on_building(sections, diagnosis)
    found = [
        (version, section.link)
        for section in for_reporter(sections, diagnosis)
        for version in (
            *_in_tables(section.text, name),
            *_in_words(section.text, name, section in building),
        )
    ]
    return min(found, key=lambda each: numbers(each[0]), default=None)


def _in_tables(text: str, name: str) -> Iterator[str]:
    for row in rows(text):
        if re2.fullmatch(f"(?i)`?(?:lib)?(?:{name})`?", next(iter(row.values()))):
            cells = (cell for heading, cell in row.items() if _MINIMUM_COLUMN.search(heading))
            yield from (match[1] for cell in cells if (match := _IN_A_CELL.fullmatch(cell)))


def _in_words(text: str, name: str, is_on_building: bool) -> Iterator[str]:
    for match in re2.finditer(_STATED.format(name=name, v=_V), text):
        before = text[: match.start()].rpartition("\n")[2].rpartition(". ")[2]
        after = _REST_OF_CLAUSE.match(text[match.end() :])[0]
        is_demand = is_on_building or _DEMAND.search(before + after)
        if is_demand and not _CONDITION.search(f"{before} {after}"):
            yield "".join(match.groups(""))
