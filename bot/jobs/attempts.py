"""One attempt at a job, and what follows from a failure.

A retry is a new, delayed job. So nothing sleeps, and no installation holds up another.
"""

import logging
import random
import sqlite3
from dataclasses import replace

from bot.errors import BuildmedicError
from bot.github.errors import Doubtful, Gone, MustWait, Refused
from bot.jobs.metrics import ATTEMPTS
from bot.records.jobs import Job
from bot.records.tracker import Repo
from bot.store import failed_jobs, repos
from bot.tasks import removal
from bot.tasks.commands.running import tell_of_waiting_commands
from bot.tasks.context import Runtime
from bot.tasks.registry import REPO_TASKS, SERVICE_TASKS
from bot.tasks.repro.lifecycle import OUT_OF_REACH, after_giving_up, ending_if_lost

log = logging.getLogger(__name__)

MAX_ATTEMPTS = 14  # with the default first pause of a second, these span over two hours
MAX_ATTEMPTS_AT_A_BUG = 3  # an error of our own is unlikely to pass
MAX_DOUBTS = 5  # retries before a 403 or a 404 counts: they span over half a minute
_PASSING = (BuildmedicError, sqlite3.OperationalError, OSError)  # the last two: a full disk
_ERASERS = ("erase", "erase_if_uninstalled")
_WRITES_OF_A_VISIT = 2
_SHARE_WHEN_BEHIND = 0.75  # of the write budget: a flood leaves the rest to others


class GaveUp(BuildmedicError):
    pass


def attempt(runtime: Runtime, job: Job) -> list[Job]:
    """The work that follows, which after a failure is the job itself, later."""
    try:
        job = named(runtime, job)
        follow_ups = _run(runtime, job)
        _unlist(runtime, job)
    except Gone as reason:
        _note(job, "gone", reason)
        with runtime.store() as store:
            return after_giving_up(store, job, OUT_OF_REACH)
    except MustWait as wait:
        _note(job, "postponed", wait)
        return [job.again(wait.seconds)]
    except Exception as error:
        is_bug = not isinstance(error, _PASSING)
        _note(job, "failed", error, logging.WARNING, with_traceback=is_bug)
        limit = MAX_ATTEMPTS_AT_A_BUG if is_bug else MAX_ATTEMPTS
        is_doubtful = isinstance(error, Doubtful)
        is_final = isinstance(error, Refused) or (is_doubtful and not _can_wait(job))
        if is_final or job.attempt + 1 >= limit:
            _own_up(runtime, job)
            raise GaveUp(repr(error) if is_bug else str(error)) from error
        job = replace(job, doubts=job.doubts + is_doubtful)
        return [next_attempt(job, runtime.settings.retry_seconds)]
    # What the timer starts finds nothing to do, nearly every time.
    _note(job, "done", level=logging.INFO if job.repo else logging.DEBUG)
    return follow_ups


def named(runtime: Runtime, job: Job) -> Job:
    """An event's job has only its repository's id, and an operator wants to read a name."""
    if job.repo is None:
        return job
    with runtime.store() as store:
        known = repos.get(store, job.repo.id) or job.repo
    return replace(job, repo=replace(job.repo, name=known.name))


def next_attempt(job: Job, first_pause: float) -> Job:
    pause = first_pause * 2**job.attempt * random.uniform(1, 1.25)
    return replace(job.again(pause), attempt=job.attempt + 1)


def _can_wait(job: Job) -> bool:
    return job.doubts < MAX_DOUBTS and job.attempt + 1 < MAX_ATTEMPTS


def _account(job: Job) -> str:
    return str(job.args.get("actor", ""))


def _unlist(runtime: Runtime, job: Job) -> None:
    """What the timer starts again after it gave up keeps its origin."""
    if job.origin:
        with runtime.store() as store:
            if failed := failed_jobs.get(store, job.origin):
                failed_jobs.remove(store, failed)


def _own_up(runtime: Runtime, job: Job) -> None:
    """Only the operator sees that a job gave up, so those who wait for a command are told."""
    if job.task != "visit" or not (job.repo and job.repo.installation):
        return
    try:
        removal.current_installation(runtime, job.repo, can_wait=False)  # or it stays silent
        with runtime.context(job.repo) as context:
            tell_of_waiting_commands(context, job.args["number"], job.args.get("comment_id"))
    except Exception as error:  # most likely the one that ended the job
        log.warning("%s: can't tell of waiting commands: %s", job, error)


def _note(
    job: Job,
    outcome: str,
    why: Exception | None = None,
    level: int = logging.INFO,
    with_traceback: bool = False,
) -> None:
    ATTEMPTS.labels(job.task, outcome).inc()
    fields = {
        "task": job.task,
        "repo": job.repo.name if job.repo else None,
        "number": job.args.get("number"),
        "key": job.origin or job.key,
        "attempt": job.attempt + 1,
        "outcome": outcome,
    }
    message = f"{job}: {outcome}" + (f": {why}" if why else "")
    log.log(level, message, exc_info=with_traceback, extra={"fields": fields})


def _run(runtime: Runtime, job: Job) -> list[Job]:
    if (repo := job.repo) is None:
        return SERVICE_TASKS[job.task](runtime, **job.args)
    if job.task in _ERASERS:
        with runtime.context_to_erase(repo, _can_wait(job)) as context:
            return REPO_TASKS[job.task](context, **job.args)
    with runtime.store() as store:
        if ending := ending_if_lost(store, job):
            return ending
    if job.task == "visit":
        # Don't spend reads on a job that could not write.
        share = _SHARE_WHEN_BEHIND if job.behind else 1.0
        runtime.github.pacer(repo.installation).expect(_WRITES_OF_A_VISIT, share, _account(job))
    if job.queue in ("background", "clones", "adviser"):
        return _run_while_installed(runtime, job, repo)
    if repo.installation:
        installation = removal.current_installation(runtime, repo, _can_wait(job))
        if installation != repo.installation:  # it must take its turn among that one's jobs
            return [replace(job.again(0), repo=replace(repo, installation=installation))]
    return _run_on(runtime, job, repo)


def _run_on(runtime: Runtime, job: Job, repo: Repo) -> list[Job]:
    with runtime.context(repo, _can_wait(job), _account(job)) as context:
        return REPO_TASKS[job.task](context, **job.args)


def _run_while_installed(runtime: Runtime, job: Job, repo: Repo) -> list[Job]:
    """Background work outlasts installations, and runs beside the erasing of its repository."""
    with runtime.store() as store:
        current = repos.unless_removed(store, repo.id)
    if current is None:
        return []
    try:
        return _run_on(runtime, job, current)
    finally:
        with runtime.store() as store:
            removal.erase_leftovers(runtime.settings, store, repo.id)
