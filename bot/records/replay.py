"""What buildmedic would have said on past issues, beside what really happened."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal

from bot.records.answer import Answer
from bot.records.exports import Exported
from bot.records.history import Remedy
from bot.records.tracker import Comment, Issue

# asked: for the log. unsure: it looks like a build failure, but not enough to speak.
Outcome = Literal["diagnosed", "asked", "unsure", "other"]


@dataclass(frozen=True)
class Replayed:
    issue: Issue
    answer: Answer
    labels: tuple[str, ...] = ()
    thread_is_known: bool = False  # else there may be replies that weren't fetched
    first_reply: Comment | None = None  # by a person other than the reporter
    remedy: Remedy | None = None
    id: Any = None  # as the input has it
    exported: Exported | None = None  # None for an issue that was read from GitHub

    @property
    def outcome(self) -> Outcome:
        if self.answer.stance in ("diagnosis", "request"):
            return "diagnosed" if self.answer.stance == "diagnosis" else "asked"
        return "unsure" if self.answer.diagnosis.is_build_issue else "other"

    @property
    def wait(self) -> timedelta | None:
        """How long the reporter really waited for an answer."""
        if not self.first_reply:
            return None
        answered = datetime.fromisoformat(self.first_reply.created_at)
        return answered - datetime.fromisoformat(self.issue.created_at)


@dataclass(frozen=True)
class Replay:
    name: str
    repo_url: str  # empty for a file that names no repository
    issues: tuple[Replayed, ...]  # newest first
    earlier: int  # further issues that memory held
    gaps: tuple[str, ...] = ()  # what couldn't be fetched

    @property
    def spoken(self) -> list[Replayed]:
        return [replayed for replayed in self.issues if replayed.answer.speaks]

    @property
    def only_labelled(self) -> list[Replayed]:
        return [each for each in self.issues if each.labels and not each.answer.speaks]


@dataclass(frozen=True)
class Selection:
    """Which issues to replay."""

    last: int
    earlier: int  # how many before those go into memory
    only: frozenset[int] = frozenset()  # these in their place, with every earlier issue in memory
