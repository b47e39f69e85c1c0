"""Brings a store up to date, and erases across all of its tables."""

import importlib
import pkgutil
import sqlite3
from pathlib import Path

from sqlite_utils import Database, Migrations

import bot.store
from bot.errors import BuildmedicError
from bot.store.database import Store
from bot.store.privacy import make_private_database, make_private_folder


class StoreError(BuildmedicError):
    pass


def check_sqlite() -> None:
    """An older one takes our upserts for a syntax error, which a job would only try again."""
    if sqlite3.sqlite_version_info < (3, 35):
        raise StoreError(
            f"buildmedic needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}"
        )


def migrate(path: Path) -> None:
    """Create or upgrade the store. One that a newer version wrote is refused untouched."""
    check_sqlite()
    try:
        make_private_folder(path.parent)
        make_private_database(path)
        with Store(path) as store:
            _refuse_newer(store, path)
            store.db.enable_wal()
            with store.transaction():
                for migrations in _migration_sets():
                    migrations.apply(store.db)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"can't open the store {path}: {error}") from error


def open_store(path: Path) -> Store:
    migrate(path)
    return Store(path)


def erase(store: Store, repo_id: int, number: int | None = None) -> None:
    """Forget a repository, or one of its issues, in every table that is keyed by it."""
    key = {"repo_id": repo_id} if number is None else {"repo_id": repo_id, "number": number}
    condition = " and ".join(f"{column} = :{column}" for column in key)
    with store.transaction():
        for table in store.db.tables:
            # Search indexes follow their tables by trigger.
            if key.keys() <= table.columns_dict.keys() and not table.virtual_table_using:
                store.execute(f'delete from "{table.name}" where {condition}', key)


def prune_activity(store: Store, before: str) -> None:
    """What was done to a repository as a whole stays: that record keeps it from being redone."""
    store.execute("delete from activity where number is not null and at < ?", (before,))


def _migration_sets() -> list[Migrations]:
    # `issues` goes first, since other modules put triggers on its tables.
    names = sorted(
        (module.name for module in pkgutil.iter_modules(bot.store.__path__)),
        key=lambda name: (name != "issues", name),
    )
    modules = (importlib.import_module(f"bot.store.{name}") for name in names)
    return [module.migrations for module in modules if hasattr(module, "migrations")]


def _refuse_newer(store: Store, path: Path) -> None:
    if not store.db.table(Migrations.migrations_table).exists():
        return
    with Database(memory=True, execute_plugins=False) as blank:
        known = {(group.name, m.name) for group in _migration_sets() for m in group.pending(blank)}
    for row in store.rows(f"select migration_set, name from {Migrations.migrations_table}"):
        if (row["migration_set"], row["name"]) not in known:
            raise StoreError(
                f"{path} was written by a newer buildmedic (it has the migration "
                f"{row['migration_set']}.{row['name']}): upgrade, or restore a backup"
            )
