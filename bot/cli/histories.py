"""Reads a tracker's history from a JSON Lines file, into a scratch store."""

import heapq
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import re2

from bot.cli.console import track
from bot.cli.sources import InputError, Row, read_rows
from bot.facts.sources import Sources
from bot.github.payloads import text
from bot.memory import index
from bot.memory.remembering import remember
from bot.records.replay import Replay, Replayed, Selection
from bot.records.tracker import Comment, Issue, Repo, timestamp
from bot.store import repos
from bot.store.database import Store
from bot.store.schema import open_store
from bot.tasks.replay import replay_issue

REPO_ID = 1
UNNUMBERED = 10**9  # above any number that a text can mention
_REPORTER = "the reporter"
ISSUE_ID = re2.compile(r"(?:(?P<repo>[\w-]+/[\w.-]+)?#)?(?P<number>\d{1,9})")


@dataclass(frozen=True)
class PastIssue:
    id: Any
    issue: Issue
    comments: list[Comment] | None

    @property
    def has_roles(self) -> bool:
        return any(comment.association for comment in self.comments or ())


def read_history(source: str) -> Iterator[PastIssue]:
    """An id like `owner/repo#12` or `12` gives an issue its number. A bad row ends the reading."""
    taken: set[int] = set()
    for position, row in enumerate(read_rows(source), 1):
        if isinstance(row, InputError):
            raise row
        named = ISSUE_ID.fullmatch(text(str(row.id)))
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


def replay_file(source: str, sources: Sources, selection: Selection) -> Replay:
    chosen, earlier = _selected(source, selection)
    name = _repo_name(chosen + earlier)
    with _scratch_store() as store:
        sources = replace(sources, repo=Repo(REPO_ID, name or ""), store=store)
        repos.save(store, Repo(REPO_ID, name or source))
        with store.transaction():
            replayed = list(_replayed(sources, chosen, earlier))[::-1]
    return Replay(name or Path(source).name, sources.repo_url, tuple(replayed), len(earlier))


@contextmanager
def imported_until(source: str, sources: Sources, moment: str) -> Iterator[Sources]:
    """The sources, with a store that holds the issues opened by then, as an import would."""
    history = [past for past in read_history(source) if past.issue.created_at <= moment]
    has_roles = any(past.has_roles for past in history)
    name = _repo_name(history)
    with _scratch_store() as store:
        with store.transaction():
            for past in track(history, "Reading issues"):
                diagnosis = sources.analyse(past.issue.title, past.issue.body).diagnosis
                comments = past.comments or []
                comments = comments if has_roles else list(map(_with_a_role, comments))
                remember(store, REPO_ID, past.issue, diagnosis, comments)
        yield replace(sources, repo=Repo(REPO_ID, name or ""), store=store)


def _with_a_role(comment: Comment) -> Comment:
    """Where an export has none, a reply by anyone but the reporter stands for a maintainer's."""
    return comment if comment.author == _REPORTER else replace(comment, association="MEMBER")


def _replayed(
    sources: Sources, chosen: list[PastIssue], earlier: list[PastIssue]
) -> Iterator[Replayed]:
    """Memory grows as the tracker did, so later issues don't even change how rare a word is."""
    assert sources.store
    threads = {past.issue.number for past in chosen if past.comments is not None}
    numbers = {past.issue.number for past in chosen}
    every = sorted(chosen + earlier, key=_age)
    first = next((n for n, past in enumerate(every) if past.issue.number in numbers), 0)
    for past in chain(track(every[:first], "Reading issues"), track(every[first:], "Replaying")):
        diagnosis = sources.analyse(past.issue.title, past.issue.body).diagnosis
        remember(sources.store, REPO_ID, past.issue, diagnosis, past.comments)
        if past.issue.number in numbers:
            yield replace(replay_issue(sources, past.issue, threads), id=past.id)


def _age(past: PastIssue) -> tuple[str, int]:
    return past.issue.created_at, past.issue.number


def _selected(source: str, selection: Selection) -> tuple[list[PastIssue], list[PastIssue]]:
    """Those to replay, newest first, and the others that go into memory."""
    if not selection.only:
        kept = heapq.nlargest(selection.last + selection.earlier, read_history(source), _age)
        return kept[: selection.last], kept[selection.last :]
    every = sorted(read_history(source), key=_age, reverse=True)
    chosen = [past for past in every if past.issue.number in selection.only]
    others = (past for past in every if past.issue.number not in selection.only)
    return chosen, [past for past in others if chosen and _age(past) < _age(chosen[0])]


@contextmanager
def _scratch_store() -> Iterator[Store]:
    with TemporaryDirectory() as folder, open_store(Path(folder, "history.db")) as store:
        yield store


def _repo_name(history: Iterable[PastIssue]) -> str | None:
    matches = (ISSUE_ID.fullmatch(text(str(past.id))) for past in history)
    names = {match and match["repo"] for match in matches}
    return names.pop() if len(names) == 1 else None


def _issue(row: Row, number: int) -> Issue:
    return Issue(
        number,
        row.title,
        row.body,
        author=_REPORTER,
        created_at=time_in(row.fields, "created_at"),
        closed_at=time_in(row.fields, "closed_at") if row.fields.get("closed_at") else None,
        association=str(row.fields.get("author_association") or "NONE"),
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
            association=str(fields.get("author_association") or ""),
            created_at=time_in(fields, "created_at"),
        )
        for position, fields in enumerate(listed, 1)
    ]


def time_in(fields: dict[str, Any], name: str) -> str:
    try:
        moment = datetime.fromisoformat(fields[name])
        return timestamp(moment if moment.tzinfo else moment.replace(tzinfo=UTC))
    except (KeyError, TypeError, ValueError, OverflowError):
        raise InputError(f"{name} should be a time like 2025-03-01T09:30:00Z") from None
