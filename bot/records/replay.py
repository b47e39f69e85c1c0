"""What buildmedic would have said on past issues, beside what really happened."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Literal

from bot.records.answer import Answer
from bot.records.drafts import Draft
from bot.records.exports import Exported
from bot.records.hindsight import Ending, Estimate, Start, Tally
from bot.records.tracker import Comment, Issue

# asked: for the log. unsure: it looks like a build failure, but not enough to speak.
Outcome = Literal["diagnosed", "asked", "unsure", "other"]


@dataclass(frozen=True)
class Replayed:
    issue: Issue
    answer: Answer
    labels: tuple[str, ...] = ()
    thread: tuple[Comment, ...] | None = None  # None where the replies weren't read
    id: Any = None  # as the input has it
    exported: Exported | None = None  # None for an issue that was read from GitHub
    threshold: float | None = None  # the one in use, where another might change the answer
    at_thresholds: Mapping[float, Answer] = field(default_factory=dict)  # without the adviser
    by_default: "Replayed | None" = None  # without the config, if that changes anything
    ending: Ending = field(default_factory=Ending)
    estimate: Estimate | None = None  # of a comment

    @property
    def outcome(self) -> Outcome:
        if self.answer.stance in ("diagnosis", "request"):
            return "diagnosed" if self.answer.stance == "diagnosis" else "asked"
        return "unsure" if self.answer.diagnosis.is_build_issue else "other"

    @property
    def state(self) -> Literal["open", "closed"] | None:
        """None where the input doesn't say."""
        if self.exported:
            return self.exported.state
        return "closed" if self.issue.closed_at else "open"

    @property
    def is_dated(self) -> bool:
        return not self.exported or self.exported.is_dated

    @property
    def wait(self) -> timedelta | None:
        """How long the reporter really waited for another person."""
        others = (
            it for it in self.thread or () if it.author != self.issue.author and not it.by_bot
        )
        if not (self.is_dated and (first := next(others, None))):
            return None
        answered = datetime.fromisoformat(first.created_at)
        return answered - datetime.fromisoformat(self.issue.created_at)


@dataclass(frozen=True)
class Replay:
    name: str
    repo_url: str  # empty for a file that names no repository
    issues: tuple[Replayed, ...]  # newest first
    earlier: int  # further issues that memory held
    gaps: tuple[str, ...] = ()  # what couldn't be fetched
    rows: Mapping[int, Exported] = field(default_factory=dict)  # of a file: all in memory
    tallies: Mapping[float, Tally] = field(default_factory=dict)  # by threshold, the lowest first
    drafts: tuple[Draft, ...] = ()
    start: Start = field(default_factory=Start)

    @property
    def spoken(self) -> list[Replayed]:
        return [replayed for replayed in self.issues if replayed.answer.speaks]

    @property
    def only_labelled(self) -> list[Replayed]:
        return [each for each in self.issues if each.labels and not each.answer.speaks]

    @property
    def changed(self) -> list[Replayed]:
        return [replayed for replayed in self.issues if replayed.by_default]

    @property
    def tally(self) -> Tally:
        return Tally.of(replayed.estimate for replayed in self.issues)

    @property
    def threshold(self) -> float | None:
        """The one most in use: unless the config sets it, it follows the tracker's history."""
        used = Counter(each.threshold for each in self.issues if each.threshold is not None)
        return max(used, key=used.__getitem__, default=None)


@dataclass(frozen=True)
class Selection:
    """Which issues to replay."""

    last: int
    earlier: int  # how many before those go into memory
    only: frozenset[int] = frozenset()  # these in their place, with every earlier issue in memory


@dataclass(frozen=True)
class Invocation:
    """How the replay was asked for."""

    arguments: tuple[str, ...]  # those that choose the issues, to run it again
    config: str = ""  # the file's name
    is_picked: bool = False  # the issues were named, and are not the latest
