"""Knows a failure again in the words of another compiler, version or language."""

from classifiers.analysis import Analysis
from classifiers.likeness.keys import Portrait


def likeness(analysis: Analysis) -> tuple[str, ...]:
    """The keys that a build's error must offer one of, to be the reported failure. Hashes only."""
    cause, pick = analysis.diagnosis.cause, analysis.pick
    if not cause or not pick:
        return ()
    portrait = Portrait.at(analysis.situation.report.lines, pick.index, [cause.signature])
    if analysis.is_own_rule:  # the repository has said what makes two errors one
        return (*portrait.asked(), *Portrait(signatures=[cause.signature]).asked())
    return portrait.asked()
