"""The part of a project's own docs that answers a diagnosis."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import re2

from bot.memory.clues import mentions, names_of, quotes
from bot.memory.tables import rows
from bot.records.history import DocLink, InstallCommand, Section
from classifiers.diagnosis import Diagnosis, Finding, Platform

LONGEST_COMMAND = 1200

_DEBIAN = r"apt(?:-get)? (?:-\S+ )*install"
_FEDORA = r"(?:dnf|yum) (?:-\S+ )*install"
# By distribution, or by system where that settles it.
_INSTALLERS = {
    "ubuntu": _DEBIAN,
    "debian": _DEBIAN,
    "fedora": _FEDORA,
    "rhel": _FEDORA,
    "arch": r"pacman -S\w*",
    "alpine": r"apk (?:-\S+ )*add",
    "opensuse": r"zypper (?:-\S+ )*in(?:stall)?",
    "macos": r"(?:brew|port) install",
    "freebsd": r"pkg install",
    "openbsd": r"pkg_add",
    "windows": r"(?:vcpkg|choco|winget) install",
    "msys2": r"pacman -S\w*",
}
_ANY_INSTALLER = re2.compile("|".join(dict.fromkeys(_INSTALLERS.values())))
_UPDATE_FIRST = r"(?:(?:sudo )?[\w-]+ (?:update|ref(?:resh)?)(?: -\S+)* && )?"
_PACKAGES = r"(?: [\w@.+:=/{},*-]*\w[\w.+{},*-]*)+"
_PACKAGE_NOISE = re2.compile(r"^(?:.*/)?(?:lib)?|(?:[-_.]?\d[\d.]*)?(?:-dev(?:el)?)?(?:[@=:].*)?$")
_ABOUT_BUILDING = re2.compile(
    r"(?i)build|compil|install|from source|depend|prerequisite|requirement"
)
_ABOUT_TROUBLE = re2.compile(
    r"(?i)troubleshoot|faq|known (?:issue|problem)|common (?:error|problem)"
)
_CROSS = re2.compile(r"(?i)cross.?(?:compil|build)")
_SYSTEMS = {
    "linux": re2.compile(r"(?i)linux|unix|ubuntu|debian|fedora|centos|alpine|wsl"),
    "macos": re2.compile(r"(?i)\bmac(?:os)?\b|os ?x|darwin"),
    "windows": re2.compile(r"(?i)windows|msvc|mingw|msys|visual studio"),
    "android": re2.compile(r"(?i)android"),
    "ios": re2.compile(r"(?i)\bios\b"),
    **{name: re2.compile(f"(?i){name}") for name in ("freebsd", "openbsd", "netbsd")},
}
# The heading of a system's column in a table, and how it installs.
_COLUMNS = {
    "ubuntu": ("ubuntu|debian", "sudo apt install"),
    "debian": ("debian", "sudo apt install"),
    "fedora": ("fedora", "sudo dnf install"),
    "rhel": ("fedora|centos|rhel", "sudo yum install"),
    "arch": (r"\barch\b", "sudo pacman -S"),
    "alpine": ("alpine", "apk add"),
    "opensuse": ("suse", "sudo zypper install"),
    "macos": ("brew|macos", "brew install"),
    "freebsd": ("freebsd", "pkg install"),
}
_CODE_WORD = re2.compile(r"`(\w[\w@.+-]*)`")
_VARIABLE_END = re2.compile(r"_(?:LIB|INCLUDE)\w*$")
_OF_A_FAILURE = re2.compile(r"(?i)\berror\b|\bfails?\b|(?:not|n't) (?:be )?(?:find|found)|complain")
_SHIPS_HEADERS_APART = re2.compile(r"\b(?:apt|dnf|yum|apk|zypper)\b")


def install_command(sections: Sequence[Section], diagnosis: Diagnosis) -> InstallCommand | None:
    """The project's command for the reporter's system, if it installs what is missing."""
    cause = diagnosis.cause
    if not cause or not _lacks_a_package(cause, diagnosis):
        return None
    missing = missing_names(cause)
    needs_headers = any(name.endswith(("-dev", ".h", ".hpp")) for name in _names(cause))
    pattern = re2.compile(_command_pattern(diagnosis.host))
    # A report that shows no system is rarely from one whose paths and prompts would give it away.
    unnamed = [section for section in sections if "linux" in (_systems(section) or {"linux"})]
    suitable = for_reporter(sections, diagnosis) if diagnosis.host.os else unnamed
    for section in suitable:
        for command, packages in _commands(section, pattern):
            if needs_headers and _SHIPS_HEADERS_APART.search(command):
                packages = [package for package in packages if "-dev" in package]
            for package in packages:
                if any(_provides(package, name) for name in missing):
                    return InstallCommand(command, section.link, package)
    return next((row for s in suitable for row in _from_tables(s, diagnosis.host, missing)), None)


def section_on_error(sections: Sequence[Section], diagnosis: Diagnosis) -> DocLink | None:
    """The one that quotes the error, or has a paragraph on a failure with the error's subject."""
    if not (cause := diagnosis.cause):
        return None
    found = [section for section in sections if quotes(section.text, cause)]
    found += [
        section
        for name in names_of(cause)
        for section in for_reporter(sections, diagnosis)
        for paragraph in (section.text.split("\n\n") if name in section.text else ())
        if mentions(paragraph, name) and _OF_A_FAILURE.search(paragraph)
    ]
    return found[0].link if found else None


