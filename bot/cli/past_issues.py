"""Turns an export's rows into issues and comments. What a row lacks is not made up."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any, Literal

import re2

from bot.cli.rows import (
    ISSUE_URL,
    Fields,
    InputError,
    Row,
    address_in,
    objects_in,
    respelt,
)
from bot.cli.sources import read_rows
from bot.records.exports import REPORTER, UNIDENTIFIED, UNNUMBERED, Exported
from bot.records.tracker import Comment, Issue, timestamp
from classifiers.reading.decoding import encodable

_ISSUE_ID = re2.compile(r"(?:(?P<repo>[\w-]+/[\w.-]+)?#)?(?P<number>\d{1,9})")
_COMMENT_ID = re2.compile(r".*#issuecomment-(\d{1,14})")
_NEVER = "0001-01-01"  # Go's zero time, which `gh` prints for an issue that is open


@dataclass(frozen=True)
class PastIssue:
    exported: Exported
    issue: Issue
    comments: list[Comment] | None  # None where the row has only a count, or nothing

    @property
    def id(self) -> Any:
        return self.exported.id

    @property
    def has_roles(self) -> bool:
        return any(comment.association for comment in self.comments or ())


def read_history(source: str) -> Iterator[PastIssue]:
    """A bad row ends the reading. One that is there twice, as when pages overlap, counts once."""
    taken: dict[int, tuple[Any, ...]] = {}
    now, is_dated = timestamp(), None
    for position, row in enumerate(read_rows(source), 1):
        if isinstance(row, InputError):
            raise row
        if is_dated is None:
            is_dated = row.fields.get("created_at") is not None
        named = row.has_id and _ISSUE_ID.fullmatch(encodable(str(row.id)))
        number = int(named["number"]) if named else UNNUMBERED + position
        identity = (row.id, row.url, row.title, row.fields.get("created_at"))
        if taken.setdefault(number, identity) is not identity:
            if taken[number] == identity:
                continue
            number = UNNUMBERED + position
        try:
            yield _past_issue(row, number, stand_in=None if is_dated else now)
        except InputError as error:
            raise InputError(f"{source}, id {row.id}: {error}") from None


def repo_of(id: Any, url: str | None, web_url: str) -> str | None:
    """The repository that a row names, unless that is on another site than ours."""
    if page := ISSUE_URL.match(url or ""):
        return page["repo"] if page["site"] == web_url else None
    named = _ISSUE_ID.fullmatch(encodable(str(id)))
    return named["repo"] if named else None


def time_in(fields: Fields, name: str) -> str:
    try:
        moment = datetime.fromisoformat(fields[name])
        return timestamp(moment if moment.tzinfo else moment.replace(tzinfo=UTC))
    except (KeyError, TypeError, ValueError, OverflowError):
        raise InputError(f"{name} should be a time like 2025-03-01T09:30:00Z") from None


def _past_issue(row: Row, number: int, stand_in: str | None) -> PastIssue:
    """`stand_in` is the time of everything in a file that has no dates."""
    fields, state, replies = row.fields, _state(row.fields), _replies(row.fields)
    own = (_login(reply) for reply in replies or () if reply.get("is_reporter"))
    has_closing = state == "closed" and _has_time(fields, "closed_at")
    issue = Issue(
        number,
        row.title,
        row.body,
        author=_login(fields) or next(own, "") or REPORTER,
        created_at=stand_in or time_in(fields, "created_at"),
        closed_at=time_in(fields, "closed_at") if has_closing else None,
        state_reason=_word(fields, "state_reason").lower() or None,
        by_bot=_is_by_a_bot(fields),
        comment_count=count if isinstance(count := fields.get("comments"), int) else 0,
        association=_word(fields, "author_association") or "NONE",
    )
    key = f"#{number}" if number < UNNUMBERED else _key(row)
    exported = Exported(row.id, key, row.url, state, is_dated=not stand_in)
    comments = None if replies is None else _comments(replies, issue, stand_in)
    return PastIssue(exported, issue, comments)


def _key(row: Row) -> str:
    if page := ISSUE_URL.match(row.url or ""):
        return f"{page['repo']}#{page['number']}"
    return encodable(str(row.id)) if row.has_id else f"row {row.id}"


def _state(fields: Fields) -> Literal["open", "closed"] | None:
    match _word(fields, "state").lower(), fields.get("closed"):
        case ("open", _) | (_, False):
            return "open"
        case ("closed", _) | (_, True):
            return "closed"
    if "closed_at" not in fields:
        return None
    return "closed" if _has_time(fields, "closed_at") else "open"


def _has_time(fields: Fields, name: str) -> bool:
    return bool(fields.get(name)) and not _word(fields, name).startswith(_NEVER)


def _replies(fields: Fields) -> list[Fields] | None:
    listed = fields.get("comments")
    if listed == 0:
        return []
    is_connection = isinstance(listed, dict) and listed.keys() & {"nodes", "edges"}
    if not (isinstance(listed, list) or is_connection):
        return None
    replies = list(objects_in(listed))
    if not all(isinstance(reply, dict) for reply in replies):
        raise InputError("each of the comments should be an object with body and created_at")
    return list(map(respelt, replies))


def _comments(replies: list[Fields], issue: Issue, stand_in: str | None) -> list[Comment]:
    comments = [
        Comment(
            _comment_id(reply),
            issue.number,
            _word(reply, "body"),
            author=issue.author if reply.get("is_reporter") else _login(reply),
            association=_word(reply, "author_association"),
            created_at=stand_in or time_in(reply, "created_at"),
            by_bot=_is_by_a_bot(reply),
        )
        for reply in replies
    ]
    # A thread is kept in the order of its ids, so it can't have some real ones and some not.
    if len({comment.id for comment in comments} - {0}) == len(comments):
        return comments
    return [replace(it, id=UNIDENTIFIED + position) for position, it in enumerate(comments, 1)]


def _comment_id(reply: Fields) -> int:
    """Only its address shows that an id is GitHub's, and not some other tracker's."""
    found = _COMMENT_ID.fullmatch(address_in(reply) or "")
    return int(found[1]) if found else 0


def _person(fields: Fields) -> Fields:
    person = fields.get("user") or fields.get("author")
    return person if isinstance(person, dict) else {"login": person}


def _login(fields: Fields) -> str:
    return _word(_person(fields), "login")


def _is_by_a_bot(fields: Fields) -> bool:
    """`gh` marks the author of an issue, but leaves the `[bot]` off a comment's."""
    person, login = _person(fields), _login(fields)
    is_marked = person.get("is_bot") or "Bot" in (person.get("type"), person.get("__typename"))
    return bool(is_marked) or login.endswith("[bot]") or login == "github-actions"


def _word(fields: Fields, name: str) -> str:
    return encodable(str(fields.get(name) or ""))
