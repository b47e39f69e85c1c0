"""Faults between the service and GitHub."""

import json

from tests.reports import MISSING_HEADER
from tests.service import PATIENCE, Service

LABELS = ["build: missing-dependency"]


def test_redeliveries_a_late_502_and_kill_9_leave_one_comment_an_issue(github, tmp_path):
    repo = github.create_repo("acme/widget")
    with Service(github, tmp_path) as service:
        github.faults.fail("POST", "/comments$", 502, after=True)
        repo.open_issue("reporter", *MISSING_HEADER)
        service.settle()

        # Killed once before the comment is sent, and once when GitHub has it but has not answered.
        for method, path, stored in (("GET", "/comments$", False), ("POST", "/comments$", True)):
            gate = github.faults.hold(method, path, after=stored)
            interrupted = repo.open_issue("reporter", *MISSING_HEADER)
            waiting = repo.open_issue("reporter", *MISSING_HEADER)
            github.webhooks.drain()
            gate.wait(PATIENCE)
            service.kill()
            gate.release()
            assert (len(interrupted.bot_comments), waiting.bot_comments) == (stored, [])
            service.start()
            service.settle()
            assert len(waiting.bot_comments) == 1

        for event in list(github.webhooks.events):
            github.webhooks.redeliver(event)
        service.settle()
    results = [(len(issue.bot_comments), issue.labels) for issue in repo.issues.values()]
    assert results == [(1, LABELS)] * 5


def test_a_redelivery_runs_nothing(service, project):
    project.open_issue("reporter", *MISSING_HEADER)
    service.settle()
    before = len(service.github.requests)
    service.github.webhooks.redeliver(opening(service))
    service.settle()
    assert len(service.github.requests) == before


def test_a_rate_limit_holds_one_installation_and_no_other(github, tmp_path):
    limited, other = github.create_repo("one/widget"), github.create_repo("two/widget")
    with Service(github, tmp_path):
        github.faults.throttle("POST", "/one/widget/.*/comments$", status=429, retry_after=3600)
        limited.open_issue("reporter", *MISSING_HEADER)
        github.wait_until(lambda: any(r.status == 429 for r in github.requests), PATIENCE)
        before = len(github.requests)
        limited.open_issue("reporter", *MISSING_HEADER)
        unaffected = other.open_issue("reporter", *MISSING_HEADER)
        github.wait_until(lambda: unaffected.labels, PATIENCE)
    assert not any("/one/" in request.path for request in github.requests[before:])


def test_an_expired_token_is_replaced_without_failing_the_job(service, project):
    service.github.expire_tokens()
    issue = project.open_issue("reporter", *MISSING_HEADER)
    service.settle()
    assert len(issue.bot_comments) == 1
    assert f"{project.full_name}#1: failed" not in service.log.read_text()


def test_limits_dropped_connections_and_expired_tokens_pass(service, project):
    service.github.expire_tokens()
    service.github.faults.disconnect("GET", "/comments$")
    service.github.faults.throttle("POST", "/comments$", status=403, retry_after=1)
    issue = project.open_issue("reporter", *MISSING_HEADER)
    service.settle()
    assert (len(issue.bot_comments), issue.labels) == (1, LABELS)


def test_a_job_that_gave_up_is_listed_and_can_be_retried(service, project):
    def listed():
        """Other tests share the service, and leave theirs."""
        jobs = map(json.loads, service.run("jobs", "--json").stdout.splitlines())
        return [job for job in jobs if f" {project.full_name}#" in job["job"]]

    service.github.faults.fail("POST", "/comments$", 422, times=2)
    first, second = (project.open_issue("reporter", *MISSING_HEADER) for _ in range(2))
    service.settle()
    failed = listed()
    assert [job["job"] for job in failed] == [f"visit on {project.full_name}#{n}" for n in (1, 2)]
    assert "422" in failed[0]["error"]

    assert service.run("jobs", "--retry", failed[0]["id"]).returncode == 0
    service.github.webhooks.redeliver(opening(service))
    service.settle()
    assert len(first.bot_comments) == len(second.bot_comments) == 1
    assert listed() == []


def opening(service):
    return [event for event in service.github.webhooks.events if event.action == "opened"][-1]
