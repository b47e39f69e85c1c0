"""A service's life: stopping, outages, a stall and a full disk."""

import resource
import signal
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from bot.store import activity
from tests.reports import MISSING_HEADER
from tests.service import PATIENCE, Service
from tests.standin import StandIn

LONG_AGO = datetime.now(UTC) - timedelta(days=100)


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    chosen = {"timer_seconds": 2, "stall_seconds": 4, "metrics_token": "open-sesame"}
    with StandIn() as github, Service(github, tmp_path_factory.mktemp("home"), **chosen) as service:
        github.budgets["app"] = 1_000_000
        yield service


@pytest.fixture
def repo(service, request):
    repo = service.github.create_repo(f"acme/{request.node.name}")
    service.settle()
    return repo


def test_a_second_service_on_the_same_data_is_refused(service):
    second = service.run("serve", "--port=0")
    assert second.returncode == 1
    assert f"already running on {service.home}" in second.stderr


def test_metrics_can_be_kept_behind_a_token(service):
    attempts = ({}, {"Authorization": "Bearer wrong"}, {"Authorization": "Bearer open-sesame"})
    assert [service.get("/metrics", headers=it).status_code for it in attempts] == [401, 401, 200]


def test_health_is_red_while_a_job_hangs(service, repo):
    gate = service.github.faults.hold("GET", f"{repo.name}/issues/1$", times=None)
    repo.open_issue("reporter", *MISSING_HEADER)
    service.wait_for(lambda: "events queue has been running" in service.get("/healthz").text)
    assert [service.get(path).status_code for path in ("/healthz", "/livez")] == [503, 200]
    gate.release()
    service.wait_for(lambda: service.get("/healthz").status_code == 200)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
def test_a_full_disk_answers_503_and_loses_nothing(service, repo):
    github, pid = service.github, service.process.pid
    gate = github.faults.hold("POST", "/comments$", after=True)
    under_way = repo.open_issue("reporter", *MISSING_HEADER, at=LONG_AGO)
    gate.wait(PATIENCE)
    limits = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, limits[1]))  # every write to a file fails
    gate.release()
    refused = repo.open_issue("reporter", *MISSING_HEADER, at=LONG_AGO)
    github.webhooks.drain()
    answers = [it.status_code for it in github.webhooks.deliveries if it.event.action == "opened"]
    assert answers[-1] == 503
    service.wait_for(lambda: "can't be written" in service.get("/healthz").text)

    resource.prlimit(pid, resource.RLIMIT_FSIZE, limits)
    service.wait_for(lambda: under_way.labels and refused.labels)
    assert len(under_way.bot_comments) == len(refused.bot_comments) == 1
    service.wait_for(lambda: service.get("/healthz").status_code == 200)


def test_it_finishes_its_job_when_told_to_stop_and_catches_up_at_start(service, repo):
    github = service.github
    gate = github.faults.hold("GET", f"{repo.name}/issues/1$")
    under_way = repo.open_issue("reporter", *MISSING_HEADER)
    gate.wait(PATIENCE)
    service.process.send_signal(signal.SIGTERM)
    github.wait_until(lambda: '"stopping"' in service.log.read_text(), PATIENCE)
    gate.release()
    assert service.process.wait(PATIENCE) == 0
    assert under_way.labels

    missed = repo.open_issue("reporter", *MISSING_HEADER, at=LONG_AGO)
    with github.quietly():
        forgotten = repo.open_issue("reporter", *MISSING_HEADER)
        before_our_time = repo.open_issue("reporter", *MISSING_HEADER, at=LONG_AGO)
    github.webhooks.drain()
    old_job, recent_job = (row.workflow_id for row in service.queue.find("SUCCESS", limit=2))
    make_old(service, old_job)

    service.start()
    service.settle()
    assert [len(it.bot_comments) for it in (missed, forgotten, before_our_time)] == [1, 1, 0]
    assert not service.queue.has_status(old_job, "SUCCESS")
    assert service.queue.has_status(recent_job, "SUCCESS")
    with service.store() as store:
        kept = {act.number for act in activity.latest(store, repo.id, 100)}
    assert kept == {None, missed.number, forgotten.number}


def make_old(service, job_id):
    with closing(sqlite3.connect(service.home / "jobs.db")) as jobs, jobs:
        change = "set completed_at = ? where workflow_uuid = ?"
        jobs.execute(f"update workflow_status {change}", (int(LONG_AGO.timestamp() * 1000), job_id))
    with service.store() as store:
        store.execute("update activity set at = ?", (LONG_AGO.isoformat(),))
