from contextlib import closing
from datetime import timedelta

import pytest

from bot.jobs.queue import JobQueue, QueueError
from bot.records.jobs import Job
from bot.settings import Settings
from bot.store.inbox import Inbox
from tests.service import free_port


def test_a_database_that_is_not_there_is_named_without_its_password():
    settings = Settings(jobs_url=f"postgres://medic:sesame@127.0.0.1:{free_port()}/jobs")
    with pytest.raises(QueueError, match=r"BUILDMEDIC_JOBS_URL.*refused") as caught:
        JobQueue(settings)
    assert "sesame" not in str(caught.value)


def test_finished_jobs_that_hold_a_plan_or_a_log_are_pruned_first(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.jobs.queue.KEEP_BUILDS", timedelta(seconds=-5))
    with closing(JobQueue(Settings(home=tmp_path))) as queue:
        for key in ("build-1", "finish-1", "visit"):
            queue.add(Job("any", queue="builds" if key == "build-1" else "events", key=key))
            queue.client.cancel_workflow(key)
        queue.prune()
        assert [row.workflow_id for row in queue.find("CANCELLED")] == ["visit"]


def test_the_inbox_keeps_its_jobs_in_order_with_a_flood_last(tmp_path):
    flood, first, second = Job("a", behind=True), Job("b"), Job("c")
    with closing(Inbox(tmp_path / "inbox.db")) as inbox:
        for job in (flood, first, second):
            inbox.put(job)
    with closing(Inbox(tmp_path / "inbox.db")) as inbox:
        taken = inbox.first(2)
        assert list(taken.values()) == [first, second]
        inbox.remove(list(taken))
        assert list(inbox.first(2).values()) == [flood]
