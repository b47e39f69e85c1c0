"""The part of a step that a sandbox can apply, where that is all of the step."""

import shlex

import re2

from bot.adviser.checks.commands import SPAN
from bot.config.repro import PACKAGE
from classifiers.diagnosis import Action

_INSTALL = re2.compile(r"(?:sudo )?apt(?:-get)? install (.+)")
_SUBMODULES = re2.compile(r"git submodule update(?: --(?:init|recursive|force))+")
_CONFIGURES = re2.compile(r"cmake|\./configure|meson|setup|\.\.?|-[BS]|build|export")
_REBUILDS = re2.compile(
    r"(?:make|ninja|cmake --build \S+|(?:sudo )?apt(?:-get)? update)(?: -j\d*)?"
)
_FLAG = re2.compile(r"(?:-D\w+|--(?:enable|disable|with|without)-[\w-]+)(?:=[\w.+-]*)?")
_COMPILER = re2.compile(r"(CC|CXX)=((?:gcc|g\+\+|clang|clang\+\+)(?:-\d+)?)")
# Only warnings, standards, macros and libraries: other options can make a compiler run a program.
_OPTION = r"-(?:W[a-z][a-z][\w=+-]*|w|std=[\w+]+|O[0-3s]|[DU]\w+(?:=\w+)?|l[\w+]+|fPIC|fcommon)"
_FLAGS = re2.compile(rf"((?:C|CXX|CPP|LD)FLAGS|LDLIBS)=({_OPTION}(?: {_OPTION})*)")
_EDITS = re2.compile(r"(?i)\b(?:edit|change|replace|remove|delete|patch|drop|instead of|upgrade)\b")


def action_in(step: str) -> Action | None:
    """None if it asks for anything else too, since a build that fails would then refute it."""
    if _EDITS.search(SPAN.sub("", step)):
        return None
    packages, flags, env, submodules = [], [], {}, False
    for command in (part.strip() for span in SPAN.findall(step) for part in span.split("&&")):
        if install := _INSTALL.fullmatch(command):
            packages += [word for word in install[1].split() if word != "-y"]
        elif _SUBMODULES.fullmatch(command):
            submodules = True
        elif not _REBUILDS.fullmatch(command):
            for word in _words(command):
                if variable := _COMPILER.fullmatch(word) or _FLAGS.fullmatch(word):
                    env[variable[1]] = variable[2]
                elif _FLAG.fullmatch(word):
                    flags.append(word)
                elif not _CONFIGURES.fullmatch(word):
                    return None
    action = Action(tuple(packages), env=env, flags=tuple(flags), submodules=submodules)
    is_valid = all(re2.fullmatch(PACKAGE, package) for package in packages)
    return action if is_valid and action != Action() else None


def _words(command: str) -> list[str]:
    try:
        return shlex.split(command)
    except ValueError:
        return [command]
