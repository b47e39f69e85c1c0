"""When each issue was last seen on GitHub, so that an older list can't overrule that."""

import time

from sqlite_utils import Database, Migrations

from bot.store.database import Store

migrations = Migrations("sightings")
# No list or replica is older. Not for ever: a hidden account's issues can come back.
_GONE_FOR_SECONDS = 24 * 3600


@migrations()
def create(db: Database) -> None:
    db.executescript("""
        create table sightings (
            repo_id integer not null,
            number integer not null,
            visited_at real not null default 0,
            listed_at real not null default 0,
            primary key (repo_id, number)
        );
        -- Not keyed by `number`, since it must outlast the erasing of its issue.
        create table departures (
            repo_id integer not null,
            issue integer not null,
            at real not null,
            primary key (repo_id, issue)
        );
    """)


def visited(store: Store, repo_id: int, number: int) -> None:
    store.upsert("sightings", {"repo_id": repo_id, "number": number, "visited_at": time.time()})


def listed(store: Store, repo_id: int, number: int) -> None:
    store.upsert("sightings", {"repo_id": repo_id, "number": number, "listed_at": time.time()})


def gone(store: Store, repo_id: int, number: int) -> None:
    store.execute("delete from departures where at < ?", (time.time() - _GONE_FOR_SECONDS,))
    store.upsert("departures", {"repo_id": repo_id, "issue": number, "at": time.time()})


def is_gone(store: Store, repo_id: int, number: int) -> bool:
    sql = "select 1 from departures where repo_id = ? and issue = ? and at > ?"
    return store.row(sql, (repo_id, number, time.time() - _GONE_FOR_SECONDS)) is not None


def knows_better(store: Store, repo_id: int, number: int, asked_at: float) -> bool:
    """Whether the store has later news of the issue than an answer asked for at that time."""
    sql = "select 1 from sightings where repo_id = ? and number = ? and visited_at > ?"
    return bool(store.row(sql, (repo_id, number, asked_at))) or is_gone(store, repo_id, number)


def unseen_since(store: Store, repo_id: int, moment: float) -> list[int]:
    """The stored issues that neither a list nor a visit has shown since then."""
    rows = store.rows(
        """select number from issues left join sightings using (repo_id, number)
           where repo_id = ? and coalesce(max(visited_at, listed_at), 0) < ?""",
        (repo_id, moment),
    )
    return [row["number"] for row in rows]
