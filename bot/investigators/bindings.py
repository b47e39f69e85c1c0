"""A log of a package that is named after the project, but that this tree can't have built."""

from collections.abc import Iterator
from typing import NamedTuple

import re2

from bot.facts import Facts
from bot.records.claims import Claim


class Ecosystem(NamedTuple):
    name: str
    files: tuple[str, ...]  # of which a tree that makes such a package has one
    builds: str  # how a log says which package it builds


_CODE = (".c", ".cc", ".cpp", ".rs", ".go", ".zig", ".java")
_NAME = r"([\w.-]+)"
_ECOSYSTEMS = (
    Ecosystem(
        "Node.js",
        ("package.json", "binding.gyp"),
        rf"(?:gyp ERR! cwd|npm (?:ERR!|error) path) .*node_modules[/\\]{_NAME}$"
        rf"|(?:Failed at the |^> |npm ERR! ){_NAME}@\d\S* (?:install|rebuild)",
    ),
    Ecosystem(
        "Python",
        ("setup.py", "pyproject.toml", "setup.cfg", "setup.py.in", "pyproject.toml.in"),
        rf"(?:[Bb]uilding wheel|setup\.py install|Could not build wheels) for {_NAME}"
        rf"|pip-(?:install|build)[^/\s]*/([A-Za-z\d.-]+)"
        rf"|(?:Using cached|Downloading) {_NAME}-\d[\d.]*\.tar",
    ),
    Ecosystem(
        "Rust",
        ("Cargo.toml",),
        rf"failed to run custom build command for `{_NAME}|could not compile `{_NAME}",
    ),
    Ecosystem("Ruby", (".gemspec", "extconf.rb"), rf"error occurred while installing {_NAME}"),
)


def investigate(facts: Facts) -> Iterator[Claim]:
    """Only by a build system that the tree lacks: a path that it lacks proves too little."""
    name = facts.project.removeprefix("lib")
    if not (len(name) > 2 and facts.history):
        return
    log = facts.analysis.situation.log
    for ecosystem in _ECOSYSTEMS:
        built = map("".join, re2.findall(f"(?m){ecosystem.builds}()", log))
        package = next((package for package in built if name in package.lower()), None)
        paths = facts.history.head.paths if package and facts.history.head else ()
        # A repository without code of its own is the tracker of many others.
        has_code = any(path.endswith(_CODE) for path in paths)
        if has_code and not any(path.endswith(ecosystem.files) for path in paths):
            values = {"package": package, "ecosystem": ecosystem.name, "file": ecosystem.files[0]}
            yield Claim("bindings.cause", "cause", "likely", "observed", values, refutes=("rule",))
            yield Claim("bindings.owner", "owner", "likely", "observed", values, owner="dependency")
            return
