"""Finds the rule for a whole message, where the picked line is a part that no rule explains."""

from collections.abc import Sequence
from dataclasses import replace

from classifiers.advice.pick import Pick
from classifiers.reading.messages import message_at
from classifiers.reading.report import Line
from classifiers.rules.loading import builtin_rule_set
from classifiers.rules.matcher import NEAR

MAX_LENGTH = 2_000


def refined(pick: Pick, lines: Sequence[Line]) -> Pick:
    """`CMake Error at …:` and `No solution found` leave the reason to the lines below them."""
    rules = builtin_rule_set()
    if pick.rule and (pick.rule.role == "cause" or pick.is_own):
        return pick
    span = message_at(lines, pick.index)
    if len(span) == 1:
        return pick
    texts = [line.text for line in lines[span.start : span.stop]]
    above = [line.text for line in lines[max(span.start - NEAR, 0) : span.start]]
    below = [line.text for line in lines[span.stop : span.stop + NEAR]]
    for text in (*texts, " ".join(texts)[:MAX_LENGTH]):  # joined, in case a pattern was wrapped
        hits = rules.hits_at([*above, *texts, text, *below], len(above) + len(texts))
        if hits and hits[0].rule.role == "cause":
            is_overruled = pick.is_corrected and hits[0].rule.kind != pick.kind
            return pick if is_overruled else replace(pick, rule=hits[0].rule, groups=hits[0].groups)
    return pick
