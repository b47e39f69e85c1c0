"""Builds what was reported. If that fails alike: what broke it, the fixes, the default branch."""

import time

from bot.errors import Obstacle
from bot.records.repro import Attempt, FixTrial, Outcome, Revision
from bot.repro.guessing import with_guesses
from bot.repro.releases.search import Finding, find_release
from bot.repro.sequel import with_sequel
from bot.repro.trials import Trials
from bot.repro.workbench import Workbench

DEFAULT_BRANCH = "the default branch"
PATIENCE_SECONDS = 120
GUESSING_SECONDS = 600  # after a longer build, the wait for more of them is not worth it


def reproduce(bench: Workbench) -> Outcome:
    plan = bench.plan
    commit, label = starting_point(bench) if plan.recipe.source else (None, None)
    began = time.monotonic()
    attempt = _build(bench, commit, label)
    if attempt.verdict != "reproduced" and time.monotonic() - began < GUESSING_SECONDS:
        attempt = with_guesses(bench, attempt, commit, label)
    if attempt.verdict == "builds" and plan.ref:
        # "It builds with this" means little unless it fails without.
        base, base_label = reported_commit(bench)
        baseline = _build(bench, base, base_label) if base != commit else None
        return Outcome(attempt=attempt, baseline=baseline)
    if attempt.verdict != "reproduced":
        return Outcome(attempt=attempt)
    trials = Trials(bench, commit, label, bench.output, bench.wanted(commit), attempt.recipe)
    found = find_release(bench, bench.plan.recipe, commit, label) or Finding()
    is_pinned = any(trial.attempt.verdict == "builds" for trial in found.trials)
    fixes = (*found.trials, *(() if is_pinned else trials.run()))
    outcome = Outcome(
        attempt=attempt,
        default_branch=_try_default_branch(bench, commit, fixes),
        fixes=fixes,
        release=found.release,
        notes=(found.note,) if found.note else (),
    )
    return with_sequel(bench, outcome, trials.log)


def starting_point(bench: Workbench) -> tuple[str, str | None]:
    """The commit to build first, and its name; the default branch has none."""
    if ref := bench.plan.ref:
        return commit_of(bench, ref), ref.label
    return reported_commit(bench)


def reported_commit(bench: Workbench) -> tuple[str, str | None]:
    """For a build that is about to be made, since it may note that another stands in."""
    if reported := bench.plan.reported:
        if commit := bench.source.resolve(reported):
            return commit, reported.label
        bench.differences.append(
            f"No tag or commit matches the reported `{reported.label}`: {DEFAULT_BRANCH} stands in."
        )
    return bench.source.head, None


def commit_of(bench: Workbench, revision: Revision) -> str:
    if commit := bench.source.resolve(revision):
        return commit
    raise Obstacle(f"The repository has no `{revision.label}`.")


def _build(bench: Workbench, commit: str | None, label: str | None) -> Attempt:
    name = f"`{label}`" if label else DEFAULT_BRANCH
    title = f"Building {name}" if commit else "Installing the released package"
    # One who names a ref asks whether it builds. Otherwise the question is only whether it fails.
    patience = None if bench.plan.ref else PATIENCE_SECONDS
    recipe = bench.plan.recipe.model_copy(update={"patience": patience})
    return bench.attempt(title, recipe, commit, label)


def _try_default_branch(
    bench: Workbench, failing: str | None, fixes: tuple[FixTrial, ...]
) -> Attempt | None:
    recipe = bench.plan.recipe if bench.plan.recipe.source else bench.plan.source_recipe
    if recipe is None or (head := bench.source.head) == failing:
        return None
    if built := next((fix.attempt for fix in fixes if fix.attempt.commit == head), None):
        return built.model_copy(update={"ref": None})
    if not bench.has_time:
        return None
    today = recipe.model_copy(update={"as_of": None})
    return bench.attempt(f"Reproduced. Building {DEFAULT_BRANCH}", today, head, None)
