"""Finds the jobs that DBOS would leave for ever, and gets them going again."""

import logging
from datetime import UTC, datetime

from dbos import DBOS

from bot.jobs import heartbeats
from bot.jobs.attempts import MAX_ATTEMPTS, named, next_attempt
from bot.jobs.lost_inboxes import make_up_for_lost_inboxes
from bot.jobs.queue import job_of
from bot.jobs.worker import MAX_RECOVERIES, Worker
from bot.records.jobs import Job
from bot.store import failed_jobs
from bot.store.failed_jobs import FailedJob
from bot.tasks.context import Runtime
from bot.tasks.repro.lifecycle import after_giving_up

log = logging.getLogger(__name__)

_BATCH = 200


def give_up(runtime: Runtime, job: Job, job_id: str, why: str) -> list[Job]:
    """Keep the job for `buildmedic jobs`, and return the work that follows."""
    job = named(runtime, job)
    log.error("%s gave up: %s", job, why)
    failed = FailedJob(job.origin or job_id, job, why, datetime.now(UTC).isoformat())
    with runtime.store() as store:
        failed_jobs.record(store, failed)
        return after_giving_up(store, job)


class Rescue:
    def __init__(self, runtime: Runtime, worker: Worker) -> None:
        self._runtime, self._worker, self._queue = runtime, worker, worker.queue
        self._suspects: set[tuple[str, int | None]] = set()

    def run(self) -> None:
        self._recover_abandoned()
        self._retry_broken()
        make_up_for_lost_inboxes(self._queue)

    def _recover_abandoned(self) -> None:
        """Jobs that count as running, though nobody runs them."""
        claimed = self._queue.find("PENDING")
        # Read second, since a builder beats before it claims.
        alive = {self._worker.name, *heartbeats.living(self._queue)}
        if dead := {str(row.executor_id) for row in claimed} - alive:
            log.warning("recovering the builds of %s", ", ".join(dead))
            DBOS.recover_workflows(list(dead))
        for row in heartbeats.dead(self._queue, heartbeats.BUILDERS):
            heartbeats.end(self._queue, row.workflow_id)

        # A job whose end couldn't be written blocks its installation. Any job looks like that
        # for a moment as it starts and ends, so it must be seen twice.
        suspects = {
            (row.workflow_id, row.dequeued_at)
            for row in claimed
            if row.executor_id == self._worker.name and row.workflow_id not in self._worker.running
        }
        for job_id, _ in suspects & self._suspects:
            log.warning("the end of job %s was never recorded: it runs again", job_id)
            self._queue.client.resume_workflow(job_id)
        self._suspects = suspects

    def _retry_broken(self) -> None:
        """Jobs that ended in an error which they couldn't hand on, or in one crash too many."""
        broken = ["ERROR", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]
        for row in self._queue.client.list_workflows(status=broken, limit=_BATCH):
            job = job_of(row)
            if row.status != "ERROR":
                why = f"its process ended {MAX_RECOVERIES + 1} times while it ran"
                self._give_up(job, row.workflow_id, why)
            elif job.attempt + 1 >= MAX_ATTEMPTS:
                self._give_up(job, row.workflow_id, str(row.error))
            else:
                retry = next_attempt(job, self._runtime.settings.retry_seconds)
                self._queue.add(retry, parent=row.workflow_id)
            self._queue.client.delete_workflow(row.workflow_id)

    def _give_up(self, job: Job, job_id: str, why: str) -> None:
        for follow_up in give_up(self._runtime, job, job_id, why):
            self._queue.add(follow_up, parent=job_id)
