"""What happened while nobody was listening, and left no delivery behind."""

from datetime import UTC, datetime, timedelta

import pytest

from bot.jobs.inline import run_inline
from bot.records.jobs import Job
from bot.records.tracker import Repo, timestamp
from bot.settings import Settings
from bot.store import issues, marks, repos
from bot.tasks.context import Runtime
from tests.reports import FEATURE_REQUEST, MISSING_HEADER


def ago(**span):
    return datetime.now(UTC) - timedelta(**span)


@pytest.fixture
def runtime(github, monkeypatch):
    for name, value in github.environment().items():
        monkeypatch.setenv(name, value)
    return Runtime(Settings.load())


def sweep(runtime):
    return [job.task for job in run_inline(runtime, [Job("sweep", queue="background")])]


def report(repo, **span):
    return repo.open_issue("reporter", *MISSING_HEADER, at=ago(**span))


def comments(*reported):
    return [len(issue.bot_comments) for issue in reported]


def test_a_new_store_answers_only_what_came_after_the_installation(github, runtime):
    repo = github.create_repo("acme/widget", at=ago(hours=5))
    before, after, closed = report(repo, hours=6), report(repo, hours=4), report(repo, hours=3)
    before.comment("reporter", MISSING_HEADER.body)
    closed.close("reporter")
    sweep(runtime)
    assert comments(before, after, closed) == [0, 1, 0]
    with runtime.store() as store:
        assert issues.exists(store, repo.id, before.number)  # imported, though


def test_a_repository_that_joined_later_counts_from_then(github, runtime):
    github.create_repo("acme/first", at=ago(days=300))
    repo = github.create_repo("acme/second", at=ago(hours=5))
    before, after = report(repo, hours=6), report(repo, hours=4)
    sweep(runtime)
    assert comments(before, after) == [0, 1]


def test_an_import_by_hand_is_no_installation(github, runtime):
    repo = github.create_repo("acme/widget", at=ago(hours=5))
    with runtime.store() as store:
        repos.save(store, Repo(repo.id, repo.full_name), timestamp(ago(days=30)))
    before = report(repo, hours=6)
    sweep(runtime)
    assert comments(before) == [0]
    with runtime.store() as store:
        assert repos.installed_at(store, repo.id) > timestamp(ago(hours=5))


def test_after_a_long_outage_only_the_last_two_weeks_are_answered(github, runtime):
    repo = github.create_repo("acme/widget", at=ago(days=300))
    sweep(runtime)
    with runtime.store() as store:
        marks.save_sweep(store, repo.id, marks.Sweep(github.app.id, timestamp(ago(days=30))))
    stale, recent = report(repo, days=20), report(repo, days=10)
    stale.label("reporter", "bug")
    sweep(runtime)
    assert comments(stale, recent) == [0, 1]


@pytest.mark.parametrize(("hours", "replies"), [(4, 0), (1, 1)])
def test_a_lost_store_runs_only_a_command_that_may_have_been_waiting(
    github, runtime, hours, replies
):
    repo = github.create_repo("acme/widget", at=ago(days=300), roles={"mae": "maintain"})
    issue, older_than_the_app = report(repo, hours=5), report(repo, days=400)
    sweep(runtime)
    for each in (issue, older_than_the_app):
        each.comment("mae", "/medic help", at=ago(hours=hours))
    for _ in range(2):
        runtime.settings.store_path.unlink()
        sweep(Runtime(runtime.settings))
        assert comments(issue, older_than_the_app) == [1 + replies, replies]


def test_a_sweep_reads_every_page_and_the_next_one_only_what_changed(github, runtime, monkeypatch):
    monkeypatch.setattr("bot.github.listing.PAGE_SIZE", 2)
    repo = github.create_repo("acme/widget", at=ago(days=1))
    for _ in range(5):
        repo.open_issue("reporter", *FEATURE_REQUEST, at=ago(hours=1))
    assert sweep(runtime).count("visit") == 5
    again = [task for task in sweep(runtime) if task != "audit"]
    assert again == ["sweep", "sweep_installation", "sweep_repo", "fetch_clone"]


def test_a_missed_uninstallation_is_found(github, runtime):
    kept, removed, deleted = map(github.create_repo, ("acme/kept", "acme/removed", "other/widget"))
    sweep(runtime)
    removed.uninstall()
    deleted.uninstall()
    sweep(runtime)
    with runtime.store() as store:
        assert repos.unless_removed(store, kept.id)
        assert {repo.id for repo in repos.removed_by(store, timestamp())} == {
            removed.id,
            deleted.id,
        }


def test_another_apps_credentials_erase_nothing(github, runtime):
    repo = github.create_repo("acme/widget")
    sweep(runtime)
    repo.uninstall()
    github.app.id += 1
    sweep(Runtime(runtime.settings.model_copy(update={"app_id": github.app.id})))
    with runtime.store() as store:
        assert repos.unless_removed(store, repo.id)
