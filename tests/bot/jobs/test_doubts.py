"""A no from GitHub is tried again before it counts, and then it is not hidden."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.reports import LINK_ERROR, MISSING_HEADER
from tests.service import Service

LABELS = ["build: missing-dependency"]
NO_NODE = {"code": "unprocessable", "message": "Could not resolve to a node with the id of 'I_1'"}
TOO_QUICK = {"code": "custom", "field": "base", "message": "was submitted too quickly"}


def answered(inline, repo):
    issue = repo.open_issue("reporter", *MISSING_HEADER)
    inline.settle()
    return issue


def reactions(comment):
    return [reaction.content for reaction in comment.reactions]


def test_a_passing_refusal_loses_no_report(github, inline, widget):
    for method, path, status, details in [
        ("GET", r"/issues/\d+$", 404, {}),
        ("GET", "/widget$", 403, {}),
        ("POST", "/access_tokens$", 401, {}),
        ("POST", "/access_tokens$", 404, {}),
        ("POST", "/comments$", 403, {"message": "Blocked by the network's filter"}),
        ("POST", "/comments$", 422, {"errors": [NO_NODE]}),
    ]:
        github.expire_tokens()
        fault = github.faults.fail(method, path, status, times=2, **details)
        issue = answered(inline, widget)
        assert (fault.hits, len(issue.bot_comments), issue.labels) == (2, 1, LABELS), path
    assert inline.given_up() == []


@pytest.mark.parametrize(
    ("status", "details", "listed"),
    [
        (404, {}, "404 Not Found"),
        (403, {"message": "Blocked by the network's filter"}, "403 Blocked"),
        (422, {"errors": [{"message": "Body is too long"}]}, "Body is too long"),
    ],
)
def test_a_refusal_that_lasts_is_listed(github, inline, widget, status, details, listed):
    github.faults.fail("POST", "/comments$", status, times=None, **details)
    answered(inline, widget)
    (failure,) = inline.given_up()
    assert listed in failure


def test_writing_too_quickly_holds_the_installation(github, inline, widget):
    github.faults.fail("POST", "/widget/labels$", 422, errors=[TOO_QUICK])
    first, second = answered(inline, widget), answered(inline, widget)
    assert (first.labels, second.comments, inline.given_up()) == ([], [], [])
    assert [job.args["number"] for job in inline.postponed] == [1, 2]


def test_a_passing_fault_loses_no_command(github, inline, widget):
    issue, other = answered(inline, widget), answered(inline, widget)
    for path, status, command in [
        ("/permission$", 502, "quiet"),
        ("/permission$", 404, "quiet"),
        ("/reactions$", 404, "quiet"),
        (f"/issues/{other.number}$", 404, f"duplicate #{other.number}"),
    ]:
        github.faults.fail("*", path, status)
        comment = issue.comment("triager", f"/medic {command}")
        inline.settle()
        assert reactions(comment) == ["+1"], (path, status)
    assert issue.state == "closed"


def test_a_passing_fault_loses_no_correction_of_ones_own_issue(github, inline, widget):
    issue = widget.open_issue("maintainer", *MISSING_HEADER)
    inline.settle()
    github.faults.fail("GET", "/permission$", 502)
    issue.label("maintainer", "build: platform")
    assert answered(inline, widget).labels == ["build: platform"]


def test_a_maintainer_is_told_of_a_command_that_has_not_run(github, inline, widget):
    issue = answered(inline, widget)
    github.faults.fail("GET", "/permission$", 502, times=None)
    after_installation = datetime.now(UTC) + timedelta(seconds=1)
    command = issue.comment("maintainer", "/medic kind platform", at=after_installation)
    strangers = issue.comment("stranger", "/medic help")
    inline.settle()
    _, reply = issue.bot_comments
    assert "has not run" in reply.body
    assert (reactions(command), reactions(strangers)) == (["confused"], [])
    assert "/permission: 502" in inline.given_up()[0]

    github.faults.clear()
    issue.label("triager", "bug")
    inline.settle()
    assert "build: platform" in issue.labels


def test_a_retry_runs_no_command_that_came_with_a_transfer(github, inline, widget):
    moved = github.create_repo("acme/old", installed=False).open_issue("reporter", *MISSING_HEADER)
    for command in ("help", "quiet"):
        moved.comment("maintainer", f"/medic {command}", at=datetime.now(UTC) + timedelta(hours=1))
    with github.quietly():
        issue = moved.transfer("maintainer", widget, at=datetime.now(UTC) + timedelta(hours=2))
        issue.comment(github.app.login, "An answer from before.")
    first, second, _ = issue.comments
    github.faults.fail("GET", "/permission$", 502)
    first.edit("maintainer", "Please:\n\n/medic help")
    inline.settle()
    assert (reactions(first), reactions(second)) == (["+1"], [])


def test_an_account_that_is_no_more_holds_up_nothing(github, inline, widget):
    issue = answered(inline, widget)
    github.faults.fail("GET", "/departed/permission$", 404, times=None)
    issue.comment("departed", "Same here.\n/medic quiet")
    issue.edit("reporter", body=LINK_ERROR.body)
    inline.settle()
    assert (issue.labels, inline.given_up()) == (["build: link-error"], [])


def test_a_wrong_app_id_turns_health_red_until_github_knows_it(github, tmp_path):
    with Service(github, tmp_path, app_id=github.app.id + 1, retry_seconds=0.001) as service:
        health = service.get("/healthz")
        assert health.status_code == 503
        assert "App's id" in health.json()["problems"][0]
        with service.store() as store:
            assert store.db.table("failed_jobs").count
        github.app.id += 1
        service.do("sweep")
        assert service.get("/healthz").status_code == 200
