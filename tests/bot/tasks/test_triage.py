"""From webhook to comment, through the real service."""

import textwrap

import pytest

from tests.reports import FEATURE_REQUEST, LINK_ERROR, MISSING_HEADER, NO_LOG, UNEXPLAINED

TOKEN = "ghp_" + "a1B2" * 9


def only_comment(service, issue):
    service.settle()
    (comment,) = (it for it in issue.bot_comments if " news-" not in it.body.partition("\n")[0])
    return comment


def test_a_build_issue_gets_its_cause_a_fix_and_a_label(service, project):
    issue = project.open_issue("reporter", *MISSING_HEADER)
    body = only_comment(service, issue).body
    assert "fatal error: zlib.h: No such file or directory" in body
    assert "zlib1g-dev" in body
    assert "Error 1" not in body
    assert issue.labels == ["build: missing-dependency"]


def test_with_nothing_to_add_it_labels_and_speaks_only_when_asked(service, project):
    issue = project.open_issue("reporter", *UNEXPLAINED)
    service.settle()
    assert (issue.bot_comments, issue.labels) == ([], ["build: compile-error"])
    issue.comment("reporter", "/medic triage")
    assert "retry_limit" in only_comment(service, issue).body


def test_a_comment_loses_advice_that_an_edit_has_outdated(service, project):
    issue = project.open_issue("reporter", *MISSING_HEADER)
    service.settle()
    issue.edit("reporter", body=UNEXPLAINED.body)
    body = only_comment(service, issue).body
    assert "retry_limit" in body and "zlib" not in body


def test_a_lesson_is_about_the_error_that_the_comment_shows(service, project):
    issue = project.open_issue("reporter", *MISSING_HEADER)
    service.settle()
    issue.comment("maintainer", "I'll look into it.")
    issue.comment("reporter", LINK_ERROR.body)
    service.settle()
    issue.comment("maintainer", "/medic solved Use the bundled zlib.")
    service.settle()
    same, other = (project.open_issue("sam", *report) for report in (MISSING_HEADER, LINK_ERROR))
    assert "bundled zlib" in only_comment(service, same).body
    assert "bundled zlib" not in only_comment(service, other).body


def test_other_issues_pull_requests_and_bots_get_nothing(service, project):
    feature = project.open_issue("reporter", *FEATURE_REQUEST)
    pull = project.open_pull("reporter", *MISSING_HEADER, files={"a.c": "int a;\n"})
    pull.comment("reporter", LINK_ERROR.body)
    by_bot = project.open_issue("nightly[bot]", *MISSING_HEADER)
    service.settle()
    for item in (feature, pull, by_bot):
        assert (item.bot_comments, item.labels) == ([], [])


def test_an_edit_updates_the_one_comment_and_its_label(service, project):
    issue = project.open_issue("reporter", *MISSING_HEADER)
    service.settle()
    issue.edit("reporter", body=LINK_ERROR.body)
    body = only_comment(service, issue).body
    assert "pthread_create" in body
    assert "zlib" not in body
    assert "build: link-error" in issue.labels
    assert "build: missing-dependency" not in issue.labels


def test_nothing_is_written_when_nothing_changed(service, project):
    issue = project.open_issue("reporter", *MISSING_HEADER)
    service.settle()
    before = len(service.github.requests)
    issue.edit("reporter", body=MISSING_HEADER.body + "\nThanks!")
    issue.comment("reporter", "Is there any news?")
    issue.close("reporter")
    issue.reopen("reporter")
    service.settle()
    assert {request.method for request in service.github.requests[before:]} == {"GET"}


def test_the_comment_says_so_when_an_edit_removes_the_evidence(service, project):
    issue = project.open_issue("reporter", *MISSING_HEADER)
    service.settle()
    issue.edit("reporter", **FEATURE_REQUEST._asdict())
    body = only_comment(service, issue).body
    assert "withdrawn" in body
    assert "zlib" not in body
    assert issue.labels == []


def test_a_request_for_the_log_turns_into_a_diagnosis_when_it_arrives(service, project):
    issue = project.open_issue("reporter", *NO_LOG)
    assert "Please add" in only_comment(service, issue).body
    assert issue.labels == ["build: needs info"]
    issue.comment("reporter", MISSING_HEADER.body)
    assert "zlib1g-dev" in only_comment(service, issue).body
    assert issue.labels == ["build: missing-dependency"]


def test_it_follows_the_latest_failure_and_folds_the_earlier(service, project):
    issue = project.open_issue("reporter", *MISSING_HEADER)
    service.settle()
    issue.comment("reporter", "That helped, but now:\n\n" + LINK_ERROR.body)
    shown, _, folded = only_comment(service, issue).body.partition("Earlier in this thread")
    assert "pthread_create" in shown
    assert "zlib.h" in folded
    assert "zlib.h" not in shown

    issue.comment("reporter", textwrap.indent(MISSING_HEADER.body, "> ") + "\nThat one is solved.")
    assert "zlib.h" not in only_comment(service, issue).body.partition("Earlier in")[0]
    issue.comment("reporter", "On my other machine:\n\n" + MISSING_HEADER.body)
    assert "zlib.h" in only_comment(service, issue).body.partition("Earlier in")[0]


