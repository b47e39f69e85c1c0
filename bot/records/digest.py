"""A week of a repository's build issues."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Literal

from bot.records.backlog import Backlog, Entry
from bot.records.drafts import Draft
from bot.records.tracker import Issue, Repo, timestamp
from classifiers.diagnosis import Finding, Kind

WEEK = timedelta(days=7)
WEEKS_SHOWN = 8


@dataclass(frozen=True)
class Week:
    """The seven days before a moment, by the repository's own clock."""

    end: datetime

    @property
    def start(self) -> datetime:
        return self.end - WEEK

    def earlier(self, weeks: int) -> "Week":
        return Week(self.end - weeks * WEEK)

    def holds(self, moment: str) -> bool:
        return timestamp(self.start) < moment <= timestamp(self.end)


@dataclass(frozen=True)
class Group:
    """The reports of one signature."""

    cause: Finding
    kind: Kind
    issues: tuple[Issue, ...]
    people: int
    trend: Literal["new", "rising"] | None = None
    before: int = 0  # reports in the seven weeks before
    shared: tuple[str, ...] = ()  # "Python 3.14", "Windows"


@dataclass(frozen=True)
class Confirmed:
    issue: Issue
    reproduced: bool
    has_verified_fix: bool
    is_regression: bool
    last_good: str | None
    commit: str | None  # that a bisect or the reporter blames


@dataclass(frozen=True)
class RecurringFix:
    group: Group
    text: str
    by_maintainer: bool  # then the text is a person's, not a rule's Markdown


@dataclass(frozen=True)
class Scorecard:
    answered: int
    corrections: int
    solved: int  # issues whose reporter answered the bot's comment with "that fixed it"
    failed: int  # and with "that didn't work"
    thumbs: tuple[int, int] | None  # up and down; None when GitHub could not be asked
    unknown_errors: tuple[Group, ...]


@dataclass(frozen=True)
class Digest:
    week: Week
    reports: int
    failures: tuple[Group, ...]
    confirmed: tuple[Confirmed, ...]
    backlog: Backlog
    recurring_fixes: tuple[RecurringFix, ...]
    drafts: tuple[Draft, ...]
    kinds: Mapping[date, Mapping[str, int]]  # by each week's last day, oldest first
    scorecard: Scorecard

    @property
    def on_maintainer(self) -> list[Entry]:
        return _most_urgent_first(self.backlog.because("no_reply", "on_maintainer"))

    @property
    def on_reporter(self) -> list[Entry]:
        return _most_urgent_first(self.backlog.because("on_reporter"))

    @property
    def on_work(self) -> list[Entry]:
        return _most_urgent_first(self.backlog.because("on_work"))

    @property
    def closable(self) -> list[Entry]:
        return [it for it in self.backlog if it.standing.mark not in ("unanswered", "waiting")]


@dataclass(frozen=True)
class Part:
    repo: Repo
    digest: Digest


@dataclass(frozen=True)
class SharedFailure:
    cause: Finding
    reports: tuple[tuple[Repo, tuple[Issue, ...]], ...]


@dataclass(frozen=True)
class OwnerDigest:
    owner: str
    week: Week
    parts: tuple[Part, ...]
    shared: tuple[SharedFailure, ...]


def _most_urgent_first(waits: list[Entry]) -> list[Entry]:
    """The longest of the weeks shown. Older ones follow, or the same few would lead for years."""
    return sorted(waits, key=lambda it: it.days if it.days > WEEKS_SHOWN * WEEK.days else -it.days)
