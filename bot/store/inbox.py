"""Accepted jobs on their way to the queue, in a file that nothing else ever locks."""

import json
import sqlite3
import threading
from pathlib import Path

from bot.records.jobs import Job
from bot.store.privacy import make_private_database
from bot.store.schema import StoreError

_SCHEMA = """
    pragma journal_mode = wal;
    create table if not exists inbox (id integer primary key, behind integer, job text not null);
    create index if not exists inbox_in_order on inbox (behind, id);
"""


class Inbox:
    """Shared by all threads."""

    def __init__(self, path: Path) -> None:
        self._lock = threading.Lock()
        try:
            make_private_database(path)
            self._connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            self._connection.executescript(_SCHEMA)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"can't open {path}: {error}") from error

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def put(self, job: Job) -> None:
        """Returns once it is on the disk."""
        row = (job.behind, json.dumps(job.to_json()))
        with self._lock:
            self._connection.execute("insert into inbox (behind, job) values (?, ?)", row)

    def first(self, limit: int) -> dict[int, Job]:
        # As one row: between two rows, other threads get a turn while this one holds the lock.
        query = """select json_group_array(json_array(id, job))
                   from (select * from inbox order by behind, id limit ?)"""
        with self._lock:
            (rows,) = self._connection.execute(query, (limit,)).fetchone()
        return {id: Job.from_json(json.loads(job)) for id, job in json.loads(rows)}

    def remove(self, ids: list[int]) -> None:
        statement = "delete from inbox where id in (select value from json_each(?))"
        with self._lock:
            self._connection.execute(statement, (json.dumps(ids),))