def test_somebody_elses_log_changes_nothing(service, project):
    issue = project.open_issue("reporter", *MISSING_HEADER)
    before = only_comment(service, issue).body
    issue.comment("stranger", LINK_ERROR.body)
    assert only_comment(service, issue).body == before


@pytest.mark.parametrize(("log", "comments"), [("Any news?", 0), (MISSING_HEADER.body, 1)])
def test_on_an_old_issue_only_a_new_log_starts_a_comment(service, project, log, comments):
    with service.github.quietly():
        issue = project.open_issue("reporter", *MISSING_HEADER, at="2020-01-01T00:00:00Z")
        issue.comment("reporter", LINK_ERROR.body)
    issue.comment("reporter", log)
    service.settle()
    assert len(issue.bot_comments) == comments


@pytest.mark.parametrize("who", ["maintainer", "triager", "hidden-member"])
def test_a_maintainers_reply_freezes_the_advice(service, project, who):
    project.grant("hidden-member", "write", private_member=True)
    issue = project.open_issue("reporter", *MISSING_HEADER)
    before = only_comment(service, issue).body
    service.github.faults.fail("GET", "/permission$", 502)
    issue.comment(who, "I'll look into it.")
    issue.comment("reporter", LINK_ERROR.body)
    assert only_comment(service, issue).body == before
    assert issue.labels == ["build: missing-dependency"]


def test_a_comment_that_a_person_edited_or_deleted_stays_so(service, project):
    edited, deleted = (project.open_issue("reporter", *MISSING_HEADER) for _ in range(2))
    comment = only_comment(service, edited)
    comment.edit("maintainer", comment.body + "\nSee the wiki.")
    deleted.bot_comments[0].delete("maintainer")
    for issue in (edited, deleted):
        issue.edit("reporter", body=LINK_ERROR.body)
    assert only_comment(service, edited).body.endswith("See the wiki.")
    assert deleted.bot_comments == []


@pytest.mark.parametrize("who", ["stranger", "other-app[bot]"])
def test_a_forged_marker_is_not_taken_for_the_bots_comment(service, project, who):
    genuine = only_comment(service, project.open_issue("reporter", *MISSING_HEADER)).body
    with service.github.quietly():
        issue = project.open_issue("reporter", *FEATURE_REQUEST)
        forged = issue.comment(who, genuine)
    issue.edit("reporter", **LINK_ERROR._asdict())
    service.settle()
    assert forged.body == genuine
    assert ["pthread_create" in comment.body for comment in issue.comments] == [False, True]


def test_locked_deleted_and_transferred_issues_end_quietly(service, new_repo):
    project, elsewhere = new_repo(), new_repo()
    service.github.webhooks.hold()
    locked, deleted, moved = (project.open_issue("reporter", *MISSING_HEADER) for _ in range(3))
    with service.github.quietly():
        locked.lock("maintainer")
        deleted.delete("maintainer")
        moved.transfer("maintainer", elsewhere)
    before = len(service.github.requests)
    service.github.webhooks.release()
    service.settle()
    assert {request.method for request in service.github.requests[before:]} == {"GET"}
    assert project.full_name not in service.run("jobs", "--json").stdout


def test_a_repository_renamed_before_the_job_runs_gets_its_comment(service, project):
    service.github.webhooks.hold()
    issue = project.open_issue("reporter", *MISSING_HEADER)
    with service.github.quietly():
        project.rename("maintainer", "gadget")
    service.github.webhooks.release()
    assert "zlib.h" in only_comment(service, issue).body


def test_secrets_and_home_folders_are_neither_quoted_nor_stored(service, project):
    body = MISSING_HEADER.body.replace("src/", "/home/zebedee/src/")
    body = body.replace("$ make", f"$ GH={TOKEN} make DB_PASSWORD=swordfish7")
    issue = project.open_issue("reporter", MISSING_HEADER.title, body)
    issue.comment("reporter", f"My token is {TOKEN}")
    issue.comment("maintainer", f"/medic solved Use {TOKEN}")
    written = only_comment(service, issue).body.encode()
    assert b"/home/user/src/inflate.c" in written
    stored = b"".join(path.read_bytes() for path in service.home.iterdir() if path.is_file())
    for secret in (TOKEN, "zebedee", "swordfish7"):
        assert secret.encode() not in written + stored


def test_a_triage_with_warm_caches_makes_at_most_eight_calls(service, new_repo):
    project = new_repo(files={"src/inflate.c": "\n\n#include <zlib.h>\n"})
    project.open_issue("reporter", *MISSING_HEADER)
    service.settle()
    before = len(service.github.requests)
    assert "/blob/" in only_comment(service, project.open_issue("reporter", *MISSING_HEADER)).body
    assert len(service.github.requests) - before <= 8
