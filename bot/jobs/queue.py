"""The durable queue, as anyone who adds to it sees it. It works without a running worker."""

import logging
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from typing import Any
from uuid import uuid4

from dbos import DBOS, DBOSClient, DBOSPortableJSONSerializer, EnqueueOptions, WorkflowStatus
from dbos import error as dbos_errors
from sqlalchemy.exc import SQLAlchemyError

from bot.errors import BuildmedicError
from bot.jobs.floods import Floods
from bot.records.jobs import CANCEL, FINISH, Job
from bot.settings import Settings
from bot.store import failed_jobs
from bot.store.database import Store
from bot.store.failed_jobs import FailedJob
from bot.store.privacy import make_private_database

APPLICATION = "buildmedic"
WORKFLOW = "job"
# DBOS runs only the jobs of its own version. Ours never changes, so jobs outlive upgrades.
VERSION = "1"
SERIALIZER = DBOSPortableJSONSerializer()  # the default is pickle
# What a full disk or an absent database raises, in the queue or in the store.
STORAGE_ERRORS = (SQLAlchemyError, sqlite3.OperationalError, OSError)
# A key is what makes a job run once, so this must outlast redeliveries and a digest's week.
KEEP_JOBS = timedelta(days=14)
# Their plans and logs hold people's words. A run's own state keeps it from being built again.
KEEP_BUILDS = timedelta(hours=1)
# The cheapest PostgreSQL plans allow 20 connections in all. Nothing that holds one of these asks
# for another, so a small pool only makes threads take turns.
CLIENT_CONNECTIONS = 2
_PRUNED_AT_ONCE = 500
_BAND = 10**9  # of priorities; DBOS has room for two


class QueueError(BuildmedicError):
    pass


def database_url(settings: Settings) -> str:
    return settings.jobs_address or f"sqlite:///{settings.jobs_path}"


class JobQueue:
    def __init__(self, settings: Settings, wake: Callable[[Job], None] | None = None) -> None:
        """Creates or upgrades the queue's tables."""
        self._wake = wake
        self.floods = Floods()
        logging.getLogger("dbos").addFilter(_is_news)
        try:
            if not settings.jobs_url:
                make_private_database(settings.jobs_path)
                with closing(sqlite3.connect(settings.jobs_path)) as connection:
                    connection.execute("pragma journal_mode = wal")
            DBOS.migrate(database_url(settings))
            self.client = DBOSClient(
                system_database_url=database_url(settings),
                application_name=APPLICATION,
                serializer=SERIALIZER,
                system_database_pool_size=CLIENT_CONNECTIONS if settings.jobs_url else None,
                retry_connection_errors=False,
            )
        except Exception as error:
            place = settings.jobs_place
            raise QueueError(f"can't open the job queue at {place}: {reason(error)}") from error

    def close(self) -> None:
        self.client.destroy()

    def add(self, job: Job, parent: str | None = None) -> None:
        """Returns once the job is committed. A `parent` that runs twice adds its jobs once."""
        if job.task == CANCEL:
            self.client.cancel_workflow(job.args["key"])
            return
        job_id = job.key or sha256(repr((parent or uuid4(), job)).encode()).hexdigest()[:32]
        job = self.floods.demote(job)
        options = EnqueueOptions(
            workflow_name=WORKFLOW,
            workflow_id=job_id,
            queue_name=job.queue,
            app_version=VERSION,
            priority=_place_in_line(job),
        )
        if job.queue != "builds":
            options["queue_partition_key"] = partition(job)
        if job.delay:
            options["delay_seconds"] = job.delay
        self.client.enqueue(options, job.to_json())
        if self._wake and not job.delay:
            self._wake(job)

    def retry(self, store: Store, failed: FailedJob) -> None:
        afresh = replace(failed.job.again(0), origin=failed.id, attempt=0, doubts=0)
        self.add(afresh, parent=failed.at)
        failed_jobs.remove(store, failed)

    def prune(self) -> None:
        self._prune(KEEP_BUILDS, queue_name="builds")
        self._prune(KEEP_BUILDS, workflow_id_prefix=FINISH)
        self._prune(KEEP_JOBS)

    def _prune(self, kept: timedelta, **which: Any) -> None:
        while old := self.client.list_workflows(
            status=["SUCCESS", "CANCELLED"],
            completed_before=(datetime.now(UTC) - kept).isoformat(),
            limit=_PRUNED_AT_ONCE,
            load_input=False,
            load_output=False,
            **which,
        ):
            self.client.delete_workflows([row.workflow_id for row in old])

    def find(
        self, status: str | list[str], queue: str | None = None, limit: int | None = None
    ) -> list[WorkflowStatus]:
        """Oldest first, without their arguments."""
        return self.client.list_workflows(
            status=status, queue_name=queue, limit=limit, load_input=False, load_output=False
        )

    def has_status(self, job_id: str, status: str) -> bool:
        found = self.client.list_workflows(
            workflow_ids=[job_id], load_input=False, load_output=False
        )
        return any(row.status == status for row in found)


def job_of(row: WorkflowStatus) -> Job:
    return Job.from_json(row.input["args"][0]) if row.input else Job("unreadable")


def partition(job: Job) -> str:
    """GitHub asks for one request at a time, and no two jobs may work on one issue."""
    return str(job.repo.installation if job.repo else "service")


def _place_in_line(job: Job) -> int:
    """First come, first served. Before SQLite 3.42, DBOS shuffles the jobs of one second.

    The count starts over every 11 days, when for a moment new jobs overtake a backlog.
    """
    return 1 + time.time_ns() // 1_000_000 % _BAND + (_BAND if job.behind else 0)


def _is_news(record: logging.LogRecord) -> bool:
    """DBOS logs a cancelled job as an error, and warns where a role may use only one database."""
    error = record.exc_info[1] if record.exc_info else None
    is_cancelled = isinstance(error, dbos_errors.DBOSAwaitedWorkflowCancelledError)
    return not is_cancelled and "to verify existence of" not in str(record.msg)


def reason(error: BaseException) -> str:
    """The database's own words, without the statement and its parameters."""
    while error.__cause__:
        error = error.__cause__
    return str(error).partition("\n")[0] or type(error).__name__
