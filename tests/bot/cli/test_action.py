"""Every run starts with an empty store, so all that it knows of earlier runs comes from GitHub."""

import json
import os
from pathlib import Path

import pytest

from tests.chat import Chat, answer
from tests.reports import FEATURE_REQUEST, LINK_ERROR, MISSING_HEADER, NO_LOG, UNEXPLAINED
from tests.service import variables

LABEL = "build: missing-dependency"
EDITED = MISSING_HEADER.body + "\nI use gcc 11.4."
CONFIG = ".github/buildmedic.yml"


@pytest.fixture
def repo(github):
    """The stand-in makes events only where the App is installed. None is delivered here."""
    return github.create_repo(files={"README.md": "# Widget\n"}, roles={"maintainer": "maintain"})


@pytest.fixture
def run(github, repo, buildmedic, monkeypatch, tmp_path):
    """Runs the Action on the latest thing that a person did."""
    monkeypatch.setenv("BUILDMEDIC_GITHUB_API_URL", github.api_url)
    monkeypatch.setenv("BUILDMEDIC_RETRY_SECONDS", "0.01")
    monkeypatch.setenv("GITHUB_TOKEN", github.actions_token(repo))
    monkeypatch.setenv("GITHUB_EVENT_PATH", str(tmp_path / "event.json"))

    def run(*arguments, status=0):
        event = latest_event(github)
        monkeypatch.setenv("GITHUB_EVENT_NAME", event.name)
        (tmp_path / "event.json").write_text(json.dumps(event.payload))
        result = buildmedic("action", *arguments)
        assert result.status == status, result.err
        return result

    return run


def latest_event(github):
    events = reversed(github.webhooks.events)
    return next(event for event in events if event.payload["sender"]["type"] != "Bot")


@pytest.fixture
def issue(repo, run):
    """A report that the Action has answered."""
    issue = repo.open_issue("reporter", *MISSING_HEADER)
    run()
    assert issue.labels == [LABEL]
    return issue


def test_it_comments_without_offering_commands_and_leaves_no_store(issue):
    (comment,) = issue.comments
    assert comment.author.login == "github-actions[bot]"
    assert "zlib.h" in comment.body
    assert "/medic" not in comment.body
    assert not Path(os.environ["BUILDMEDIC_HOME"]).exists()


@pytest.mark.parametrize("report", [MISSING_HEADER, UNEXPLAINED], ids=["comment", "label"])
def test_it_stands_down_where_the_app_has_answered(github, inline, repo, run, report):
    issue = repo.open_issue("reporter", *report)
    inline.settle()
    before = (list(issue.comments), list(issue.labels))
    issue.edit("reporter", body=LINK_ERROR.body)
    run()
    assert (issue.comments, issue.labels) == before


def test_the_app_leaves_an_issue_to_the_action_that_was_first(inline, issue):
    inline.settle()
    assert [comment.author.login for comment in issue.comments] == ["github-actions[bot]"]


def test_a_frozen_comment_loses_a_quote_that_was_edited_out(issue, run):
    issue.comment("maintainer", "Please take the path out.")
    issue.edit("reporter", body=MISSING_HEADER.body.replace("src/inflate.c", "a.c"))
    run()
    assert "src/inflate.c" not in issue.comments[0].body


def test_a_label_without_a_comment_is_not_taken_for_a_deleted_comment(repo, run):
    issue = repo.open_issue("reporter", *UNEXPLAINED)
    run()
    assert (issue.comments, issue.labels) == ([], ["build: compile-error"])
    issue.comment("reporter", f"On another machine:\n\n{MISSING_HEADER.body}")
    run()
    assert "zlib1g-dev" in issue.comments[-1].body


def test_a_404_is_tried_again_and_then_fails_the_run(github, repo, run, monkeypatch):
    monkeypatch.setenv("BUILDMEDIC_RETRY_SECONDS", "0.001")
    issue = repo.open_issue("reporter", *MISSING_HEADER)
    github.faults.fail("GET", "/issues/1$", 404, times=None)
    assert "404" in run(status=1).err
    github.faults.clear()
    github.faults.fail("GET", "/issues/1$", 404)
    run()
    assert issue.labels == [LABEL]


