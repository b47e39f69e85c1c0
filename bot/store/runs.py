"""Container runs, and their logs."""

import json
import zlib
from collections.abc import Sequence

from sqlite_utils import Database, Migrations

from bot.records.repro import Run
from bot.records.tracker import timestamp
from bot.store.database import Store

migrations = Migrations("runs")

_SIGNATURE = "json_extract(run, '$.plan.signature')"


@migrations()
def create(db: Database) -> None:
    db.execute("""
        create table runs (
            sequence integer primary key,
            id text not null unique,
            repo_id integer not null,
            number integer not null,
            created_at text not null,
            run text not null
        )""")
    db.execute("create index runs_on_issue on runs (repo_id, number)")
    db.execute("""
        create table run_logs (
            token text primary key,
            repo_id integer not null,
            number integer not null,
            expires_at text not null,
            log blob not null
        )""")


@migrations()
def index_by_failure(db: Database) -> None:
    db.execute(f"create index runs_by_failure on runs (repo_id, {_SIGNATURE})")


def save(store: Store, run: Run) -> None:
    row = run.model_dump(include={"id", "repo_id", "number", "created_at"})
    store.upsert("runs", row | {"run": run.model_dump_json()})


def get(store: Store, run_id: str) -> Run | None:
    row = store.row("select run from runs where id = ?", (run_id,))
    return Run.model_validate_json(row["run"]) if row else None


def on_issue(store: Store, repo_id: int, number: int) -> list[Run]:
    """Oldest first."""
    sql = "select run from runs where repo_id = ? and number = ? order by sequence"
    return [Run.model_validate_json(row["run"]) for row in store.rows(sql, (repo_id, number))]


def of_failure(
    store: Store, repo_id: int, keys: Sequence[str], before: str, limit: int
) -> list[Run]:
    """On any issue, newest first."""
    sql = f"""
        select run from runs
        where repo_id = ? and {_SIGNATURE} in (select value from json_each(?)) and created_at <= ?
        order by sequence desc limit ?"""
    rows = store.rows(sql, (repo_id, json.dumps(keys), before, limit))
    return [Run.model_validate_json(row["run"]) for row in rows]


def since(store: Store, repo_id: int, moment: str) -> list[Run]:
    sql = "select run from runs where repo_id = ? and created_at >= ? order by sequence"
    return [Run.model_validate_json(row["run"]) for row in store.rows(sql, (repo_id, moment))]


def of_repo(store: Store, repo_id: int) -> list[Run]:
    return since(store, repo_id, "")


def save_log(store: Store, run: Run, compressed: bytes) -> None:
    row = {"token": run.log_token, "expires_at": run.log_expires, "log": compressed}
    store.upsert("run_logs", row | {"repo_id": run.repo_id, "number": run.number})


def log(store: Store, token: str) -> bytes | None:
    sql = "select log from run_logs where token = ? and expires_at > ?"
    row = store.row(sql, (token, timestamp()))
    return zlib.decompress(row["log"]) if row else None


def repo_of_log(store: Store, token: str) -> int | None:
    row = store.row("select repo_id from run_logs where token = ?", (token,))
    return int(row["repo_id"]) if row else None


def revoke_logs(store: Store, repo_id: int) -> None:
    store.execute("delete from run_logs where repo_id = ?", (repo_id,))
    for run in of_repo(store, repo_id):
        if run.log_token:
            save(store, run.model_copy(update={"log_token": None, "log_expires": None}))


def prune_logs(store: Store) -> int:
    return store.execute("delete from run_logs where expires_at <= ?", (timestamp(),))
