"""How a past thread ended, and whether an answer agrees with that. No answer may draw on it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, Self

from bot.records.tracker import Comment, Mode

# changed: the project was, and that fixed it. worked: the reporter or a maintainer says what did.
# elsewhere: it was sent to another project. offered: a reply points to a change, and that is all.
Way = Literal[
    "changed", "worked", "duplicate", "elsewhere", "no failure", "offered", "answered", "unsaid"
]
Mark = Literal["agrees", "differs", "unknown"]
Reason = Literal[
    "same_reference",
    "same_remedy",
    "both_blame_the_project",
    "another_remedy",
    "project_changed",
    "sent_elsewhere",
    "no_failure",
    "only_asks",
    "unread",
    "no_end",
    "unclear",
]
_MARKS: dict[Reason, Mark] = {
    "same_reference": "agrees",
    "same_remedy": "agrees",
    "both_blame_the_project": "agrees",
    "another_remedy": "differs",
    "project_changed": "differs",
    "sent_elsewhere": "differs",
    "no_failure": "differs",
}


@dataclass(frozen=True)
class Ending:
    way: Way = "unsaid"
    replies: tuple[Comment, ...] = ()  # those that tell of it, oldest first
    number: int | None = None  # of the pull request, or of the issue that it is a duplicate of
    commit: str | None = None
    last: Comment | None = None  # a person's last reply


@dataclass(frozen=True)
class Estimate:
    reason: Reason
    words: tuple[str, ...] = ()  # the thread's, which matched or which name another remedy
    reply: Comment | None = None  # that holds them

    @property
    def mark(self) -> Mark:
        return _MARKS.get(self.reason, "unknown")


@dataclass(frozen=True)
class Tally:
    """How many comments bear each mark."""

    agrees: int = 0
    differs: int = 0
    unknown: int = 0

    @classmethod
    def of(cls, estimates: Iterable[Estimate | None]) -> Self:
        marks = Counter(estimate.mark for estimate in estimates if estimate)
        return cls(marks["agrees"], marks["differs"], marks["unknown"])

    @property
    def marked(self) -> int:
        return self.agrees + self.differs

    @property
    def comments(self) -> int:
        return self.marked + self.unknown


@dataclass(frozen=True)
class Start:
    """The config that a replay's marks call for."""

    mode: Mode = "dry-run"
    threshold: float | None = None  # only where it is higher than the one in use
    muted: Mapping[str, int] = field(default_factory=dict)  # a rule, and how often it differed
