"""Queries across a repository's build issues."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.records.commands import Command
from bot.records.tracker import Issue
from bot.store.database import Store
from bot.store.issues import diagnosis_from, issue_from
from bot.store.search import Place
from classifiers.diagnosis import Diagnosis


class Report(NamedTuple):
    created_at: str
    number: int
    closed_at: str | None


class Lessons:
    """What one command taught, read at once: asking for each issue would take quadratic time."""

    def __init__(self, store: Store, repo_id: int, name: str, until: str | None = None) -> None:
        rows = store.rows(
            """select id, number, name, author, at, value, comment_id, signature, message_key
               from commands_in_force where repo_id = ? and name = ? and at <= coalesce(?, at)
               order by id""",
            (repo_id, name, until),
        )
        given = [Command(**row) for row in rows]
        self._on_issue: dict[int | None, Command] = {it.number: it for it in given}
        self._on_failure = {key: it for it in given for key in (it.signature, it.message_key)}

    def last_word(self, keys: Sequence[str], number: int | None = None) -> Command | None:
        """As in `commands.taught`, what was said on the issue itself comes first."""
        elsewhere = filter(None, map(self._on_failure.get, keys))
        return self._on_issue.get(number) or max(elsewhere, key=lambda it: it.id, default=None)


def opened(store: Store, repo_id: int, after: str, until: str) -> list[tuple[Issue, Diagnosis]]:
    """Oldest first. It includes those that a maintainer may have corrected into build issues."""
    return _where(store, repo_id, "created_at > :after", after=after, until=until)


def latest(store: Store, repo_id: int, before: Place, limit: int) -> list[Diagnosis]:
    rows = store.rows(
        """select detail from issues cross join diagnoses using (repo_id, number)
           where repo_id = ? and (created_at, number) < (?, ?) and is_build_issue
           order by created_at desc limit ?""",
        (repo_id, *before, limit),
    )
    return [diagnosis_from(row) for row in rows]


def before_the_latest(store: Store, repo_id: int, count: int, until: str) -> str:
    """The moment after which only so many were opened. Empty if there are no more in all."""
    row = store.row(
        """select created_at from issues cross join diagnoses using (repo_id, number)
           where repo_id = ? and created_at <= ? and is_build_issue
           order by created_at desc limit 1 offset ?""",
        (repo_id, until, count),
    )
    return str(row["created_at"]) if row else ""


def still_open(store: Store, repo_id: int, until: str) -> list[tuple[Issue, Diagnosis]]:
    """As `opened`, but those of any age that were open then."""
    return _where(store, repo_id, "coalesce(closed_at > :until, true)", until=until)


def by_signature(store: Store, repo_id: int, until: str) -> dict[str, list[Report]]:
    """Oldest first, and as they stood then."""
    rows = store.rows(
        """select signature, created_at, number,
               iif(closed_at <= :until, closed_at, null) as closed_at
           from diagnoses cross join issues using (repo_id, number)
           where repo_id = :repo and is_build_issue and signature is not null
               and created_at <= :until order by created_at, number""",
        {"repo": repo_id, "until": until},
    )
    reports: dict[str, list[Report]] = {}
    for row in rows:
        reports.setdefault(row.pop("signature"), []).append(Report(**row))
    return reports


def has_any_moved(store: Store, repo_id: int, after: str, until: str) -> bool:
    """Whether one was closed between two moments, or a person replied to an open one."""
    sql = """select 1 from diagnoses cross join issues using (repo_id, number)
             where repo_id = :repo and is_build_issue and coalesce(closed_at > :after, true) and (
                 closed_at <= :until or exists (
                     select 1 from comments where repo_id = :repo and number = issues.number
                         and not by_bot and created_at > :after and created_at <= :until
                 )
             )"""
    return store.row(sql, {"repo": repo_id, "after": after, "until": until}) is not None


def corrected(store: Store, repo_id: int, after: str, until: str) -> int:
    """On how many issues a person corrected the bot between two moments."""
    rows = store.rows(
        """select count(distinct number) as issues from commands_in_force
           where repo_id = ? and name in ('kind', 'unlabel') and at > ? and at <= ?""",
        (repo_id, after, until),
    )
    return int(next(rows)["issues"])


def _where(
    store: Store, repo_id: int, condition: str, **moments: str
) -> list[tuple[Issue, Diagnosis]]:
    rows = store.rows(
        f"""select issues.*, detail from issues cross join diagnoses using (repo_id, number)
            where repo_id = :repo and created_at <= :until and {condition} and (
                is_build_issue
                or number in (select number from commands where repo_id = :repo and name = 'kind')
            ) order by created_at, number""",
        {"repo": repo_id, **moments},
    )
    return [(issue_from(row), diagnosis_from(row)) for row in rows]
