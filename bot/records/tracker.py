"""The things on GitHub. Times are ISO 8601 in UTC, as GitHub gives them."""

from dataclasses import dataclass
from datetime import UTC, datetime
from enum import IntEnum
from typing import Literal

Mode = Literal["comment", "label", "dry-run"]  # how much the bot may write to a tracker
_MAINTAINERS = ("OWNER", "MEMBER", "COLLABORATOR")


def timestamp(moment: datetime | None = None) -> str:
    """A moment, now by default, in the form that sorts beside GitHub's own times."""
    return (moment or datetime.now(UTC)).astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


class Role(IntEnum):
    """What a person may do on an issue; each includes the ones before it."""

    STRANGER = 0
    REPORTER = 1
    TRIAGER = 2
    WRITER = 3


@dataclass(frozen=True)
class Repo:
    id: int
    name: str  # owner/name; it can change, so the id is the key everywhere
    installation: int = 0  # 0 when a token stands in for the App
    private: bool = False
    default_branch: str = "main"

    def is_of(self, owner: str) -> bool:
        return self.name.lower().startswith(f"{owner.lower()}/")


@dataclass(frozen=True)
class Issue:
    number: int
    title: str
    body: str
    author: str = ""
    created_at: str = ""
    updated_at: str = ""
    closed_at: str | None = None
    state_reason: str | None = None
    labels: tuple[str, ...] = ()
    id: int = 0
    locked: bool = False
    by_bot: bool = False
    comment_count: int = 0
    association: str = "NONE"  # of its author; the store doesn't keep it

    @property
    def by_maintainer(self) -> bool:
        return self.association in _MAINTAINERS


@dataclass(frozen=True)
class Comment:
    id: int
    issue: int
    body: str
    author: str = ""
    association: str = "NONE"
    created_at: str = ""
    updated_at: str = ""
    by_bot: bool = False
    app_id: int | None = None  # the App that wrote it
    thumbs_up: int = 0
    thumbs_down: int = 0
    confused: int = 0

    @property
    def by_maintainer(self) -> bool:
        """As far as the comment shows: an organisation's private members look like anyone."""
        return self.association in _MAINTAINERS