def fitting_section(sections: Sequence[Section], diagnosis: Diagnosis) -> DocLink | None:
    """The section on the error, or else one on building that names its subject."""
    cause, building = diagnosis.cause, on_building(sections, diagnosis)
    on_trouble = [s for s in for_reporter(sections, diagnosis) if _ABOUT_TROUBLE.search(_topic(s))]
    fitting = _naming(on_trouble + building, names_of(cause)) if cause else []
    if cause and _lacks_a_package(cause, diagnosis):
        fitting += _naming(building, [name for name in missing_names(cause) if len(name) > 3])
    if diagnosis.asks_for_environment:
        fitting += building
    return section_on_error(sections, diagnosis) or (fitting[0].link if fitting else None)


def on_building(sections: Sequence[Section], diagnosis: Diagnosis) -> list[Section]:
    """Those that hold for the reporter. Under a heading on building, "On Linux" is one too."""
    found, is_under = set(), False
    for section in sections:
        is_under = bool(_ABOUT_BUILDING.search(_topic(section)) or (is_under and _systems(section)))
        if is_under:
            found.add(section.link)
    return [section for section in for_reporter(sections, diagnosis) if section.link in found]


def missing_names(cause: Finding) -> set[str]:
    """What packages of it would be called: `sodium` for `sodium.h` and for `libsodium-dev`."""
    stems = (name.partition("/")[0].partition(".")[0] for name in _names(cause))
    return {_bare(_VARIABLE_END.sub("", stem.removeprefix("-l"))) for stem in stems} - {""}


def _from_tables(section: Section, host: Platform, missing: set[str]) -> Iterator[InstallCommand]:
    """From a table of dependencies, with a column of packages for each system."""
    if not (column := _COLUMNS.get(host.distro or host.os or "")):
        return
    for row in rows(section.text):
        cells = (cell for heading, cell in row.items() if re2.search(column[0], heading))
        packages = _CODE_WORD.findall(next(cells, ""))
        known_as = [next(iter(row.values())), *packages]
        if packages and any(_provides(each, name) for each in known_as for name in missing):
            yield InstallCommand(f"{column[1]} {' '.join(packages)}", section.link, packages[0])


def _systems(section: Section) -> frozenset[str]:
    return _systems_in(_topic(section))


@lru_cache(maxsize=2000)
def _systems_in(topic: str) -> frozenset[str]:
    return frozenset(name for name, words in _SYSTEMS.items() if words.search(topic))


def _topic(section: Section) -> str:
    return f"{section.link.path} {section.link.heading}".replace("_", " ")


def for_reporter(sections: Sequence[Section], diagnosis: Diagnosis) -> list[Section]:
    """Those on the reporter's own system, then those on no system in particular."""
    ours = {diagnosis.host.os, diagnosis.target and diagnosis.target.os}
    own, general = [], []
    for section in sections:
        systems = _systems(section)
        if not diagnosis.target and _CROSS.search(section.link.heading):
            continue
        if systems & ours:
            own.append(section)
        elif not systems:
            general.append(section)
    return own + general


def _naming(sections: Sequence[Section], names: Sequence[str]) -> list[Section]:
    if not names:
        return []
    choices = "|".join(map(re2.escape, names))
    pattern = re2.compile(rf"(?i)(?:^|\PL|lib)(?:{choices})(?:$|\PL)")
    return [section for section in sections if pattern.search(section.text)]


def _lacks_a_package(cause: Finding, diagnosis: Diagnosis) -> bool:
    """Not where the rule knows better: that the package is there, or that there is none."""
    remedies = [fix for fix in cause.fixes if not fix.is_guess]
    installs = any(
        fix.category == "install" or (fix.action and fix.action.packages) for fix in remedies
    )
    is_unexplained = cause.kind == "missing-dependency" and not remedies
    return (
        diagnosis.owner != "project" and cause.kind != "load-error" and (installs or is_unexplained)
    )


def _names(cause: Finding) -> list[str]:
    packages = [name for fix in cause.fixes if fix.action for name in fix.action.packages]
    return [*packages, *cause.subjects]


def _provides(package: str, name: str) -> bool:
    """`boost` is in `libboost-all-dev` and in `mingw-w64-x86_64-boost`."""
    return not package.startswith("-") and f"-{name}-" in f"-{_bare(package).replace('-lib', '-')}-"


def _bare(package: str) -> str:
    return str(_PACKAGE_NOISE.sub("", package.lower()))


def _command_pattern(host: Platform) -> str:
    """An unnamed Linux is taken for Debian's kind. With no system known, any command will do."""
    installer = _INSTALLERS.get(host.distro or host.os or "")
    if not installer and (host.distro not in (None, "wsl") or host.os not in (None, "linux")):
        installer = r"\b\B"  # matches nothing
    elif not installer:
        installer = _DEBIAN if host.os else _ANY_INSTALLER.pattern
    return rf"{_UPDATE_FIRST}(?:sudo )?\b(?:{installer})({_PACKAGES})"


def _commands(section: Section, pattern: Any) -> Iterator[tuple[str, list[str]]]:
    """Each with the packages that it installs."""
    lines = section.text.replace("\\\n", " ").split("\n")
    for line in lines if _ANY_INSTALLER.search(section.text) else ():
        # Only a whole line or code span is a command: in a sentence, nothing marks its end.
        for piece in line.split("`"):
            command = " ".join(piece.partition(" #")[0].split()).lstrip("$#> ")
            if 0 < len(command) <= LONGEST_COMMAND and (match := pattern.fullmatch(command)):
                yield command, match[1].split()
