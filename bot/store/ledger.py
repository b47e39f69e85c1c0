"""The budgets' entries. They are kept beside the jobs, since PostgreSQL outlasts a host's disk."""

import sqlite3
import threading
import time
from collections.abc import Sequence
from dataclasses import astuple
from typing import Any

import psycopg

from bot.errors import BuildmedicError
from bot.records.budgets import Entry
from bot.settings import Settings
from bot.store.privacy import make_private_database

_SCHEMA = (
    """create table if not exists buildmedic_ledger (
           budget text not null, until double precision not null,
           who text not null, amount bigint not null
       )""",
    "create index if not exists buildmedic_ledger_by_time on buildmedic_ledger (until)",
)
_CURRENT = "select budget, until, who, amount from buildmedic_ledger where until > ?"
_SCHEMA_LOCK = "select pg_advisory_xact_lock(hashtext('buildmedic ledger'))"


class LedgerError(BuildmedicError):
    pass


class Ledger:
    """Shared by all threads. It connects at its first use, and again after a failure."""

    def __init__(self, settings: Settings) -> None:
        self._url, self._path = settings.jobs_address, settings.ledger_path
        self._connection: sqlite3.Connection | psycopg.Connection | None = None
        self._lock = threading.Lock()

    def add(self, entry: Entry) -> None:
        self._run("delete from buildmedic_ledger where until <= ?", (time.time(),))
        self._run("insert into buildmedic_ledger values (?, ?, ?, ?)", astuple(entry))

    def entries(self, budget: str) -> list[Entry]:
        """Those that still count, the first to end first."""
        rows = self._run(f"{_CURRENT} and budget = ? order by until", (time.time(), budget))
        return [Entry(*row) for row in rows]

    def every(self) -> list[Entry]:
        return [Entry(*row) for row in self._run(_CURRENT, (time.time(),))]

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _run(self, sql: str, parameters: Sequence[Any]) -> list[Any]:
        with self._lock:
            try:
                self._connection = self._connection or self._connect()
                sql = sql.replace("?", "%s") if self._url else sql
                cursor = self._connection.execute(sql, parameters)
                return cursor.fetchall() if cursor.description else []
            except (sqlite3.Error, psycopg.Error, OSError) as error:
                self.close()
                raise LedgerError(f"can't use the budgets: {type(error).__name__}") from error

    def _connect(self) -> sqlite3.Connection | psycopg.Connection:
        if self._url:
            server = psycopg.connect(self._url, autocommit=True)
            with server.transaction():  # two services may start at once
                for statement in (_SCHEMA_LOCK, *_SCHEMA):
                    server.execute(statement)
            return server
        make_private_database(self._path)
        file = sqlite3.connect(self._path, isolation_level=None, check_same_thread=False)
        for statement in ("pragma journal_mode = wal", "pragma synchronous = normal", *_SCHEMA):
            file.execute(statement)
        return file
