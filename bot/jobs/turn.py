"""Of the services on one PostgreSQL database, one runs the jobs. The others wait for their turn."""

import logging
import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from bot.jobs.queue import reason
from bot.store.locks import PostgresLock

log = logging.getLogger(__name__)

_LOOK_SECONDS = 1
# A lock is also free just after PostgreSQL restarts. Its holder, which has the store, goes first.
_FREE_LOOKS = 5


class Turn:
    """The lock is never given back: it must outlast every job's thread, so the process ends it."""

    def __init__(self, url: str) -> None:
        self._lock = PostgresLock(url)
        self.is_standby = True

    def take(self, start_working: Callable[[], None]) -> None:
        """Start at once if no other service runs, or else as soon as that one has ended."""
        with suppress(ConnectionError):
            self.is_standby = not self._lock.hold()
        if self.is_standby:
            log.info("another service runs on this database: waiting as a standby")
        else:
            start_working()
        threading.Thread(
            target=self._watch, args=(start_working,), name="turn", daemon=True
        ).start()

    def confirm(self) -> None:
        """Returns only with the lock held, which may take until PostgreSQL is back."""
        while True:
            with suppress(ConnectionError):
                if self._lock.hold():
                    return
                _exit("another service has taken over the jobs")
            time.sleep(_LOOK_SECONDS)

    def _watch(self, start_working: Callable[[], None]) -> None:
        if self.is_standby:
            self._wait_for_the_lock()
            log.info("taking over the jobs")
            try:
                start_working()
            except Exception as error:
                _exit(f"the jobs can't be taken over: {reason(error)}")
            self.is_standby = False
        while True:
            time.sleep(_LOOK_SECONDS)
            self.confirm()

    def _wait_for_the_lock(self) -> None:
        free_looks = 0
        while True:
            time.sleep(_LOOK_SECONDS)
            try:
                free_looks = free_looks + 1 if self._lock.is_free() else 0
                if free_looks >= _FREE_LOOKS and self._lock.hold():
                    return
            except ConnectionError:
                free_looks = 0


def _exit(why: str) -> NoReturn:
    """As in a crash: a job that was given time to finish could post beside its second run."""
    log.error("%s, so this service ends", why)
    os._exit(1)
