"""A backup is a zip of the SQLite files, each a consistent copy. It holds no credentials."""

import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.errors import BuildmedicError
from bot.settings import Settings
from bot.store import backfills, threads
from bot.store.locks import home_lock
from bot.store.privacy import make_private_database
from bot.store.schema import open_store

FORMAT = b"buildmedic backup 1"  # the zip's comment


class BackupError(BuildmedicError):
    pass


def back_up(settings: Settings, target: Path) -> None:
    """Safe while the service runs. `target` is replaced only by a whole backup."""
    if not settings.store_path.exists():
        raise BackupError(f"there is no store in {settings.home}: is BUILDMEDIC_HOME set?")
    if target.exists() and not _is_backup(target):
        raise BackupError(f"{target} exists and is no backup: name another file")
    with _explained(f"can't back up to {target}"), TemporaryDirectory(dir=target.parent) as name:
        draft = Path(name, "backup.zip")
        draft.touch(mode=0o600)
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.comment = FORMAT
            for source in filter(Path.exists, _databases(settings, not settings.jobs_url)):
                copy = Path(name, source.name)
                with closing(sqlite3.connect(source)) as connection:
                    connection.execute("vacuum into ?", (str(copy),))
                archive.write(copy, source.name)
        draft.replace(target)


def restore(settings: Settings, backup: Path, replace: bool) -> None:
    """Nothing in the data folder changes until all of the backup has been checked."""
    if not _is_backup(backup):
        raise BackupError(f"{backup} is no backup that this version of buildmedic can read")
    with (
        home_lock(settings.home),
        _explained(f"can't restore {backup}"),
        TemporaryDirectory(dir=settings.home) as name,
        zipfile.ZipFile(backup) as archive,
    ):
        if settings.store_path.exists() and not replace:
            raise BackupError(f"{settings.home} holds a store already: --replace overwrites it")
        held = [path for path in _databases(settings, True) if path.name in archive.namelist()]
        if settings.store_path not in held:
            raise BackupError(f"{backup} holds no store")
        for path in held:
            make_private_database(Path(name, path.name))
            with archive.open(path.name) as packed, Path(name, path.name).open("wb") as copy:
                shutil.copyfileobj(packed, copy)  # the zip's checksum is verified on the way
        with open_store(Path(name, settings.store_path.name)) as store:
            threads.mark_restored(store)
            backfills.mark_restored(store)
        for path in held:
            for suffix in ("-wal", "-shm"):  # SQLite would apply the old file's log to the new one
                path.with_name(path.name + suffix).unlink(missing_ok=True)
            Path(name, path.name).replace(path)


def _databases(settings: Settings, with_queue: bool) -> list[Path]:
    """In the order in which work passes through them, so that a backup misses none of it."""
    queue = [settings.jobs_path] if with_queue else []
    return [settings.inbox_path, *queue, settings.store_path]


def _is_backup(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == FORMAT
    except zipfile.BadZipFile:
        return False


@contextmanager
def _explained(what: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, zipfile.BadZipFile, zlib.error) as error:
        raise BackupError(f"{what}: {getattr(error, 'strerror', None) or error}") from error
