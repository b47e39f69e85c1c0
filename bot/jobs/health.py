"""Whether jobs are moving. The timer looks, so that `/healthz` itself touches no database."""

import shutil
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from tempfile import TemporaryFile
from typing import get_args

from dbos import WorkflowStatus

from bot.jobs import heartbeats, metrics
from bot.jobs.intake import Intake
from bot.jobs.queue import STORAGE_ERRORS, JobQueue
from bot.records.jobs import Queue
from bot.store import failed_jobs
from bot.tasks.context import Runtime

_PROBE_BYTES = 64 * 1024
_MOST_COUNTED = 5000  # of one state in one queue
_STATES = {"PENDING": "running", "ENQUEUED": "ready", "DELAYED": "delayed"}


class Health:
    def __init__(self, runtime: Runtime, queue: JobQueue, intake: Intake) -> None:
        self._runtime, self._queue, self._intake = runtime, queue, intake
        self._patience = runtime.settings.stall_seconds
        self._problems: list[str] = []
        self._looked_at = time.monotonic()
        metrics.HEALTHY.set_function(lambda: not self.problems())

    def problems(self) -> list[str]:
        """Anyone may read these, so they name no repository and no host."""
        if time.monotonic() > self._looked_at + self._patience:
            return ["the service's timer has stopped"]
        if self._runtime.github.disowns_the_app:
            return ["GitHub refuses the App's id or key, or this machine's clock", *self._problems]
        return self._problems

    def look(self) -> None:
        problems = ["accepted events can't reach the queue"] if self._intake.is_stuck else []
        try:
            problems.extend(self._disk())
            for queue in get_args(Queue):
                problems.extend(self._stalls(queue))
            metrics.BUILDERS.set(len(heartbeats.living(self._queue)))
            with self._runtime.store() as store:
                metrics.GIVEN_UP.set(failed_jobs.count(store))
        except STORAGE_ERRORS:
            problems.append("the job queue or the store can't be read")
            raise
        finally:
            self._problems, self._looked_at = problems, time.monotonic()

    def _disk(self) -> Iterator[str]:
        """Only a write shows a quota, or a disk that has turned read-only."""
        home = self._runtime.settings.home
        metrics.DISK_FREE.set(shutil.disk_usage(home).free)
        try:
            with TemporaryFile(dir=home) as probe:
                probe.write(bytes(_PROBE_BYTES))
        except OSError as error:
            yield f"the data folder can't be written: {error.strerror}"

    def _stalls(self, queue: Queue) -> Iterator[str]:
        """A long queue that moves is no stall, and neither is waiting out a rate limit."""
        jobs = {
            name: self._queue.find(state, queue, _MOST_COUNTED) for state, name in _STATES.items()
        }
        for state, rows in jobs.items():
            metrics.UNFINISHED.labels(queue, state).set(len(rows))
        waited = max(map(_seconds_ready, jobs["ready"]), default=0)
        metrics.WAIT.labels(queue).set(waited)

        longest = max((_seconds_since(row.dequeued_at) for row in jobs["running"]), default=0)
        has_own_limit = queue in ("clones", "adviser", "builds")
        if longest > self._patience and not has_own_limit:
            yield f"a job on the {queue} queue has been running for {longest:.0f} s"
        if waited > self._patience and not jobs["running"] and not self._has_moved(queue):
            yield f"nothing has taken a job from the {queue} queue for {waited:.0f} s"

    def _has_moved(self, queue: Queue) -> bool:
        lately = datetime.fromtimestamp(time.time() - self._patience, UTC).isoformat()
        ended = self._queue.client.list_workflows(
            queue_name=queue, completed_after=lately, limit=1, load_input=False, load_output=False
        )
        return bool(ended)


def _seconds_ready(row: WorkflowStatus) -> float:
    return _seconds_since(max(row.updated_at or 0, row.delay_until_epoch_ms or 0))


def _seconds_since(epoch_ms: int | None) -> float:
    return time.time() - epoch_ms / 1000 if epoch_ms else 0
