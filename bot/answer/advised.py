"""When the adviser is asked, and what its advice displaces."""

from collections.abc import Sequence

from bot.facts import Facts
from bot.records.advice import Advice
from bot.records.claims import Claim

_WORTH_ASKING = 0.15  # the chance of a build issue with this error


def may_be_a_build_issue(facts: Facts) -> bool:
    """The adviser can tell that it is none, so a doubt is reason enough to ask."""
    return facts.is_build_issue or facts.analysis.remedy_confidence >= _WORTH_ASKING


def is_answered(claims: Sequence[Claim]) -> bool:
    return any(claim.slot == "fix" and claim.basis in ("built", "taught") for claim in claims)


def overrules(advice: Advice | None, facts: Facts) -> bool:
    """Whether nothing is to be said. A person who calls it a build failure wins."""
    if not facts.is_build_issue:
        return not (advice and advice.has_fix)
    is_vouched_for = facts.insisted or facts.correction or facts.analysis.is_own_rule
    return bool(advice and advice.verdict == "not_build" and not is_vouched_for)


def with_advice(claims: Sequence[Claim], advice: Advice) -> list[Claim]:
    """It replaces generic advice and guesses, and the findings that it sets aside."""
    kept = [c for c in claims if c.is_settled or c.name not in advice.set_aside]
    found = [c for c in kept if c.is_settled or (c.basis != "rule" and c.strength != "guess")]
    if not (advice.has_fix or (advice.claims and any(c.slot == "fix" for c in found))):
        return list(claims)
    # Only another's claim of the owner sets a label, so one that agrees with the adviser stays.
    owner = next((claim.owner for claim in advice.claims if claim.slot == "owner"), None)
    owners = [c for c in kept if c.slot == "owner" and (c.is_settled or c.owner == owner)]
    owners = [claim for claim in owners if claim.strength != "guess"]
    own = [claim for claim in advice.claims if not (owners and claim.slot == "owner")]
    return [*(claim for claim in found if claim.slot != "owner"), *owners, *own]
