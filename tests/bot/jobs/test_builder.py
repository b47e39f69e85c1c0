"""A service and its builders, on a real PostgreSQL and with real containers."""

import os
import signal

import pytest

from bot.cli.checkup.machine import _engine
from bot.jobs import heartbeats
from bot.settings import Settings
from bot.store import runs
from tests.engine import containers_of, needs_engine
from tests.engine.widget import BROKEN, CONFIG, REPORT
from tests.postgres import PASSWORD, Postgres, needs_postgres
from tests.service import PATIENCE, Builder, Service
from tests.standin import StandIn

pytestmark = needs_postgres
SLOW = CONFIG.replace("command: make", "command: sleep 600")


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(scope="module")
def service(postgres, tmp_path_factory):
    settings = {"jobs_url": postgres.url, "build_workers": 0, "stall_seconds": 4}
    with StandIn() as github, Service(github, tmp_path_factory.mktemp("home"), **settings) as it:
        yield it


def builder(folder, postgres, **settings):
    return Builder(folder, postgres.url, builder_timeout_seconds=12, **settings)


def ask_for_a_build(service, name, config):
    files = BROKEN | {".github/buildmedic.yml": config}
    repo = service.github.create_repo(name, files=files, private=True, roles={"mae": "write"})
    issue = repo.open_issue("ada", "Build fails", REPORT)
    issue.comment("mae", "/medic repro")
    with service.store() as store:
        (run,) = service.wait_for(lambda: runs.on_issue(store, repo.id, issue.number))
    return issue, run.id


def building(service):
    """The builder of each running build."""
    return [row.executor_id for row in service.queue.find("PENDING", "builds")]


@needs_engine
def test_builds_pass_from_builder_to_builder(service, postgres, tmp_path):
    issue, _ = ask_for_a_build(service, "one/widget", CONFIG)
    service.wait_for(lambda: "from the builds queue" in service.get("/healthz").text)

    with builder(tmp_path / "a", postgres) as first:
        service.wait_for(lambda: "Reproduced" in issue.bot_comments[-1].body, patience=PATIENCE * 2)
        assert not first.home.exists()
        slow = [ask_for_a_build(service, f"slow{n}/widget", SLOW) for n in range(2)]
        (first_name,) = heartbeats.living(service.queue)
        service.wait_for(lambda: containers_of(slow[0][1]))
        assert building(service) == [first_name]

        with builder(tmp_path / "b", postgres, build_workers=2) as second:
            (second_name,) = heartbeats.living(service.queue) - {first_name}
            service.wait_for(lambda: len(building(service)) == 2)
            assert building(service) == [first_name, second_name]  # each keeps its own limit

            orphans = set(containers_of(slow[0][1]))
            first.kill()
            service.wait_for(lambda: building(service) == [second_name] * 2)
            service.wait_for(lambda: not orphans & set(containers_of(slow[0][1])))
            service.wait_for(lambda: all(containers_of(run) for _, run in slow))

            assert second.kill(signal.SIGTERM) == 0
    assert [containers_of(run) for _, run in slow] == [[], []]
    service.wait_for(lambda: len(service.queue.find("ENQUEUED", "builds")) == 2)
    for issue, _ in slow:
        issue.comment("mae", "/medic cancel")
    service.settle()


@needs_engine
def test_without_the_database_a_builder_stops_and_the_service_waits(service, postgres, tmp_path):
    github = service.github
    with builder(tmp_path, postgres) as lonely:
        slow, run = ask_for_a_build(service, "two/widget", SLOW)
        service.wait_for(lambda: containers_of(run))
        github.webhooks.drain()
        postgres.stop()
        accepted = slow.repo.open_issue("ada", "Build fails", REPORT)
        assert lonely.process.wait(PATIENCE) == 1
    assert "heartbeat" in lonely.log.read_text().splitlines()[-1]
    assert containers_of(run) == []
    assert github.webhooks.deliveries[-1].status_code == 202
    service.wait_for(lambda: "can't reach the queue" in service.get("/healthz").text)

    postgres.start()
    service.wait_for(lambda: accepted.bot_comments and service.queue.find("ENQUEUED", "builds"))
    assert PASSWORD not in service.log.read_text() + lonely.log.read_text()


@needs_engine
def test_by_default_a_service_takes_builds_only_with_an_engine(
    github, postgres, tmp_path, monkeypatch
):
    url, engine, socket = postgres.plan("shared"), os.environ["DOCKER_HOST"], tmp_path / "sock"
    monkeypatch.setenv("DOCKER_HOST", f"unix://{socket}")

    def result(name):
        issue, _ = ask_for_a_build(service, name, CONFIG)
        service.wait_for(lambda: issue.bot_comments[1:], patience=PATIENCE * 2)
        return issue.bot_comments[1].body

    with Service(github, tmp_path / "service", jobs_url=url) as service:
        assert "Builds aren't available right now." in result("nobody/widget")

        monkeypatch.setenv("DOCKER_HOST", engine)
        with Builder(tmp_path / "builder", url) as elsewhere:
            assert "Reproduced" in result("builder/widget")
            monkeypatch.setenv("DOCKER_HOST", f"unix://{socket}")
            assert _engine(Settings(jobs_url=url)).detail == "Builds go to 1 builder."
            assert elsewhere.kill(signal.SIGTERM) == 0
        assert heartbeats.has_had_a_builder(service.queue, 600)  # so a run waits for its return
        assert not heartbeats.has_had_a_builder(service.queue, -5)

        socket.symlink_to(engine.removeprefix("unix://"))
        assert "Reproduced" in result("itself/widget")
