"""Which of a build's options decide whether a line or a file is used."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from typing import NamedTuple

import re2

from bot.buildfiles.conditions import Condition, conditions_at
from bot.buildfiles.options import Option, System, declared
from bot.git.tree import Match, Tree

MOST_MENTIONS = 6
DEEPEST = 4  # files that bring each other in
SOURCES = ("*.c", "*.cc", "*.cpp", "*.cxx", "*.h", "*.hpp")

_TOPS: dict[System, tuple[str, ...]] = {
    "cmake": ("CMakeLists.txt",),
    "autotools": ("configure.ac", "configure.in"),
    "meson": ("meson_options.txt", "meson.options"),
}
_FILES: dict[System, tuple[str, ...]] = {
    "cmake": ("CMakeLists.txt", "*.cmake"),
    "autotools": ("*.am", "Makefile*.inc*"),
    "meson": ("meson.build",),
}
_FOLDER_FILES = ("CMakeLists.txt", "Makefile.am", "meson.build")
_CMAKE_OPTIONS = re2.compile(r"(?i)(?:cmake/)?[^/]*options?[^/]*\.(?:cmake|txt)")
_ENTERS = r"(?i)(?:subdirectory\s*\(|subdir\(|SUBDIRS.*=.*)[\s\"']*(?:\$\{\w+\}/)?"
_BUILDS_NOTHING = re2.compile(r"\s*(?:#[^i]|EXTRA_DIST|dnl )")
_WORD = re2.compile(r"[a-z\d]+")
_FILLER = frozenset({"enable", "enabled", "use", "with", "have", "build", "support"})


class Guard(NamedTuple):
    option: Option
    needs: bool  # the value under which the guarded part is used


@dataclass(frozen=True)
class Build:
    """One of a tree's build systems."""

    tree: Tree
    system: System

    @cached_property
    def options(self) -> list[Option]:
        paths = list(_TOPS[self.system])
        if self.system == "cmake":
            paths += [p for p in self.tree.paths if "ption" in p and _CMAKE_OPTIONS.fullmatch(p)]
        return [option for path in paths for option in self._declared_in(path)]

    def grep(self, text: str) -> list[Match]:
        found = self.tree.grep(text, _FILES[self.system], any_case=True)
        return [match for match in found if not _BUILDS_NOTHING.match(match.line)]

    def guards(self, path: str, line: int, depth: int = DEEPEST) -> list[Guard]:
        """Those round the line, the innermost first, and then those of its file."""
        conditions = conditions_at(path, self.tree.read(path) or "", line)
        own = [guard for condition in conditions if (guard := self._guard(condition, path))]
        return own + (self.guards_of_all(self._uses(path), depth - 1) if depth else [])

    def guards_of_all(self, places: Collection[Match], depth: int = DEEPEST) -> list[Guard]:
        """Those that every one of the places has."""
        shared: list[Guard] | None = None
        for path, line, _ in places if len(places) <= MOST_MENTIONS else ():
            guards = self.guards(path, line, depth)
            shared = guards if shared is None else [each for each in shared if each in guards]
            if not shared:
                break
        return shared or []

    def _uses(self, path: str) -> list[Match]:
        """The lines that bring a file into the build."""
        file = PurePosixPath(path)
        if file.name in _FOLDER_FILES:
            return self._entries(file.parent)
        if file.suffix == ".cmake":
            return [match for match in self.grep(file.stem) if "include" in match.line.lower()]
        if named := [match for match in self.grep(file.name) if _names(match, file)]:
            return named
        if file.suffix in (".h", ".hpp"):
            found = self.tree.grep(file.name, SOURCES)
            if included := [m for m in found if "include" in m.line and _names(m, file)]:
                return included
        return self._entries(file.parent)

    def _entries(self, folder: PurePosixPath) -> list[Match]:
        """The lines that enter a folder, or else the nearest one above it."""
        name = _FOLDER_FILES[list(_TOPS).index(self.system)]
        for above in folder.parents:
            path = str(above / name)
            enters = re2.compile(
                rf"{_ENTERS}\b{re2.escape(str(folder.relative_to(above)))}(?:$|[\s\"')])"
            )
            lines = enumerate((self.tree.read(path) or "").split("\n"), 1)
            found = [Match(path, n, s) for n, s in lines if folder.name in s and enters.search(s)]
            if found := [match for match in found if not match.line.lstrip().startswith("#")]:
                return found
        return self._entries(folder.parent) if folder.name else []

    def _guard(self, condition: Condition, path: str) -> Guard | None:
        """A macro or a conditional goes by its option's name, but for a prefix such as `USE_`."""
        is_cmake = path.endswith(("CMakeLists.txt", ".cmake"))
        options = [*self.options, *(self._declared_in(path) if is_cmake else ())]
        named = [option for option in options if option.name == condition.name]
        alike = [
            option
            for option in options
            if self.subject_of(option.name) == self.subject_of(condition.name)
        ]
        fitting = named or (alike if len(alike) == 1 and not is_cmake else [])
        return Guard(fitting[0], condition.holds) if fitting else None

    def subject_of(self, name: str) -> list[str]:
        return [word for word in words_of(name) if word != self._prefix]

    @cached_property
    def _prefix(self) -> str:
        """The word with which most of the options start: the project's name."""
        firsts = [word for option in self.options for word in words_of(option.name)[:1]]
        most = (word for word in firsts if firsts.count(word) > max(len(firsts) / 2, 1))
        return next(most, "") if self.system == "cmake" else ""

    def _declared_in(self, path: str) -> tuple[Option, ...]:
        return declared(path, self.tree.read(path) or "")


def builds_of(tree: Tree, tools: Iterable[str]) -> list[Build]:
    """The tree's build systems that are among `tools`, or all of them if none is."""
    systems = [system for system, tops in _TOPS.items() if any(map(tree.has, tops))]
    return [Build(tree, system) for system in [s for s in systems if s in tools] or systems]


def words_of(name: str) -> list[str]:
    """What an option or a macro is about."""
    return [word for word in _WORD.findall(name.lower()) if word not in _FILLER]


def _names(match: Match, file: PurePosixPath) -> bool:
    """Whether the line names this file, and no namesake in another folder."""
    spellings = re2.findall(rf"[\w./+-]*{re2.escape(file.name)}\b", match.line)
    is_near = file.is_relative_to(PurePosixPath(match.path).parent)
    ends = (spelling.lstrip("./") for spelling in spellings)
    return any(f"/{file}".endswith(f"/{end}") and (is_near or "/" in end) for end in ends)
