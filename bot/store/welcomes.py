"""The repositories whose first digest has been posted, or was found not to be due."""

from sqlite_utils import Database, Migrations

from bot.store.database import Store

migrations = Migrations("welcomes")


@migrations()
def create(db: Database) -> None:
    """An upgrade posts nothing, so whatever is installed by then has had its welcome."""
    db.execute("create table welcomes (repo_id integer primary key)")
    db.execute("insert into welcomes select repo_id from repos where installation")


def is_settled(store: Store, repo_id: int) -> bool:
    return store.row("select 1 from welcomes where repo_id = ?", (repo_id,)) is not None


def settle(store: Store, repo_id: int) -> None:
    store.execute("insert or ignore into welcomes values (?)", (repo_id,))


def has_unrecorded_comments(store: Store, repo_id: int, login: str) -> bool:
    """Whether the bot has spoken on an issue on which this store never saw it act."""
    sql = """select 1 from comments where repo_id = :repo and by_bot and author = :login
             and number not in (
                 select number from activity where repo_id = :repo and number is not null
             )"""
    return store.row(sql, {"repo": repo_id, "login": login}) is not None
