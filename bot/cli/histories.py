"""Reads a tracker's history from a JSON Lines file, into a scratch store."""

import heapq
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import re2

from bot.cli.console import track
from bot.cli.sources import InputError, Row, read_rows
from bot.config import Config
from bot.github.payloads import text
from bot.memory import index
from bot.memory.remembering import remember
from bot.records.replay import Replay
from bot.records.tracker import Comment, Issue, Repo, timestamp
from bot.settings import Settings
from bot.store import issues, repos
from bot.store.database import Store
from bot.store.schema import open_store
from bot.tasks.advice import diagnose_with
from bot.tasks.replay import replay_issue

REPO_ID = 1
UNNUMBERED = 10**9  # above any number that a text can mention
_REPORTER = "the reporter"
_ID = re2.compile(r"(?:(?P<repo>[\w-]+/[\w.-]+)?#)?(?P<number>\d{1,9})")


@dataclass(frozen=True)
class PastIssue:
    id: Any
    issue: Issue
    comments: list[Comment] | None


def read_history(source: str) -> Iterator[PastIssue]:
    """An id like `owner/repo#12` or `12` gives an issue its number. A bad row ends the reading."""
    taken: set[int] = set()
    for position, row in enumerate(read_rows(source), 1):
        if isinstance(row, InputError):
            raise row
        named = _ID.fullmatch(text(str(row.id)))
        number = int(named["number"]) if named else position
        if not named or number in taken:
            number = UNNUMBERED + position
        taken.add(number)
        try:
            yield PastIssue(row.id, _issue(row, number), _comments(row, number))
        except InputError as error:
            raise InputError(f"{source}, id {row.id}: {error}") from None


def similar_ids(history: str, queries: str, limit: int) -> Iterator[tuple[Any, list[Any]]]:
    asked = list(read_history(queries))  # first, so that a mistake in it shows at once
    with _scratch_store() as store:
        ids = {}
        with store.transaction():
            for past in track(read_history(history), "Indexing"):
                index.add(store, REPO_ID, past.issue)
                ids[past.issue.number] = past.id
        for query in track(asked, "Searching"):
            # The two files may use one number for different issues, so only ids are compared.
            report = Issue(-1, query.issue.title, query.issue.body, "", query.issue.created_at)
            found = (ids[ranked.number] for ranked in index.look_up(store, REPO_ID, report))
            yield query.id, [other for other in found if other != query.id][:limit]


def replay_file(source: str, settings: Settings, config: Config, last: int, earlier: int) -> Replay:
    kept = heapq.nlargest(last + earlier, read_history(source), lambda p: p.issue.created_at)
    name = _repo_name(kept)
    with _scratch_store() as store:
        repos.save(store, Repo(REPO_ID, name or source))
        with store.transaction():
            for past in track(kept, "Reading issues"):
                diagnosis = diagnose_with(settings, config, past.issue.title, past.issue.body)
                remember(store, REPO_ID, past.issue, diagnosis, past.comments)
        threads = {past.issue.number for past in kept if past.comments is not None}
        replayed = tuple(
            replay_issue(store, REPO_ID, config, issue, threads)
            for issue in track(issues.latest(store, REPO_ID, last), "Replaying")
        )
    url = f"{settings.web_url}/{name}" if name else ""
    return Replay(name or Path(source).name, url, replayed, len(kept) - len(replayed))


@contextmanager
def _scratch_store() -> Iterator[Store]:
    with TemporaryDirectory() as folder, open_store(Path(folder, "history.db")) as store:
        yield store


def _repo_name(history: Iterable[PastIssue]) -> str | None:
    matches = (_ID.fullmatch(text(str(past.id))) for past in history)
    names = {match and match["repo"] for match in matches}
    return names.pop() if len(names) == 1 else None


def _issue(row: Row, number: int) -> Issue:
    return Issue(
        number,
        row.title,
        row.body,
        author=_REPORTER,
        created_at=_time(row.fields, "created_at"),
        closed_at=_time(row.fields, "closed_at") if row.fields.get("closed_at") else None,
    )


def _comments(row: Row, number: int) -> list[Comment] | None:
    listed = row.fields.get("comments")
    if not isinstance(listed, list):
        return None  # GitHub's own JSON has a count here
    if not all(isinstance(fields, dict) for fields in listed):
        raise InputError("each of the comments should be an object with body and created_at")
    return [
        Comment(
            position,
            number,
            text(str(fields.get("body") or "")),
            author=_REPORTER if fields.get("is_reporter") else "someone else",
            created_at=_time(fields, "created_at"),
        )
        for position, fields in enumerate(listed, 1)
    ]


def _time(fields: dict[str, Any], name: str) -> str:
    try:
        moment = datetime.fromisoformat(fields[name])
        return timestamp(moment if moment.tzinfo else moment.replace(tzinfo=UTC))
    except (KeyError, TypeError, ValueError, OverflowError):
        raise InputError(f"{name} should be a time like 2025-03-01T09:30:00Z") from None
