"""The repositories that buildmedic is installed on, or was until lately."""

from dataclasses import replace

from sqlite_utils import Database, Migrations

from bot.records.tracker import Repo, timestamp
from bot.store import runs
from bot.store.database import Row, Store

migrations = Migrations("repos")


@migrations()
def create(db: Database) -> None:
    db.execute("""
        create table repos (
            repo_id integer primary key,
            name text not null,
            installation integer not null,
            private integer not null,
            default_branch text not null,
            installed_at text not null
        )""")


@migrations()
def add_removals(db: Database) -> None:
    db.execute("alter table repos add column removed_at text")


def save(store: Store, repo: Repo, installed_at: str | None = None) -> None:
    """Add the repository, or note its installation. Only `refresh` changes the rest.

    `installed_at` is set once for each time that it is installed: by default, when we hear of it.
    """
    store.execute(
        """insert into repos values (?, ?, ?, ?, ?, ?, null) on conflict do update set
           installed_at = iif(excluded.installation > installation or removed_at is not null,
                              excluded.installed_at, installed_at),
           installation = iif(excluded.installation or removed_at is not null,
                              excluded.installation, installation),
           removed_at = null""",
        (
            repo.id,
            repo.name,
            repo.installation,
            repo.private,
            repo.default_branch,
            installed_at or timestamp(),
        ),
    )


def refresh(store: Store, repo: Repo) -> None:
    """Take what GitHub has just said. Going private revokes the log URLs that the public saw."""
    known = get(store, repo.id)
    if known and known != replace(repo, installation=known.installation):
        with store.transaction():
            if repo.private and not known.private:
                runs.revoke_logs(store, repo.id)
            store.execute(
                "update repos set name = ?, private = ?, default_branch = ? where repo_id = ?",
                (repo.name, repo.private, repo.default_branch, repo.id),
            )
    # Whichever repository had this name before goes by its id, until it is looked up again.
    others = "name = ? collate nocase and repo_id != ?"
    if store.row(f"select 1 from repos where {others}", (repo.name, repo.id)):
        sql = f"update repos set name = 'repository ' || repo_id where {others}"
        store.execute(sql, (repo.name, repo.id))


def get(store: Store, repo_id: int) -> Repo | None:
    row = store.row("select * from repos where repo_id = ?", (repo_id,))
    return _repo(row) if row else None


def unless_removed(store: Store, repo_id: int) -> Repo | None:
    row = store.row("select * from repos where repo_id = ? and removed_at is null", (repo_id,))
    return _repo(row) if row else None


def is_installed(store: Store, repo_id: int) -> bool:
    """The command line also stores repositories that the App was never on."""
    repo = unless_removed(store, repo_id)
    return bool(repo and repo.installation)


def mark_removed(store: Store, repo_id: int) -> None:
    sql = "update repos set removed_at = ? where repo_id = ? and removed_at is null"
    store.execute(sql, (timestamp(), repo_id))


def removed_by(store: Store, moment: str) -> list[Repo]:
    rows = store.rows("select * from repos where removed_at <= ?", (moment,))
    return [_repo(row) for row in rows]


def named(store: Store, name: str) -> Repo | None:
    row = store.row("select * from repos where name = ? collate nocase", (name,))
    return _repo(row) if row else None


def every(store: Store) -> list[Repo]:
    return [_repo(row) for row in store.rows("select * from repos order by name")]


def installed_at(store: Store, repo_id: int) -> str:
    row = store.row("select installed_at from repos where repo_id = ?", (repo_id,))
    return str(row["installed_at"]) if row else timestamp()


def _repo(row: Row) -> Repo:
    return Repo(
        row["repo_id"],
        row["name"],
        row["installation"],
        bool(row["private"]),
        row["default_branch"],
    )
