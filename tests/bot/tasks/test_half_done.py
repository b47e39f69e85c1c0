"""A visit fails after it has quoted a reply, and the reply is gone when the next one comes."""

import pytest

from tests.reports import NO_LOG

LOG = "```\nsrc/hush.c:3:10: fatal error: zlib.h: No such file or directory\n```"


@pytest.mark.parametrize("is_frozen", [False, True])
def test_the_quote_goes_all_the_same(github, inline, widget, is_frozen):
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
