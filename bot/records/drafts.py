"""A rule that a repository's past calls for. It does nothing until a person commits it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from classifiers.diagnosis import Kind


@dataclass(frozen=True)
class DraftedAnswer:
    issue: int
    comment_id: int | None = None
    pull: int | None = None  # the one that fixed the issue
    by_maintainer: bool = False
    quote: str = ""  # only ever a maintainer's words: one line, with code spans, not yet escaped


@dataclass(frozen=True)
class Record:
    """The past issues that a rule would have matched."""

    right: frozenset[int]  # they got its answer
    unproven: frozenset[int]  # they show its error, and no other fix is known to have worked
    wrong: frozenset[int]  # they were about something else, or had another fix

    @property
    def fitting(self) -> int:
        return len(self.right) + len(self.unproven)

    @classmethod
    def of_all(cls, records: Sequence[Self]) -> Self:
        """Of a rule with all their patterns."""
        right = frozenset(number for it in records for number in it.right)
        unproven = frozenset(number for it in records for number in it.unproven) - right
        wrong = frozenset(number for it in records for number in it.wrong) - right - unproven
        return cls(right, unproven, wrong)


@dataclass(frozen=True)
class Draft:
    id: str
    kind: Kind
    title: str  # a built-in rule's, or empty
    match: tuple[str, ...]
    near: str
    unless: str
    examples: tuple[str, ...]  # reporters' text, redacted
    sources: tuple[int, ...]  # the issue that each pattern and its example come from
    answer: DraftedAnswer | None  # None where nobody has given one
    record: Record
    last_seen: str  # when the latest report of its errors was opened
    outranks: tuple[str, ...]  # the built-in rules that explain these errors now
