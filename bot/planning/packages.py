"""The packages that a report shows the reporter to have, or to lack."""

from collections.abc import Iterable, Iterator, Sequence

import re2

from bot.planning.case import Case
from classifiers.analysis import Analysis
from classifiers.paths import dependency_at, is_vendored
from classifiers.rules.tables.packages import Provider, debian, find

MOST_PACKAGES = 80
_MOST_ARCHIVES = 4
_INSTALLS = re2.compile(
    r"\b(?:(apt(?:-get)?|aptitude)|dnf|yum|zypper|apk|pacman) (?:-\S+ )*(?:install|in|add|-Sy*u?) "
    r"([^&;|#`\n]+)"
)
PACKAGE = re2.compile(r"[a-z0-9][a-z0-9+.-]*[a-z0-9+]")
_IS_INSTALLED = re2.compile(r"ii +([\w+.-]+)|([\w+.-]+) is already the newest version")
_ARCHIVE = re2.compile(r"/usr/(?:local/)?lib\S*/(lib[\w+-]+)\.a\(")
# The compiler needs the first, and CMake refuses a Boost that lacks a file.
_ALWAYS_SHARED = re2.compile(r"lib(?:c|m|dl|rt|pthread|stdc\+\+|gcc\w*|boost\w+)")
_LACKED = re2.compile(r"(?i)without[_*`]* [_*`]*(lib[a-z][a-z+]+)")
# The machine brings its own compilers and build tools, and the rest builds nothing.
_NOT_NEEDED = re2.compile(
    r"(?:gcc|g\+\+|clang|llvm|lld|cmake|ccache|make|git|build-essential|base-devel|build-base|"
    r"nodejs|npm|cargo|rustc|golang|openjdk|default-jdk|sudo|software-properties|apt|doxygen|"
    r"graphviz|valgrind|gdb|lcov|gcovr|qemu|wine|mingw|texlive|pandoc|vim|nano|docker|xvfb|"
    r"dpkg|libclang|libc6|libstdc\+\+|checkinstall|cppcheck|astyle|ninja|meson)(?:\d*|-.*)|.*-(?:dbg|doc|cross|multilib)"
)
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
        for package in needed((debian(name, group) or "").split()):
            if package.endswith("-dev"):
                shown.setdefault(package, is_there)
    for names in _PROGRAM_AT_WORK.findall("\n".join([*diagnosis.commands, log]))[:MOST_PACKAGES]:
        shown |= dict.fromkeys(needed((debian("".join(names), "command") or "").split()), True)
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
        if PACKAGE.fullmatch(name := word.partition("=")[0])
    ]


def installed_at_the_error(case: Case) -> tuple[str, ...]:
    """An install command below the error may be the remedy that the reporter found."""
    texts = [line.text for line in case.lines]
    listed = ("".join(it.groups("")) for text in texts if (it := _IS_INSTALLED.match(text)))
    typed = installed_in("\n".join(texts[: case.error_index]))
    return tuple(dict.fromkeys([*typed, *listed]))[:MOST_PACKAGES]


def needed(names: Sequence[str]) -> list[str]:
    return [name for name in dict.fromkeys(names) if not _NOT_NEEDED.fullmatch(name)][
        :MOST_PACKAGES
    ]
