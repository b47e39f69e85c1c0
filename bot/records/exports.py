"""What an export of a tracker says, and the stand-ins for what it leaves out.

Memory needs a number for each issue and an id for each comment. Where an export has none, it gets
one from above GitHub's own, which must never be shown or linked.
"""

from dataclasses import dataclass
from typing import Any, Literal

UNNUMBERED = 10**9  # above any number that a text can mention
UNIDENTIFIED = 10**15
REPORTER = "the reporter"  # for a login that the export lacks; anyone else's is then empty


@dataclass(frozen=True)
class Exported:
    """An issue as its row has it. None is what the row doesn't say."""

    id: Any  # for JSON: the row's own, its number on GitHub, or else its place in the file
    key: str  # to show: `#41`, `SEC-836`, or `row 3`
    url: str | None = None
    state: Literal["open", "closed"] | None = None  # a closed one may lack `closed_at`
    is_dated: bool = True  # else its times, and its comments', are stand-ins


def real_comment_id(comment_id: int | None) -> int | None:
    return comment_id if comment_id and comment_id < UNIDENTIFIED else None


def anchor(comment_id: int | None) -> str:
    """What leads from an issue's address to the comment, where that is known."""
    return f"#issuecomment-{comment_id}" if real_comment_id(comment_id) else ""
