"""Takes a webhook's jobs with one small write, and moves them to the queue behind the answer.

Adding to the queue itself waits for the workers' locks: under load, longer than GitHub does.
"""

import logging
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

from bot.jobs.lost_inboxes import BEAT_SECONDS, InboxPulse
from bot.jobs.queue import STORAGE_ERRORS, JobQueue, reason
from bot.records.jobs import Job
from bot.store import failed_jobs
from bot.store.inbox import Inbox
from bot.tasks.context import Runtime

log = logging.getLogger(__name__)

_BATCH = 20
_PAUSE_SECONDS = 1  # after a failure
_LAST_MOVE_SECONDS = 2


class Intake:
    def __init__(self, runtime: Runtime, queue: JobQueue) -> None:
        self.is_stuck = False
        self._runtime, self._queue = runtime, queue
        self._inbox = Inbox(runtime.settings.inbox_path)
        self._news, self._stopping = threading.Event(), threading.Event()

    def accept(self, jobs: list[Job]) -> None:
        """Once this returns, the jobs outlast a crash."""
        for job in jobs:
            self._inbox.put(self._queue.floods.demote(job))
        self._news.set()

    @contextmanager
    def moving(self) -> Iterator[None]:
        pulse = InboxPulse(self._queue) if self._runtime.settings.jobs_url else None
        mover = threading.Thread(target=self._keep_moving, args=[pulse], name="intake", daemon=True)
        mover.start()
        try:
            yield
        finally:
            self._stopping.set()
            self._news.set()
            mover.join(_LAST_MOVE_SECONDS)  # whatever is left moves at the next start

    def _keep_moving(self, pulse: InboxPulse | None) -> None:
        with closing(self._inbox):
            while True:
                self._news.clear()
                is_last = self._stopping.is_set()
                try:
                    self._move_all()
                    if pulse:
                        (pulse.end if is_last else pulse.beat)()
                    self.is_stuck = False
                except Exception as error:
                    self.is_stuck = True
                    is_bug = not isinstance(error, STORAGE_ERRORS)
                    log.warning("accepted events must wait: %s", reason(error), exc_info=is_bug)
                if is_last:
                    return
                if self.is_stuck:
                    self._stopping.wait(_PAUSE_SECONDS)
                else:
                    self._news.wait(BEAT_SECONDS if pulse else None)

    def _move_all(self) -> None:
        """These jobs have keys, so one that is moved twice runs once."""
        while jobs := self._inbox.first(_BATCH):
            with self._runtime.store() as store:
                for job in jobs.values():
                    # Redelivering an event whose job gave up asks for another try.
                    if failed := failed_jobs.get(store, str(job.key)):
                        self._queue.retry(store, failed)
                    else:
                        self._queue.add(job)
            self._inbox.remove(list(jobs))
            self.is_stuck = False
