"""How the service knows which builders are alive, and which services' inboxes have vanished.

A heartbeat is a delayed job on a queue that nobody reads. Its process keeps putting it off, so
one that has come due belongs to a process that is gone.
"""

from datetime import UTC, datetime, timedelta

from dbos import EnqueueOptions, WorkflowStatus

from bot.jobs.queue import VERSION, JobQueue

BUILDERS, INBOXES = "heartbeats", "inboxes"  # the queues


def begin(queue: JobQueue, of: str, name: str, timeout: float) -> None:
    options = EnqueueOptions(
        workflow_name="heartbeat",
        workflow_id=name,
        queue_name=of,
        app_version=VERSION,
        delay_seconds=timeout,
    )
    queue.client.enqueue(options)


def beat(queue: JobQueue, name: str, timeout: float) -> bool:
    """False when it comes too late: the process has been taken for dead."""
    queue.client.set_workflow_delay(name, delay_seconds=timeout)
    return queue.has_status(name, "DELAYED")


def end(queue: JobQueue, name: str) -> None:
    queue.client.cancel_workflow(name)


def dead(queue: JobQueue, of: str) -> list[WorkflowStatus]:
    return queue.find("ENQUEUED", of)


def living(queue: JobQueue) -> set[str]:
    """Of the builders."""
    return {row.workflow_id for row in queue.find("DELAYED", BUILDERS)}


def has_had_a_builder(queue: JobQueue, seconds: float) -> bool:
    """Now, or within so many seconds."""
    if queue.find(["DELAYED", "ENQUEUED"], BUILDERS, limit=1):
        return True
    lately = (datetime.now(UTC) - timedelta(seconds=seconds)).isoformat()
    return bool(queue.client.list_workflows(queue_name=BUILDERS, completed_after=lately, limit=1))
