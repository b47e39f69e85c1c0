"""From a report and a request to a plan. Nothing runs here."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import islice

import re2

from bot.errors import quoted
from bot.facts.sources import Files
from bot.planning import support
from bot.planning.case import Case
from bot.planning.commit import find_commit
from bot.planning.guesses import with_guesses
from bot.planning.packages import installed_at_the_error
from bot.planning.recipes import Choice, Chooser
from bot.planning.ways_out import ways_out
from bot.records.repro import Plan, Proposal, Recipe, Revision
from bot.repro.detours import flags_that_hide
from bot.repro.errors import BadRequest, Unsupported
from bot.repro.machines import can_pin, usable_version
from bot.repro.machines.reading import is_for_android, processor_of
from bot.repro.machines.tools import processor_in, target_in
from bot.repro.releases.installers import installer_of
from bot.repro.sources import revisions
from classifiers.diagnosis import Diagnosis
from classifiers.likeness import likeness

MOST_FIXES = 12
_NOT_TOOLS = {"os", "arch", "target", "project", "commit"}
_VARIABLE = re2.compile(r"\$\{?([A-Z_]\w*)")
_ALWAYS_SET = {"HOME", "PATH", "PWD", "USER"}


@dataclass(frozen=True)
class Request:
    ref: str | None = None  # in a bisect, the bad end
    recipe: str | None = None
    versions: Mapping[str, str] = field(default_factory=dict)
    force: bool = False
    bisect: bool = False
    good: str | None = None
    own_only: bool = False  # nobody will approve it, so the command must be the repository's


def make_plan(
    case: Case, request: Request, *, private: bool = False, image_prefix: str = ""
) -> Plan:
    diagnosis, config = case.diagnosis, case.facts.config.repro
    if not request.force:
        support.refuse_what_needs_the_host(diagnosis)
    found = find_commit(case, own_only=request.own_only)
    chooser = Chooser(case, found.files, config.recipes, image_prefix)
    if request.own_only and not ((name := chooser.own_name()) and config.recipes[name].command):
        raise Unsupported("None of the repository's own recipes fits the report.")
    choice = chooser.choose(request.recipe)
    if not (request.force or choice.own):
        support.refuse_missing_kits(diagnosis, is_for_android=is_for_android(case.facts.analysis))

    recipe = choice.recipe
    if not recipe.source and (request.ref or request.bisect):
        if choice.source_recipe is None:
            raise BadRequest(f"The recipe `{recipe.name}` doesn't build the repository's source.")
        recipe = choice.source_recipe
    recipe = _as_of(case.date, _with_versions(case.filling.added_to(recipe), request.versions))
    source_recipe = None if recipe.source else choice.source_recipe

    is_open = recipe.system and not (choice.own or request.versions)
    recipe, guesses = with_guesses(case, found.files, recipe) if is_open else (recipe, ())

    ref = revisions.requested(request.ref) if request.ref else None
    good = None
    if request.bisect:
        good, ref = _bisect_ends(diagnosis, request, ref)
    builds_reported = recipe.source and not ref
    differences = (
        *(found.differences if builds_reported else ()),
        *(_of_an_own_image(diagnosis, recipe) if choice.own else choice.differences),
        *_of_the_processor(case, recipe),
        *_of_the_command(chooser, choice, recipe),
    )
    return Plan(
        recipe=recipe,
        source_recipe=source_recipe and _with_versions(source_recipe, request.versions),
        signature=diagnosis.signature,
        other_signatures=tuple(finding.signature for finding in diagnosis.findings[1:]),
        likeness=likeness(case.facts.analysis),
        hidden_by=flags_that_hide(diagnosis.cause.text if diagnosis.cause else ""),
        date=case.date,
        reported=found.revision,
        commit=found.files.commit if found.files and builds_reported else None,
        ref=ref,
        good=good,
        fixes=tuple(islice(_proposals(case, found.files), MOST_FIXES)),
        installed=installed_at_the_error(case),
        guesses=() if ref or good else guesses,
        ways_out=() if ref or good else tuple(ways_out(case, found, recipe)),
        differences=differences,
        host=support.other_host(diagnosis),
        arch=diagnosis.host.arch,
        by_reporter=found.is_a_pull
        or (choice.by_reporter and recipe.source == choice.recipe.source),
        network=not private if config.network is None else config.network,
        minutes=config.minutes,
    )


def unset_variables(recipe: Recipe) -> tuple[str, ...]:
    known = {*_ALWAYS_SET, *recipe.env, *re2.findall(r"(\w+)=", recipe.command)}
    return tuple(n for n in dict.fromkeys(_VARIABLE.findall(recipe.command)) if n not in known)


def _proposals(case: Case, files: Files | None) -> Iterator[Proposal]:
    may_have_submodules = not files or ".gitmodules" in files.paths
    for fix in case.fixes:
        if fix.action and (may_have_submodules or not fix.action.submodules):
            yield Proposal(text=fix.text, action=fix.action, id=fix.name)


def _as_of(date: str | None, recipe: Recipe) -> Recipe:
    """A release that came after the report may have mended the failure, or brought another."""
    is_old = date and datetime.fromisoformat(date) < datetime.now(UTC) - timedelta(days=1)
    return recipe.model_copy(update={"as_of": date}) if is_old and installer_of(recipe) else recipe


def _with_versions(recipe: Recipe, wanted: Mapping[str, str]) -> Recipe:
    versions = dict(recipe.versions)
    for name, text in wanted.items():
        if not can_pin(recipe, name):
            raise BadRequest(f"The recipe `{recipe.name}` can't choose a version of `{name}`.")
        if not (version := usable_version(name, text)):
            raise BadRequest(f"`{text}` is not a version of `{name}`: give digits and dots.")
        versions[name] = version
    return recipe.model_copy(update={"versions": versions})


def _bisect_ends(
    diagnosis: Diagnosis, request: Request, bad: Revision | None
) -> tuple[Revision, Revision | None]:
    if diagnosis.cause is None:
        raise BadRequest("The report shows no error, so there is nothing to bisect for.")
    if request.good:
        return revisions.requested(request.good), bad
    if regression := diagnosis.regression:
        if good := revisions.reported(regression.last_good):
            return good, bad
        if blamed := revisions.reported(regression.blamed_commit):
            parent = f"{blamed.label}^"
            return Revision(label=parent, candidates=(parent,)), bad or blamed
    raise BadRequest("The report names no version that worked. Give a good and a bad one.")


def _of_an_own_image(diagnosis: Diagnosis, recipe: Recipe) -> Iterator[str]:
    host = diagnosis.host
    if host.distro and host.distro not in (recipe.image or ""):
        system = f"{host.distro} {diagnosis.version_of(host.distro) or ''}"
        yield f"The reporter runs {quoted(system)}, and the image is the repository's."
    names = dict.fromkeys(fact.name for fact in diagnosis.environment)
    tools = [name for name in names if name not in (*_NOT_TOOLS, host.os, host.distro)]
    for name, ours in recipe.versions.items():
        if (theirs := diagnosis.version_of(name)) is None:
            yield f"It uses `{name} {ours}`, and the report gives no version."
        elif not f"{ours}.".startswith(f"{theirs}."):
            yield f"It uses `{name} {ours}`, and the reporter has {quoted(theirs)}."
    if unmatched := [name for name in tools if name not in recipe.versions][:8]:
        listed = ", ".join(quoted(f"{name} {diagnosis.version_of(name)}") for name in unmatched)
        yield f"The reporter has {listed}; the image's own versions are used."


def _of_the_processor(case: Case, recipe: Recipe) -> Iterator[str]:
    """These stand beside the result too, which may be that of a guess with another processor."""
    if processor := processor_in(recipe.tools):
        yield f"The first build is cross-compiled for the reporter's processor, `{processor}`."
    elif processor_of(case.facts.analysis) in ("arm", "arm64") and not target_in(recipe.tools):
        yield "The reporter has an Arm processor, and the first build is for the builder's own."
    if recipe.system and is_for_android(case.facts.analysis):
        yield "The reporter builds for Android, and this is a try for Linux."


def _of_the_command(chooser: Chooser, choice: Choice, recipe: Recipe) -> Iterator[str]:
    if chooser.case.filling.command or chooser.runs_a_dockerfiles_step:
        return
    typed = dict.fromkeys(chooser.commands_typed)
    others = [quoted(line) for line in typed if f" {line} &&" not in f" {recipe.command} &&"]
    if not (typed or choice.by_reporter):
        yield "The report gives no command, so this is the project's usual one."
    elif len(others) == len(typed) and not choice.by_reporter:
        yield f"The reporter ran {', '.join(others[:3])}."
    facts = chooser.case.facts
    if recipe.source and not (facts.analysis.situation.builds_the_project or facts.own_place):
        yield "The failing code may be the reporter's own, which this build doesn't have."
    if choice.by_reporter and (unset := unset_variables(recipe)):
        yield f"The report gives no value for {', '.join(quoted(f'${n}') for n in unset[:5])}."
