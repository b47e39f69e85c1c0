"""Weighs each step by how it went for this repository's earlier reporters of the same error."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from bot.facts import Facts
from bot.records.claims import Claim

TELLING = 2  # reporters; one alone may have had another cause
FAILURES_TO_RETIRE = 3


def with_record(claims: Sequence[Claim], facts: Facts) -> list[Claim]:
    """Without the steps that keep failing. A maintainer's or a build's is never retired."""
    went: dict[str, dict[str, bool]] = defaultdict(dict)  # by step and reporter
    for reporter, feedback in facts.memory.feedback_elsewhere() if facts.memory else ():
        for step in feedback.steps:
            went[step.name][reporter] = feedback.outcome == "solved"
    rated = (_rated(claim, list(went[claim.name].values())) for claim in claims)
    return [claim for claim in rated if claim.basis in ("built", "taught") or not _fails(claim)]


def _rated(claim: Claim, went: list[bool]) -> Claim:
    if len(went) < TELLING:
        return claim
    is_borne_out = claim.strength == "guess" and sum(went) > len(went) / 2
    strength = "likely" if is_borne_out else claim.strength
    return replace(claim, worked=sum(went), tried=len(went), strength=strength)


def _fails(claim: Claim) -> bool:
    return claim.tried - claim.worked >= FAILURES_TO_RETIRE and claim.worked < claim.tried / 4
