"""Jobs on PostgreSQL outlast the disk, and then run on a store that never planned them."""

from datetime import UTC, datetime, timedelta

import pytest

from bot.jobs.attempts import attempt
from bot.records.jobs import Job
from bot.records.repro import Outcome
from bot.store import runs
from bot.tasks.digest.posting import plan_digests
from bot.tasks.events import jobs_for_delivery
from bot.tasks.repro.build import build
from tests.engine.widget import BROKEN, CONFIG, REPORT
from tests.inline import InlineService

FILES = BROKEN | {".github/buildmedic.yml": CONFIG}
BUILT = Outcome.without_a_build("inconclusive", "It was built.")


@pytest.fixture
def issue(github, inline):
    repo = github.create_repo(files=FILES, roles={"mae": "write"})
    issue = repo.open_issue("ada", "Build fails", REPORT)
    inline.settle()
    return issue


def waiting(inline, issue, task):
    """That job of a run, once those before it are done."""
    issue.comment("mae", "/medic repro")
    event = inline.miss()[-1]
    (job,) = jobs_for_delivery(event.guid, event.name, event.payload)
    while job.task != task:
        (job,) = attempt(inline.runtime, job)
    return job


def after_a_wipe(github, tmp_path, *jobs):
    service = InlineService(github, home=tmp_path / "new")
    service.miss()
    service.run(jobs)
    return service


@pytest.mark.parametrize("is_edited", [False, True])
def test_a_builds_result_is_told_unless_the_report_has_changed(
    github, inline, issue, tmp_path, monkeypatch, is_edited
):
    monkeypatch.setattr("bot.tasks.repro.build._carry_out", lambda *_: (BUILT, ""))
    finished = build(waiting(inline, issue, "build"), pytest.fail, pytest.fail)
    if is_edited:
        issue.edit("ada", body=REPORT.replace("$ make", "$ gmake"))
    service = after_a_wipe(github, tmp_path, *finished)
    comment, reply = issue.bot_comments
    assert ("lost track" if is_edited else "It was built.") in reply.body
    assert "zlib1g-dev" in comment.body
    with service.store() as store:
        assert not any(run.is_active for run in runs.of_repo(store, issue.repo.id))
    service.do("sweep")
    assert "queued" not in comment.body


def test_whoever_waits_for_a_run_that_had_not_begun_is_told(github, inline, issue, tmp_path):
    after_a_wipe(github, tmp_path, waiting(inline, issue, "start_build"))
    assert "give the command again" in issue.bot_comments[-1].body


def test_a_digest_that_was_waiting_is_posted_whole_after_the_import(github, inline, tmp_path):
    due = datetime.now(UTC) - timedelta(hours=1)
    config = f"digest: {{day: {due:%A}, hour: {due.hour}}}".lower()
    repo = github.create_repo(files={".github/buildmedic.yml": config}, at=due - timedelta(days=90))
    with github.quietly():
        for who in ("ada", "bo"):
            repo.open_issue(who, "Build fails", REPORT, at=due - timedelta(days=2))
    inline.miss()
    inline.do("sweep")
    key = f"digest-{repo.id}-{due:%Y-%m-%dT%H}:00:00Z"
    known = inline.known(repo)
    visit = Job("visit", known, {"number": 1, "reason": "other"})
    service = after_a_wipe(
        github, tmp_path, visit, Job("weekly_digest", known, queue="background", key=key)
    )
    service.do("sweep")
    service.run(plan_digests(service.runtime))
    (digest,) = (it for it in repo.issues.values() if it.title.startswith("Build issues"))
    assert "2 reports" in digest.body
