"""What people edit out, delete or move goes from all that the bot wrote and keeps."""

import threading
from datetime import UTC, datetime, timedelta

import pytest

from bot.store import issues
from bot.tasks.digest import weeks
from bot.tasks.digest.gathering import gather
from bot.tasks.digest.posting import post
from tests.chat import Chat, answer
from tests.inline import InlineService
from tests.reports import MISSING_HEADER, NO_LOG

SECRET = "swordfish"  # of no shape that redaction knows
CLEAN = MISSING_HEADER.body
LEAKY = CLEAN.replace("src/inflate.c:3", f"/srv/{SECRET}/inflate.c:3")
LESSON = f"/medic solved Ask for the {SECRET} build."


def opened(inline, repo, body=LEAKY, title=MISSING_HEADER.title, **options):
    issue = repo.open_issue("reporter", title, body, **options)
    inline.settle()
    return issue


def said(inline, issue, text, who="maintainer"):
    comment = issue.comment(who, text)
    inline.settle()
    return comment


def traces(inline, repo, word=SECRET):
    """The bot's posts and the store's tables that hold the word."""
    posts = [it for issue in repo.issues.values() for it in (issue, *issue.comments)]
    found = [post for post in posts if post.author.type == "Bot" and word in post.body]
    with inline.store() as store:
        return found + [it.name for it in store.db.tables if word in repr(list(it.rows))]


@pytest.mark.parametrize(
    "freeze",
    [
        lambda issue: issue.comment("maintainer", "Please take that out."),
        lambda issue: issue.close("maintainer"),
        lambda issue: issue.lock("maintainer"),
        lambda issue: issue.comment("maintainer", "/medic explain\n/medic quiet"),
    ],
    ids=["reply", "closed", "locked", "quiet"],
)
def test_a_frozen_comment_loses_the_quote_and_keeps_its_advice(inline, widget, freeze):
    issue = opened(inline, widget)
    freeze(issue)
    inline.settle()
    assert SECRET in issue.bot_comments[0].body
    issue.edit("reporter", body=CLEAN)
    inline.settle()
    assert traces(inline, widget) == []
    assert "zlib1g-dev" in issue.bot_comments[0].body


def test_a_persons_edit_of_the_comment_outlasts_the_quote(inline, widget):
    issue = opened(inline, widget)
    (comment,) = issue.bot_comments
    comment.edit("maintainer", f"{comment.body}\r\nSee the wiki.")
    for body in (CLEAN, f"{CLEAN} Thanks."):
        issue.edit("reporter", body=body)
        inline.settle()
    assert traces(inline, widget) == []
    assert comment.body.endswith("See the wiki.")


def test_an_edit_that_takes_no_quote_back_leaves_a_frozen_comment_alone(inline, widget):
    issue = opened(inline, widget, f"Trying to install it, with sudo.\n\n{CLEAN}")
    said(inline, issue, "I'll look.")
    issue.edit("reporter", body=CLEAN)
    inline.settle()
    assert issue.bot_comments[0].edits == 0


def test_a_bots_edit_counts_and_reaches_what_was_posted_before_a_wipe(
    github, inline, widget, tmp_path
):
    issue = opened(inline, widget, title=f"Build fails on {SECRET}")
    other = opened(inline, widget, CLEAN.replace("zlib.h", "png.h"))
    said(inline, other, "/medic digest\n/medic similar")
    with inline.runtime.context(inline.known(widget)) as context:
        week = weeks.up_to(context.config.digest, datetime.now(UTC))
        digest = widget.issues[post(context, gather(context, week)).number]
    assert all(SECRET in post.body for post in (digest, *other.bot_comments[1:]))
    inline = InlineService(github, home=tmp_path / "new")
    inline.miss()
    inline.do("sweep")
    github.user("scrubber[bot]", type="Bot")
    issue.edit("scrubber[bot]", title="Build fails on my server", body=CLEAN)
    inline.settle()
    said(inline, other, "/medic digest")
    assert traces(inline, widget) == []
    assert "Build fails on my server" in digest.body
    assert "[removed]" not in issue.bot_comments[0].body + other.bot_comments[-1].body


def test_a_deleted_reply_takes_its_quote_along(inline, widget):
    issue = opened(inline, widget, NO_LOG.body)
    reply = said(inline, issue, LEAKY, "reporter")
    said(inline, issue, f"Please take that out:\n\n> {SECRET}").delete("maintainer")
    said(inline, issue, "Thanks.")
    assert SECRET in issue.bot_comments[0].body
    reply.delete("maintainer")
    inline.settle()
    assert traces(inline, widget) == []


