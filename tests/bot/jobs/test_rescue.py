"""Jobs that DBOS has left in a state from which it would never run them."""

import sqlite3
from contextlib import closing

import pytest

from bot.records.jobs import Job
from bot.records.repro import Run
from bot.store import failed_jobs, repos, runs
from tests.reports import MISSING_HEADER


def strand(service, project, status, task="visit", **args):
    """An issue whose only job has this status."""
    with service.github.quietly():
        issue = project.open_issue("reporter", *MISSING_HEADER)
    key = f"stranded-{project.id}"
    with service.store() as store:
        repo = repos.get(store, project.id)
    service.queue.add(Job(task, repo, {"number": issue.number, **args}, key=key, delay=3600))
    with closing(sqlite3.connect(service.home / "jobs.db", timeout=30)) as jobs, jobs:
        change = "set status = ?, executor_id = 'service' where workflow_uuid = ?"
        jobs.execute(f"update workflow_status {change}", (status, key))
    return issue, key


@pytest.mark.parametrize("status", ["ERROR", "PENDING"])
def test_a_job_that_failed_to_record_its_end_runs_again(service, project, status):
    issue, _ = strand(service, project, status)
    service.wait_for(lambda: issue.bot_comments)


def test_a_job_that_keeps_crashing_the_service_is_kept_for_the_operator(service, project):
    issue, key = strand(service, project, "MAX_RECOVERY_ATTEMPTS_EXCEEDED")
    with service.store() as store:
        failed = service.wait_for(lambda: failed_jobs.get(store, key))
        assert "ended 11 times" in failed.error
        assert issue.bot_comments == []
        service.queue.retry(store, failed)
    service.wait_for(lambda: issue.bot_comments)


def test_a_run_ends_when_its_job_keeps_crashing_the_service(service, project):
    run = Run(
        id=f"r{project.id}", repo_id=project.id, number=1, plan=None, state="queued", created_at=""
    )
    with service.store() as store:
        runs.save(store, run)
        _, key = strand(
            service, project, "MAX_RECOVERY_ATTEMPTS_EXCEEDED", "start_build", run_id=run.id
        )
        outcome = service.wait_for(lambda: runs.get(store, run.id).outcome)
        assert "job gave up" in outcome.attempt.reason
        failed_jobs.remove(store, failed_jobs.get(store, key))
