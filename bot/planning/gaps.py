"""Finds what a plan leaves open, and fills that in without changing what the report states."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import re2

from bot.facts.sources import Files
from bot.planning import Request, make_plan, unset_variables
from bot.planning.case import Case
from bot.planning.commit import find_commit
from bot.planning.packages import shown_in_use
from bot.planning.project import Project
from bot.planning.recipes import Chooser
from bot.records.gaps import Draft, Filling, Gap
from bot.records.repro import Plan, Recipe
from bot.render.repro import credits
from bot.repro.errors import Unsupported
from bot.repro.machines import can_pin, compiler_of, usable_version
from bot.repro.shell import steps, systems_in
from bot.repro.wants import wanted_in

_ANY_COMMAND = "true"
_COMPILERS = ("CC", "CXX")
_WORD = re2.compile(r"[\w./+=:-]*\w")


@dataclass(frozen=True)
class Planner:
    case: Case
    request: Request
    private: bool = False
    image_prefix: str = ""

    def plan(self, proposed: Filling | None = None) -> Plan:
        """Raises `Unsupported`. Of what is proposed, it takes only what fills a gap."""
        if proposed and (draft := self.draft):
            filling = self._fitting(proposed, draft)
            if filling != Filling() and (filling.command or "system" not in draft.gaps):
                plan = self._made_with(filling)
                marks = {
                    "by_reporter": draft.plan.by_reporter,
                    "by_adviser": True,
                    "differences": (credits(filling), *plan.differences),
                }
                return plan.model_copy(update=marks)
        if isinstance(self._plain, Unsupported):
            raise self._plain
        return self._plain

    @cached_property
    def draft(self) -> Draft | None:
        """None if there is nothing to ask the adviser about."""
        request, own = self.request, self.case.facts.config.repro.recipes
        if request.own_only or request.bisect or request.recipe not in (None, *own):
            return None
        if (name := request.recipe or self._chooser.own_name()) and own[name].command:
            return None
        if isinstance(plan := self._plain, Unsupported):
            return self._without_a_command()
        unset = unset_variables(plan.recipe)
        is_told = self._chooser.commands_typed or self._chooser.follows_the_report
        is_told = is_told or self._chooser.runs_a_dockerfiles_step
        is_theirs = not self.case.facts.analysis.situation.builds_the_project
        is_bare = plan.recipe.source and plan.recipe.system
        found: dict[Gap, object] = {
            "command": not is_told,
            "snippet": is_theirs,
            "variables": unset,
            "dependencies": is_bare and not Project(self.case, self._files).dependencies(),
        }
        gaps = tuple(gap for gap, is_open in found.items() if is_open)
        return Draft(plan=plan, gaps=gaps, unset=unset) if gaps else None

    def _without_a_command(self) -> Draft | None:
        """No command helps a failure that needs another host."""
        try:
            plan = self._made_with(Filling(command=_ANY_COMMAND))
        except Unsupported:
            return None
        recipe = plan.recipe.model_copy(update={"command": ""})
        return Draft(plan=plan.model_copy(update={"recipe": recipe}), gaps=("system",))

    def _fitting(self, proposed: Filling, draft: Draft) -> Filling:
        """The command comes first, since the rest depends on the recipe that it leads to."""
        command = proposed.command if self._may_run(proposed.command, draft) else ""
        ref = proposed.ref if self._may_build(proposed.ref, command, draft) else ""
        filling = Filling(command=command, ref=ref)
        recipe = (self._made_with(filling) if command or ref else draft.plan).recipe
        rest = {
            "env": {n: v for n, v in proposed.env.items() if self._may_set(n, v, recipe)},
            "packages": tuple(self._packages(proposed.packages, recipe)),
            "versions": dict(self._versions(proposed.versions, recipe)),
        }
        return filling.model_copy(update=rest)

    def _may_run(self, command: str, draft: Draft) -> bool:
        """It must keep the reporter's commands and options, and the build system in the log."""
        old, gaps = draft.plan.recipe.command, {"command", "system", "snippet"} & {*draft.gaps}
        new = [step.words for step in steps(command)]
        if not (gaps and new) or command == old:
            return False
        typed = (line for line in self._chooser.commands_typed if line in old)
        keeps_commands = all(step.words in new for line in typed for step in steps(line))
        words = {word for step in steps(command) for word in step.arguments}
        keeps_words = self._stated_in(draft.plan) <= words
        shown = (self.case.diagnosis.tools & {*systems_in(old)}) - {"make"}
        return keeps_commands and keeps_words and shown <= {*systems_in(command)}

    def _stated_in(self, plan: Plan) -> set[str]:
        """The options and targets that a plan's command has from the report."""
        if not (plan.recipe.command and self._chooser.follows_the_report):
            return set()
        words = {word for step in steps(plan.recipe.command) for word in step.arguments}
        told = f"{self.case.facts.issue.title}\n{self.case.facts.text}"
        return words & set(_WORD.findall(told))

    def _may_build(self, ref: str, command: str, draft: Draft) -> bool:
        """`find_commit` passes it over if the report names a version, or the log fits another."""
        if not ref or not draft.plan.commit or not (command or draft.plan.recipe.command):
            return False
        case = replace(self.case, filling=Filling(ref=ref))
        tree, files = case.assumed_tree, find_commit(case).files
        return bool(tree and files and tree.commit == files.commit != draft.plan.commit)

    def _may_set(self, name: str, value: str, recipe: Recipe) -> bool:
        stated = re2.findall(rf"\b{name}=[\"']?([^\s\"'`]*)", self.case.facts.text)
        is_open = name not in _COMPILERS or name in unset_variables(recipe)
        agrees = all(value.split()[:1] == each.split() for each in stated)
        return is_open and agrees and name not in recipe.env

    def _packages(self, names: tuple[str, ...], recipe: Recipe) -> Iterator[str]:
        """One that the report lacks, or that a fix would install, could hide the failure."""
        analysis = self.case.facts.analysis
        taken = {*recipe.packages, *recipe.extras, *wanted_in(analysis, self._files).packages}
        taken |= {name for name, is_there in shown_in_use(analysis).items() if not is_there}
        taken |= {name for fix in self.case.fixes if fix.action for name in fix.action.packages}
        return (name for name in names if recipe.system and name not in taken)

    def _versions(self, versions: dict[str, str], recipe: Recipe) -> Iterator[tuple[str, str]]:
        """Never another compiler, and a distribution implies the version of its own."""
        diagnosis, compiler = self.case.diagnosis, compiler_of(recipe) or ""
        is_open = not diagnosis.host.distro
        closed = {name for name in ("gcc", "clang") if not (is_open and name in compiler)}
        for name, text in versions.items():
            is_settled = name in closed or name in recipe.versions or diagnosis.version_of(name)
            if not is_settled and can_pin(recipe, name) and (version := usable_version(name, text)):
                yield name, version

    def _made_with(self, filling: Filling) -> Plan:
        case = self.case if filling == Filling() else replace(self.case, filling=filling)
        return make_plan(case, self.request, private=self.private, image_prefix=self.image_prefix)

    @cached_property
    def _plain(self) -> Plan | Unsupported:
        try:
            return self._made_with(Filling())
        except Unsupported as reason:
            return reason

    @cached_property
    def _files(self) -> Files | None:
        return find_commit(self.case).files

    @cached_property
    def _chooser(self) -> Chooser:
        own = self.case.facts.config.repro.recipes
        return Chooser(self.case, self._files, own, self.image_prefix)
