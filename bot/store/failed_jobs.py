"""Jobs that gave up. They stay until they are retried, or done by another job."""

import json
from dataclasses import dataclass

from sqlite_utils import Database, Migrations

from bot.records.jobs import Job
from bot.store.database import Row, Store
from classifiers.reading.redaction import redact

migrations = Migrations("failed_jobs")


@dataclass(frozen=True)
class FailedJob:
    id: str
    job: Job
    error: str
    at: str


@migrations()
def create(db: Database) -> None:
    db.execute("""
        create table failed_jobs (
            id text primary key,
            repo_id integer,
            number integer,
            job text not null,
            error text not null,
            at text not null
        )""")


def record(store: Store, failed: FailedJob) -> None:
    job = failed.job
    store.upsert(
        "failed_jobs",
        {
            "id": failed.id,
            "repo_id": job.repo.id if job.repo else None,
            "number": job.args.get("number"),
            "job": json.dumps(job.to_json()),
            "error": redact(failed.error),
            "at": failed.at,
        },
    )


def get(store: Store, job_id: str) -> FailedJob | None:
    row = store.row("select * from failed_jobs where id = ?", (job_id,))
    return _failed(row) if row else None


def every(store: Store) -> list[FailedJob]:
    return [_failed(row) for row in store.rows("select * from failed_jobs order by at, id")]


def count(store: Store) -> int:
    return int(next(store.rows("select count(*) as jobs from failed_jobs"))["jobs"])


def remove(store: Store, failed: FailedJob) -> None:
    """Unless it has failed again in the meantime."""
    store.execute("delete from failed_jobs where id = ? and at = ?", (failed.id, failed.at))


def remove_of_repo(store: Store, repo_id: int) -> None:
    store.execute("delete from failed_jobs where repo_id = ?", (repo_id,))


def _failed(row: Row) -> FailedJob:
    return FailedJob(row["id"], Job.from_json(json.loads(row["job"])), row["error"], row["at"])
