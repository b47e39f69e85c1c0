"""A visit fails after one of its writes, and people act before the next one comes."""

import pytest

from tests.reports import NO_LOG
from tests.standin.basics import Refusal
from tests.standin.faults import Fault

LOG = "```\nsrc/hush.c:3:10: fatal error: zlib.h: No such file or directory\n```"


@pytest.mark.parametrize("is_frozen", [False, True])
def test_the_quote_of_a_reply_that_was_deleted_meanwhile_goes(github, inline, widget, is_frozen):
    issue = widget.open_issue("reporter", *NO_LOG)
    inline.settle()
    github.faults.fail("DELETE", "", 503, times=None)  # of the label, which follows the comment
    reply = issue.comment("reporter", LOG)
    inline.settle()
    assert inline.given_up() and "hush" in issue.bot_comments[0].body

    github.faults.clear()
    reply.delete("reporter")
    if is_frozen:
        issue.close("reporter")
    inline.settle()
    assert "hush" not in issue.bot_comments[0].body
    assert is_frozen or issue.labels == ["build: needs info"]


def test_an_issue_that_a_person_reopened_meanwhile_is_not_closed_again(github, inline, widget):
    first, second = (widget.open_issue("reporter", *NO_LOG) for _ in range(2))
    inline.settle()

    def reopen_and_lose_the_reply():
        second.reopen("maintainer")
        raise Refusal(502, "Bad Gateway")

    github.faults.add(Fault("PATCH", r"/issues/\d+$", reopen_and_lose_the_reply, after=True))
    command = second.comment("maintainer", f"/medic duplicate #{first.number}")
    inline.settle()
    assert [it.event for it in second.events if not it.label] == ["closed", "reopened"]
    assert second.state == "open" and [it.content for it in command.reactions] == ["+1"]


def test_a_maintainer_is_told_of_a_command_whose_label_never_came(github, inline, widget):
    issue = widget.open_issue("reporter", "It fails", LOG)
    inline.settle()
    github.faults.fail("POST", "/labels$", 503, times=None)
    command = issue.comment("maintainer", "/medic kind platform")
    inline.settle()
    assert "`/medic kind` has not run yet" in issue.bot_comments[-1].body

    github.faults.clear()
    issue.comment("sam", "Any news?")
    inline.settle()
    assert issue.labels == ["build: platform"]
    assert [it.content for it in command.reactions] == ["confused", "+1"]


def test_a_title_that_changed_while_a_reply_was_unconfirmed_goes_from_it(github, inline, widget):
    first, second = (widget.open_issue("reporter", title, LOG) for title in ("At Initech", "Fails"))
    inline.settle()

    def retitle_and_lose_the_reply():
        first.edit("reporter", title="At work")
        raise Refusal(502, "Bad Gateway")

    github.faults.add(Fault("POST", "/comments$", retitle_and_lose_the_reply, after=True))
    second.comment("maintainer", "/medic similar")
    inline.runtime.settings = inline.runtime.settings.model_copy(update={"retry_seconds": 1})
    inline.settle()
    inline.settle()
    assert "Initech" in second.bot_comments[-1].body
    inline.stop_waiting()
    assert "Initech" not in second.bot_comments[-1].body