def test_a_second_run_writes_nothing(github, issue, run):
    github.requests.clear()
    assert "Nothing to do" in run().out
    assert {request.method for request in github.requests} == {"GET"}


def test_the_one_comment_and_its_label_follow_an_edit(issue, run):
    issue.edit("reporter", body=LINK_ERROR.body)
    run()
    (comment,) = issue.comments
    assert "pthread_create" in comment.body
    assert issue.labels == ["build: link-error"]


def test_a_log_in_a_reply_answers_the_request_for_one(repo, run):
    issue = repo.open_issue("reporter", *NO_LOG)
    run()
    assert issue.labels == ["build: needs info"]
    issue.comment("reporter", MISSING_HEADER.body)
    run()
    comment, news = issue.bot_comments
    assert "zlib.h" in comment.body and f"#issuecomment-{comment.id})" in news.body
    assert issue.labels == [LABEL]


def test_other_issues_get_nothing(repo, run):
    issue = repo.open_issue("reporter", *FEATURE_REQUEST)
    run()
    assert issue.comments == issue.labels == []


def test_a_removed_label_stays_off(issue, run):
    issue.unlabel("maintainer", LABEL)
    for body in (EDITED, MISSING_HEADER.body):
        issue.edit("reporter", body=body)
        run()
        assert issue.labels == []


def test_a_changed_label_stands(issue, run):
    issue.unlabel("maintainer", LABEL)
    issue.label("maintainer", "build: platform")
    issue.edit("reporter", body=LINK_ERROR.body)
    run()
    assert issue.labels == ["build: platform"]


def test_a_label_that_a_person_put_back_is_theirs(issue, run):
    issue.unlabel("maintainer", LABEL)
    issue.label("maintainer", LABEL)
    issue.edit("reporter", body=LINK_ERROR.body)
    run()
    assert LABEL in issue.labels


def test_another_workflows_label_is_left_alone(issue, run):
    issue.label("github-actions[bot]", "needs triage")
    issue.edit("reporter", body=EDITED)
    run()
    assert sorted(issue.labels) == [LABEL, "needs triage"]


def test_a_deleted_comment_stays_away(issue, run):
    issue.comments[0].delete("maintainer")
    issue.unlabel("maintainer", LABEL)
    issue.edit("reporter", body=EDITED)
    run()
    assert issue.comments == issue.labels == []


def test_an_edited_comment_stays_as_it_is(issue, run):
    (comment,) = issue.comments
    comment.edit("maintainer", corrected := comment.body + "\nUse the bundled copy.")
    issue.comment("reporter", LINK_ERROR.body)
    run()
    assert [comment.body for comment in issue.bot_comments] == [corrected]


def test_a_maintainers_reply_ends_the_advice(issue, run):
    issue.comment("maintainer", "I'm on it.")
    issue.comment("reporter", LINK_ERROR.body)
    run()
    assert issue.comments[0].edits == 0
    assert issue.labels == [LABEL]


def test_in_label_mode_a_removed_label_stays_off(repo, run):
    repo.push("maintainer", {CONFIG: "mode: label\n"})
    issue = repo.open_issue("reporter", *MISSING_HEADER)
    run()
    assert (issue.comments, issue.labels) == ([], [LABEL])
    issue.unlabel("maintainer", LABEL)
    issue.edit("reporter", body=EDITED)
    run()
    assert issue.labels == []


def test_a_dry_run_shows_the_comment_in_the_summary_and_not_in_the_log(repo, run, tmp_path):
    repo.push("maintainer", {CONFIG: "mode: dry-run\n"})
    issue = repo.open_issue("reporter", *MISSING_HEADER)
    result = run("--summary", tmp_path / "summary.md")
    assert issue.comments == issue.labels == []
    assert "zlib.h" in (tmp_path / "summary.md").read_text()
    assert "Dry run: comment" in result.out
    assert "zlib.h" not in result.out + result.err


