"""How far each repository's import has come."""

import json
from dataclasses import dataclass, field
from typing import Literal

from sqlite_utils import Database, Migrations

from bot.records.tracker import timestamp
from bot.store.database import Store

migrations = Migrations("backfills")

Stage = Literal["docs", "issues", "pulls", "comments", "lessons", "changed files", "done"]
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


@migrations()
def add_restores(db: Database) -> None:
    db.execute("alter table backfills add column is_restored integer not null default 0")


@dataclass(frozen=True)
class Progress:
    started_at: str
    since: str | None = None  # what hasn't changed since then is in the store already
    stage: Stage = "docs"
    next_page: str | None = None
    steps: int = 0
    failures: int = 0  # of the next step
    owed: dict[Stage, str | None] = field(default_factory=dict)  # skipped, with their `since`
    is_restored: bool = False  # the store came from a backup, and no import has ended since

    @property
    def has_caught_up(self) -> bool:
        """Whether the store holds the repository's past, but for what its events will bring."""
        return not self.is_restored and (self.stage == "done" or self.since is not None)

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
    row |= {"owed": json.loads(row["owed"]), "is_restored": bool(row["is_restored"])}
    return Progress(**row)


def mark_restored(store: Store) -> None:
    """An import that was under way starts over: its steps' keys may be spent, and its lists old."""
    store.execute("update backfills set is_restored = true")
    store.execute(
        """update backfills set started_at = ?, stage = 'docs', next_page = null, failures = 0
           where stage != 'done'""",
        (timestamp(),),
    )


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
