"""A Python module that is missing or out of date, and that the project lists as a requirement."""

import tomllib
from collections.abc import Iterator
from typing import NamedTuple

import re2

from bot.facts import Facts
from bot.git.tree import Tree
from bot.records.claims import Claim
from classifiers.diagnosis import Action

_MISSING = re2.compile(r"No module named '?(\w+)'?(?:$|\s)")
_LACKS_A_NAME = re2.compile(
    r"cannot import name '\w+' from '(\w+)|module '(\w+)[\w.]*' has no attribute"
    r"|No module named '(\w+)\."
)
_REQUIREMENT = re2.compile(r"(\w[\w.-]*)(?:\[[\w,-]*\])? *((?:[<>=!~]=?=? *[\w.*]+[, ]*)*)(?:#.*)?")
_NAME = re2.compile(r"\w[\w.-]*")
_FOR_DEVELOPERS = re2.compile(r"dev|test|doc|lint|typ")


class Requirement(NamedTuple):
    versions: str
    path: str
    command: str  # which installs it


def investigate(facts: Facts) -> Iterator[Claim]:
    cause = facts.cause
    # While a package builds, only what it declares for its build is there.
    if not (cause and facts.is_sure_of_remedy) or facts.analysis.build:
        return
    missing, outdated = _MISSING.search(cause.text), _LACKS_A_NAME.search(cause.text)
    if not ((match := missing or outdated) and facts.tree):
        return
    module = "".join(match.groups(""))
    listed = next(_listing(facts.tree, module), None)
    if listed and (missing or "==" in listed.versions):
        yield Claim(
            "requirements.missing" if missing else "requirements.outdated",
            "fix",
            "likely",
            "observed",
            {"module": module, "listed": listed, "at": facts.tree.commit},
            cites=(facts.file_url(listed.path),),
            category="install",
            steps=(listed.command.removeprefix("python -m pip "),),
            action=Action(setup=(listed.command,)) if listed.path == "requirements.txt" else None,
            refutes=("install",),
        )


def _listing(tree: Tree, module: str) -> Iterator[Requirement]:
    for line in (tree.read("requirements.txt") or "").split("\n"):
        if (versions := _versions(line, module)) is not None:
            command = "python -m pip install -r requirements.txt"
            yield Requirement(versions, "requirements.txt", command)
    for package, extra, line in _extras(tree.read("pyproject.toml") or ""):
        if (versions := _versions(line, module)) is not None:
            command = f'python -m pip install "{package}[{extra}]"'
            yield Requirement(versions, "pyproject.toml", command)


def _extras(text: str) -> Iterator[tuple[str, str, str]]:
    """The package, an extra and one of its requirements. The smallest extra comes first."""
    try:
        project = tomllib.loads(text)["project"]
        package, extras = project["name"], project["optional-dependencies"]
        for extra in sorted(extras, key=lambda extra: len(extras[extra])):
            if _NAME.fullmatch(f"{package}{extra}") and not _FOR_DEVELOPERS.match(extra):
                yield from ((package, extra, str(line)) for line in extras[extra])
    except (ValueError, KeyError, TypeError, RecursionError):
        return


def _versions(line: str, module: str) -> str | None:
    """None unless the line requires that module, on every platform."""
    match = _REQUIREMENT.fullmatch(line.strip())
    is_it = match and match[1].lower().replace("-", "_") == module.lower()
    return match[2].strip() if is_it else None
