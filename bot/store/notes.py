"""The old issues on which a note from the backlog was left."""

from sqlite_utils import Database, Migrations

from bot.store.database import Store

migrations = Migrations("notes")


@migrations()
def create(db: Database) -> None:
    db.execute("""
        create table notes (
            repo_id integer not null,
            number integer not null,
            primary key (repo_id, number)
        )""")


def record(store: Store, repo_id: int, number: int) -> None:
    store.execute("insert or ignore into notes values (?, ?)", (repo_id, number))


def was_left(store: Store, repo_id: int, number: int) -> bool:
    sql = "select 1 from notes where repo_id = ? and number = ?"
    return store.row(sql, (repo_id, number)) is not None
