"""When the jobs' database changes, the waiting jobs and the budgets move, or nothing starts."""

import logging
import time
from contextlib import closing
from dataclasses import replace
from uuid import uuid4

from bot.jobs.queue import WORKFLOW, JobQueue, QueueError, job_of
from bot.records.budgets import Entry
from bot.settings import PREFIX, SQLITE, Settings
from bot.store.ledger import Ledger

log = logging.getLogger(__name__)

_WAITING = ["ENQUEUED", "DELAYED", "PENDING"]
# A host may change a database's address and password, so it goes by a name that it holds itself.
_NAME = "the database's name"
_FOR_EVER = 1000 * 365 * 24 * 3600


def move_in(settings: Settings) -> None:
    """Call it before the service starts. Cut short, it carries on at the next start."""
    note, last = settings.jobs_note_path, settings.last_jobs_database()
    with closing(JobQueue(settings)) as queue:
        here = _name(settings)
        if settings.old_jobs_url:
            old = settings.model_copy(update={"jobs_url": settings.old_jobs_url})
            if _name(old) != here:
                _move(old, settings, queue)
        elif last not in (None, SQLITE, here):
            raise QueueError(
                "jobs may be waiting in the PostgreSQL database that was used before: set "
                f"{PREFIX}OLD_JOBS_URL to it for one start, or delete {note} to go on without them"
            )
        # Without a note, a database that holds jobs was moved to by an earlier release.
        is_new = last == SQLITE or (last is None and not queue.client.list_workflows(limit=1))
        if settings.jobs_url and is_new and settings.jobs_path.exists():
            note.write_text(SQLITE)
            _move(settings.model_copy(update={"jobs_url": None}), settings, queue)
    note.write_text(here)


def _name(settings: Settings) -> str:
    if not settings.jobs_url:
        return SQLITE
    with closing(Ledger(settings)) as ledger:
        if not ledger.entries(_NAME):
            # Of two that are made at once, the earlier one ends first, and so comes first.
            ledger.add(Entry(_NAME, time.time() + _FOR_EVER, uuid4().hex))
        return ledger.entries(_NAME)[0].who


def _move(old: Settings, new: Settings, queue: JobQueue) -> None:
    with closing(Ledger(old)) as spent, closing(Ledger(new)) as ledger:
        known = set(ledger.every())
        for entry in spent.every():
            if entry.budget != _NAME and entry not in known:
                ledger.add(entry)
    with closing(JobQueue(old)) as left:
        rows = left.client.list_workflows(name=WORKFLOW, status=_WAITING)
        for row in rows:
            job = job_of(row)
            delay = max((row.delay_until_epoch_ms or 0) / 1000 - time.time(), 0)
            queue.add(replace(job, key=row.workflow_id, delay=delay))
            left.client.delete_workflow(row.workflow_id)
    log.info("moved %d waiting jobs from the database that was used before", len(rows))
