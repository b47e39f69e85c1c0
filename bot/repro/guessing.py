"""A build didn't fail as reported. The plan's other set-ups may."""

from copy import deepcopy
from dataclasses import replace

from bot.records.repro import Attempt, Proposal, Recipe
from bot.render.repro import wording
from bot.repro.machines.filling import comes_to
from bot.repro.workbench import Workbench
from classifiers.diagnosis import Action

PATIENCE_SECONDS = 20


def with_guesses(
    bench: Workbench, missed: Attempt, commit: str | None, label: str | None
) -> Attempt:
    """The first attempt that has the failure, whose recipe the bench keeps. Else `missed`."""
    has_passed = missed.verdict == "builds" or bench.first_passed
    if not (ran := missed.recipe) or (missed.verdict == "inconclusive" and not has_passed):
        return missed
    for number, guess in enumerate(bench.plan.guesses):
        if not bench.has_time or comes_to(guess.recipe, ran):
            continue
        # What one guess needs, and how it differs, must not stick to the next.
        fork = replace(bench, differences=[], detours=deepcopy(bench.detours))
        fork.adopt(number)
        recipe = guess.recipe.model_copy(update={"patience": PATIENCE_SECONDS})
        attempt = fork.attempt(f"Building it {guess.text}", recipe, commit, label)
        if attempt.verdict == "reproduced":
            vars(bench).update(vars(fork))
            bench.differences.insert(0, f"It failed as reported only {guess.text}.")
            if has_passed:
                _offer_versions(bench, ran, guess.recipe)
            return attempt
        bench.differences.append(f"It didn't fail as reported {guess.text} either.")
    return missed


def _offer_versions(bench: Workbench, passed: Recipe, failed: Recipe) -> None:
    """Those with which it didn't fail are a fix."""
    tools = {n: v for n, v in passed.versions.items() if failed.versions.get(n, v) != v}
    if tools:
        text = wording("other_versions", *map(" ".join, tools.items()))
        fix = Proposal(text=text, action=Action(tools=tools), id="build/other-versions")
        bench.plan = bench.plan.model_copy(update={"ways_out": (fix, *bench.plan.ways_out)})
