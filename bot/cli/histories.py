"""Puts an export of a tracker into a scratch store, to replay it, search it or survey it."""

import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import re2

from bot.cli.console import track
from bot.cli.past_issues import PastIssue, read_history, repo_of
from bot.cli.rows import InputError
from bot.facts.sources import Sources
from bot.memory import index
from bot.memory.remembering import remember
from bot.records.exports import UNNUMBERED
from bot.records.replay import Replay, Replayed, Selection
from bot.records.tracker import Comment, Issue, Repo, timestamp
from bot.render.escaping import plain
from bot.store import repos
from bot.store.database import Store
from bot.store.schema import open_store
from bot.tasks.replay import replay_issue
from bot.tasks.replay_review import reviewed

REPO_ID = 1
_STAND_IN = re2.compile(r"#\x{200B}?(\d{10})\b")


def similar_ids(history: str, queries: str, limit: int) -> Iterator[tuple[Any, list[Any]]]:
    asked = list(read_history(queries))  # first, so that a mistake in it shows at once
    with _scratch_store() as store:
        ids, is_dated = {}, True
        with store.transaction():
            for past in track(read_history(history), "Indexing"):
                index.add(store, REPO_ID, past.issue)
                ids[past.issue.number], is_dated = past.id, past.exported.is_dated
        for query in track(asked, "Searching"):
            # The two files may use one number for different issues, so only ids are compared.
            report = Issue(-1, query.issue.title, query.issue.body, "", query.issue.created_at)
            if not (is_dated and query.exported.is_dated):  # then nothing is known to be later
                report = replace(report, number=2 * UNNUMBERED, created_at=timestamp())
            found = (ids[ranked.number] for ranked in index.look_up(store, REPO_ID, report))
            yield query.id, [other for other in found if other != query.id][:limit]


def replay_file(source: str, sources: Sources, selection: Selection) -> Replay:
    chosen, earlier = _selected(source, selection)
    name = _repo_name(chosen + earlier, sources)
    with _scratch_store() as store:
        sources = replace(sources, repo=Repo(REPO_ID, name or ""), store=store)
        repos.save(store, Repo(REPO_ID, name or source))
        with store.transaction():
            replayed = list(_replayed(sources, chosen, earlier))[::-1]
        replay = Replay(name or Path(source).name, sources.repo_url, tuple(replayed), len(earlier))
        rows = {past.issue.number: past.exported for past in chosen + earlier}
        return reviewed(sources, replace(replay, rows=rows))


def dated_history(source: str) -> list[PastIssue]:
    """For a command that tells how long ago things happened."""
    history = list(read_history(source))
    if history and not history[0].exported.is_dated:
        raise InputError(f"{source}: this command needs each issue's created_at, or createdAt")
    return history


@contextmanager
def imported_until(
    history: Sequence[PastIssue], sources: Sources, moment: str
) -> Iterator[Sources]:
    """The sources, with a store that holds the issues opened by then, as an import would."""
    history = [past for past in history if past.issue.created_at <= moment]
    has_roles = any(past.has_roles for past in history)
    with _scratch_store() as store:
        with store.transaction():
            for past in track(history, "Reading issues"):
                issue, comments = past.issue, past.comments or []
                if past.exported.state == "closed":  # without its date, it never counts as open
                    issue = replace(issue, closed_at=issue.closed_at or issue.created_at)
                if not has_roles:
                    comments = [_with_a_role(comment, issue) for comment in comments]
                diagnosis = sources.analyse(issue.title, issue.body).diagnosis
                remember(store, REPO_ID, issue, diagnosis, comments)
        yield replace(sources, repo=Repo(REPO_ID, _repo_name(history, sources) or ""), store=store)


def by_their_keys(history: Iterable[PastIssue]) -> Callable[[str], str]:
    """Rewrites Markdown, so that an issue without a number goes by its key: `SEC-836`."""
    keys = {str(past.issue.number): past.exported.key for past in history}

    def key(found: Any) -> str:
        return plain(keys[found[1]], 60) if found[1] in keys else str(found[0])

    return lambda markdown: str(_STAND_IN.sub(key, markdown))


def _with_a_role(comment: Comment, issue: Issue) -> Comment:
    """Where an export has none, a reply by anyone but the reporter stands for a maintainer's."""
    return comment if comment.author == issue.author else replace(comment, association="MEMBER")


def _replayed(
    sources: Sources, chosen: list[PastIssue], earlier: list[PastIssue]
) -> Iterator[Replayed]:
    """Memory grows as the tracker did, so later issues don't even change how rare a word is."""
    assert sources.store
    threads = {past.issue.number for past in chosen if past.comments is not None}
    numbers = {past.issue.number for past in chosen}
    every = sorted(chosen + earlier, key=_age)
    with_keys = by_their_keys(every)
    first = next((n for n, past in enumerate(every) if past.issue.number in numbers), 0)
    for past in chain(track(every[:first], "Reading issues"), track(every[first:], "Replaying")):
        diagnosis = sources.analyse(past.issue.title, past.issue.body).diagnosis
        # No comment may call an issue open unless its row does.
        closed_at = None if past.exported.state == "open" else past.issue.created_at
        known = replace(past.issue, closed_at=past.issue.closed_at or closed_at)
        remember(sources.store, REPO_ID, known, diagnosis, past.comments)
        if past.issue.number in numbers:
            replayed = _reworded(replay_issue(sources, past.issue, threads), with_keys)
            yield replace(replayed, id=past.id, exported=past.exported)


def _reworded(replayed: Replayed, reword: Callable[[str], str]) -> Replayed:
    claims = tuple(replace(it, text=reword(it.text)) for it in replayed.answer.claims)
    default = replayed.by_default and _reworded(replayed.by_default, reword)
    return replace(replayed, answer=replace(replayed.answer, claims=claims), by_default=default)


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


def _repo_name(history: Iterable[PastIssue], sources: Sources) -> str | None:
    names = {repo_of(past.id, past.exported.url, sources.settings.web_url) for past in history}
    return names.pop() if len(names) == 1 else None
