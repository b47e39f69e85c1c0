"""The table of build systems and tools, and how a recipe gets a tool at a version."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import re2
import yaml

from bot.records.repro import Recipe
from classifiers.rules.schema import Strict

_NUMBERS = re2.compile(r"v?([0-9]{1,8}(?:\.[0-9]{1,8}){0,3})(?:[-+_a-zA-Z.][\w.+~-]{0,40})?")


class Provision(Strict):
    packages: tuple[str, ...] = ()  # Debian's
    install: tuple[str, ...] = ()  # commands, run as root in the derived image
    env: Mapping[str, str] = {}


class Stage(Strict):
    match: str  # RE2, at the start of a simple command
    default: str | None = None  # None when the reporter's commands are no use without this stage


class System(Provision):
    programs: tuple[str, ...]  # a command that starts with one belongs to this system
    files: tuple[str, ...]  # one of them lies at the root of a project that uses it
    only_if_used: bool = False  # the files alone don't choose it
    image: str
    versions: Mapping[str, str] = {}  # defaults for the image's placeholders
    follows: tuple[str, ...] = ()  # further tools, installed at the reported version
    setup: tuple[str, ...] = ()
    command: str
    stages: tuple[Stage, ...] = ()  # the reporter's first command for each is taken, in this order
    installs: tuple[str, ...] = ()  # subcommands that can install a released package
    empty_setup: tuple[str, ...] = ()  # what those need first, in an empty folder


class Tool(Strict):
    parts: int = 4  # how many numbers of a version can be chosen
    padded: bool = False  # and whether all of them must be
    any: Provision | None = None  # gets it when no version is asked for
    pinned: Provision | None = None  # gets it at the version `{name}`


class Table(Strict):
    systems: dict[str, System]
    tools: dict[str, Tool]


@cache
def table() -> Table:
    text = files("bot.repro").joinpath("toolchains.yml").read_text()
    return Table.model_validate(yaml.safe_load(text))


def usable_version(name: str, text: str | None) -> str | None:
    """Digits and dots only: nothing else of an issue's text reaches an image's name or set-up."""
    if not (match := _NUMBERS.fullmatch(text or "")):
        return None
    tool = table().tools.get(name, Tool())
    numbers = match.group(1).split(".") + ["0"] * (tool.parts * tool.padded)
    return ".".join(numbers[: tool.parts])


def is_built_in_image(name: str, prefix: str) -> bool:
    """Whether a built-in recipe could ask for it, with the operator's mirror before its name."""
    repository, _, version = name.removeprefix(prefix).partition(":")
    known = {system.image.partition(":")[0] for system in table().systems.values()}
    return name.startswith(prefix) and repository in known and version.replace(".", "").isdecimal()


def can_pin(recipe: Recipe, name: str) -> bool:
    return _has_placeholder(recipe, name) or _pinned(name) is not None


def provided(recipe: Recipe, provision: Provision) -> Recipe:
    return recipe.model_copy(
        update={
            "packages": tuple(dict.fromkeys(recipe.packages + provision.packages)),
            "install": recipe.install + provision.install,
            "env": {**recipe.env, **provision.env},
        }
    )


def filled(recipe: Recipe) -> Recipe:
    """The recipe as it runs, with each of its versions in place."""
    for name in recipe.versions:
        if not _has_placeholder(recipe, name) and (pinned := _pinned(name)):
            recipe = provided(recipe, pinned)
    text = recipe.model_dump_json()
    for name, version in recipe.versions.items():
        text = text.replace(f"{{{name}}}", version)
    return Recipe.model_validate_json(text)


def _has_placeholder(recipe: Recipe, name: str) -> bool:
    return name in recipe.versions and f"{{{name}}}" in recipe.model_dump_json()


def _pinned(name: str) -> Provision | None:
    return table().tools.get(name, Tool()).pinned
