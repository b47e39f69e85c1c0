"""Weighs claims against each other. Nothing else decides what a comment says."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace

from bot.records.claims import Claim, Slot

BUDGET: dict[Slot, int] = {"cause": 1, "place": 1, "owner": 1, "fix": 3, "context": 2, "request": 4}


def choose(
    claims: Iterable[Claim],
    has_tried: Callable[[str], bool] = lambda step: False,
    with_guesses: bool = False,
) -> tuple[Claim, ...]:
    """The claims to show, the best first, in whatever order they came.

    Each is weighed after all that outrank it, so a claim refutes only weaker ones, and only if it
    is shown itself. `with_guesses` is for somebody who has asked for an answer, however unsure.
    """
    chosen: list[Claim] = []
    refuted: set[str] = set()
    used: Counter[Slot] = Counter()
    for claim in _merged(claim for claim in claims if not any(map(has_tried, claim.steps))):
        if used[claim.slot] == BUDGET[claim.slot] or _is_refuted(claim, refuted):
            continue
        if claim.strength == "guess" and not _is_worth_a_guess(claim, chosen, with_guesses):
            continue
        chosen.append(claim)
        used[claim.slot] += 1
        if claim.strength != "guess":
            refuted.update(claim.refutes)
    return tuple(chosen)


def testable(claims: Iterable[Claim], has_tried: Callable[[str], bool]) -> list[Claim]:
    """The fixes that a build can try, the best first, and every workaround after them."""
    untried = (claim for claim in claims if not any(map(has_tried, claim.steps)))
    fixes = [claim for claim in _merged(untried) if claim.action]
    return sorted(fixes, key=lambda fix: bool(fix.action and fix.action.is_workaround))


def is_worth_a_comment(chosen: Iterable[Claim]) -> bool:
    return any(claim.is_news and claim.strength != "guess" for claim in chosen)


def _merged(claims: Iterable[Claim]) -> list[Claim]:
    """By rank. Of those with one key the best stays, with the others' citations."""
    best: dict[str, Claim] = {}
    for claim in sorted(claims, key=lambda claim: claim.rank):
        first = best.get(claim.name, claim)
        cites = tuple(dict.fromkeys(first.cites + claim.cites))
        best[claim.name] = replace(first, cites=cites, action=first.action or claim.action)
    return list(best.values())


def _is_refuted(claim: Claim, refuted: set[str]) -> bool:
    return not refuted.isdisjoint({claim.name, claim.category, claim.basis})


def _is_worth_a_guess(claim: Claim, chosen: list[Claim], with_guesses: bool) -> bool:
    """Nobody is blamed on a guess. A guessed fix never leads, and never follows a sure one."""
    if claim.slot != "fix":
        return with_guesses and claim.slot != "owner"
    best = next((other.strength for other in chosen if other.slot == "fix"), "guess")
    return best == "likely" or (best == "guess" and with_guesses)
