from dataclasses import replace

import pytest

from bot.facts import Facts
from bot.facts.sources import Sources
from bot.investigators.pulls import investigate
from bot.memory.pulls import remember_pull, state_of
from bot.records.history import Pull
from bot.records.tracker import Issue, Repo
from bot.settings import Settings
from bot.store import pulls
from classifiers import analyse
from classifiers.diagnosis import Diagnosis, Finding, Location

REPO = Repo(1, "acme/widget")
NOW, LAST_WEEK, LAST_YEAR = "2024-06-08T00:00:00Z", "2024-06-01T00:00:00Z", "2023-06-01T00:00:00Z"
MESSAGE = "'frame_limit' was not declared in this scope"
CAUSE = Finding(
    1,
    f"/opt/widget/src/codec.cc:9:3: error: {MESSAGE}",
    "compile-error",
    "s",
    subjects=("frame_limit",),
    locations=(Location("/opt/widget/src/codec.cc", 9),),
)


def add(store, title, body="", files=(), repo=REPO, **fields):
    remember_pull(store, repo, Pull(12, title, body, **{"created_at": LAST_YEAR, **fields}))
    pulls.set_files(store, repo.id, 12, files)


def guesses(store, body=""):
    analysis = replace(analyse("", ""), diagnosis=Diagnosis(True, findings=(CAUSE,)))
    facts = Facts(Sources(Settings(), repo=REPO, store=store), Issue(7, "", body), analysis, 0, NOW)
    return tuple(claim.values for claim in investigate(facts))


@pytest.mark.parametrize(
    ("title", "body", "files", "shared"),
    [
        ("Tidy up", "Fixes #7", (), None),
        ("Tidy up", f"Newer compilers say\n```\ncodec.cc:8:1: error: {MESSAGE}\n```", (), None),
        ("Restore frame_limit", "", (), "frame_limit"),
        ("Fix the build with GCC 14", "Declares `frame_limit`.", (), "frame_limit"),
        ("Fix the build with GCC 14", "", ("src/codec.cc",), "src/codec.cc"),
    ],
)
def test_what_ties_a_pull_request_to_an_error(store, title, body, files, shared):
    add(store, title, body, files)
    assert guesses(store) == (
        {"number": 12, "merged_into": False, "shared": shared, "release": None},
    )


@pytest.mark.parametrize(
    ("title", "body", "files"),
    [
        ("Make frame_limit configurable", "", ("src/codec.cc",)),
        ("Fix a crash on empty input", "", ("src/codec.cc",)),
        ("Fix the build with GCC 14", "", ("tests/codec.cc",)),
        ("Fix the build with GCC 14", "", ("src/codec.cc", *(f"{n}.cc" for n in range(30)))),
        ("Restore max_frame_limit", "", ()),
        ("Tidy up", "error: 'other_name' was not declared in this scope", ()),
        ("Tidy up", "Fixes other/library#7\n<!-- Write e.g. Fixes #7 -->", ()),
    ],
)
def test_what_does_not(store, title, body, files):
    add(store, title, body, files)
    assert guesses(store) == ()


@pytest.mark.parametrize(
    ("fields", "stages"),
    [
        ({"closed_at": LAST_WEEK, "merged_at": LAST_WEEK}, ["merged"]),
        ({"closed_at": LAST_YEAR, "merged_at": LAST_YEAR}, []),
        ({"closed_at": LAST_WEEK}, []),
        ({"closed_at": "2024-07-01T00:00:00Z", "merged_at": "2024-07-01T00:00:00Z"}, ["open"]),
        ({"created_at": "2024-07-01T00:00:00Z"}, []),
        ({"author": "bumper[bot]"}, []),
        ({"repo": Repo(2, "acme/secret")}, []),
    ],
)
def test_only_what_was_open_or_recently_merged_at_the_time(store, fields, stages):
    add(store, "Restore frame_limit", branch="main", **fields)
    assert ["merged" if guess["merged_into"] else "open" for guess in guesses(store)] == stages


def test_a_pull_request_that_the_reporter_blames_is_not_offered_back(store):
    add(store, "Fix the type of frame_limit", closed_at=LAST_WEEK, merged_at=LAST_WEEK)
    assert guesses(store, "It broke with #12.") == ()
    assert guesses(store, "It broke with #123.") != ()


@pytest.mark.parametrize(
    ("reported", "has_it"),
    [("1.9.0", False), ("1.10.0", True), ("9514c27", False), ("main", False), (None, False)],
)
def test_whether_the_reporter_already_has_the_release(store, reported, has_it):
    add(store, "Fix", closed_at=LAST_WEEK, merged_at=LAST_WEEK)
    pulls.set_release(store, 1, 12, "widget-v1.10.0")
    assert state_of(store, 1, 12, reported, NOW).already_has_it is has_it
