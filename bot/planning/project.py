"""What the repository, as it was at one commit, says about building it."""

from collections.abc import Iterable, Iterator, Sequence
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
from bot.records.history import Section, is_container
from classifiers.analysis import Analysis
from classifiers.diagnosis import Diagnosis, Platform
from classifiers.paths import dependency_at, is_vendored
from classifiers.reading import read
from classifiers.reading.report import Report
from classifiers.rules.tables.packages import Provider, debian, find

MOST_PACKAGES = 80
_MOST_RECIPES = 6
_INSTALLS = re2.compile(
    r"\b(?:(apt(?:-get)?|aptitude)|dnf|yum|zypper|apk|pacman) (?:-\S+ )*(?:install|in|add|-Sy*u?) "
    r"([^&;|#`\n]+)"
)
_PACKAGE = re2.compile(r"[a-z0-9][a-z0-9+.-]*[a-z0-9+]")
_IS_INSTALLED = re2.compile(r"ii +([\w+.-]+)|([\w+.-]+) is already the newest version")
_IN_A_CONTAINER = re2.compile(r"(?:docker|podman) run .*\b(?:debian|ubuntu|fedora|alpine)\b")
_FETCHES = re2.compile(r"\b(?:wget|curl|git clone) .*://")
_ARCHIVE = re2.compile(r"/usr/(?:local/)?lib\S*/(lib[\w+-]+)\.a\(")
# The compiler needs the first, and CMake refuses a Boost that lacks a file.
_ALWAYS_SHARED = re2.compile(r"lib(?:c|m|dl|rt|pthread|stdc\+\+|gcc\w*|boost\w+)")
_MOST_ARCHIVES = 4
_LACKED = re2.compile(r"(?i)without[_*`]* [_*`]*(lib[a-z][a-z+]+)")
_WORD = re2.compile(r"[\w.+/:$-]+")
_FOR_BUILDING = re2.compile(r"[a-z][a-z0-9+.-]+-dev|pkg-config")
_SOUGHT = re2.compile(r"(?im)^[^#\n]*\b(?:find_package|dependency) ?\('?([\w+-]+)")
_SPAN = re2.compile(r"`([^`]+)`")
_LISTS = re2.compile(r"\.travis\.yml|debian/control|(?:[^/]+/){0,2}(?:apt|Aptfile)[\w-]*(?:\.txt)?")
_CI_SCRIPT = re2.compile(
    r"(?:\.?ci|\.travis|\.github/scripts|\.circleci)/[^/]*(?:linux|install|dep).*"
)
# The machine brings its own compilers and build tools, and the rest builds nothing.
_NOT_NEEDED = re2.compile(
    r"(?:gcc|g\+\+|clang|llvm|lld|cmake|ccache|make|git|build-essential|base-devel|build-base|"
    r"nodejs|npm|cargo|rustc|golang|openjdk|default-jdk|sudo|software-properties|apt|doxygen|"
    r"graphviz|valgrind|gdb|lcov|gcovr|qemu|wine|mingw|texlive|pandoc|vim|nano|docker|xvfb|"
    r"dpkg|libclang|libc6|libstdc\+\+|checkinstall|cppcheck|astyle|ninja|meson)(?:\d*|-.*)|.*-(?:dbg|doc|cross|multilib)"
)
_CALLED_OTHERWISE = re2.compile(r"(?i)cross|android|\bios\b|windows|mingw|msys|mac|osx|bsd|wasm")
_OTHER_MACHINE = re2.compile(r"(?i)raspberry|\barm|docker|solaris")
_OPTIONAL_PART = re2.compile(r"--(?:enable|disable|with|without)-([a-z][a-z0-9]+)")
_PROGRAM_AT_WORK = re2.compile(r"(?m)-fuse-ld=(\w+)|^([a-z][\w-]+): (?:\(\d+\) |fatal: |error: )")
_SIGNS_OF_LIBRARIES = [
    (group, re2.compile(pattern), is_there)
    for group, pattern, is_there in (
        ("header", r"/usr/(?:local/)?include/(?:[\w]+-linux-\w+/)?([\w./+-]+\.h\w*):\d", True),
        ("library", r"/usr/(?:local/)?lib\S*/(lib[\w+-]+)\.(?:a|so)\b", True),
        ("library", r"(?m)(?:^|[\s`])-l([a-z][\w+-]+)", True),
        ("package", r"-- +Found (\w[\w+-]*)[:,]", True),
        ("header", r"checking for ([\w./+-]+\.h)\.\.\. yes", True),
        ("header", r"checking for ([\w./+-]+\.h)\.\.\. no", False),
        ("package", r"(?i)-- Could NOT find (\w+)", False),
    )
]


