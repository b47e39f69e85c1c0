"""Reads a shell command just far enough to tell its steps apart, and to change their options."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import re2

from bot.repro.build_systems import build_systems

_SIMPLE_COMMAND = re2.compile(
    r"""(?:\\(?s:.)|'[^']*'|"(?:\\.|[^"\\])*"|\$\([^()]*\)|[<>]&|[^;&|\n])+"""
)
_WORD = re2.compile(r""" +(?:-D +)?(?:\\.|'[^']*'|"(?:\\.|[^"\\])*"|[^\s'"\\])+""")
_PREFIX = re2.compile(r"\w+=.*|env|time|exec|sh|bash|[{(]")
_VERSION_SUFFIX = re2.compile(r"-?[\d.]*$")
_COMPILERS = ("cc", "gcc", "clang", "c++", "g++", "clang++")
_OF_CMAKE = {"CMAKE_C_FLAGS": "CFLAGS", "CMAKE_CXX_FLAGS": "CXXFLAGS"}  # they override those
_TAKE_NO_FLAGS = ("autoreconf", "autogen.sh", "bootstrap", "bootstrap.sh", "python", "node")
# Options that mean something else, or nothing, to a program that only runs the one they are for.
_OWN_OPTIONS = re2.compile(r"-D|--(?:enable|disable|with|without)-")


@dataclass(frozen=True)
class Step:
    """One simple command of a command line."""

    program: str  # without its folder and version: /usr/bin/pip3.11 is pip
    path: str  # as it was written
    arguments: tuple[str, ...]
    start: int
    end: int

    @property
    def words(self) -> str:
        return " ".join([self.program, *self.arguments])


def steps(command: str) -> Iterator[Step]:
    for match in _SIMPLE_COMMAND.finditer(command):
        try:
            words = shlex.split(match.group())
        except ValueError:
            continue
        while words and _PREFIX.fullmatch(words[0]):
            del words[0]
        if words:
            path, program = words[0], _VERSION_SUFFIX.sub("", words[0].rpartition("/")[2])
            if program == "python" and words[1:3] == ["-m", "pip"]:
                program, words = "pip", words[2:]
            yield Step(program, path, tuple(words[1:]), *match.span())


def systems_in(command: str) -> list[str]:
    """In the table's order."""
    programs = {step.program for step in steps(command)}
    return [name for name, system in build_systems().items() if programs & {*system.programs}]


def with_compiler_flags(command: str, env: Mapping[str, str]) -> str:
    """A compiler that is called directly reads no CFLAGS or LDLIBS, so they go on its line."""
    for step in reversed(list(steps(command))):
        names = ("CXXFLAGS" if step.program.endswith("++") else "CFLAGS", "LDFLAGS", "LDLIBS")
        flags = " ".join(env.get(name, "") for name in ("CPPFLAGS", *names)).split()
        if flags and step.program in _COMPILERS:
            at = step.start + len(command[step.start : step.end].rstrip())
            command = f"{command[:at]} {shlex.join(flags)}{command[at:]}"
    return command


def with_variables(command: str, env: Mapping[str, str]) -> str:
    """Where the command sets one itself, flags are added to its value. Others replace it."""

    def changed(word: Any) -> str:
        name, equals, old = word.group().partition("=")
        variable = name.split()[-1].removeprefix("-D") if name.strip() else ""
        variable = _OF_CMAKE.get(variable, variable)
        if not equals or variable not in env:
            return str(word.group())
        if not variable.endswith("FLAGS"):
            return f"{name}={shlex.quote(env[variable])}"
        return f"{name}={old}{shlex.quote(f' {env[variable]}')}"

    for step in reversed(list(steps(command))):
        text = _WORD.sub(changed, f" {command[step.start : step.end]}")[1:]
        command = f"{command[: step.start]}{text}{command[step.end :]}"
    return command


def with_flags(command: str, flags: Sequence[str]) -> str | None:
    """Flags go to the first step that configures or builds: `cmake`, not the `make` after it.

    None where they are for a program that the command runs only by way of `make`.
    """
    programs = {program for system in build_systems().values() for program in system.programs}
    step = next((s for s in steps(command) if s.program in programs - {*_TAKE_NO_FLAGS}), None)
    if step and step.program in ("make", "gmake") and any(map(_OWN_OPTIONS.match, flags)):
        return None
    start, end = (step.start, step.end) if step else (0, len(command))
    own, separator, passed_on = command[start:end].partition(" -- ")
    at = start + len(own if separator and passed_on else own.rstrip())
    return f"{command[:at]} {shlex.join(flags)}{command[at:]}"


def without(command: str, options: Sequence[str]) -> str:
    """An option goes whatever its value, unless it is named with one."""

    def kept(match: Any) -> str:
        word = _unquoted(match.group())
        return "" if word in options or word.partition("=")[0] in options else str(match.group())

    return str(_WORD.sub(kept, f" {command}")).strip()


def with_word(command: str, old: str, new: str) -> str:
    def changed(match: Any) -> str:
        return f" {shlex.quote(new)}" if _unquoted(match.group()) == old else str(match.group())

    return str(_WORD.sub(changed, f" {command}")).strip()


def _unquoted(word: str) -> str:
    return word.replace("-D ", "-D").translate(str.maketrans("", "", "'\"")).strip()
