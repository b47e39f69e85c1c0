"""Queries across a repository's build issues."""

from collections.abc import Sequence

from bot.records.commands import Command
from bot.records.tracker import Issue
from bot.store.database import Store
from bot.store.issues import diagnosis_from, issue_from
from bot.store.search import Place
from classifiers.diagnosis import Diagnosis, Finding


class Lessons:
    """What one command taught, read at once: asking for each issue would take quadratic time."""

    def __init__(self, store: Store, repo_id: int, name: str) -> None:
        rows = store.rows(
            """select id, number, name, author, at, value, comment_id, signature, message_key
               from commands_in_force where repo_id = ? and name = ? order by id""",
            (repo_id, name),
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
    rows = store.rows(
        """select issues.*, detail from issues cross join diagnoses using (repo_id, number)
           where repo_id = :repo and created_at > :after and created_at <= :until and (
               is_build_issue
               or number in (select number from commands where repo_id = :repo and name = 'kind')
           ) order by created_at, number""",
        {"repo": repo_id, "after": after, "until": until},
    )
    return [(issue_from(row), diagnosis_from(row)) for row in rows]


def latest(store: Store, repo_id: int, before: Place, limit: int) -> list[Diagnosis]:
    rows = store.rows(
        """select detail from issues cross join diagnoses using (repo_id, number)
           where repo_id = ? and (created_at, number) < (?, ?) and is_build_issue
           order by created_at desc limit ?""",
        (repo_id, *before, limit),
    )
    return [diagnosis_from(row) for row in rows]


def still_open(store: Store, repo_id: int, until: str) -> list[tuple[Issue, Finding]]:
    """Those of any age that were open then and show an error, each with it."""
    rows = store.rows(
        """select issues.*, detail from diagnoses cross join issues using (repo_id, number)
           where repo_id = :repo and is_build_issue and signature is not null
               and created_at <= :until and (closed_at is null or closed_at > :until)
           order by created_at desc""",
        {"repo": repo_id, "until": until},
    )
    return [(issue_from(row), diagnosis_from(row).findings[0]) for row in rows]


def fixing_pulls(store: Store, repo_id: int, until: str) -> dict[str, tuple[int, str]]:
    """For each signature, the last pull request that closed a report of it, and its merge time."""
    rows = store.rows(
        """select signature, pull, max(merged_at) as merged_at from pull_closes
           cross join diagnoses using (repo_id, number)
           cross join pulls on pulls.repo_id = pull_closes.repo_id and pulls.number = pull
           where pull_closes.repo_id = ? and merged_at <= ? group by signature""",
        (repo_id, until),
    )
    return {row["signature"]: (row["pull"], row["merged_at"]) for row in rows}


def corrected(store: Store, repo_id: int, after: str, until: str) -> int:
    """On how many issues a person corrected the bot between two moments."""
    rows = store.rows(
        """select count(distinct number) as issues from commands_in_force
           where repo_id = ? and name in ('kind', 'unlabel') and at > ? and at <= ?""",
        (repo_id, after, until),
    )
    return int(next(rows)["issues"])
