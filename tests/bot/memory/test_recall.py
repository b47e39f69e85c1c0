import pytest

from bot.memory.project import remember_file
from bot.memory.recall import recall
from bot.records.history import Match, Memory, Remedy
from bot.records.tracker import Comment, Repo
from bot.store import repos
from classifiers import diagnose
from classifiers.diagnosis import Diagnosis, Version
from tests.reports import LINK_ERROR, MISSING_HEADER

TITLE, BODY = MISSING_HEADER


def seen_before(store, opened, title, body, **options):
    diagnosis = diagnose(title, body)
    return recall(store, 1, opened(title, body, diagnosis), diagnosis, **options).seen_before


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
    assert then == Match(1, TITLE, then.score, same_error=True, is_open=True)
    now = seen_before(store, opened, TITLE, BODY)[0]
    assert (now.is_open, now.remedy) == (False, Remedy("reporter", 1, "rae", 5))


@pytest.mark.parametrize(
    ("name", "owner", "is_said"),
    [
        ("a/widget", "unknown", True),
        ("a/widget", "dependency", False),
        ("a/bazel", "unknown", False),
    ],
)
def test_a_pin_speaks_only_of_building_the_project(store, opened, name, owner, is_said):
    repos.save(store, Repo(1, name))
    remember_file(store, 1, ".bazelversion", "sha", b"6.5.0")
    diagnosis = Diagnosis(True, owner=owner, environment=(Version("bazel", "7.0.0", "form"),))
    assert bool(recall(store, 1, opened(TITLE), diagnosis).pin_mismatches) is is_said


def test_a_broken_look_up_costs_only_its_own_part(store, opened, caplog):
    diagnosis = diagnose(TITLE, BODY)
    opened(TITLE, BODY, diagnosis)
    issue = opened(TITLE, BODY, diagnosis)
    store.execute("drop table doc_sections")
    assert recall(store, 1, issue, diagnosis).seen_before
    store.execute("drop table fingerprints")
    assert recall(store, 1, issue, diagnosis) == Memory()
    assert "can't look up earlier issues" in caplog.text
