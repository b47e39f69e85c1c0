"""From a diagnosis and a request to a plan. Nothing runs here."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

import re2

from bot.config.repro import ReproConfig
from bot.errors import quoted
from bot.records.repro import Plan, Proposal, Recipe, Revision
from bot.repro import commands, revisions
from bot.repro.errors import BadRequest, Unsupported
from bot.repro.recipes import Choice, Chooser, RootFiles
from bot.repro.toolchains import can_pin, table, usable_version
from classifiers.diagnosis import Diagnosis

_SYSTEMS = {"macos": "macOS", "windows": "Windows", "msys2": "Windows", "android": "Android"}
_LINUX = (None, "linux", "wsl")
_KITS = {"cuda": "the CUDA toolkit", "rocm": "ROCm", "ndk": "the Android NDK"}
_NEEDS_A_GPU = re2.compile(
    r"(?i)libcuda\.so|libnvidia-ml|nvidia-smi|(CUDA|NVIDIA) driver|no (CUDA|ROCm)[- ](capable|GPU)"
    r"|no kernel image|no GPU (was )?(detected|found)"
)
_FORCE = "The option `force` tries it anyway."
_NOT_TOOLS = {"os", "arch", "target", "project", "commit"}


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
    diagnosis: Diagnosis,
    config: ReproConfig,
    request: Request,
    root_files: RootFiles,
    *,
    private: bool = False,
    image_prefix: str = "",
) -> Plan:
    if not request.force:
        _refuse_other_hosts(diagnosis)
    chooser = Chooser(diagnosis, config.recipes, root_files, image_prefix)
    if request.own_only and not ((name := chooser.own_name()) and config.recipes[name].command):
        raise Unsupported("None of the repository's own recipes fits the report.")
    choice = chooser.choose(request.recipe)
    if not (request.force or choice.own):
        _refuse_missing_kits(diagnosis)

    recipe, by_reporter = choice.recipe, choice.by_reporter
    if not recipe.source and (request.ref or request.bisect):
        if choice.source_recipe is None:
            raise BadRequest(f"The recipe `{recipe.name}` doesn't build the repository's source.")
        recipe, by_reporter = choice.source_recipe, False
    recipe = _with_versions(recipe, request.versions)
    source_recipe = None if recipe.source else choice.source_recipe

    ref = revisions.requested(request.ref) if request.ref else None
    good = None
    if request.bisect:
        good, ref = _bisect_ends(diagnosis, request, ref)
    fixes = diagnosis.cause.fixes if diagnosis.cause else ()
    return Plan(
        recipe=recipe,
        source_recipe=source_recipe and _with_versions(source_recipe, request.versions),
        signature=diagnosis.signature,
        other_signatures=tuple(finding.signature for finding in diagnosis.findings[1:]),
        reported=revisions.reported(diagnosis.version_of("commit"))
        or revisions.reported(diagnosis.version_of("project")),
        ref=ref,
        good=good,
        fixes=tuple(Proposal(text=f.text, action=f.action, id=f.id) for f in fixes if f.action),
        differences=tuple(_differences(diagnosis, recipe, choice)),
        arch=diagnosis.host.arch,
        by_reporter=by_reporter,
        network=not private if config.network is None else config.network,
        minutes=config.minutes,
    )


def _refuse_other_hosts(diagnosis: Diagnosis) -> None:
    if (system := diagnosis.host.os) not in _LINUX:
        name = _system_name(system)
        raise Unsupported(f"The build ran on a {name} host, and containers run Linux. {_FORCE}")
    if diagnosis.cause and _NEEDS_A_GPU.search(diagnosis.cause.text):
        raise Unsupported(
            f"The failure involves a GPU or its driver, and the sandbox has none. {_FORCE}"
        )


def _refuse_missing_kits(diagnosis: Diagnosis) -> None:
    for_android = {"ndk"} if diagnosis.target and diagnosis.target.os == "android" else set()
    for tool in sorted((diagnosis.tools | for_android) & _KITS.keys()):
        raise Unsupported(
            f"The build needs {_KITS[tool]}, which no built-in image has. Add a recipe named "
            f"`{tool}` with such an image under `repro.recipes`. {_FORCE}"
        )


def _with_versions(recipe: Recipe, wanted: Mapping[str, str]) -> Recipe:
    versions = dict(recipe.versions)
    for name, text in wanted.items():
        if not can_pin(recipe, name):
            tools = sorted(t for t in {*recipe.versions, *table().tools} if can_pin(recipe, t))
            raise BadRequest(
                f"The recipe `{recipe.name}` can't choose a version of `{name}`. It can of "
                f"{', '.join(f'`{tool}`' for tool in tools)}."
            )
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


def _differences(diagnosis: Diagnosis, recipe: Recipe, choice: Choice) -> Iterator[str]:
    host = diagnosis.host
    if host.os not in _LINUX:
        yield f"The reporter's host is {_system_name(host.os)}, not Linux."
    elif host.distro and host.distro not in (recipe.image or "" if choice.own else "debian"):
        system = f"{host.distro} {diagnosis.version_of(host.distro) or ''}"
        image = "the repository's" if choice.own else "based on Debian"
        yield f"The reporter runs {quoted(system)}, and the image is {image}."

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

    lines = commands.runnable(diagnosis.commands)
    if not lines:
        yield "The report gives no command that could be run."
    elif others := [quoted(line) for line in lines if f" {line} &&" not in f" {recipe.command} &&"]:
        yield f"The reporter ran {', '.join(others[:3])}."


def _system_name(system: str | None) -> str:
    return _SYSTEMS.get(str(system), f"`{system}`")
