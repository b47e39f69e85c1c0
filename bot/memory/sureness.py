"""When an earlier issue is so surely the same failure that the comment may name it."""

from dataclasses import replace

from bot.memory.clues import names_of, quotes
from bot.memory.ranking import Ranked
from classifiers.diagnosis import Diagnosis, Finding

# How much two reports must resemble each other: the less the error settles, the more.
RELATED, ALIKE, NEARLY_THE_SAME = 0.35, 0.42, 0.6
SIMILAR_ERROR_LINES, SAME_ERROR_LINES = 0.5, 0.9
WAVE, RECENCY = 120, 0.08  # days, and the resemblance that they are worth
COMMONPLACE = 8  # a vague message that keeps returning is a symptom of many faults

# Here the message is the fault. "Permission denied" or "no solution" has a hundred causes.
_SETTLING_KINDS = ("compile-error", "link-error", "resources")
_NAMING_KINDS = (*_SETTLING_KINDS, "missing-dependency")


def is_same_failure(ours: Diagnosis, theirs: Diagnosis, ranked: Ranked, repeats: int) -> bool:
    """`repeats` is the number of earlier issues with our signature."""
    if not ours.cause or not theirs.is_build_issue:
        return False
    if not theirs.cause:
        return ranked.resemblance >= NEARLY_THE_SAME
    # One breakage brings its reports in a wave, so a recent one needs to be less alike.
    ranked = replace(ranked, resemblance=ranked.resemblance + RECENCY * (ranked.days_old <= WAVE))
    if theirs.cause.signature in ours.keys:
        builds_the_same = ours.dependency == theirs.dependency
        return ranked.resemblance >= _bar(ours.cause, builds_the_same, ranked, repeats)
    alike = ranked.resemblance >= NEARLY_THE_SAME and ranked.errors_alike >= SIMILAR_ERROR_LINES
    return alike and not _differ(ours.cause, theirs.cause)


def _bar(cause: Finding, builds_the_same: bool, ranked: Ranked, repeats: int) -> float:
    """The resemblance that is needed besides the same signature."""
    if names_of(cause) or cause.kind in _SETTLING_KINDS:
        return 0 if builds_the_same else RELATED
    if cause.subjects and cause.kind in _NAMING_KINDS:
        return RELATED
    least = SIMILAR_ERROR_LINES if ranked.days_old <= WAVE else SAME_ERROR_LINES
    if ranked.errors_alike >= least and repeats < COMMONPLACE:
        return ALIKE
    return NEARLY_THE_SAME


def _differ(ours: Finding, theirs: Finding) -> bool:
    """Two logs of one build look alike even when it stops at different headers."""
    if ours.subjects and theirs.subjects:
        return set(ours.subjects).isdisjoint(theirs.subjects)
    if quotes(theirs.text, ours):  # the same words, which no rule has given one signature
        return False
    return ours.kind != theirs.kind or ours.kind in _NAMING_KINDS
