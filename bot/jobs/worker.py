"""Takes jobs from the queue and runs them, in this process: the service's, or a builder's."""

import contextvars
import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from dbos import DBOS, DBOSConfig

from bot.jobs import metrics
from bot.jobs.queue import (
    APPLICATION,
    SERIALIZER,
    STORAGE_ERRORS,
    VERSION,
    WORKFLOW,
    JobQueue,
    database_url,
    partition,
    reason,
)
from bot.records.jobs import Job, Queue
from bot.settings import Settings
from bot.tasks.registry import BUILD_TASKS

log = logging.getLogger(__name__)

POLL_SECONDS = 0.5
SHUTDOWN_SECONDS = 20
MAX_RECOVERIES = 10  # a job that was running in so many crashes is probably their cause
# On PostgreSQL. DBOS keeps one for a lock, and no job holds one while it runs.
CONNECTIONS = 3
_STORAGE_PAUSE_SECONDS = 2

# Runs a job that is no build, given its id, and returns the work that follows.
Runner = Callable[[Job, str], list[Job]]


class Interrupted(BaseException):
    """DBOS records no outcome for it, so the job stays to be recovered, as after a crash."""


class Worker:
    def __init__(
        self, settings: Settings, name: str, slots: dict[Queue, int], runner: Runner | None = None
    ) -> None:
        """`slots` says how many jobs of each queue may run at once."""
        self.name = name
        self.queue = JobQueue(settings, self._wake_for)
        self.running: dict[str, Job] = {}  # by id
        self._slots = slots
        self._runner = runner
        self._stopping = threading.Event()
        dbos = DBOS(
            config=DBOSConfig(
                name=APPLICATION,
                system_database_url=database_url(settings),
                application_version=VERSION,
                executor_id=name,
                serializer=SERIALIZER,
                sys_db_pool_size=CONNECTIONS if settings.jobs_url else None,
                use_listen_notify=False,
                log_level="WARNING",
            )
        )
        # The public `register_queue` keeps limits in the database, one set for all machines.
        self._queues = {
            queue: dbos._registry._register_internal_queue(
                queue,
                worker_concurrency=slots[queue],
                partition_concurrency=None if queue == "builds" else 1,
                polling_interval_sec=POLL_SECONDS,
            )
            for queue in filter(slots.get, slots)
        }

        @DBOS.workflow(name=WORKFLOW, max_recovery_attempts=MAX_RECOVERIES)
        def run(data: dict[str, Any]) -> None:
            # In its own context, DBOS would record each use of the queue as a step and replay
            # it after a crash. Without steps the whole job runs again, whatever has changed.
            contextvars.Context().run(self._run, Job.from_json(data), str(DBOS.workflow_id))

    def start(self) -> None:
        """What was running under this worker's name when it last ended runs again."""
        DBOS.launch()

    def stop(self) -> None:
        """Take no more jobs, break off the builds, and give the others time to finish."""
        self._stopping.set()
        DBOS.destroy(destroy_registry=True, workflow_completion_timeout_sec=SHUTDOWN_SECONDS)

    def has_room(self, queue: Queue) -> bool:
        return sum(job.queue == queue for job in self.running.copy().values()) < self._slots[queue]

    def take_from(self, queue: Queue, is_wanted: bool) -> None:
        """Jobs that are running go on either way."""
        self._queues[queue]._worker_concurrency = self._slots[queue] if is_wanted else 0

    def _run(self, job: Job, job_id: str) -> None:
        self.running[job_id] = job
        try:
            with metrics.SECONDS.labels(job.queue).time():
                runner = self._runner if self._runner and job.queue != "builds" else self._build
                follow_ups = runner(job, job_id)
            for follow_up in follow_ups:
                self._add_patiently(follow_up, job_id)
        finally:
            self.running.pop(job_id, None)
            threading.Thread(target=self._wake_after, args=(job.queue, job_id), daemon=True).start()

    def _build(self, job: Job, job_id: str) -> list[Job]:
        follow_ups = BUILD_TASKS[job.task](
            job,
            lambda progress: self.queue.add(progress, job_id),
            lambda: self._stopping.is_set() or self.queue.has_status(job_id, "CANCELLED"),
        )
        if self._stopping.is_set() and not follow_ups:
            raise Interrupted
        return follow_ups

    def _add_patiently(self, job: Job, parent: str) -> None:
        """It may be all there is to show for an hour of building."""
        while True:
            try:
                return self.queue.add(job, parent)
            except STORAGE_ERRORS as error:
                log.warning("can't add %s to the queue yet: %s", job, reason(error))
                if self._stopping.wait(_STORAGE_PAUSE_SECONDS):
                    raise Interrupted from error

    def _wake_for(self, job: Job) -> None:
        """A look at the queue costs as much as a diagnosis: spare it when the job must wait."""
        busy = [partition(it) for it in self.running.copy().values() if it.queue == job.queue]
        is_blocked = job.queue != "builds" and partition(job) in busy
        if not is_blocked and len(busy) < self._slots.get(job.queue, 0):
            self._wake(job.queue)

    def _wake(self, queue: Queue) -> None:
        with suppress(Exception):  # shutting down
            DBOS.wake_queue(queue)

    def _wake_after(self, queue: Queue, job_id: str) -> None:
        """The next job of a partition can start only once DBOS has recorded this one's end."""
        with suppress(Exception):
            for pause in (0.005, 0.01, 0.02, 0.05, 0.1):
                time.sleep(pause)
                if not self.queue.has_status(job_id, "PENDING"):
                    break
        self._wake(queue)
