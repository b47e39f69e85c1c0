"""Builds what was reported. If that fails alike: the default branch, then each fix."""

from collections.abc import Iterator

from bot.errors import Obstacle
from bot.records.repro import Attempt, FixTrial, Outcome, Revision
from bot.repro.fixes import applied
from bot.repro.releases.search import Finding, find_release
from bot.repro.workbench import Workbench

MAX_FIXES = 4
DEFAULT_BRANCH = "the default branch"


def reproduce(bench: Workbench) -> Outcome:
    plan = bench.plan
    commit, label = starting_point(bench) if plan.recipe.source else (None, None)
    base, base_label = reported_commit(bench) if plan.ref else (commit, label)
    attempt = _build(bench, commit, label)
    if attempt.verdict == "builds" and base != commit:
        # "It builds with this" means little unless it fails without.
        return Outcome(attempt=attempt, baseline=_build(bench, base, base_label))
    if attempt.verdict != "reproduced":
        return Outcome(attempt=attempt)
    default_branch = _try_default_branch(bench, commit)
    found = find_release(bench, plan.recipe, commit, label) or Finding()
    return Outcome(
        attempt=attempt,
        default_branch=default_branch,
        fixes=(*found.trials, *_try_fixes(bench, commit, label)),
        release=found.release,
        notes=(found.note,) if found.note else (),
    )


def starting_point(bench: Workbench) -> tuple[str, str | None]:
    """The commit to build first, and its name; the default branch has none."""
    if ref := bench.plan.ref:
        return commit_of(bench, ref), ref.label
    return reported_commit(bench)


def reported_commit(bench: Workbench) -> tuple[str, str | None]:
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
    return bench.attempt(title, bench.plan.recipe, commit, label)


def _try_default_branch(bench: Workbench, failing: str | None) -> Attempt | None:
    recipe = bench.plan.recipe if bench.plan.recipe.source else bench.plan.source_recipe
    if recipe is None or not bench.has_time or bench.source.head == failing:
        return None
    return bench.attempt(f"Reproduced. Building {DEFAULT_BRANCH}", recipe, bench.source.head, None)


def _try_fixes(bench: Workbench, commit: str | None, label: str | None) -> Iterator[FixTrial]:
    plan = bench.plan
    changes = [(fix, fix.action and applied(plan.recipe, fix.action)) for fix in plan.fixes]
    trials = [(fix, recipe) for fix, recipe in changes if recipe][:MAX_FIXES]
    for number, (fix, recipe) in enumerate(trials, start=1):
        if bench.has_time:
            title = f"Reproduced. Trying fix {number} of {len(trials)}"
            attempt = bench.attempt(title, recipe, commit, label)
            yield FixTrial(text=fix.text, attempt=attempt, id=fix.id)
