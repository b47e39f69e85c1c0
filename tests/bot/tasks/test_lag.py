"""A replica shows an issue as it was before the event that told of a change."""

import pytest

from tests.inline import InlineService
from tests.reports import LINK_ERROR, MISSING_HEADER

ACTS = {
    "a command": lambda it: it.comment("maintainer", "/medic kind link-error"),
    "an edit": lambda it: it.edit("reporter", body=LINK_ERROR.body),
    "a label": lambda it: it.label("maintainer", "build: link-error"),
    "a deleted reply": lambda it: it.comments[0].delete("reporter"),
}


@pytest.fixture
def inline(github):
    return InlineService(github, retry_seconds=1)  # so that a later look is postponed


@pytest.mark.parametrize("act", ACTS)
@pytest.mark.parametrize("lags", [True, False])
def test_a_visit_that_doesnt_find_the_change_comes_back_once(inline, widget, act, lags):
    issue = widget.open_issue(
        "reporter", *LINK_ERROR if act == "a deleted reply" else MISSING_HEADER
    )
    issue.comment("reporter", MISSING_HEADER.body if act == "a deleted reply" else "Any ideas?")
    inline.settle()
    issue.lag(3600 * lags)
    ACTS[act](issue)
    inline.settle()
    assert len(inline.postponed) == lags
    assert ("build: missing-dependency" in issue.labels) == lags
    issue.lag(0)
    inline.stop_waiting()
    assert (issue.labels, inline.postponed) == (["build: link-error"], [])
