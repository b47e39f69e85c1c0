"""A build as a list of commands, and the part that each plays in it."""

import posixpath
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace

import re2

from bot.planning.transcript import Typed
from bot.repro.build_systems import SCRIPT, Stage, build_systems

AFTERWARDS = re2.compile(r"install|check|test|distcheck")
_LOCAL_ARGUMENT = re2.compile(
    r"[./~].*|-[erf].*|--(editable|requirement|path|file).*|.*\.(whl|gz|tgz|zip)"
)


@dataclass(frozen=True)
class Build:
    system: str
    steps: tuple[Typed, ...]
    by_reporter: bool = False  # some of it is the reporter's text, or the reporter's choice

    @property
    def command(self) -> str:
        parts, here = [], ""
        for number, typed in enumerate(self.steps):
            if typed.folder != here:
                way = shlex.quote(posixpath.relpath(f"/{typed.folder}", f"/{here}"))
                is_there = typed.folder in ("", configured(self.steps[:number]))
                parts.append(f"cd {way}" if is_there else f"mkdir -p {way} && cd {way}")
            parts.append(typed.text)
            here = typed.folder
        return " && ".join(parts)

    @property
    def installs_a_release(self) -> bool:
        """Whether all that it installs is named, so that it needs no source."""
        verbs = build_systems()[self.system].installs if self.system != SCRIPT else ()
        named = []
        for typed in self.steps:
            line = " ".join(typed.step.arguments)
            if verb := next((verb for verb in verbs if f"{line} ".startswith(f"{verb} ")), None):
                rest = typed.step.arguments[len(verb.split()) :]
                has_name = any(not word.startswith("-") for word in rest)
                named.append(has_name and not any(map(_LOCAL_ARGUMENT.fullmatch, rest)))
            elif re2.match(r"python (setup\.py|-m build)|uv (sync|build|lock)", typed.step.words):
                return False
        return bool(named) and all(named)


def stage_of(system: str, typed: Typed) -> int | None:
    stages = build_systems()[system].stages if system != SCRIPT else ()
    return next((n for n, s in enumerate(stages) if re2.match(s.match, typed.step.words)), None)


def latest(typed: Sequence[Typed], stage: Stage) -> list[Typed]:
    """The last attempt, without the installing and testing that come after a build."""
    if stage.repeats:
        return list({each.text: each for each in typed}.values())
    return [each for each in typed if not _goes_on(each)][-1:]


def first_of_each(system: str, typed: Sequence[Typed]) -> list[Typed]:
    """A guide goes on to variants and options, and a report to what else was tried."""
    first: dict[object, Typed] = {}
    for each in typed:
        is_script = system == SCRIPT and each.step.path.startswith(".")
        if (is_script or stage_of(system, each) is not None) and not _goes_on(each):
            first.setdefault(stage_of(system, each), each)
    return list(first.values())


def _goes_on(typed: Typed) -> bool:
    is_make = typed.step.program in ("make", "gmake", "ninja")
    return is_make and any(map(AFTERWARDS.fullmatch, typed.step.arguments))


def sets_variable(typed: Typed) -> bool:
    """But for those that point into the reporter's own machine."""
    return typed.step.program == "export" and "/" not in typed.text and "$" not in typed.text


def configured(steps: Sequence[Typed]) -> str | None:
    """The folder in which the last of these wrote its build files."""
    if not steps or (last := steps[-1]).step.program not in (
        "cmake",
        "meson",
        "configure",
        "qmake",
    ):
        return None
    words = last.step.words
    named = re2.search(r" -B ?(\S+)|^meson (?:setup )?(?:-\S+ )*([\w/-]+)(?: |$)", words)
    return posixpath.normpath(posixpath.join(last.folder, (named[1] or named[2]) if named else "."))


def in_configured_folder(typed: Typed, before: Sequence[Typed]) -> Typed:
    """People leave out the `cd` between configuring and building."""
    if typed.step.program not in ("make", "gmake", "ninja") or " -C" in typed.text:
        return typed
    folder = configured(before) or (before[-1].folder if before else typed.folder)
    if folder.startswith(("/", "..", "$")):
        return typed
    return replace(typed, folder="" if folder == "." else folder)
