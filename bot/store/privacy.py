"""The data holds private repositories' text, so its files are for their owner only."""

import stat
from contextlib import suppress
from pathlib import Path

_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def make_private_folder(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    if not folder.stat().st_mode & stat.S_ISVTX:  # a folder like /tmp is meant to be shared
        _close_to_others(folder)


def make_private_database(path: Path) -> None:
    """Call it before connecting: SQLite gives the files that it adds the database's own mode."""
    # Closing a file drops this process's SQLite locks on it, so one that exists is never opened.
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)
    for suffix in ("", "-wal", "-shm"):
        _close_to_others(path.with_name(path.name + suffix))


def _close_to_others(path: Path) -> None:
    # Only the owner may change a mode, and a mounted volume often belongs to someone else.
    with suppress(FileNotFoundError, PermissionError):
        if (mode := stat.S_IMODE(path.stat().st_mode)) & _OTHERS:
            path.chmod(mode & ~_OTHERS)
