"""The part of a project's own docs that answers a diagnosis."""

from collections.abc import Iterator, Sequence
from typing import Any

import re2

from bot.memory.clues import names_of, quotes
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
_SYSTEMS = {
    "linux": re2.compile(r"(?i)linux|unix|ubuntu|debian|fedora|centos|alpine|wsl"),
    "macos": re2.compile(r"(?i)\bmac(?:os)?\b|os ?x|darwin"),
    "windows": re2.compile(r"(?i)windows|msvc|mingw|msys|visual studio"),
    "android": re2.compile(r"(?i)android"),
    "ios": re2.compile(r"(?i)\bios\b"),
    **{name: re2.compile(f"(?i){name}") for name in ("freebsd", "openbsd", "netbsd")},
}
_SHIPS_HEADERS_APART = re2.compile(r"\b(?:apt|dnf|yum|apk|zypper)\b")


def install_command(sections: Sequence[Section], diagnosis: Diagnosis) -> InstallCommand | None:
    """The project's command for the reporter's system, if it installs what is missing."""
    cause = diagnosis.cause
    if not cause or not _lacks_a_package(cause, diagnosis):
        return None
    missing = _missing(cause)
    needs_headers = any(name.endswith(("-dev", ".h", ".hpp")) for name in _names(cause))
    pattern = re2.compile(_command_pattern(diagnosis.host))
    for section in _for_reporter(sections, diagnosis) if diagnosis.host.os else sections:
        for command, packages in _commands(section, pattern):
            if needs_headers and _SHIPS_HEADERS_APART.search(command):
                packages = [package for package in packages if "-dev" in package]
            if any(_provides(package, name) for package in packages for name in missing):
                return InstallCommand(command, section.link)
    return None


def fitting_section(sections: Sequence[Section], diagnosis: Diagnosis) -> DocLink | None:
    """The section that quotes the error, or else one on building that names its subject."""
    cause, suitable = diagnosis.cause, _for_reporter(sections, diagnosis)
    on_building = [section for section in suitable if _ABOUT_BUILDING.search(_topic(section))]
    on_trouble = [section for section in suitable if _ABOUT_TROUBLE.search(_topic(section))]
    fitting: list[Section] = []
    if cause:
        fitting += [section for section in sections if quotes(section.text, cause)]
        fitting += _naming(on_trouble + on_building, names_of(cause))
    if cause and _lacks_a_package(cause, diagnosis):
        fitting += _naming(on_building, [name for name in _missing(cause) if len(name) > 3])
    if diagnosis.asks_for_environment:
        fitting += on_building
    return fitting[0].link if fitting else None


def _topic(section: Section) -> str:
    return f"{section.link.path} {section.link.heading}".replace("_", " ")


def _for_reporter(sections: Sequence[Section], diagnosis: Diagnosis) -> list[Section]:
    """Those on the reporter's own system, then those on no system in particular."""
    ours = {diagnosis.host.os, diagnosis.target and diagnosis.target.os}
    own, general = [], []
    for section in sections:
        systems = {name for name, words in _SYSTEMS.items() if words.search(_topic(section))}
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
    installs = any(fix.action and fix.action.packages for fix in cause.fixes)
    return diagnosis.owner != "project" and (installs or cause.kind == "missing-dependency")


def _names(cause: Finding) -> list[str]:
    packages = [name for fix in cause.fixes if fix.action for name in fix.action.packages]
    return [*packages, *cause.subjects]


def _missing(cause: Finding) -> set[str]:
    """What packages of it would be called: `sodium` for `sodium.h` and for `libsodium-dev`."""
    stems = (name.partition("/")[0].partition(".")[0] for name in _names(cause))
    return {_bare(stem.removeprefix("-l")) for stem in stems} - {""}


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
