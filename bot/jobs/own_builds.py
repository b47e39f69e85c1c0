"""Where builders may share the queue, the service takes a build only if it has an engine."""

import logging

from bot.errors import NoEngine
from bot.jobs import heartbeats
from bot.jobs.queue import job_of
from bot.jobs.worker import Worker
from bot.repro.containers.engine import connect
from bot.tasks.repro.build import NOT_SET_UP
from bot.tasks.repro.lifecycle import ending

log = logging.getLogger(__name__)

LOOK_SECONDS = 1
_ENGINE_SECONDS = 20


class OwnBuilds:
    """An engine may start after the service, or end before it, so it is asked when builds wait."""

    def __init__(self, worker: Worker, patience: float) -> None:
        """`patience` is for a builder that has left to come back."""
        self._worker, self._queue, self._patience = worker, worker.queue, patience
        worker.take_from("builds", False)

    def look(self) -> None:
        has_work = self._worker.has_room("builds") and self._queue.find("ENQUEUED", "builds", 1)
        can_build = bool(has_work) and _has_engine()
        self._worker.take_from("builds", can_build)
        is_stuck = has_work and not can_build
        if is_stuck and not heartbeats.has_had_a_builder(self._queue, self._patience):
            self._end_waiting_runs()

    def _end_waiting_runs(self) -> None:
        for row in self._queue.client.list_workflows(status="ENQUEUED", queue_name="builds"):
            job = job_of(row)
            log.error(
                "%s needs a container engine at DOCKER_HOST, or `buildmedic builder` elsewhere", job
            )
            self._queue.add(ending(job.repo, job.args["number"], job.args["run"], NOT_SET_UP))
            self._queue.client.cancel_workflow(row.workflow_id)


def _has_engine() -> bool:
    try:
        connect(_ENGINE_SECONDS).close()
    except NoEngine:
        return False
    return True
