"""A run that nothing works on any more ends, or it would block its issue's next one."""

import pytest

from bot.jobs.attempts import attempt
from bot.records.jobs import CANCEL, Job
from bot.records.repro import Order, Outcome, Plan, Run
from bot.store import runs
from tests.releases.test_records import RECORDS
from tests.reports import MISSING_HEADER

BUILT = Outcome.without_a_build("inconclusive", "It was built.")
FINISHED = {"number": 1, "run_id": "r", "outcome": BUILT.model_dump(mode="json"), "log": None}


@pytest.fixture(autouse=True)
def queued(inline, widget):
    widget.open_issue("reporter", *MISSING_HEADER)
    inline.settle()
    fields = {"repo_id": widget.id, "number": 1, "created_at": "2020", "job_key": "order"}
    with inline.store() as store:
        runs.save(store, Run(id="r", plan=Plan(**RECORDS["plan"]), state="queued", **fields))


def stored(inline):
    with inline.store() as store:
        return runs.get(store, "r")


def test_when_its_result_cant_be_taken_and_a_retry_still_brings_that(github, inline, widget):
    github.faults.fail("GET", "/repos/", 503, times=None)
    inline.do("build_finished", widget, **FINISHED)
    assert inline.given_up() and not stored(inline).is_active
    github.faults.clear()
    inline.do("build_finished", widget, **FINISHED)
    assert stored(inline).outcome == BUILT


def test_when_the_app_is_removed_and_its_build_is_cancelled(inline, widget):
    widget.uninstall()
    (cancel,) = attempt(inline.runtime, Job("erase_if_uninstalled", inline.known(widget)))
    assert (cancel.task, cancel.args) == (CANCEL, {"key": "order"})
    assert not stored(inline).is_active


def test_when_its_start_finds_the_repository_archived(github, inline, widget):
    message = "Repository was archived so is read-only."
    github.faults.fail("PATCH", "/comments/", 403, message=message, times=None)
    inline.do("start_build", widget, number=1, run_id="r")
    assert (stored(inline).is_active, inline.given_up()) == (False, [])


def test_not_when_the_apps_webhook_is_inactive(github, inline, widget):
    github.faults.fail("GET", "/app/hook/config", 404, times=None)
    jobs = [Job("start_build", inline.known(widget), {"number": 1, "run_id": "r"})]
    while jobs[0].task == "start_build":
        jobs = attempt(inline.runtime, *jobs)
    assert Order.model_validate(jobs[0].args).service_hosts == ()
