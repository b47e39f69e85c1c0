"""A script, a target or a build system that the reporter called, and whether the tree has it."""

from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches

import re2

from bot.buildfiles.makefiles import targets
from bot.facts import Facts
from bot.git.tree import Tree
from bot.memory.steps import build_section
from bot.records.claims import Claim
from classifiers.diagnosis import Action, Finding
from classifiers.paths import is_vendored

# What each tool says when the file that it starts from isn't there.
_ENTRY_FILES = {
    "CMakeLists.txt": re2.compile(r"does not appear to contain CMakeLists\.txt"),
    "configure.ac": re2.compile(r"configure\.ac\W.* is required"),
    "meson.build": re2.compile(r"(?i)(?:neither|no) .*directory .*contains? a build file"),
    "setup.py": re2.compile(r"can't open file .*setup\.py|Neither 'setup\.py' nor"),
    "config.m4": re2.compile(r"Cannot find config\.m4"),
    "Cargo.toml": re2.compile(r"could not find `Cargo\.toml`"),
    "package.json": re2.compile(r"ENOENT.*open '.*package\.json'"),
    "Makefile": re2.compile(r"no makefile found"),
}
_SYSTEMS = {
    "CMakeLists.txt": "CMake",
    "meson.build": "Meson",
    "configure.ac": "Autotools",
    "MODULE.bazel": "Bazel",
    "WORKSPACE": "Bazel",
    "Cargo.toml": "Cargo",
    "pyproject.toml": "pip",
    "Makefile": "make",
}
_AUTOTOOLS = ("autoconf", "automake", "libtool")
_GENERATORS = ("autogen.sh", "bootstrap", "bootstrap.sh", "buildconf")
_ALSO_WRITTEN_BY = {
    "configure": ("configure.ac", "configure.in"),
    "Makefile": ("configure", *_SYSTEMS),
}


def investigate(facts: Facts) -> Iterator[Claim]:
    cause, tree = facts.cause, facts.tree
    if not (cause and tree) or facts.analysis.build:
        return
    if cause.rule == "make.unknown-target" and cause.subjects and "make[" not in cause.text:
        yield from _target(facts, tree, cause.subjects[0])
    elif file := _called(cause):
        yield from _file(facts, tree, file)


def _called(cause: Finding) -> str | None:
    if cause.rule == "shell.script-missing" and cause.subjects:
        script = cause.subjects[0].lstrip("./")
        return None if "/" in script else script
    return next((file for file, says in _ENTRY_FILES.items() if says.search(cause.text)), None)


def _file(facts: Facts, tree: Tree, file: str) -> Iterator[Claim]:
    if tree.has(file):
        return
    if any(map(tree.has, _ALSO_WRITTEN_BY.get(file, ()))):
        if file == "configure":
            script = next(filter(tree.has, _GENERATORS), None)
            command = f"./{script}" if script else "autoreconf -fi"
            claim = _claim("generate", {"command": command, "ref": tree.ref}, steps=(command,))
            yield replace(claim, action=Action(packages=_AUTOTOOLS, setup=(command,)))
        return
    below = [path for path in tree.paths if path.endswith(f"/{file}") and not is_vendored(path)]
    nearest = [path for path in below if path.count("/") == min(p.count("/") for p in below)]
    systems = [system for entry, system in _SYSTEMS.items() if tree.has(entry)]
    values = {"file": file, "ref": tree.ref, "at": tree.commit}
    if len(nearest) == 1 and not systems:
        yield _claim("elsewhere", values | {"path": nearest[0]})
    # The docs may name it for building a dependency.
    elif systems and not below and not any(_is_run(file, s.text) for s in facts.docs.sections):
        guide = build_section(facts.docs.sections, facts.diagnosis)
        yield _claim("absent", {**values, "system": systems[0], "guide": guide})


def _is_run(file: str, text: str) -> bool:
    return (file if "." in file else f"./{file}") in text


def _target(facts: Facts, tree: Tree, name: str) -> Iterator[Claim]:
    text = tree.read("Makefile") or ""
    known = targets(text)
    values = {"name": name, "ref": tree.ref, "at": tree.commit}
    if name in known and name not in ("all", "install", "clean", "test", "check"):
        yield _claim("other_makefile", {**values, "line": known[name].line})
    elif (close := get_close_matches(name, known, n=2, cutoff=0.7)) and not tree.grep(
        name, ("Makefile", "*.mk", "CMakeLists.txt"), whole_word=True
    ):
        yield _claim("no_target", {**values, "close": close})


def _claim(wording: str, values: dict[str, object], steps: tuple[str, ...] = ()) -> Claim:
    id = f"checkout.{wording}"
    return Claim(
        id, "fix", "likely", "observed", values, steps=steps, refutes=("rule", "guide.step")
    )
