"""Applies a fix's action to a recipe."""

from collections.abc import Iterable

import re2

from bot.config.repro import PACKAGE, VARIABLE
from bot.records.repro import Recipe
from bot.repro import shell
from bot.repro.machines import can_pin, usable_version
from bot.repro.releases.installers import pin_problem
from bot.repro.releases.requirements import with_pins
from classifiers.diagnosis import Action
from classifiers.rules.tables.packages import debian

_NUMBERED = {
    "gcc": re2.compile(r"(?:/usr/bin/)?\b(gcc|g\+\+)-\d[\d.]*"),
    "clang": re2.compile(r"(?:/usr/bin/)?\b(clang(?:\+\+)?)-\d[\d.]*"),
}


def applied(recipe: Recipe, action: Action) -> Recipe | None:
    """None unless the recipe can take all of the action, and is built otherwise for it."""
    versions = {name: usable_version(name, text) for name, text in action.tools.items() if text}
    any_version = tuple(name for name, text in action.tools.items() if not text)
    asked, pins = with_pins(recipe.command, action.pins)
    if not (
        all(versions.values())
        and all(can_pin(recipe, name) for name in action.tools)
        and all(re2.fullmatch(PACKAGE, package) for package in action.packages)
        and all(re2.fullmatch(VARIABLE, name) for name in action.env)
        and not pin_problem(recipe.model_copy(update={"pins": recipe.pins + pins}))
        and (recipe.source or not action.patch)
    ):
        return None
    if (command := _command(asked, action)) is None:
        return None
    env = {
        name: f"{recipe.env.get(name, '')} {value}".strip() if name.endswith("FLAGS") else value
        for name, value in action.env.items()
    }
    changed = recipe.model_copy(
        update={
            "versions": recipe.versions | versions,
            "tools": tuple(dict.fromkeys(recipe.tools + any_version)),
            "packages": tuple(dict.fromkeys(recipe.packages + action.packages)),
            "without": tuple(n for n in recipe.without if not _supplies(action.packages, n)),
            "env": {k: v for k, v in (recipe.env | env).items() if k not in action.drop},
            "setup": recipe.setup + action.setup,
            "command": command,
            "submodules": recipe.submodules or (action.submodules and recipe.source),
            "is_archive": recipe.is_archive and not action.submodules,
            "pins": recipe.pins + pins,
            "patch": action.patch,
        }
    )
    return changed if changed != recipe or action.ref else None


def with_compiler_flag(recipe: Recipe, flag: str, variables: Iterable[str]) -> Recipe:
    """With nothing else changed: `configure` optimises only while the variable is unset."""
    usual = "-g -O2" if recipe.name == "autotools" else ""
    env = {name: f"{recipe.env.get(name, usual)} {flag}".strip() for name in variables}
    command = shell.with_variables(recipe.command, dict.fromkeys(env, flag))
    return recipe.model_copy(update={"env": recipe.env | env, "command": command})


def _supplies(packages: tuple[str, ...], absent: str) -> bool:
    """Some other package must not pass for the fix, just because it lets the file stay."""
    known = (debian(absent) or "").split()
    return absent in packages or bool(packages and (not known or {*known} & {*packages}))


def _command(command: str, action: Action) -> str | None:
    if action.drop:
        command = shell.without(command, action.drop)
    command = shell.with_compiler_flags(shell.with_variables(command, action.env), action.env)
    for name in action.tools.keys() & _NUMBERED.keys():
        command = _NUMBERED[name].sub(r"\1", command)  # the plain name leads to the new version
    return shell.with_flags(command, action.flags) if action.flags else command
