"""Other set-ups that the report allows, for when the likeliest doesn't fail as reported."""

from collections.abc import Iterator, Mapping

import re2

from bot.facts.sources import Files
from bot.planning.case import Case
from bot.planning.download import may_lack_submodules
from bot.records.package_managers import APT, manager_of
from bot.records.repro import Guess, Recipe
from bot.repro.build_systems import SCRIPT
from bot.repro.fixes import with_compiler_flag
from bot.repro.machines import can_pin, compiler_of
from bot.repro.machines.choosing import unstated_versions
from bot.repro.machines.filling import release_of
from bot.repro.machines.reading import processor_of, version_of
from bot.repro.machines.tools import COMPILERS, processor_in, target_in, tools, with_needs
from classifiers.versions import is_older, same_release

_YEARS_KEPT = 4  # the age of the oldest systems that are still common
_BY_VERSION = ("compile-error", "link-error", "version-mismatch", "build-config", "load-error")
_BY_PROCESSOR = ("compile-error", "link-error", "platform", "tool-crash", "build-config")
_OF_A_PROCESSOR = re2.compile(
    r"(?i)\b(?:rpi|arm(?:v\d\w*|hf|64)?|aarch64|i[36]86|32.?bits?|raspberry|r?pi ?\d|odroid)\b|"
    r"ppc64|powerpc|s390|risc-?v|non.x86|"
    r"R_(?:ARM|AARCH64|386)|__aeabi|__int128|__atomic_\w+_8|-m(?:arch|fpu|sse|avx|aes)|intrin\.h"
)
_UNOPTIMISED = re2.compile(r"\basm\b|assembly|constraint|undefined reference|always_inline")
_MADE_AN_ERROR = re2.compile(r"\[-Werror(?:=|,-W)([a-z][a-z+-]*[a-z])=?\]")


def with_guesses(
    case: Case, files: Files | None, recipe: Recipe
) -> tuple[Recipe, tuple[Guess, ...]]:
    """The recipe to begin with, and the others. `recipe` is for the builder's own processor."""
    if not (cause := case.diagnosis.cause):
        return recipe, ()
    guesses = [*_of_blamed_tools(case, recipe)]
    guesses += _of_other_days(case, recipe) if cause.kind in _BY_VERSION else []
    if may_lack_submodules(case, files, recipe.first) and recipe.source:
        has = not recipe.submodules
        other = recipe.model_copy(update={"submodules": has, "is_archive": False})
        guesses.insert(0, Guess(recipe=other, text=f"{'with' if has else 'without'} submodules"))
    # Only `configure` optimises unasked, which a variable of the reporter's would have ended.
    if recipe.name == "autotools" and _UNOPTIMISED.search(cause.text):
        plain = with_compiler_flag(recipe, "-O0", ("CFLAGS", "CXXFLAGS"))
        guesses.append(Guess(recipe=plain, text="with `-O0`"))
    if warning := _MADE_AN_ERROR.search(cause.text):
        flag = f"-Werror={warning[1]}"  # distributions add some to every package's build
        strict = with_compiler_flag(recipe, flag, ("CFLAGS", "CXXFLAGS"))
        guesses.append(Guess(recipe=strict, text=f"with `{flag}`"))
    if not (cause.kind in _BY_PROCESSOR and (processor := _processor(case, recipe))):
        return recipe, tuple(guesses)
    crossed = recipe.model_copy(update={"tools": tuple(with_needs([*recipe.tools, processor]))})
    # A cross build can't run the programs that it makes, so it comes first only with a reason.
    if _OF_A_PROCESSOR.search(f"{case.facts.issue.title}\n{cause.text}"):
        return crossed, (Guess(recipe=recipe, text="for the builder's own processor"), *guesses)
    return recipe, (Guess(recipe=crossed, text=f"cross-compiled for `{processor}`"), *guesses)


def _processor(case: Case, recipe: Recipe) -> str | None:
    """The reporter's, where the recipe can have a cross compiler for it."""
    has_gcc = recipe.source and (compiler_of(recipe) or "").startswith("gcc")
    is_possible = has_gcc and manager_of(recipe.system) is APT and not target_in(recipe.tools)
    theirs = processor_of(case.facts.analysis)
    is_plain = recipe.name in ("cmake", "autotools", "make", SCRIPT)
    return processor_in([theirs]) if theirs and is_possible and is_plain else None


def _of_blamed_tools(case: Case, recipe: Recipe) -> Iterator[Guess]:
    """A fix that goes back to a tool's version suggests that the reporter has a later one."""
    pick = case.facts.analysis.pick
    if pick and "needed" in pick.groups:  # the error asks for a later one
        return
    wanted = (it for fix in case.fixes if fix.action for it in fix.action.tools.items())
    later = {}
    for name, version in wanted:
        conda = name in tools().keys() - COMPILERS and tools()[name].conda
        if conda and version and not version_of(case.facts.analysis, name):
            after = (it for it in conda.versions if not same_release(it, version))
            later[name] = next((it for it in after if is_older(version, it)), version)
    yield from _with_versions(recipe, later, are_older=False)


def _of_other_days(case: Case, recipe: Recipe) -> Iterator[Guess]:
    """The newest versions of the report's day, and then old ones."""
    for age in (0, _YEARS_KEPT):
        unstated = unstated_versions(case.facts.analysis, recipe, case.year - age)
        yield from _with_versions(recipe, unstated, are_older=bool(age))


def _with_versions(recipe: Recipe, others: Mapping[str, str], are_older: bool) -> Iterator[Guess]:
    release = release_of(recipe)
    ours = {**(release.own if release else {}), **recipe.versions}
    versions = {
        name: version
        for name, version in others.items()
        if name in ours and can_pin(recipe, name) and not same_release(version, ours[name])
        if is_older(version, ours[name]) == are_older
    }
    if versions:
        listed = ", ".join(f"`{name} {version}`" for name, version in versions.items())
        other = recipe.model_copy(update={"versions": recipe.versions | versions})
        yield Guess(recipe=other, text=f"with {listed}")
