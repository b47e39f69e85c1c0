"""Two services on one real PostgreSQL, each with a data folder of its own, as during a deploy."""

import os
import signal
from pathlib import Path

import psycopg
import pytest

from bot.store.locks import PostgresLock
from tests.postgres import Postgres, needs_postgres
from tests.reports import MISSING_HEADER
from tests.service import PATIENCE, Service

pytestmark = needs_postgres
HOLDER = """select pid from pg_locks where locktype = 'advisory' and granted
            and objid = hashtext('buildmedic service')::oid"""


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as postgres:
        yield postgres


def status(service):
    answer = service.get("/healthz")
    return answer.status_code, answer.json()["status"]


def holder(postgres):
    with psycopg.connect(postgres.url) as connection:
        return connection.execute(HOLDER).fetchone()


def test_the_lock_outlasts_a_restart_and_the_standby_takes_over_at_the_end(
    postgres, github, tmp_path
):
    repo = github.create_repo("acme/widget")
    with Service(github, tmp_path / "old", jobs_url=postgres.url) as old:
        postgres.stop()
        assert old.get("/livez").status_code == 200
        postgres.start()
        old.wait_for(lambda: holder(postgres), "retake its lock", patience=30)

        with Service(github, tmp_path / "new", jobs_url=postgres.url) as new:  # webhooks go here
            assert status(new) == (200, "standby")
            during = repo.open_issue("reporter", *MISSING_HEADER)
            new.settle()
            assert "visit on" in old.log.read_text()
            assert "visit on" not in new.log.read_text()

            assert old.kill(signal.SIGTERM) == 0
            after = repo.open_issue("reporter", *MISSING_HEADER)
            new.settle()
            assert status(new) == (200, "ok")
            assert [len(issue.bot_comments) for issue in (during, after)] == [1, 1]

            # Another service gets in between the end of its session and its next look.
            new.process.send_signal(signal.SIGSTOP)
            with psycopg.connect(postgres.url, autocommit=True) as rival:
                rival.execute("select pg_terminate_backend(%s)", holder(postgres))
                rival.execute("select pg_advisory_lock(hashtext('buildmedic service'))")
                new.process.send_signal(signal.SIGCONT)
                assert new.process.wait(PATIENCE) == 1
            assert "another service has taken over" in new.log.read_text()


def test_a_lock_is_retaken_from_a_session_that_only_the_server_thinks_alive(postgres):
    lock = PostgresLock(postgres.url)
    assert lock.hold()
    descriptor = lock._connection.fileno()
    with (
        os.fdopen(os.dup(descriptor)),
        Path(os.devnull).open() as nothing,
    ):  # the server sees no end
        os.dup2(nothing.fileno(), descriptor)
        with pytest.raises(ConnectionError):
            lock.hold()
        assert not PostgresLock(postgres.url).is_free()
        assert lock.hold()
    lock._connection.close()
