"""Tries the proposed fixes on the commit that has the failure, the best first."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice

import re2

from bot.errors import Obstacle, quoted
from bot.git.tree import Tree
from bot.records.repro import Attempt, FixTrial, Proposal, Recipe
from bot.render.repro import wording
from bot.repro import mending
from bot.repro.fixes import applied
from bot.repro.machines.filling import comes_to
from bot.repro.sources import revisions
from bot.repro.verdict import log_of
from bot.repro.wants import Wanted
from bot.repro.workbench import Workbench
from classifiers.diagnosis import Action, Finding
from classifiers.paths import path_in_repository
from classifiers.versions import same_release

MAX_TRIALS = 8
_PROVIDERS = 2  # of one file
_OF_THE_TOOLCHAIN = re2.compile(r"(?:libc6|linux-libc|lib(?:stdc\+\+|gcc)-[\d.]+)-dev|glibc.*")
_FIX_IT, _INDEX = "compiler/fix-it", "index/"  # in the ids of fixes
_PACKAGE, _CHANGE, _WORKAROUND, _NOTHING = range(4)
MAX_PATCH = 20_000  # characters: it has to fit in a comment


@dataclass
class Trials:
    bench: Workbench
    commit: str | None
    label: str | None
    log: str  # of the build that had the failure
    wanted: Wanted  # by that build
    ran: Recipe | None = None  # and its recipe

    def run(self) -> Iterator[FixTrial]:
        """Until one is verified, and after that only what would be a better fix."""
        tried: list[tuple[Recipe, str | None]] = [(self.bench.plan.recipe, self.commit)]
        halfway: list[Proposal] = []  # packages that got past the failure, and on to another
        best = _NOTHING
        for fix in self._candidates(halfway):
            if len(tried) > MAX_TRIALS or not self.bench.has_time:
                return
            action = fix.action and self._with_patch(fix.action)
            if not action or _burden(action) >= best:
                continue
            if not (change := self._change(fix, action)) or change in tried:
                continue
            tried.append(change)
            trial = self._trial(f"Reproduced. Trying fix {len(tried) - 1}", fix, action, *change)
            yield trial
            if trial.attempt.verdict == "different-failure" and _burden(action) == _PACKAGE:
                halfway.append(fix)
            if trial.attempt.verdict == "builds" and trial.action:
                best = min(best, _burden(trial.action))
            if best == _PACKAGE:
                return

    def _trial(
        self, title: str, fix: Proposal, action: Action, recipe: Recipe, commit: str | None
    ) -> FixTrial:
        """What the build needs once it gets further belongs to this fix, and to no other."""
        bench, before = self.bench, self.bench.detours
        is_ours = fix.id == _FIX_IT or bool(fix.action and not fix.action.patch and action.include)
        recipe = recipe.model_copy(update={"is_patch_ours": is_ours})
        bench.detours = deepcopy(before)
        attempt = bench.attempt(title, recipe, commit, action.ref or self.label)
        more, bench.detours = bench.detours.beyond(before), before
        if lapse := _lapse(action, attempt, bench.left_out):
            attempt = attempt.model_copy(update={"verdict": "inconclusive", "reason": lapse})
        action = replace(action, is_workaround=action.is_workaround or "-w" in more)
        text = f"{fix.text} {wording('also_needed', *more)}" if more else fix.text
        return FixTrial(text=text, attempt=attempt, id=fix.id, action=action)

    def _candidates(self, halfway: Sequence[Proposal]) -> Iterator[Proposal]:
        """What the report and this build point to, then any way out, and last the workarounds."""
        plan, workarounds = self.bench.plan, []
        ways_out = [fix for fix in plan.ways_out if not self._changes_nothing(fix.action)]
        for fix in chain(plan.fixes, self._from_the_log(), ways_out):
            if fix.action and fix.action.is_workaround:
                workarounds.append(fix)
            else:
                yield fix
        for first in halfway[:1]:
            yield from filter(None, (_one_after_the_other(first, then) for then in ways_out))
        yield from workarounds

    def _changes_nothing(self, action: Action | None) -> bool:
        recipe = action and action.tools and applied(self.bench.plan.recipe, action)
        return bool(recipe and self.ran and comes_to(recipe, self.ran))

    def _change(self, fix: Proposal, action: Action) -> tuple[Recipe, str | None] | None:
        plan = self.bench.plan
        if not action.ref:
            # This package has the file, whichever the tables name.
            supplied = self.wanted.files[:1] if fix.id.startswith(_INDEX) else ()
            without = tuple(name for name in plan.recipe.without if name not in supplied)
            recipe = applied(plan.recipe.model_copy(update={"without": without}), action)
            return (recipe, self.commit) if recipe else None
        base = plan.recipe if plan.recipe.source else plan.source_recipe
        recipe = base and applied(base, action)
        commit = recipe and self.bench.source.resolve(revisions.requested(action.ref))
        return (recipe, commit) if recipe and commit else None

    def _with_patch(self, action: Action) -> Action | None:
        """With its change to the source as a diff. None if that can't be made."""
        if not (action.commit or action.include or action.patch):
            return action
        try:
            patch = action.patch or self._made_for(action)
        except Obstacle:
            return None
        if not 0 < len(patch) <= MAX_PATCH:
            return None
        # What the project itself has committed is its fix, whatever that removes.
        is_workaround = not action.commit and mending.takes_something_away(patch)
        return replace(action, patch=patch, is_workaround=action.is_workaround or is_workaround)

    def _made_for(self, action: Action) -> str:
        if not self.commit:
            return ""
        if action.commit:
            commit = self.bench.source.resolve(revisions.requested(action.commit))
            return self.bench.source.change_of(commit) if commit else ""
        place = self._cause.locations[0] if self._cause and self._cause.locations else None
        file = place and self._read(place.path)
        return mending.with_include(*file, action.include, place.line) if place and file else ""

    def _from_the_log(self) -> Iterator[Proposal]:
        """What this build's own log calls for, which may say more than the reporter's did."""
        yield from self._packages() if self.bench.plan.recipe.system else ()
        for fix in islice(self._cause.fixes if self._cause else (), MAX_TRIALS):
            if fix.action and fix.action.include:
                yield Proposal(text=fix.text, action=fix.action, id=fix.id)
        if patch := mending.from_fix_its(self.log, self._read):
            yield Proposal(text=wording("fix_it"), action=Action(patch=patch), id=_FIX_IT)

    def _packages(self) -> Iterator[Proposal]:
        """The build was made to lack the file, so even one that the reporter has would pass."""
        file, known = "".join(self.wanted.files[:1]), self.wanted.packages[:1]
        for package in chain(known, self._providers(file, but=known)):
            if package in self.bench.plan.installed or _OF_THE_TOOLCHAIN.fullmatch(package):
                return
            text, action = wording("provider", package, file), Action(packages=(package,))
            yield Proposal(text=text, action=action, id=_INDEX + package)

    def _providers(self, file: str, but: tuple[str, ...]) -> Iterator[str]:
        """Asked for only when the tables' package has failed: this release may have another."""
        found = self.bench.providers(file)[:_PROVIDERS] if file else ()
        yield from (package for package in found if package not in but)

    @cached_property
    def _cause(self) -> Finding | None:
        return log_of(self.log, self.bench.plan, self.bench.rules).analysis.diagnosis.cause

    @cached_property
    def _files(self) -> Tree | None:
        return self.bench.files_at(self.commit) if self.commit else None

    def _read(self, logged: str) -> tuple[str, str] | None:
        if not (files := self._files):
            return None
        path = path_in_repository(logged.removeprefix(mending.SOURCE), files.paths, "")
        text = path and files.read(path)
        return (path, text) if path and text else None


