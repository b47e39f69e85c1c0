"""A repository's open build issues at one moment, and where each of them stands."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from bot.records.tracker import Issue
from classifiers.diagnosis import Finding, Kind

Mark = Literal["solved", "probably fixed", "duplicate", "unanswered", "waiting"]
# Each is worded in standing.md.jinja.
Reason = Literal[
    "reporters_word",
    "pull",
    "built",
    "fixed_twin",
    "named_pull",
    "commit",
    "said_fixed",
    "said_duplicate",
    "same_error",
    "no_reply",
    "on_reporter",
    "on_maintainer",
    "on_work",
]


@dataclass(frozen=True)
class Standing:
    """It holds nobody's words, so nothing in it can be taken back."""

    mark: Mark
    reason: Reason
    since: str  # when the evidence came, or the wait began
    comment_id: int | None = None  # the reply that says so
    pull: int | None = None
    commit: str | None = None
    other: int | None = None  # the other report of the failure


@dataclass(frozen=True)
class Entry:
    issue: Issue
    cause: Finding | None
    kind: Kind | None
    standing: Standing
    days: int  # for which it has stood so


@dataclass(frozen=True)
class Failure:
    """The open reports of one signature, or all that show no error. The oldest comes first."""

    entries: tuple[Entry, ...]
    people: int


@dataclass(frozen=True)
class Backlog:
    moment: datetime
    failures: tuple[Failure, ...]
    unsearched: int = 0  # issues for whose fix there was no time to search the commits

    def __iter__(self) -> Iterator[Entry]:
        return (entry for failure in self.failures for entry in failure.entries)

    def __len__(self) -> int:
        return sum(len(failure.entries) for failure in self.failures)

    def marked(self, mark: Mark) -> list[Entry]:
        return [entry for entry in self if entry.standing.mark == mark]

    def because(self, *reasons: Reason) -> list[Entry]:
        return [entry for entry in self if entry.standing.reason in reasons]


@dataclass(frozen=True)
class Proposal:
    """What would be written on an old issue."""

    entry: Entry
    labels: tuple[str, ...]
    comment: str | None
