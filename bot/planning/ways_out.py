"""Fixes that nothing in the report points to. A comment would only guess, and a build can tell."""

from collections.abc import Iterator

from bot.git.history import History
from bot.git.tree import Tree
from bot.planning.case import Case
from bot.planning.commit import Found
from bot.planning.download import may_lack_submodules
from bot.records.repro import Proposal, Recipe
from bot.render.repro import wording
from bot.repro.machines import can_pin, compiler_of
from bot.repro.machines.tools import COMPILERS, tools
from bot.repro.releases.installers import installer_of
from bot.repro.releases.requirements import exact_in
from classifiers.diagnosis import Action
from classifiers.versions import is_older, numbers

_OF_THE_COMPILER = ("compile-error", "link-error", "tool-crash")
_RUNTIMES = ("python", "node")
_OF_THE_MACHINE = ("network", "filesystem", "resources")


def ways_out(case: Case, found: Found, recipe: Recipe) -> Iterator[Proposal]:
    if not (cause := case.diagnosis.cause) or cause.kind in _OF_THE_MACHINE:
        return
    if recipe.source:
        yield from _other_sources(case, found, recipe)
    else:
        yield from _later_release(case, recipe)
    changed = {name for fix in case.fixes if fix.action for name in fix.action.tools}
    if installer_of(recipe) and changed.isdisjoint(_RUNTIMES):
        yield from _earlier_runtime(recipe)
    if cause.kind in _OF_THE_COMPILER and changed.isdisjoint(COMPILERS):
        yield from _another_compiler(recipe, case.year)


def _other_sources(case: Case, found: Found, recipe: Recipe) -> Iterator[Proposal]:
    if recipe.is_archive or may_lack_submodules(case, found.files, recipe.first):
        yield Proposal(text=wording("clone"), action=Action(submodules=True), id="build/clone")
    if case.history and isinstance(found.files, Tree) and not found.is_a_pull:
        yield from _other_commits(case.history, found.files)


def _later_release(case: Case, recipe: Recipe) -> Iterator[Proposal]:
    """Of the package that failed to compile, or else of the only one that is asked for."""
    exact, build = list(exact_in(recipe.command)), case.facts.analysis.build
    failing = [it for it in exact if build and it.is_of(build.package)] or exact
    if len(failing) == 1:
        text = wording("later_release", failing[0].later, failing[0].word)
        yield Proposal(text=text, action=Action(pins=(failing[0].later,)), id="build/later-release")


def _earlier_runtime(recipe: Recipe) -> Iterator[Proposal]:
    """Packages take a while to catch up with a new Python or Node.js."""
    for name in filter(recipe.versions.get, _RUNTIMES):
        tool = tools()[name]
        ours = tool.series_of(recipe.versions[name])
        known = tool.usual or (tool.conda.versions if tool.conda else ())
        earlier = [version for version in known if is_older(version, ours)]
        if earlier and earlier[-1] != "2.7" and can_pin(recipe, name):
            yield _with_tool(name, earlier[-1], "build/other-runtime")


def _other_commits(history: History, theirs: Tree) -> Iterator[Proposal]:
    latest = history.recent_release(history.now)
    on_a_release = next((tag for tag in history.releases() if tag.commit == theirs.commit), None)
    if latest and on_a_release and is_older(on_a_release.name, latest.name):
        yield _building("newer_release", latest.name)
    head = history.head
    if head and head.ref in history.branch_names and history.has_moved_on(theirs):
        yield _building("default_branch", head.ref)
    if latest and not on_a_release:
        # It does without all that has been added since.
        yield _building("last_release", latest.name, is_workaround=True)


def _building(way: str, ref: str, *, is_workaround: bool = False) -> Proposal:
    action = Action(ref=ref, is_workaround=is_workaround)
    return Proposal(text=wording(way, ref), action=action, id=f"build/{way.replace('_', '-')}")


def _another_compiler(recipe: Recipe, year: float) -> Iterator[Proposal]:
    """A new one may be stricter than the project has met, and an old one may lack what it uses."""
    name, _, version = (compiler_of(recipe) or "").partition(" ")
    if name not in COMPILERS or not version or not can_pin(recipe, name):
        return
    a_year_ago, newest = (tools()[name].current(year - age) for age in (1, 0))
    is_old = a_year_ago and is_older(version, a_year_ago)
    other = str(newest if is_old else numbers(version)[0] - 1)
    yield _with_tool(name, other, "build/other-compiler")


def _with_tool(name: str, version: str, id: str) -> Proposal:
    text = wording("other_versions", f"{name} {version}")
    return Proposal(text=text, action=Action(tools={name: version}), id=id)