def test_a_broken_config_is_reported_once(repo, run):
    repo.push("maintainer", {CONFIG: "mode: loud\n"})
    repo.open_issue("reporter", *MISSING_HEADER)
    run()
    run()
    assert [issue.title for issue in repo.issues.values()][1:] == [f"buildmedic can't use {CONFIG}"]


def test_a_write_whose_answer_is_lost_is_not_doubled(github, repo, run):
    github.faults.fail("POST", "/comments$", 502, after=True)
    issue = repo.open_issue("reporter", *MISSING_HEADER)
    run()
    assert (len(issue.comments), issue.labels) == (1, [LABEL])


def test_it_does_not_wait_out_a_long_rate_limit(github, repo, run):
    github.faults.throttle("GET", "/issues/", retry_after=3000)
    repo.open_issue("reporter", *MISSING_HEADER)
    assert "re-run the job later" in run(status=1).err


def test_an_outage_ends_it_when_patience_does(github, repo, run):
    github.faults.fail("GET", "/issues/", 502, times=None)
    repo.open_issue("reporter", *MISSING_HEADER)
    assert "re-run the job later" in run("--patience", 0.2, status=1).err


def test_a_missing_permission_is_named(github, repo, run, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", github.actions_token(repo, {"metadata": "read"}))
    repo.open_issue("reporter", *MISSING_HEADER)
    assert "issues=write); check the workflow's `permissions`" in run(status=1).err


def test_it_needs_a_token(repo, run, monkeypatch):
    monkeypatch.delenv("GITHUB_TOKEN")
    repo.open_issue("reporter", *MISSING_HEADER)
    assert "set GITHUB_TOKEN" in run(status=1).err


def test_an_apps_keys_on_the_runner_are_not_used(github, repo, run, monkeypatch):
    for name, value in github.environment().items():
        monkeypatch.setenv(name, value)
    issue = repo.open_issue("reporter", *MISSING_HEADER)
    run()
    assert [comment.author.login for comment in issue.comments] == ["github-actions[bot]"]


def test_other_events_make_no_request(github, repo, run):
    repo.open_pull("reporter", *MISSING_HEADER).comment("reporter", MISSING_HEADER.body)
    assert "no triage" in run().out
    assert github.requests == []


@pytest.mark.parametrize("content", ["", "[]", '{"repository": {"id": 1}}'])
def test_a_file_that_is_no_event_is_refused(buildmedic, tmp_path, content):
    (path := tmp_path / "event.json").write_text(content)
    result = buildmedic("action", "--event", "issues", "--payload", path)
    assert result.status == 1
    assert "is not GitHub's issues event" in result.err


def test_it_asks_the_adviser_before_it_comments_and_only_when_it_may_speak(repo, run, monkeypatch):
    with Chat() as chat:
        for name, value in variables(chat.settings).items():
            monkeypatch.setenv(name, value)
        chat.will_say(answer("Use another compiler."))
        issue = repo.open_issue("reporter", *UNEXPLAINED)
        run()
        assert "Use another compiler." in issue.comments[0].body
        issue.comments[0].delete("maintainer")
        issue.edit("reporter", body=UNEXPLAINED.body + "\nStill.")
        run()
        assert (issue.comments, len(chat.requests)) == ([], 1)


def test_it_follows_the_owners_config_and_closes_its_issue_about_a_mended_one(github, repo, run):
    github.create_repo("acme/.github", files={CONFIG: "mode: label"}, installed=False)

    def outcome():
        issue = repo.open_issue("reporter", *MISSING_HEADER)
        run()
        return len(issue.comments), issue.labels

    assert outcome() == (0, [LABEL])
    repo.push("maintainer", {CONFIG: "_extends: .github:missing.yml"})
    assert outcome() == (0, [])
    (complaint,) = (it for it in repo.issues.values() if it.author.type == "Bot")
    repo.push("maintainer", {CONFIG: "_extends: .github\nmode: comment"})
    assert (outcome(), complaint.state) == ((1, [LABEL]), "closed")
