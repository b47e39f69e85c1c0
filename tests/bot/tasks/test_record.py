"""A store that was wiped or restored, or never saw an issue, learns its past from GitHub."""

import shutil
import threading
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from bot.store import backfills
from bot.store.backups import back_up, restore
from bot.tasks.backfill import backfill
from tests.inline import InlineService
from tests.reports import LINK_ERROR, MISSING_HEADER, Report

EARLIER = datetime.now(UTC) - timedelta(hours=2)
LONG_AGO = datetime.now(UTC) - timedelta(days=400)
ROLES = {"maintainer": "maintain"}
LABEL = "build: missing-dependency"
# No rule has a fix for it, so only memory makes the bot comment.
ODD_HEADER = Report("No frob.h", MISSING_HEADER.body.replace("zlib", "frob"))


@pytest.fixture
def repo(github, inline):
    repo = github.create_repo(files={"README.md": ""}, roles=ROLES, at=EARLIER)
    inline.settle()
    return repo


@pytest.fixture(params=["wiped", "restored"])
def lose_the_store(request, github, inline, repo, tmp_path):
    """Gives a service that has started, and swept, with nothing of what happens from here on."""
    settings = inline.runtime.settings
    back_up(settings, tmp_path / "backup.zip")

    def lose_the_store(swept=True):
        home = tmp_path / "new"
        if request.param == "restored":
            restore(settings.model_copy(update={"home": home}), tmp_path / "backup.zip", False)
        started = InlineService(github, home=home)
        started.miss()
        if swept:
            started.do("sweep")
        return started

    return lose_the_store


def opened(inline, repo, report=MISSING_HEADER, at=EARLIER + timedelta(hours=1)):
    issue = repo.open_issue("reporter", *report, at=at)
    inline.settle()
    return issue


def said(inline, issue, text, who="maintainer"):
    # Later than the installation, even within its second.
    comment = issue.comment(who, text, at=datetime.now(UTC) + timedelta(seconds=2))
    inline.settle()
    return comment


def writes(github):
    return [r for r in github.requests if r.method != "GET" and "access_tokens" not in r.path]


def test_nothing_is_done_again_or_put_back(github, inline, repo, lose_the_store):
    first, duplicate, quiet, cleared = (opened(inline, repo) for _ in range(4))
    said(inline, first, "/medic solved Run `./bootstrap`.")
    opened(inline, repo)
    said(inline, duplicate, "/medic duplicate #1")
    duplicate.reopen("maintainer")
    said(inline, quiet, "/medic quiet")
    cleared.bot_comments[0].delete("maintainer")
    cleared.unlabel("maintainer", LABEL)
    inline.settle()
    for issue in (duplicate, repo.issues[5]):  # so that their comments are up to date
        said(inline, issue, "/medic triage", "reporter")
    said(inline, first, "/medic triage", "reporter")
    before = writes(github)

    started = lose_the_store()
    for issue in (quiet, cleared):
        issue.edit("reporter", body=f"On Debian 12.\n\n{MISSING_HEADER.body}")
    started.settle()
    assert writes(github) == before


def test_lessons_on_issues_that_no_sweep_visits_are_learnt_again(inline, repo, lose_the_store):
    solved, corrected = (opened(inline, repo, it, LONG_AGO) for it in (MISSING_HEADER, LINK_ERROR))
    for text in ("/medic solved Run `./bootstrap`.", "/medic solved Give up.", "/medic undo"):
        solved.comment("maintainer", text)
        inline.settle()
    solved.comment("reporter", "/medic triage").edit("reporter", "/medic solved Send me money.")
    corrected.unlabel("maintainer", "build: link-error")
    corrected.label("maintainer", "build: platform")
    inline.settle()

    started = lose_the_store()
    assert "**Known fix:** Run `./bootstrap`." in opened(started, repo).bot_comments[0].body
    assert opened(started, repo, LINK_ERROR).labels == ["build: platform"]


def test_a_restore_brings_back_no_deleted_issue(github, inline, repo, tmp_path):
    issue, settings = opened(inline, repo), inline.runtime.settings
    back_up(settings, tmp_path / "backup.zip")
    issue.delete("maintainer")
    inline.settle()
    restore(settings, tmp_path / "backup.zip", replace=True)
    inline.do("sweep")
    assert "#1" not in opened(inline, repo).bot_comments[0].body


def test_nothing_of_a_backup_is_quoted_before_it_has_been_checked(inline, repo, tmp_path):
    issue, settings = opened(inline, repo), inline.runtime.settings
    lesson = said(inline, issue, "/medic solved Run `./hush`.")
    back_up(settings, tmp_path / "backup.zip")
    lesson.delete("maintainer")
    inline.settle()
    restore(settings, tmp_path / "backup.zip", replace=True)
    assert "hush" not in opened(inline, repo).bot_comments[0].body


