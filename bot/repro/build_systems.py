"""The table of build systems: how each is known, what it needs, and the stages of its build."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Annotated

import yaml
from pydantic import BeforeValidator

from classifiers.rules.schema import Strict

ALWAYS = "."
SCRIPT = "script"  # in place of a build system: one of the repository's own scripts does it all


class Stage(Strict):
    match: str  # RE2, at the start of a simple command
    # For a report that leaves the stage out: the command of the first of these files that exists.
    # `{build}` stands for the folder that the stage before has configured.
    default: Annotated[
        Mapping[str, str],
        BeforeValidator(lambda value: {ALWAYS: value} if isinstance(value, str) else value),
    ]
    repeats: bool = False  # a second such command adds to the first, and is no second attempt
    optional: bool = False  # it is added only to a report that gives no command at all


class BuildSystem(Strict):
    programs: tuple[str, ...]  # a command that starts with one belongs to this system
    files: tuple[str, ...]  # one of them lies at the root of a project that uses it
    only_if_used: bool = False  # the files alone don't choose it
    tools: tuple[str, ...]
    env: Mapping[str, str] = {}
    setup: tuple[str, ...] = ()
    stages: tuple[Stage, ...]
    installs: tuple[str, ...] = ()  # subcommands that can install a released package
    empty_setup: tuple[str, ...] = ()  # what those need first, in an empty folder


@cache
def build_systems() -> dict[str, BuildSystem]:
    table = yaml.safe_load(files("bot.repro").joinpath("build_systems.yml").read_text())
    return {name: BuildSystem.model_validate(entry) for name, entry in table.items()}
