"""Two services on the same data would run each other's jobs. These locks end with the process."""

import fcntl
import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

from bot.errors import BuildmedicError
from bot.store.privacy import make_private_folder

_KEY = "hashtext('buildmedic service')"
# A machine that vanishes lets go within half a minute, and a service that has just been killed
# has a moment to do so.
_SESSION = """set tcp_keepalives_idle = 15; set tcp_keepalives_interval = 5;
              set tcp_keepalives_count = 3; set lock_timeout = '2s'"""
# The server may not have noticed that our last connection broke, and still keep the lock for it.
_END_OLD_SESSIONS = """select pg_terminate_backend(pid) from pg_stat_activity
                       where application_name = %s and pid != pg_backend_pid()"""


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


class PostgresLock:
    """An advisory lock. It ends with its session, so its holder has to keep asking for it.

    Both methods raise `ConnectionError` while the database can't be reached.
    """

    def __init__(self, url: str) -> None:
        self._url, self._name = url, f"buildmedic-lock-{secrets.token_hex(8)}"
        self._connection: psycopg.Connection | None = None
        self._is_held = False
        self._one_at_a_time = threading.Lock()

    def hold(self) -> bool:
        """Take the lock, or make sure that it is still ours. False when another service has it."""
        with self._session() as session, suppress(psycopg.errors.LockNotAvailable):
            session.execute("select 1" if self._is_held else f"select pg_advisory_lock({_KEY})")
            self._is_held = True
            return True
        return False

    def is_free(self) -> bool:
        with self._session() as session:
            return session.execute(f"select pg_try_advisory_xact_lock({_KEY})").fetchone() == (
                True,
            )

    @contextmanager
    def _session(self) -> Iterator[psycopg.Connection]:
        with self._one_at_a_time:
            try:
                if self._connection is None:
                    self._connection = psycopg.connect(
                        self._url, autocommit=True, application_name=self._name
                    )
                    self._connection.execute(_SESSION)
                    self._connection.execute(_END_OLD_SESSIONS, (self._name,))
                yield self._connection
            except psycopg.Error as error:
                if self._connection:
                    self._connection.close()
                self._connection, self._is_held = None, False
                raise ConnectionError("PostgreSQL can't be reached") from error
