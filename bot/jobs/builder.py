"""A process that only builds. It has no store and no key, and can be thrown away at any time."""

import logging
import secrets
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from bot.errors import BuildmedicError
from bot.jobs import heartbeats
from bot.jobs.queue import STORAGE_ERRORS, JobQueue, reason
from bot.jobs.worker import Worker
from bot.settings import Settings

log = logging.getLogger(__name__)

_BEATS_IN_A_TIMEOUT = 8


class LostTouch(BuildmedicError):
    pass


class Pulse:
    """Beats on a thread of its own, since a call to a silent database can hang."""

    def __init__(self, queue: JobQueue, builder: str, timeout: float) -> None:
        self._queue, self._builder, self._timeout = queue, builder, timeout
        self._last_beat = time.monotonic()
        self._too_late = threading.Event()
        heartbeats.begin(queue, heartbeats.BUILDERS, builder, timeout)
        threading.Thread(target=self._keep_beating, daemon=True).start()

    def wait(self) -> None:
        """Raises while half the timeout is left to stop in, so that no build runs twice at once."""
        while (left := self._last_beat + self._timeout / 2 - time.monotonic()) > 0:
            if self._too_late.wait(left):
                break
        raise LostTouch(
            "this builder can't keep up its heartbeat, so it leaves its builds to others"
        )

    def _keep_beating(self) -> None:
        while not self._too_late.wait(self._timeout / _BEATS_IN_A_TIMEOUT):
            started = time.monotonic()
            try:
                if heartbeats.beat(self._queue, self._builder, self._timeout):
                    self._last_beat = started
                else:
                    self._too_late.set()
            except STORAGE_ERRORS as error:
                log.warning("a heartbeat failed: %s", reason(error))


@contextmanager
def building(settings: Settings, slots: int) -> Iterator[Pulse]:
    # A new name at each start, so that two builders can never share one.
    name = f"builder-{socket.gethostname()}-{secrets.token_hex(4)}"
    worker = Worker(settings, name, {"builds": slots})
    with closing(worker.queue) as queue:
        pulse = Pulse(queue, name, settings.builder_timeout_seconds)
        try:
            worker.start()
            log.info("%s takes builds, %d at once", name, slots)
            yield pulse
        finally:
            worker.stop()
            with suppress(*STORAGE_ERRORS):  # then it runs out by itself
                heartbeats.end(queue, name)
