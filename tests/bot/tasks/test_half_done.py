"""A visit fails after one of its writes, and people act before the next one comes."""

import pytest

from tests.reports import NO_LOG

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
    github.faults.fail("POST", "reactions", 503, times=None)
    command = second.comment("maintainer", f"/medic duplicate #{first.number}")
    inline.settle()
    assert (second.state, command.reactions) == ("closed", [])

    github.faults.clear()
    second.reopen("maintainer")
    inline.settle()
    assert second.state == "open" and "+1" in [it.content for it in command.reactions]