def _one_after_the_other(package: Proposal, then: Proposal) -> Proposal | None:
    """Where another version may mend what the build runs into, once it has the package."""
    if not (package.action and then.action and (then.action.tools or then.action.pins)):
        return None
    return Proposal(
        text=f"{package.text} {wording('second_error')} {then.text}",
        action=replace(then.action, packages=package.action.packages),
        id=f"{package.id}+{then.id}",
    )


def _burden(action: Action) -> int:
    """To the reporter. A package leaves both the source and the command as they are."""
    if action.is_workaround:
        return _WORKAROUND
    return _PACKAGE if action == Action(packages=action.packages) else _CHANGE


def _lapse(action: Action, attempt: Attempt, left_out: list[str]) -> str | None:
    """What of the fix the machine couldn't have, so that the build says nothing about it."""
    if not (ran := attempt.recipe) or attempt.verdict == "inconclusive":
        return None
    for name, version in action.tools.items():
        if version and not same_release(version, ran.versions.get(name, "0")):
            return f"{quoted(f'{name} {version}')} could not be had."
    if action.submodules and left_out and attempt.verdict != "builds":
        return f"The submodule {quoted(left_out[0])} could not be fetched."
    optional = [name for name in action.packages if name in ran.extras and name not in ran.packages]
    if optional and attempt.verdict == "reproduced":
        return f"This system may not have {quoted(optional[0])}."
    return None