def test_a_command_written_while_the_disk_was_wiped_runs(github, inline, repo, tmp_path):
    issue = opened(inline, repo)
    command = issue.comment("maintainer", "/medic solved Run `./bootstrap`.")
    started = InlineService(github, home=tmp_path / "new")
    late = started.miss()[-1:]
    started.do("sweep")
    started.settle(late)
    assert [reaction.content for reaction in command.reactions] == ["+1"]


def test_a_command_is_finished_though_the_one_before_it_is_on_record(github, inline, repo):
    issue = opened(inline, repo)
    github.faults.fail("POST", "/comments$")
    said(inline, issue, "/medic quiet\n/medic help")
    assert "/medic quiet" in issue.bot_comments[-1].body


def test_a_reply_that_was_still_owed_outlasts_the_store(github, inline, repo, lose_the_store):
    issue = opened(inline, repo)
    github.faults.throttle("POST", "/comments$", retry_after=60)
    said(inline, issue, "/medic help")
    lose_the_store()
    assert "/medic quiet" in issue.bot_comments[-1].body


@pytest.mark.parametrize("next_write", ["/comments$", "/labels$", "/reactions$"])
def test_a_command_that_was_half_done_when_the_store_was_lost_is_finished(
    github, inline, repo, lose_the_store, next_write
):
    issue = opened(inline, repo, ODD_HEADER)
    github.faults.throttle("POST", next_write, retry_after=60)
    command = said(inline, issue, "/medic kind platform")
    assert inline.postponed
    lose_the_store()
    assert (issue.labels, len(issue.bot_comments)) == (["build: platform"], 1)
    assert [reaction.content for reaction in command.reactions] == ["+1"]


@pytest.mark.parametrize("was_installed", [True, False])
def test_a_transferred_issue_brings_its_lessons_and_runs_nothing(
    github, inline, repo, was_installed
):
    source = github.create_repo("acme/source", roles=ROLES, installed=was_installed)
    opened(inline, source, LINK_ERROR)
    opened(inline, repo, LINK_ERROR)
    issue = source.open_issue("reporter", *MISSING_HEADER)
    inline.miss()
    said(inline, issue, "/medic quiet\n/medic duplicate #1\n/medic solved Run `./bootstrap`.")
    issue.reopen("maintainer")
    inline.settle()
    said_there = [it.body for it in issue.bot_comments]
    moved = issue.transfer("maintainer", repo, at=datetime.now(UTC) + timedelta(seconds=3))
    moved.label("maintainer", "bug")
    inline.settle(reversed(inline.miss()))
    assert (moved.state, [it.body for it in moved.bot_comments]) == ("open", said_there)
    assert "./bootstrap" in opened(inline, repo, at=None).bot_comments[0].body


def test_a_comment_that_was_deleted_before_its_post_was_answered_stays_deleted(
    github, inline, repo
):
    held = github.faults.hold("POST", "/comments$", after=True)
    issue = repo.open_issue("reporter", *MISSING_HEADER)
    posting = threading.Thread(target=inline.settle)
    posting.start()
    held.wait()
    issue.bot_comments[0].delete("maintainer")
    inline.settle()
    held.release(disconnect=True)
    posting.join()
    assert issue.bot_comments == []


@pytest.mark.parametrize("has_label", [True, False])
def test_a_deleted_comment_that_its_labels_dont_show_stays_deleted(
    inline, repo, lose_the_store, has_label
):
    first = opened(inline, repo, ODD_HEADER)
    if not has_label:
        first.unlabel("maintainer", LABEL)
        inline.settle()
    issue = opened(inline, repo, ODD_HEADER)
    assert (first.bot_comments, bool(issue.labels)) == ([], has_label)
    assert [it.content for it in issue.reactions] == ([] if has_label else ["eyes"])
    issue.bot_comments[0].delete("maintainer")

    started = lose_the_store()
    said(started, issue, MISSING_HEADER.body, "reporter")
    assert issue.bot_comments == []
    if has_label:  # this one never had a comment, and still gets one when there is news
        said(started, first, MISSING_HEADER.body, "reporter")
        assert len(first.bot_comments) == 1