@dataclass(frozen=True)
class Project:
    case: Case
    files: Files | None

    @cached_property
    def guides(self) -> list[Report]:
        """Those for the reporter's way of building come first."""
        texts = [self._dockerfile] if self._dockerfile else []
        return [read("", text) for text in (*texts, *(section.text for section in self._sections))]

    def dependencies(self) -> list[str]:
        """Debian's names. CI installs much that a build can do without, so the guide wins."""
        typed = "\n".join(self.case.diagnosis.commands)
        is_contained = any(_IN_A_CONTAINER.search(line.text) for line in self.case.lines)
        if is_contained and installed_in(typed):
            return []  # it began empty, so the reporter's list is whole
        if not self._dockerfile:
            return self._told()
        installed = [*installed_in(self._dockerfile, by_apt=True), *_for_building(self._dockerfile)]
        # Packages stand in for the libraries that it builds from their sources.
        return _needed([*installed, *(self._told() if _FETCHES.search(self._dockerfile) else ())])

    def _told(self) -> list[str]:
        guide = "\n".join(section.text for section in self._sections)
        if told := _needed([*installed_in(guide, by_apt=True), *_in_tables(guide)]):
            return told
        return _needed([*_for_building("\n".join(self._recipes())), *self._sought()])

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


def shown_in_use(analysis: Analysis) -> dict[str, bool]:
    """The packages of the libraries that a report shows to be there, or not to be."""
    diagnosis, log = analysis.diagnosis, analysis.situation.log
    signs = [
        (name, group, is_there)
        for group, pattern, is_there in _SIGNS_OF_LIBRARIES
        for name in list(dict.fromkeys(pattern.findall(log)))[:MOST_PACKAGES]
    ]
    signs += [(name, "library", False) for name in _LACKED.findall(analysis.situation.prose)[:8]]
    named = [diagnosis.dependency, *(fact.name for fact in diagnosis.environment)]
    titled = {word.lower() for word in re2.findall(r"\w{4,}", analysis.situation.report.title)}
    named += [word for word in sorted(titled) if (it := find(word, "package")) and _is(it, word)]
    named += _OPTIONAL_PART.findall("\n".join(diagnosis.commands))
    shown: dict[str, bool] = {}
    for name, group, is_there in [*signs, *((name, "library", True) for name in named if name)]:
        for package in _needed((debian(name, group) or "").split()):
            if package.endswith("-dev"):
                shown.setdefault(package, is_there)
    for names in _PROGRAM_AT_WORK.findall("\n".join([*diagnosis.commands, log]))[:MOST_PACKAGES]:
        shown |= dict.fromkeys(_needed((debian("".join(names), "command") or "").split()), True)
    return shown


def _is(library: Provider, word: str) -> bool:
    """Whether the word is the library's name, and no everyday word such as "check"."""
    return library.name.lower() == word and not library.name[1:].islower()


def static_only(analysis: Analysis) -> Iterator[str]:
    """Steps that leave a library of the system's as the log shows it linked: from its archive."""
    for name in list(dict.fromkeys(_ARCHIVE.findall(analysis.situation.log)))[:_MOST_ARCHIVES]:
        if (debian(name, "library") or "").endswith("-dev") and not _ALWAYS_SHARED.fullmatch(name):
            yield f"find /usr -name {name}.so -delete"


def bundled_in(paths: Iterable[str]) -> list[str]:
    """The packages of the libraries whose copies in the project hold these files.

    A build that finds one installed leaves its copy out, and with it the failure.
    """
    names = filter(None, (dependency_at(path) for path in paths if is_vendored(path)))
    return [package for name in names for package in (debian(name, "library") or "").split()]


def installed_in(text: str, by_apt: bool = False) -> list[str]:
    """The packages of a text's install commands."""
    return [
        name
        for apt, words in _INSTALLS.findall(text.replace("\\\n", " "))
        if apt or not by_apt
        for word in words.split()
        if _PACKAGE.fullmatch(name := word.partition("=")[0])
    ]


def installed_at_the_error(case: Case) -> tuple[str, ...]:
    """An install command below the error may be the remedy that the reporter found."""
    texts = [line.text for line in case.lines]
    listed = ("".join(it.groups("")) for text in texts if (it := _IS_INSTALLED.match(text)))
    typed = installed_in("\n".join(texts[: case.error_index]))
    return tuple(dict.fromkeys([*typed, *listed]))[:MOST_PACKAGES]


def _for_building(text: str) -> list[str]:
    """By their names alone, since a list of packages may be in any syntax."""
    return list(filter(_FOR_BUILDING.fullmatch, _WORD.findall(text)))


def _in_tables(text: str) -> Iterator[str]:
    for row in rows(text):
        cells = (cell for heading, cell in row.items() if re2.search("debian|ubuntu", heading))
        spans = _SPAN.findall(next(cells, ""))
        yield from filter(_PACKAGE.fullmatch, " ".join(spans).split())


def _needed(names: Sequence[str]) -> list[str]:
    return [name for name in dict.fromkeys(names) if not _NOT_NEEDED.fullmatch(name)][
        :MOST_PACKAGES
    ]
