"""The estimate of whether a comment agrees with its thread, and the config that follows from it."""

from dataclasses import replace

import pytest

from bot.answer.compose import compose
from bot.facts.sources import Sources
from bot.memory import remedies
from bot.records.claims import Claim
from bot.records.hindsight import Estimate, Start, Tally
from bot.records.replay import Replay, Replayed
from bot.records.tracker import Comment, Issue
from bot.settings import Settings
from bot.tasks.hindsight.endings import ending_of
from bot.tasks.hindsight.estimate import estimate
from bot.tasks.hindsight.start import start_for
from tests.reports import MISSING_HEADER, NO_LOG

REPO, DAY = "acme/widget", "2024-01-02T00:00:00Z"
ISSUE = Issue(9, *MISSING_HEADER, "rae", DAY, closed_at=DAY)
OFFER = Claim("pulls.may_fix", "fix", "likely", "observed", stage="pending", text="Try #12.")
IN_THE_PROJECT = Claim("commits.arrived", "context", "likely", "observed", text="It is new.")
SEEN = Claim("threads.seen_before", "context", "likely", "precedent", text="Seen before: #3.")


@pytest.fixture
def answer():
    """It says to install zlib1g-dev."""
    return compose(Sources(Settings.load()), ISSUE)


def estimated(answer, *said, linked=()):
    """Each reply starts with its author's name."""
    thread = [Comment(n, 9, it[5:], it[:3], created_at=DAY) for n, it in enumerate(said, 1)]
    ending = ending_of(ISSUE, thread, REPO, remedies.find(ISSUE, thread, [], REPO))
    return estimate(answer, ISSUE, thread, ending, REPO, linked)


@pytest.mark.parametrize(
    ("thread", "mark", "words"),
    [
        (["max: Install `zlib1g-dev`.", "rae: That worked!"], "agrees", ("zlib1g-dev",)),
        (["rae: I fixed it by running `sudo apt install zlib1g-dev`."], "agrees", ("zlib1g-dev",)),
        (["max: Pass `-DWITH_GZIP=OFF`.", "rae: That worked!"], "differs", ("-DWITH_GZIP",)),
        (["max: Our mistake.", "max: Fixed in #12."], "differs", ()),
        (["max: This is by design."], "differs", ()),
        (["max: Install `zlib1g-dev`.", "rae: That didn't help, same error."], "unknown", ()),
        (["max: You don't need `zlib1g-dev`."], "unknown", ()),
        (["sam: Same here, and I have `zlib1g-dev`."], "unknown", ()),
        (["max: Which compiler is that?"], "unknown", ()),
        (["max: > Install `zlib1g-dev`\n\nHm."], "unknown", ()),
        (["max: If it is slow, maybe use `-DFAST=ON`."], "unknown", ()),
        (["max: That system is not supported, so use another."], "unknown", ()),
        ([], "unknown", ()),
    ],
)
def test_a_step_against_the_threads_end(answer, thread, mark, words):
    found = estimated(answer, *thread)
    assert (found.mark, found.words) == (mark, words)


def test_a_step_that_was_only_suggested_yields_to_the_one_that_worked(answer):
    thread = ["max: Install `zlib1g-dev`.", "sam: Use `-DWITH_GZIP=OFF`.", "rae: That worked!"]
    assert estimated(answer, *thread).mark == "unknown"


@pytest.mark.parametrize(
    ("claim", "reply", "reason"),
    [
        (OFFER, "Fixed in #12.", "same_reference"),
        (OFFER, "Fixed in #120.", "unclear"),
        (SEEN, "Duplicate of #3.", "same_reference"),
        (IN_THE_PROJECT, "Fixed in #12.", "both_blame_the_project"),
        (IN_THE_PROJECT, "Seems resolved.", "unclear"),
        (IN_THE_PROJECT, "Wrong repository, sorry.", "sent_elsewhere"),
    ],
)
def test_what_it_found_in_the_repository(answer, claim, reply, reason):
    answer = replace(answer, claims=(claim, *answer.claims))
    assert estimated(answer, f"max: {reply}").reason == reason


def test_an_end_in_prose_agrees_if_it_has_many_of_the_comments_words(answer):
    found = estimated(answer, "max: Try the package with the headers for development.")
    assert (found.mark, found.words) == ("agrees", ("package", "headers", "development"))


def test_a_linked_answer_counts_as_the_comments_own(answer):
    thread = ["max: Pass `-DWITH_GZIP=OFF`.", "rae: That worked!"]
    earlier = Comment(1, 3, "You need `cmake -DWITH_GZIP=OFF`.")
    assert estimated(answer, *thread, linked=[earlier]).mark == "agrees"


def test_a_request_for_the_log_is_never_marked():
    request = compose(Sources(Settings.load()), Issue(9, *NO_LOG))
    assert estimated(request, "max: Fixed in #12.").reason == "only_asks"


def replay_of(answer, agrees, differs, unknown, tallies=None):
    reasons = ["same_remedy"] * agrees + ["another_remedy"] * differs + ["unclear"] * unknown
    marked = (Replayed(ISSUE, answer, threshold=0.78, estimate=Estimate(it)) for it in reasons)
    return Replay(REPO, "", tuple(marked), 0, tallies=tallies or {0.78: Tally()})


@pytest.mark.parametrize(
    ("marks", "start"),
    [
        ((8, 2, 5), Start("comment")),
        ((7, 3, 0), Start("label")),
        ((4, 0, 0), Start("dry-run")),
        ((6, 0, 20), Start("dry-run")),
        ((0, 5, 1), Start("label", muted={"cc.missing-header": 5})),
    ],
)
def test_the_marks_choose_the_mode_and_the_rules_to_turn_off(answer, marks, start):
    assert start_for(replay_of(answer, *marks)) == start


@pytest.mark.parametrize(("higher", "chosen"), [(Tally(8, 0), 0.92), (Tally(8, 1), None)])
def test_a_threshold_is_only_raised_and_only_for_a_clear_gain(answer, higher, chosen):
    tallies = {0.5: Tally(20, 3), 0.78: Tally(9, 2), 0.92: higher}
    assert start_for(replay_of(answer, 9, 2, 0, tallies=tallies)).threshold == chosen
