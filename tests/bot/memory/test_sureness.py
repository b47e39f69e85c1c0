from dataclasses import replace

import pytest

from bot.memory.ranking import Ranked
from bot.memory.sureness import is_same_failure
from classifiers.diagnosis import Diagnosis, Finding


def failure(kind, *subjects, signature="same"):
    return Diagnosis(True, findings=(Finding(1, "", kind, signature, subjects=subjects),))


def is_sure(ours, theirs, resemblance, errors_alike=0.6, repeats=1):
    return is_same_failure(ours, theirs, Ranked(1, resemblance, errors_alike), repeats)


@pytest.mark.parametrize(
    ("diagnosis", "too_little", "enough"),
    [
        (failure("compile-error"), None, 0.1),
        (failure("missing-dependency", "zmq.hpp"), None, 0.1),
        (failure("missing-dependency", "numpy"), 0.3, 0.4),
        (failure("filesystem"), 0.5, 0.65),
    ],
)
def test_the_vaguer_the_error_the_more_alike_the_reports_must_be(diagnosis, too_little, enough):
    assert is_sure(diagnosis, diagnosis, enough)
    assert too_little is None or not is_sure(diagnosis, diagnosis, too_little)


def test_only_a_vague_error_is_cheapened_by_returning_often():
    vague = failure("network")
    assert is_sure(vague, vague, 0.5, errors_alike=1)
    assert not is_sure(vague, vague, 0.5, errors_alike=1, repeats=20)
    assert is_sure(failure("link-error"), failure("link-error"), 0.1, repeats=20)


def test_one_error_in_the_builds_of_two_packages_is_not_enough():
    ours = replace(failure("compile-error"), dependency="left")
    assert not is_sure(ours, replace(ours, dependency="right"), 0.2)


def test_another_signature_needs_nearly_the_same_report_and_errors():
    ours, theirs = failure("network"), failure("network", signature="other")
    assert is_sure(ours, theirs, 0.65)
    assert not is_sure(ours, theirs, 0.5)
    assert not is_sure(ours, theirs, 0.65, errors_alike=0.2)
    assert not is_sure(ours, replace(theirs, is_build_issue=False), 0.9)