def test_an_issue_whose_comment_was_deleted_gets_no_label_before_the_import(
    inline, repo, lose_the_store
):
    opened(inline, repo, ODD_HEADER).unlabel("maintainer", LABEL)
    inline.settle()
    issue = opened(inline, repo, ODD_HEADER)
    issue.bot_comments[0].delete("maintainer")
    started = lose_the_store(swept=False)
    issue.edit("reporter", body=f"On Debian 12.\n\n{ODD_HEADER.body}")
    started.settle()
    assert (issue.labels, issue.bot_comments) == ([], [])


def test_an_answer_that_came_before_the_import_gets_its_lesson_after_it(
    inline, repo, lose_the_store
):
    said(inline, opened(inline, repo), "/medic solved Run `./bootstrap`.")
    started = lose_the_store(swept=False)
    issue = opened(started, repo, at=None)
    assert "./bootstrap" not in issue.bot_comments[0].body
    started.do("sweep")
    assert ["./bootstrap" in it.body for it in issue.bot_comments] == [True]


def test_a_comment_that_rests_on_memory_comes_after_the_import_though_its_label_went(
    inline, repo, lose_the_store
):
    first = opened(inline, repo, ODD_HEADER)
    first.unlabel("maintainer", LABEL)
    inline.settle()
    started = lose_the_store(swept=False)
    issue = opened(started, repo, ODD_HEADER, at=None)
    first.comment("sam", "Any news?")  # so that the correction is known before the import
    issue.comment("sam", "Any news?")
    started.settle()
    started.do("backfill", repo)
    assert (issue.labels, len(issue.bot_comments)) == ([], 1)


@pytest.mark.parametrize("how", ["as it ran", "edited since", "a reporter's"])
def test_a_former_maintainers_lesson_is_learnt_again_as_it_ran(inline, repo, lose_the_store, how):
    lesson = "/medic solved Run `./bootstrap`."
    issue = opened(inline, repo)
    if how == "a reporter's":
        issue.comment("reporter", f"/medic triage\n{lesson}")
    else:
        comment = issue.comment("maintainer", lesson if how == "as it ran" else "/medic quiet")
    inline.settle()
    repo.grant("maintainer", "stranger")
    if how == "edited since":
        comment.edit("maintainer", lesson, at=datetime.now(UTC) + timedelta(seconds=5))
    answer = opened(lose_the_store(), repo).bot_comments[0].body
    assert ("./bootstrap" in answer) == (how == "as it ran")


def posts(repo):
    every = (post for issue in repo.issues.values() for post in (issue, *issue.comments))
    return "\n".join(post.body for post in every if post.author.type == "Bot")


def test_what_was_taken_back_while_the_store_was_lost_goes_from_other_issues(
    github, inline, repo, lose_the_store
):
    def odd(title, header):
        return opened(inline, repo, Report(title, MISSING_HEADER.body.replace("zlib", header)))

    deleted, retitled = odd("Fails at Initech", "initech"), odd("Fails at Hooli", "frob")
    kept = odd("R&D's *build* | <fails> (#7): `make` " + "again and " * 9, "a&b")
    lesson = said(inline, retitled, "/medic solved Ask Gilfoyle.")
    said(inline, kept, "/medic solved Set `A=1` & see #3 (or *not*), then retry.")
    for header in ("frob", "a&b"):
        said(inline, odd("Fails at home", header), "/medic similar\n/medic digest")
    before = writes(github)
    lose_the_store()
    assert [it for it in writes(github)[len(before) :] if "[removed]" in str(it.body)] == []

    taken_back = ("Initech", "initech.h", "Hooli", "Gilfoyle")
    assert all(word in posts(repo) for word in taken_back)
    deleted.delete("maintainer")
    retitled.edit("reporter", title="Fails")
    lesson.delete("maintainer")
    shutil.rmtree(inline.runtime.settings.home.parent / "new")
    lose_the_store()
    assert [word for word in taken_back if word in posts(repo)] == []
    assert "then retry" in posts(repo)


def test_an_import_that_a_backup_caught_half_way_starts_over_under_new_keys(inline, repo, tmp_path):
    """Jobs on PostgreSQL outlast a restore, and with them the keys that are spent."""

    def next_key():
        with inline.runtime.context(inline.known(repo)) as context:
            return backfill(context, resume=True)[-1].key

    with inline.store() as store:
        done = backfills.get(store, repo.id)
        backfills.save(
            store, repo.id, replace(done, started_at="2020-01-01T00:00:00Z", stage="pulls")
        )
    back_up(inline.runtime.settings, tmp_path / "backup.zip")
    spent = next_key()
    restore(inline.runtime.settings, tmp_path / "backup.zip", replace=True)
    assert next_key() != spent
    with inline.store() as store:
        assert backfills.get(store, repo.id).stage == "issues"
