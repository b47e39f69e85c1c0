"""Budgets and waiting jobs outlast a restart, a wiped disk, and a change of the jobs' database."""

import zipfile
from contextlib import closing

import psycopg
import pytest

from bot.jobs.moving import move_in
from bot.jobs.queue import JobQueue, QueueError
from bot.records.jobs import Job
from bot.settings import Settings
from bot.store.backups import restore
from tests.chat import Chat, answer
from tests.inline import InlineService
from tests.postgres import Postgres, needs_postgres
from tests.releases import FOLDER
from tests.reports import MISSING_HEADER
from tests.service import free_port


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as postgres:
        yield postgres


def answers(github, repo, reporters, **settings):
    """What a service that has just started says to each."""
    service = InlineService(github, **settings)
    service.miss()
    issues = [repo.open_issue(reporter, *MISSING_HEADER) for reporter in reporters]
    service.settle()
    return [comment.body for issue in issues for comment in issue.bot_comments]


def test_the_write_budget_outlasts_a_restart(github):
    repo = github.create_repo()
    assert len(answers(github, repo, ["ada", "bo", "cy", "di"], writes_per_hour=10)) == 4
    assert answers(github, repo, ["ed"], writes_per_hour=10) == []


def test_a_rate_limits_hold_outlasts_a_restart(github):
    repo = github.create_repo()
    github.faults.throttle("GET", "/issues/1$", retry_after=600)
    answers(github, repo, ["ada"])
    before = len(github.requests)
    answers(github, repo, ["bo"])
    assert github.requests[before:] == []


@needs_postgres
def test_tokens_and_writes_are_counted_beside_the_jobs(github, postgres, tmp_path):
    repo = github.create_repo()
    with Chat() as chat:
        chat.will_say(answer("Use another compiler."))
        settings = chat.settings | {"jobs_url": postgres.url, "llm_wait_seconds": 0}
        settings |= {"llm_reporter_tokens": 4000, "writes_per_hour": 12}
        (first,) = answers(github, repo, ["ada"], home=tmp_path / "1", **settings)
        (second,) = answers(github, repo, ["ada"], home=tmp_path / "2", **settings)
        assert ["another compiler" in comment for comment in (first, second)] == [True, False]
        assert answers(github, repo, ["ada"], home=tmp_path / "3", **settings) == []


def waiting_after_a_start(**settings):
    chosen = Settings(**settings) if settings else Settings.load(is_hosted=True)
    move_in(chosen)
    with closing(JobQueue(chosen)) as queue:
        return {row.workflow_id: row.status for row in queue.find(["ENQUEUED", "DELAYED"])}


@needs_postgres
def test_waiting_jobs_follow_the_jobs_url_or_the_service_refuses(postgres, tmp_path):
    waiting = {"now": "ENQUEUED", "later": "DELAYED"}
    with closing(JobQueue(Settings(home=tmp_path))) as queue:
        queue.add(Job("prune", key="now"))
        queue.add(Job("prune", key="later", delay=3600))
    assert waiting_after_a_start(home=tmp_path, jobs_url=postgres.url) == waiting
    assert (
        waiting_after_a_start(home=tmp_path, jobs_url=f"{postgres.url}?sslmode=prefer") == waiting
    )
    with pytest.raises(QueueError, match="BUILDMEDIC_OLD_JOBS_URL"):
        waiting_after_a_start(home=tmp_path)
    assert waiting_after_a_start(home=tmp_path, old_jobs_url=postgres.url) == waiting
    assert waiting_after_a_start(home=tmp_path) == waiting


@needs_postgres
def test_a_failover_changes_the_hosts_url_and_not_its_database(postgres, monkeypatch, tmp_path):
    (tmp_path / "home").mkdir()
    url = postgres.plan("before")
    monkeypatch.setenv("DATABASE_URL", url)
    assert waiting_after_a_start() == {}
    with closing(JobQueue(Settings.load())) as queue:
        queue.add(Job("prune", key="now"))
    with psycopg.connect(postgres.url, autocommit=True) as admin:
        admin.execute("create role after login password 'changed' in role before")
        admin.execute("alter database before rename to after")
    place = url.partition("@")[2].replace("before", "after")
    monkeypatch.setenv("DATABASE_URL", f"postgresql://after:changed@{place}")
    assert waiting_after_a_start() == {"now": "ENQUEUED"}

    monkeypatch.setenv("DATABASE_URL", postgres.plan("another"))
    with pytest.raises(QueueError, match="BUILDMEDIC_OLD_JOBS_URL"):
        waiting_after_a_start()


@pytest.mark.parametrize("is_restored", [False, True])
def test_the_jobs_of_an_upgrade_stay_on_sqlite_beside_a_database_url(monkeypatch, is_restored):
    monkeypatch.setenv("DATABASE_URL", f"postgres://shop@127.0.0.1:{free_port()}/shop")
    settings = Settings.load(is_hosted=True)
    if is_restored:
        restore(settings, FOLDER / "0.1.0.zip", replace=False)
    else:
        zipfile.ZipFile(FOLDER / "0.1.0.zip").extractall(settings.home)
    assert waiting_after_a_start() == waiting_after_a_start() != {}
