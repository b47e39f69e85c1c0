from datetime import UTC, datetime, timedelta

import pytest

from bot.github.errors import Unavailable
from bot.github.repos import find_repo
from bot.settings import Settings
from bot.store import backfills, issues, repos
from bot.store.schema import erase
from bot.tasks.backfill import backfill
from bot.tasks.context import Runtime

START = datetime(2024, 1, 1, tzinfo=UTC)


@pytest.fixture
def repo(github):
    return github.create_repo("acme/widget", files={"README.md": "# Widget"})


@pytest.fixture
def context(github, repo, monkeypatch):
    for name, value in github.environment().items():
        monkeypatch.setenv(name, value)
    runtime = Runtime(Settings.load())
    with runtime.github.client(repo.installation.id) as client:
        found = find_repo(client, repo.full_name, repo.installation.id)
    with runtime.context(found) as context:
        repos.save(context.store, found)
        yield context


def run(context):
    """All of the jobs, without their delays."""
    done, jobs = [], backfill(context)
    while jobs:
        done += jobs
        jobs = backfill(context, **jobs[0].args)
    return done


def listings(github, path):
    """Not the one of the bot's own issues, which comes with the first reading of the config."""
    return [it for it in github.requests if it.path.endswith(path) and "creator" not in it.query]


def test_it_carries_on_at_the_page_that_failed(github, repo, context):
    for n in range(130):
        repo.open_issue("rae", f"Wish {n}", at=START + timedelta(hours=n))
    backfill(context)  # the docs
    backfill(context, resume=True)
    github.faults.fail("GET", "/issues$")
    with pytest.raises(Unavailable):
        backfill(context, resume=True)
    assert backfills.totals(context.store, repo.id)["issues"] == 100

    run(context)
    assert backfills.totals(context.store, repo.id)["issues"] == 130
    assert len(listings(github, "/issues")) == 3
    assert {r.method for r in github.requests if r.path.startswith("/repos")} == {"GET"}


@pytest.mark.parametrize("apart", [timedelta(minutes=1), timedelta(0)])
def test_every_comment_of_an_issue_arrives_and_none_of_a_pull_request(repo, context, apart):
    issue = repo.open_issue("rae", "Wish", at=START)
    for n in range(205):
        issue.comment("sam", f"Me too, {n}", at=START + n * apart)
    repo.open_pull("sam", "Grant it", files={"a": "b"}).comment("rae", "Thanks")
    run(context)
    totals = backfills.totals(context.store, repo.id)
    assert (totals["issues"], totals["comments"], totals["pull_requests"]) == (1, 205, 1)


def test_a_second_import_fetches_only_what_changed(github, repo, context):
    repo.open_issue("rae", "Old", at=START)
    edited = repo.open_issue("rae", "Before", at=START)
    run(context)
    edited.edit("rae", title="After")
    run(context)
    assert issues.get(context.store, repo.id, edited.number).title == "After"
    assert "since" in listings(github, "/issues")[-1].query
    assert len([r for r in github.requests if "/git/blobs/" in r.path]) == 1


def test_it_pauses_before_the_hours_budget_is_spent(github, repo, context):
    for _ in range(5):
        assert not any(job.delay for job in run(context))
    github.budgets["installation"] = len(github.requests) + 5
    assert max(job.delay for job in run(context)) > 60


def test_it_does_without_pull_requests_that_it_may_not_read(github, repo, context):
    repo.open_issue("rae", "Wish").comment("sam", "Me too")
    github.faults.fail("GET", "/pulls$", 403, message="Resource not accessible by integration")
    run(context)
    assert backfills.totals(context.store, repo.id)["comments"] == 1


def test_a_page_address_that_is_refused_is_not_tried_for_ever(repo, context):
    repo.open_issue("rae", "Wish")
    stale = "/repos/acme/widget/issues?state=all&page=9999"
    backfills.save(
        context.store, repo.id, backfills.Progress(START.isoformat(), None, "issues", stale)
    )
    run(context)
    assert backfills.totals(context.store, repo.id)["issues"] == 0
    run(context)
    assert backfills.totals(context.store, repo.id)["issues"] == 1


def test_a_report_that_trips_a_bug_is_imported_undiagnosed(repo, context, monkeypatch, caplog):
    repo.open_issue("rae", "Wish")
    monkeypatch.setattr(context, "diagnose", lambda title, body: 1 / 0)
    run(context)
    assert issues.get(context.store, repo.id, 1).title == "Wish"
    assert "can't diagnose acme/widget#1" in caplog.text


def test_it_stops_when_the_app_is_uninstalled(repo, context):
    repo.open_issue("rae", "Wish")
    backfill(context)
    erase(context.store, repo.id)
    assert backfill(context, resume=True) == []
    assert not any(backfills.totals(context.store, repo.id).values())
