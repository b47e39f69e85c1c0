"""What container runs have proved and disproved about this failure."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from bot.facts import Facts
from bot.records.claims import Claim
from classifiers.diagnosis import Diagnosis

if TYPE_CHECKING:
    from bot.records.repro import Run


def investigate(facts: Facts) -> Iterator[Claim]:
    if not facts.memory:
        return
    yield from claims_from(facts.memory.runs(), facts.diagnosis)
    for run in facts.memory.runs_elsewhere():
        if fix := run.outcome and run.outcome.verified:
            # It was another's machine, so it is no proof here.
            values = {"fix": fix, "number": run.number}
            yield Claim(
                "builds.verified_before",
                "fix",
                "likely",
                "precedent",
                values,
                fix.id or fix.text,
                cites=(f"#{run.number}",),
                order=-1,
                action=fix.action,
            )
            return


def claims_from(runs: Sequence["Run"], diagnosis: Diagnosis) -> Iterator[Claim]:
    """The last trial of each fix counts. One that ended in the same error refutes it."""
    # A trial from before fixes had ids is known by its words.
    keys = {fix.text: fix.id for fix in diagnosis.cause.fixes} if diagnosis.cause else {}
    trials = {
        trial.id or keys.get(trial.text) or trial.text: trial
        for run in runs
        if run.outcome and run.plan and run.plan.signature in diagnosis.keys
        for trial in run.outcome.fixes
        if trial.attempt.verdict in ("builds", "reproduced")
    }
    verified = [key for key in reversed(trials) if trials[key].attempt.verdict == "builds"]
    for order, key in enumerate(sorted(verified, key=lambda key: trials[key].is_workaround)):
        values, action = {"fix": trials[key]}, trials[key].action
        yield Claim(
            "builds.verified", "fix", "sure", "built", values, key, order=order, action=action
        )
    if failed := tuple(key for key in trials if key not in verified):
        count = {"count": len(failed)}
        yield Claim("builds.refuted", "context", "sure", "built", count, refutes=failed)
