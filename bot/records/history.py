"""What a repository's past and its own files add to a diagnosis."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Self

from bot.records.commands import Command
from bot.records.tracker import Comment
from classifiers.versions import Notation

STALE = 365  # days, after which an answer is more often about other code or tools than not

Stage = Literal["open", "merged", "released", "abandoned", "unknown"]


@dataclass(frozen=True)
class Pull:
    number: int
    title: str
    body: str
    author: str = ""
    created_at: str = ""
    updated_at: str = ""
    closed_at: str | None = None
    merged_at: str | None = None
    branch: str = ""  # the one that it goes into
    merge_commit: str | None = None
    files: tuple[str, ...] = ()
    release: str | None = None  # the first that holds it; looked up only for `/medic fixed-by`


@dataclass(frozen=True)
class Remedy:
    """What fixed an earlier issue.

    `solved` is a maintainer's word, `pull` the pull request that closed the issue, `named` a
    comment that names the pull request, `confirmed` a comment that the reporter said worked,
    `reporter` the reporter's own account of the fix, and `answer` advice that nobody confirmed.
    """

    basis: Literal["solved", "pull", "named", "confirmed", "reporter", "answer"]
    issue: int
    author: str = ""
    comment_id: int | None = None
    pull: int | None = None
    text: str | None = None  # only ever a maintainer's: anyone else's words are linked

    @classmethod
    def taught_by(cls, solved: Command) -> Self:
        """What a `/medic solved` said: its own text, or a comment that it pointed to."""
        match solved.value.split(":"):
            case ["comment", number, comment_id] if number.isdecimal() and comment_id.isdecimal():
                return cls("solved", int(number), solved.author, int(comment_id))
        return cls("solved", solved.number, solved.author, solved.comment_id, text=solved.value)


@dataclass(frozen=True)
class Match:
    """An earlier issue that resembles a report."""

    number: int
    title: str
    score: float  # 0 to 1
    same_error: bool = False
    is_open: bool = False
    remedy: Remedy | None = None
    days_old: float = 0.0  # when the report was opened


@dataclass(frozen=True)
class LinkingReply:
    """A reply to an earlier build issue that holds a link, and what that issue was about."""

    comment: Comment
    kind: str | None
    os: str | None


@dataclass(frozen=True)
class PullState:
    """How far a pull request has come. `unknown` until the store has seen it."""

    number: int
    stage: Stage
    branch: str = ""  # where it was merged
    release: str | None = None  # the first release that holds it
    already_has_it: bool = False  # the reporter's version is that release, or a later one


@dataclass(frozen=True)
class DocLink:
    path: str
    heading: str = ""
    anchor: str = ""


@dataclass(frozen=True)
class Section:
    link: DocLink
    text: str


@dataclass(frozen=True)
class InstallCommand:
    """The project's own command that installs what is missing."""

    command: str
    source: DocLink
    package: str  # the one that is missing


@dataclass(frozen=True)
class Pin:
    """The versions of a tool that one of the repository's files asks for."""

    tool: str
    wanted: str  # as the file spells it
    path: str
    notation: Notation


@dataclass(frozen=True)
class PinMismatch:
    pin: Pin
    found: str


@dataclass(frozen=True)
class Docs:
    """What a repository's files say about building it."""

    sections: Sequence[Section] = ()
    pins: Sequence[Pin] = ()
    recipes: Sequence[str] = ()
    at: str = "HEAD"  # the revision to link to


def is_container(path: str) -> bool:
    return "Dockerfile" in path or "Containerfile" in path
