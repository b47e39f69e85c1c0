"""A replica can answer with an issue as it was before the event that told of its change.

So a visit is given a checksum of what changed. If it finds something else, it comes back once.
"""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypedDict

from bot.github.payloads import Json, comment_from, issue_from
from bot.records.tracker import Comment, Issue

PAUSES = 32  # first retries' pauses until the second look: as long as a 404 is doubted


class Change(TypedDict):
    part: int | str | None  # a comment's id, a label's name, or None for the issue itself
    checksum: str


def change_in(event: Json) -> Change:
    issue, comments = issue_from(event["issue"]), []
    part: int | str | None = (event.get("label") or {}).get("name")
    if "comment" in event:
        comment = comment_from(event["comment"], issue.number)
        part, comments = comment.id, [] if event["action"] == "deleted" else [comment]
    return Change(part=part, checksum=_checksum(part, issue, comments))


def shows(change: Change, issue: Issue, comments: Sequence[Comment]) -> bool:
    return change["checksum"] == _checksum(change["part"], issue, comments)


def _checksum(part: int | str | None, issue: Issue, comments: Sequence[Comment]) -> str:
    state: object
    match part:
        case int():
            state = [comment.body.split() for comment in comments if comment.id == part]
        case str():
            state = part in issue.labels
        case None:
            state = issue.title.split(), issue.body.split(), bool(issue.closed_at), issue.locked
    # Too short to tell anything of the words, which no job may keep.
    return sha256(repr(state).encode()).hexdigest()[:6]
