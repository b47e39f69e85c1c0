"""Two services on the same data would run each other's jobs. These locks end with the process."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psycopg

from bot.errors import BuildmedicError
from bot.store.privacy import make_private_folder

# A machine that vanishes lets go within half a minute, and a service that has just been killed
# has a moment to do so.
_SESSION = """set tcp_keepalives_idle = 15; set tcp_keepalives_interval = 5;
              set tcp_keepalives_count = 3; set lock_timeout = '2s'"""


class InUse(BuildmedicError):
    pass


@contextmanager
def home_lock(home: Path) -> Iterator[None]:
    make_private_folder(home)
    with (home / "service.lock").open("a") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InUse(f"a service is already running on {home}: stop it first") from None
        yield


@contextmanager
def postgres_lock(url: str) -> Iterator[None]:
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(_SESSION)
        try:
            connection.execute("select pg_advisory_lock(hashtext('buildmedic service'))")
        except psycopg.errors.LockNotAvailable:
            raise InUse(
                "a service is already running on this PostgreSQL database: stop it first, "
                "or run `buildmedic builder` here"
            ) from None
        yield
