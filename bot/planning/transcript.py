"""Follows the commands of a report or a guide, to learn in which folder each one ran."""

import posixpath
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import re2

from bot.repro.shell import Step, steps
from classifiers.reading.checkout import is_a_dependency
from classifiers.reading.commands import lines_typed
from classifiers.reading.redaction import redact
from classifiers.reading.report import Report

# A maintainer has to read all that they approve.
MAX_COMMAND = 1500
# A command that prose only mentions, or that has a gap in it.
_FRAGMENT = re2.compile(
    r"(pip\S* \w+|uv (add|run|tool install)|(cargo|go) install)( -\w)?$| --(version|help)$| -[DG]$"
    r"|\s\.\.\.(\s|$)|\[redacted\]|<!--|<[\w -]+>"
)
# What may follow a command, outside quotes, and would hide its output, its status or the next one.
# Or the rest of a sentence that begins with it.
_TRAILER = re2.compile(
    r"""^((?:\\.|'[^']*'|"(?:\\.|[^"\\])*"|[^'"\\])*?)"""
    r"(?:\s+(?:2>&1|[12&]?>>?\s*[\w./~-]+))*\s*"
    r"(?:\s(?:#|(?:return(?:s|ed)|fail(?:s|ed)|exit(?:s|ed)|gives|says) ).*)?$"
)
_ASSIGNMENT = re2.compile(r"""\b\w+=(?:'[^']*'|"[^"]*"|[^\s'"\\])*""")
_RPM_MACRO = re2.compile(r" %\{\?\w+\}")
_SUDO = re2.compile(r"(^|[;&|]\s*)sudo (?:-[EH] )*")
# What a build prints of its own steps.
_ECHO = re2.compile(r"make +\S+-(?:am|recursive)\b|CMakeFiles|cmTC_|\bcmake -E|(?:^|&& )/usr/bin/")
_BUILD_FOLDER = re2.compile(r"(?i)[._]?(?:build|bld|out|obj|cmake-|debug|release)")
_FOLDER_NAME = re2.compile(r"[\w.+-]+(?:/[\w.+-]+)*")
_CLIMB = re2.compile(r"((?:\.\./?)+)(?:configure)?")


@dataclass(frozen=True)
class Typed:
    """A simple command that ran inside the project."""

    text: str
    step: Step
    folder: str = ""  # from the top of the source
    index: int = 0  # of its line
    is_theirs: bool = True  # False for what buildmedic fills in

    @classmethod
    def of(cls, text: str, folder: str = "") -> "Typed":
        return cls(text, next(steps(text)), folder, is_theirs=False)


@dataclass
class Transcript:
    paths: Sequence[str]  # the repository's
    project: str
    _folder: str | None = ""  # None in some other project
    _made: set[str] = field(default_factory=set)
    _foreign: set[str] = field(default_factory=set)

    def read(self, report: Report) -> list[Typed]:
        found: list[Typed] = []
        for command in lines_typed(report):
            line = str(_RPM_MACRO.sub("", _SUDO.sub(r"\1", redact(command.text))))
            # Anything that could hide from the approver's eyes disqualifies a command.
            is_plain = line.isascii() and line.isprintable() and len(line) <= MAX_COMMAND
            if is_plain and not _ECHO.search(line):
                found += self._follow(line, command.index)
        return found

    def _follow(self, line: str, index: int) -> Iterator[Typed]:
        for step in steps(line):
            text = _TRAILER.sub(r"\1", line[step.start : step.end]).strip(" ()")
            text += ")" * (text.count("(") - text.count(")"))
            plain = [word for word in step.arguments if not word.startswith("-")]
            if step.program in ("cd", "pushd"):
                self._folder = self._entered(plain[0] if plain else "~")
            elif step.program == "mkdir" and self._folder is not None:
                self._made |= {posixpath.normpath(posixpath.join(self._folder, p)) for p in plain}
            elif step.words.startswith("git clone"):
                self._note_clone(plain[1:])
            elif step.program == "export" and len(plain) > 1 and not _FRAGMENT.search(text):
                for each in (f"export {word}" for word in _ASSIGNMENT.findall(text)):
                    yield Typed(each, next(steps(each)), self._folder or "", index)
            elif self._folder is not None and not _FRAGMENT.search(text):
                self._folder = self._folder or _folder_below(step)
                yield Typed(text, step, self._folder, index)

    def _entered(self, path: str) -> str | None:
        parts = [part for part in path.split("/") if part not in ("", ".")]
        if self._folder is not None and not path.startswith(("/", "~", "$")):
            inside = posixpath.normpath(posixpath.join(self._folder, path))
            if inside in self._folders or inside in self._made or _BUILD_FOLDER.match(inside):
                return inside if _FOLDER_NAME.fullmatch(inside) else "build"
        if any(part in self._foreign or self._is_a_library(part) for part in parts):
            return None
        # Any other way leads to the checkout, whatever it is called, and maybe on into it.
        for start in range(1, len(parts)):
            rest = "/".join(parts[start:])
            if _FOLDER_NAME.fullmatch(rest) and ".." not in parts[start:]:
                is_below = self.project and self.project in parts[start - 1].lower()
                if _BUILD_FOLDER.match(rest) or (is_below and rest in self._folders):
                    return rest
        return ""

    def _is_a_library(self, name: str) -> bool:
        is_own = self.project and self.project in name.lower()
        return not is_own and is_a_dependency(re2.sub(r"[-_]v?\d.*", "", name))

    def _note_clone(self, words: list[str]) -> None:
        for at, word in enumerate(words):
            name = word.rstrip("/").rpartition("/")[2].removesuffix(".git")
            is_own = self.project in name.lower() or name.lower() in self.project
            if "/" in word and ":" in word and not is_own:
                self._foreign |= {name, *words[at + 1 :]}

    @cached_property
    def _folders(self) -> set[str]:
        found: set[str] = set()
        for path in self.paths:
            while (path := posixpath.dirname(path)) and path not in found:
                found.add(path)
        return found


def _folder_below(step: Step) -> str:
    """`cmake ..` ran in a build folder, though the report doesn't show the way there."""
    words = (step.path, *step.arguments) if step.program in ("cmake", "meson", "configure") else ()
    climb = next(filter(None, map(_CLIMB.fullmatch, words)), None)
    return "/".join(["build"] * climb[1].count("..")) if climb else ""