@pytest.mark.parametrize("is_frozen", [False, True])
def test_a_deleted_gist_is_quoted_no_more(github, inline, widget, is_frozen):
    link = github.gist({"build.log": LEAKY.split("```")[1]})
    issue = opened(inline, widget, f"{NO_LOG.body}\n\n{link}")
    assert SECRET in issue.bot_comments[0].body
    if is_frozen:
        said(inline, issue, "/medic quiet")
    github.gists.clear()
    said(inline, issue, "/medic triage", "reporter")
    assert traces(inline, widget) == []


@pytest.mark.parametrize(
    "take_back",
    [
        lambda lesson: lesson.delete("maintainer"),
        lambda lesson: lesson.edit("maintainer", "/medic solved Ask us."),
        lambda lesson: lesson.issue.delete("maintainer"),
    ],
    ids=["deleted", "edited", "issue-deleted"],
)
def test_a_lesson_goes_from_other_issues_with_its_comment(inline, widget, take_back):
    lesson = said(inline, opened(inline, widget, CLEAN), LESSON)
    free, frozen = opened(inline, widget, CLEAN), opened(inline, widget, CLEAN)
    said(inline, frozen, "/medic similar\nI'll look.")
    assert all(SECRET in it.body for it in (*free.bot_comments, *frozen.bot_comments))
    take_back(lesson)
    inline.settle()
    opened(inline, widget, CLEAN)
    assert traces(inline, widget) == []
    assert "[removed]" not in free.bot_comments[0].body


def test_undo_reaches_other_issues_even_after_a_fault(github, inline, widget):
    first = opened(inline, widget, CLEAN)
    said(inline, first, LESSON)
    later = opened(inline, widget, CLEAN)
    said(inline, later, "I'll look.")
    github.faults.fail("PATCH", "/comments/", times=3)
    said(inline, first, "/medic undo")
    assert SECRET not in first.bot_comments[0].body + later.bot_comments[0].body


def test_advice_that_repeats_what_was_edited_out_goes(github):
    with Chat() as chat:
        inline = InlineService(github, **chat.settings, llm_wait_seconds=0)
        repo = github.create_repo(roles={"maintainer": "maintain"})
        chat.will_say(answer("Build it on hangar18 again."))
        issue = opened(inline, repo, f"This is on hangar18.\n\n{CLEAN}")
        assert "hangar18" in issue.bot_comments[0].body
        said(inline, issue, "I'll look.")
        issue.edit("reporter", body=CLEAN)
        inline.settle()
    assert traces(inline, repo, "hangar18") == []


def test_a_store_that_never_saw_the_old_text_still_finds_the_quote(
    github, inline, widget, tmp_path
):
    issue = opened(inline, widget)
    said(inline, issue, "Please take that out.")
    wiped = InlineService(github, home=tmp_path / "new")
    wiped.miss()
    issue.edit("reporter", body=CLEAN)
    wiped.settle()
    assert traces(wiped, widget) == []


def test_a_late_event_that_finds_its_issue_moved_erases_it(github, inline, widget):
    issue = opened(inline, widget)
    issue.comment("reporter", "Any news?")
    late = inline.miss()
    issue.transfer("maintainer", github.create_repo("acme/other"))
    inline.miss()
    inline.settle(late)
    assert traces(inline, widget) == []


def test_the_sweep_finds_deletions_whose_events_were_missed(github, inline, widget):
    long_ago = datetime.now(UTC) - timedelta(days=400)
    deleted, moved = opened(inline, widget), opened(inline, widget)
    kept = opened(inline, widget, CLEAN, at=long_ago)
    lesson = said(inline, kept, LESSON)
    deleted.delete("maintainer")
    moved.transfer(
        "maintainer", github.create_repo("elsewhere/hidden", private=True, installed=False)
    )
    lesson.delete("maintainer")
    inline.miss()
    inline.do("sweep")
    assert traces(inline, widget) == []
    assert inline.given_up() == []
    with inline.store() as store:
        assert issues.exists(store, widget.id, kept.number)


def test_the_import_finds_edits_whose_events_were_missed(inline, widget):
    issue = opened(inline, widget)
    lesson = said(inline, issue, f"I'll look.\n{LESSON}")
    issue.edit("reporter", body=CLEAN)
    lesson.edit("maintainer", "I'll look.")
    inline.miss()
    inline.do("backfill", widget)
    assert traces(inline, widget) == []


@pytest.mark.parametrize("listed", ["issues", "issues/comments"])
def test_an_import_writes_back_nothing_that_was_deleted_meanwhile(github, inline, widget, listed):
    issue = opened(inline, widget, LEAKY if listed == "issues" else CLEAN)
    doomed = issue if listed == "issues" else said(inline, issue, SECRET, "stranger")
    held = github.faults.hold("GET", f"/{listed}$", after=True)
    importing = threading.Thread(target=inline.do, args=("backfill", widget))
    importing.start()
    held.wait()
    doomed.delete("maintainer")
    inline.settle()
    held.release()
    importing.join()
    assert traces(inline, widget) == []
