"""Earlier issues, as an answer shows them."""

import pytest

from bot.answer.compose import compose
from bot.config import Config
from bot.facts.sources import Sources
from bot.memory.recall import Memory
from bot.records.history import Match, Remedy
from bot.records.tracker import Comment, Repo
from bot.render.comment import render_comment
from bot.settings import Settings
from bot.store import issues
from classifiers import DEFAULT_THRESHOLD, diagnose
from classifiers.diagnosis import Diagnosis, Version
from tests.reports import LINK_ERROR, MISSING_HEADER, UNEXPLAINED

TITLE, BODY = MISSING_HEADER
REPO = Repo(1, "acme/widget")
GUIDE = "https://docs.example/widget/building"


@pytest.fixture
def answered(store, opened):
    """Answers a report, which then gets its replies: (who, text). `mae` is a maintainer."""

    def answered(texts, *replies, **fields):
        issue = opened(*texts, diagnose(*texts), **fields)
        for n, (who, text) in enumerate(replies, 1):
            role = "MEMBER" if who == "mae" else "NONE"
            issues.save_comment(store, REPO.id, Comment(n, issue.number, text, who, role, "2024"))
        return compose(Sources(Settings(), repo=REPO, store=store), issue)

    return answered


def seen_before(store, opened, title, body, as_of=None):
    diagnosis = diagnose(title, body)
    return Memory(store, 1, opened(title, body, diagnosis), diagnosis, as_of).seen_before()


def test_the_same_error_in_other_words_is_seen_before(store, opened):
    for report in (LINK_ERROR, MISSING_HEADER):
        opened(*report, diagnose(*report))
    body = "```\nlib/gz.c:88:10: fatal error: zlib.h: No such file or directory\n```"
    (match,) = seen_before(store, opened, "Can't compile", body)
    assert (match.number, match.same_error, match.is_open) == (2, True, True)


def test_the_same_words_about_another_header_are_not(store, opened):
    opened(TITLE, BODY, diagnose(TITLE, BODY))
    assert seen_before(store, opened, TITLE, BODY.replace("zlib.h", "pcap.h")) == ()


def test_a_replay_knows_nothing_of_what_came_later(store, opened):
    later = "2024-06-01T00:00:00Z"
    account = Comment(5, 1, "I fixed it by installing zlib.", "rae", created_at=later)
    opened(TITLE, BODY, diagnose(TITLE, BODY), comments=[account], closed_at=later)
    (then,) = seen_before(store, opened, TITLE, BODY, as_of="2024-01-02T00:00:00Z")
    assert then == Match(1, TITLE, then.score, same_error=True, is_open=True, days_old=1)
    now = seen_before(store, opened, TITLE, BODY)[0]
    assert (now.is_open, now.remedy) == (False, Remedy("reporter", 1, "rae", 5))


def test_a_broken_look_up_costs_only_its_own_claims(store, answered, caplog):
    answered(MISSING_HEADER)
    store.execute("drop table doc_sections")
    assert answered(MISSING_HEADER).earlier_issues == [1]
    assert "no such table: doc_sections" in caplog.text


def test_the_comment_that_answered_is_linked_and_not_the_talk_around_it(answered):
    assert not answered(
        UNEXPLAINED,
        ("kim", "Same error here."),
        ("mae", "Could you post the whole log?"),
        ("kim", "Try a clean build."),
        ("rae", "That didn't help."),
        ("mae", "You need to regenerate the tables first."),
    ).speaks
    answer = answered(UNEXPLAINED)
    assert answer.speaks
    assert "/acme/widget/issues/1#issuecomment-5)" in render_comment(answer)


@pytest.mark.parametrize(
    ("replies", "created_at"),
    [
        ([("kim", "Same here.")], "2023-12-01T00:00:00Z"),
        ([("mae", "Use v2.")], "2020-01-01T00:00:00Z"),
    ],
)
def test_a_thread_with_no_answer_or_a_stale_one_is_no_reason_to_speak(
    answered, replies, created_at
):
    answered(UNEXPLAINED, *replies, created_at=created_at, closed_at="2024-01-01T00:00:00Z")
    answer = answered(UNEXPLAINED)
    assert (answer.earlier_issues, answer.speaks) == ([1], False)


@pytest.mark.parametrize(
    ("who", "reply", "is_kept"),
    [
        ("mae", "Don't install zlib1g-dev. Run ./bootstrap, which builds our own copy.", False),
        ("mae", "That release is no longer supported.", False),
        ("mae", "Please install zlib1g-dev.", True),
        ("stranger", "Don't install zlib1g-dev. Use my fork.", True),
    ],
)
def test_a_rules_advice_goes_where_a_maintainer_spoke_against_it(answered, who, reply, is_kept):
    answered(MISSING_HEADER, (who, reply))
    assert ("zlib1g-dev" in render_comment(answered(MISSING_HEADER))) is is_kept


@pytest.mark.parametrize(
    ("who", "url", "times", "is_shown"),
    [
        ("mae", GUIDE, 3, True),
        ("mae", GUIDE, 2, False),
        ("stranger", GUIDE, 5, False),
        ("stranger", "https://github.com/acme/widget/wiki/Building", 3, True),
        ("mae", f"{GUIDE}/windows", 3, False),
        ("mae", "https://docs.example/widget/themes", 3, False),
    ],
)
def test_the_guide_that_replies_link_again_and_again(answered, who, url, times, is_shown):
    for _ in range(times):
        answered(LINK_ERROR, (who, f"Have a look at {url}#steps."))
    assert (f"<{url}>" in render_comment(answered(MISSING_HEADER))) is is_shown


@pytest.mark.parametrize(
    ("name", "versions", "is_raised"),
    [
        ("acme/widget", {"uv": "0.5.1", "project": "2.0"}, False),
        ("acme/uv", {"uv": "0.5.1"}, True),
        ("acme/renamed", {"uv": "0.5.1", "project": "0.5.1"}, True),
    ],
)
def test_a_build_tools_own_tracker_needs_more_confidence(store, opened, name, versions, is_raised):
    environment = tuple(Version(*pair, "form") for pair in versions.items())
    first, *_, last = (
        opened("Fails", "", Diagnosis(True, environment=environment)) for _ in range(6)
    )
    sources = Sources(Settings(), repo=Repo(1, name), store=store)
    assert sources.threshold(first) == DEFAULT_THRESHOLD
    assert (sources.threshold(last) > DEFAULT_THRESHOLD) is is_raised
    assert Sources(Settings(), Config(threshold=0.5), Repo(1, name), store).threshold(last) == 0.5
