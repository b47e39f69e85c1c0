import pytest

from bot.memory.remedies import find
from bot.records.history import Pull, Remedy
from bot.records.tracker import Comment, Issue

CLOSED = "2024-03-05T10:00:00Z"
ADVICE = ("max", "Try `make clean` first.")


def fix_in(*thread, closed_at=CLOSED, pulls=()):
    """The reporter is rae. A comment's id is its place in the thread, from 1."""
    comments = [
        Comment(position, 7, body, author, by_bot=author.endswith("[bot]"))
        for position, (author, body) in enumerate(thread, 1)
    ]
    return find(Issue(7, "", "", "rae", closed_at=closed_at), comments, pulls, "acme/widget")


@pytest.mark.parametrize(
    "reply", ["That worked, thanks!", "Yep, that did the trick.", "Works!", "It builds now."]
)
def test_the_comment_that_the_reporter_confirmed(reply):
    assert fix_in(ADVICE, ("rae", reply)) == Remedy("confirmed", 7, "max", 1)


@pytest.mark.parametrize(
    "reply",
    [
        "Thanks, I'll try it.",
        "That didn't work.",
        "Are you sure that works?",
        "I'll see if that fixes it.",
        "That worked. But now I get a different error.",
        "> that works for most people\n\nHm.",
        "```\nit works\n```",
    ],
)
def test_what_is_no_confirmation(reply):
    assert fix_in(ADVICE, ("rae", reply)) is None


def test_only_the_reporter_can_confirm():
    assert fix_in(ADVICE, ("sam", "That worked, thanks!")) is None


def test_a_confirmation_that_was_taken_back():
    assert fix_in(ADVICE, ("rae", "That worked!"), ("rae", "Spoke too soon.")) is None


@pytest.mark.parametrize("reply", ["@max that worked!", "> Try `make clean` first.\n\nIt worked!"])
def test_a_mention_or_a_quote_tells_whose_advice_it_was(reply):
    assert fix_in(ADVICE, ("sam", "Use clang."), ("rae", reply)).author == "max"


@pytest.mark.parametrize(
    "notice",
    [
        ("stale[bot]", "Please update this issue, or use `/keep`."),
        ("helper", "This issue has been marked as stale. Remove the label to keep it open."),
        ("max", "Can you share the output of `make V=1`?"),
    ],
)
def test_a_notice_or_a_question_is_never_the_fix(notice):
    assert fix_in(notice, ("rae", "It works now.")) is None
    assert fix_in(ADVICE, notice, ("rae", "It works now.")).comment_id == 1


@pytest.mark.parametrize(
    "account", ["I fixed it by installing ninja.", "After updating Xcode it works now."]
)
def test_the_reporters_own_account(account):
    assert fix_in(ADVICE, ("rae", account)) == Remedy("reporter", 7, "rae", 2)


@pytest.mark.parametrize(
    ("remark", "pull"),
    [
        ("Fixed in #12.", 12),
        ("This was resolved by https://github.com/acme/widget/pull/12", 12),
        ("Fixed by https://github.com/other/library/pull/12", None),
        ("Is this fixed by #12?", None),
        ("It was not fixed by #12.", None),
    ],
)
def test_a_closing_remark_that_names_the_pull_request(remark, pull):
    assert fix_in(("max", remark)) == (pull and Remedy("named", 7, "max", 1, pull))
    assert fix_in(("max", remark), closed_at=None) is None


@pytest.mark.parametrize(
    ("merged_at", "closed_at", "basis"),
    [
        (CLOSED, CLOSED, "pull"),
        (None, CLOSED, "confirmed"),
        (CLOSED, None, "confirmed"),  # reopened
        ("2024-01-01T00:00:00Z", CLOSED, "confirmed"),
    ],
)
def test_a_pull_request_comes_first_if_its_merge_closed_the_issue(merged_at, closed_at, basis):
    pulls = [Pull(12, "Fix it", "", "max", merged_at=merged_at)]
    assert fix_in(ADVICE, ("rae", "That worked."), closed_at=closed_at, pulls=pulls).basis == basis
