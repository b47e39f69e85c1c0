"""How far each repository's import has come."""

import json
from dataclasses import dataclass, field
from typing import Literal

from sqlite_utils import Database, Migrations

from bot.store.database import Store

migrations = Migrations("backfills")

Stage = Literal["docs", "issues", "pulls", "comments", "changed files", "done"]
_STUCK_AFTER = 3  # failures


@migrations()
def create(db: Database) -> None:
    db.execute("""
        create table backfills (
            repo_id integer primary key,
            started_at text not null,
            since text,
            stage text not null,
            next_page text,
            steps integer not null
        )""")


@migrations()
def add_failures(db: Database) -> None:
    db.executescript("""
        alter table backfills add column failures integer not null default 0;
        alter table backfills add column owed text not null default '{}';
    """)


@dataclass(frozen=True)
class Progress:
    started_at: str
    since: str | None = None  # what hasn't changed since then is in the store already
    stage: Stage = "docs"
    next_page: str | None = None
    steps: int = 0
    failures: int = 0  # of the next step
    owed: dict[Stage, str | None] = field(default_factory=dict)  # skipped, with their `since`

    @property
    def stage_since(self) -> str | None:
        return self.owed.get(self.stage, self.since)

    @property
    def is_stuck(self) -> bool:
        return self.failures >= _STUCK_AFTER


def save(store: Store, repo_id: int, progress: Progress) -> None:
    row = {"repo_id": repo_id, **vars(progress), "owed": json.dumps(progress.owed)}
    store.upsert("backfills", row)


def get(store: Store, repo_id: int) -> Progress | None:
    if (row := store.row("select * from backfills where repo_id = ?", (repo_id,))) is None:
        return None
    del row["repo_id"]
    return Progress(**row | {"owed": json.loads(row["owed"])})


def totals(store: Store, repo_id: int) -> dict[str, int]:
    """How much the store holds of the repository."""
    rows = store.rows(
        """select (select count(*) from issues where repo_id = :repo) as issues,
                  (select count(*) from diagnoses where repo_id = :repo and is_build_issue)
                      as build_issues,
                  (select count(*) from comments where repo_id = :repo) as comments,
                  (select count(*) from pulls where repo_id = :repo) as pull_requests,
                  (select count(*) from project_files where repo_id = :repo) as files""",
        {"repo": repo_id},
    )
    return next(rows)
