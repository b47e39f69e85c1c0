"""Queries across a repository's build issues."""

from bot.records.tracker import Issue
from bot.store.database import Store
from bot.store.issues import diagnosis_from, issue_from
from bot.store.search import Place
from classifiers.diagnosis import Diagnosis, Finding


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


def fixing_pull(store: Store, repo_id: int, signature: str, after: str, until: str) -> int | None:
    """A pull request, merged between two moments, that closes a report of this signature."""
    row = store.row(
        """select pull from diagnoses
           cross join pull_closes using (repo_id, number)
           cross join pulls on pulls.repo_id = diagnoses.repo_id and pulls.number = pull
           where diagnoses.repo_id = ? and signature = ? and merged_at between ? and ?
           order by merged_at desc""",
        (repo_id, signature, after, until),
    )
    return row["pull"] if row else None


def corrected(store: Store, repo_id: int, after: str, until: str) -> int:
    """On how many issues a person corrected the bot between two moments."""
    rows = store.rows(
        """select count(distinct number) as issues from commands_in_force
           where repo_id = ? and name in ('kind', 'unlabel') and at > ? and at <= ?""",
        (repo_id, after, until),
    )
    return int(next(rows)["issues"])
