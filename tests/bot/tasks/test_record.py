"""A store that was wiped or restored, or never saw an issue, learns its past from GitHub."""

import threading
from datetime import UTC, datetime, timedelta

import pytest

from bot.store.backups import back_up, restore
from tests.inline import InlineService
from tests.reports import LINK_ERROR, MISSING_HEADER

EARLIER = datetime.now(UTC) - timedelta(hours=2)
LONG_AGO = datetime.now(UTC) - timedelta(days=400)
ROLES = {"maintainer": "maintain"}
LABEL = "build: missing-dependency"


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

    def lose_the_store():
        home = tmp_path / "new"
        if request.param == "restored":
            restore(settings.model_copy(update={"home": home}), tmp_path / "backup.zip", False)
        started = InlineService(github, home=home)
        started.miss()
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


def test_a_command_written_while_the_disk_was_wiped_runs(github, inline, repo, tmp_path):
    issue = opened(inline, repo)
    command = issue.comment("maintainer", "/medic solved Run `./bootstrap`.")
    started = InlineService(github, home=tmp_path / "new")
    late = started.miss()[-1:]
    started.do("sweep")
    started.settle(late)
    assert [reaction.content for reaction in command.reactions] == ["+1"]


def test_a_command_is_finished_though_its_reaction_came_first(github, inline, repo):
    issue = opened(inline, repo)
    github.faults.fail("POST", "/comments$")
    said(inline, issue, "/medic help")
    assert "/medic quiet" in issue.bot_comments[-1].body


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
    moved = issue.transfer("maintainer", repo, at=datetime.now(UTC) + timedelta(seconds=3))
    moved.label("maintainer", "bug")
    inline.settle(reversed(inline.miss()))
    assert (moved.state, moved.bot_comments) == ("open", [])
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
