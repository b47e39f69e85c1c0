"""What the repository, as it was at one commit, says about building it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import re2

from bot.facts.sources import Files
from bot.git.tree import Tree
from bot.memory.instructions import on_building
from bot.memory.project import docs_in, recipes
from bot.memory.tables import rows
from bot.planning.case import Case
from bot.planning.container import Container, container_built
from bot.planning.packages import PACKAGE, installed_in, needed
from bot.records.history import Section, is_container
from classifiers.diagnosis import Diagnosis, Platform
from classifiers.reading import read
from classifiers.reading.report import Report
from classifiers.rules.tables.packages import debian

_MOST_RECIPES = 6
_IN_A_CONTAINER = re2.compile(
    r"(?:docker|podman) run .*\b(?:debian|ubuntu|fedora|alpine)(?::|\s|$)"
)
_FETCHES = re2.compile(r"\b(?:wget|curl|git clone) .*://")
_WORD = re2.compile(r"[\w.+/:$-]+")
_FOR_BUILDING = re2.compile(r"[a-z][a-z0-9+.-]+-dev|pkg-config")
_SOUGHT = re2.compile(r"(?im)^[^#\n]*\b(?:find_package|dependency) ?\('?([\w+-]+)")
_SPAN = re2.compile(r"`([^`]+)`")
_LISTS = re2.compile(r"\.travis\.yml|debian/control|(?:[^/]+/){0,2}(?:apt|Aptfile)[\w-]*(?:\.txt)?")
_CI_SCRIPT = re2.compile(
    r"(?:\.?ci|\.travis|\.github/scripts|\.circleci)/[^/]*(?:linux|install|dep).*"
)
_CALLED_OTHERWISE = re2.compile(r"(?i)cross|android|\bios\b|windows|mingw|msys|mac|osx|bsd|wasm")
_OTHER_MACHINE = re2.compile(r"(?i)raspberry|\barm|docker|solaris")


@dataclass(frozen=True)
class Project:
    case: Case
    files: Files | None

    @cached_property
    def guides(self) -> list[Report]:
        """Those for the reporter's way of building come first."""
        texts = [self._dockerfile] if self._dockerfile else []
        return [read("", text) for text in (*texts, *(section.text for section in self._sections))]

    @property
    def began_empty(self) -> bool:
        """The reporter started a container, so their list of packages is whole."""
        is_contained = any(_IN_A_CONTAINER.search(line.text) for line in self.case.lines)
        return is_contained and bool(installed_in("\n".join(self.case.diagnosis.commands)))

    def dependencies(self) -> list[str]:
        """Debian's names. CI installs much that a build can do without, so the guide wins."""
        if not self._dockerfile:
            return self._told()
        installed = [*installed_in(self._dockerfile, by_apt=True), *_for_building(self._dockerfile)]
        # Packages stand in for the libraries that it builds from their sources.
        return needed([*installed, *(self._told() if _FETCHES.search(self._dockerfile) else ())])

    def _told(self) -> list[str]:
        guide = "\n".join(section.text for section in self._sections)
        if told := needed([*installed_in(guide, by_apt=True), *_in_tables(guide)]):
            return told
        return needed([*_for_building("\n".join(self._recipes())), *self._sought()])

    def _sought(self) -> Iterator[str]:
        """What the top build files look for, as far as the tables know it."""
        for path in ("CMakeLists.txt", "meson.build"):
            text = self.files and path in self.files.paths and self.files.read(path)
            for name in _SOUGHT.findall(text or ""):
                yield from _for_building(debian(name, "package") or "")

    @cached_property
    def _sections(self) -> list[Section]:
        files = self.files
        docs = docs_in(files, files.commit) if isinstance(files, Tree) else self.case.facts.docs
        on_linux = Diagnosis(True, host=Platform("linux"), target=self.case.diagnosis.target)
        found = on_building(docs.sections, on_linux)
        return sorted(found, key=lambda section: bool(_OTHER_MACHINE.search(section.link.heading)))

    @cached_property
    def container(self) -> Container | None:
        return container_built(self.case, self.files) if self.files else None

    @property
    def _dockerfile(self) -> str:
        """The commands of the one that the reporter built, as a script."""
        runs = [f"$ {run}" for run in self.container.runs] if self.container else []
        return "\n".join(["```", *runs, "```"]) if runs else ""

    def _recipes(self) -> Iterator[str]:
        paths = self.files.paths if self.files else ()
        listing = [path for path in paths if _LISTS.fullmatch(path) or _CI_SCRIPT.fullmatch(path)]
        found = [*listing, *sorted(recipes(paths), key=is_container)]
        for path in [path for path in found if not _CALLED_OTHERWISE.search(path)][:_MOST_RECIPES]:
            yield (self.files and self.files.read(path)) or ""


def _for_building(text: str) -> list[str]:
    """By their names alone, since a list of packages may be in any syntax."""
    return list(filter(_FOR_BUILDING.fullmatch, _WORD.findall(text)))


def _in_tables(text: str) -> Iterator[str]:
    for row in rows(text):
        cells = (cell for heading, cell in row.items() if re2.search("debian|ubuntu", heading))
        spans = _SPAN.findall(next(cells, ""))
        yield from filter(PACKAGE.fullmatch, " ".join(spans).split())
