"""The Python and platform that an installer ran on, and which wheels fit them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import re2

from bot.records.packages import Release, Wheel
from classifiers.advice.situation import Situation
from classifiers.versions import may_satisfy, numbers

_SYSTEMS = {"linux": "Linux", "macos": "macOS", "windows": "Windows"}
_ARCHES = {
    "amd64": "x86_64",
    "aarch64": "arm64",
    "i686": "x86",
    "i386": "x86",
    "intel": "x86_64",
    "arm": "armv7l",
    "armv7": "armv7l",
}
_OLD_MANYLINUX = {"1": (2, 5), "2010": (2, 12), "2014": (2, 17)}
_TAG = re2.compile(r"(manylinux|musllinux|linux|macosx|win)(?:(\d+)|_(\d+)_(\d+))?(?:_(\w+))?")
_CPYTHON = re2.compile(r"cp(\d)(\d+)")

# The log is believed before the reporter, as a build often runs on another Python than they think.
_PYTHONS = [
    re2.compile(pattern)
    for pattern in (
        r"ABI tag\s+\(e\.g\.,\s+`cp(3)(\d+)m?`",
        r"You(?: require|'re using) CPython (3)\.(\d+)",
        r"Cannot install on Python version (3)\.(\d+)",
        r"build[/\\](?:lib|temp)\.\S*-(?:cpython-)?(3)\.?(\d+)[/\\]",
        r"(?:builds-v0|pip-build-env)\S*/python(3)\.(\d+)/",
    )
]
_OWN_TAG = re2.compile(r"(?:You're on [^(]{0,30}\(|platform\s+tag\s+\(e\.g\.,\s+)`(\w+)`")
_BUILD_FOLDER = re2.compile(r"build[/\\](?:lib|temp)\.(linux|macosx|win)(?:-[\d.]+)?-?(\w+)")
# Wheels follow other rules there, or the installer was choosing them for another machine.
_UNUSUAL = (
    r"(?i)\bpypy|graalpy|pyodide|termux|free-?thread|\b(?:cp|python|cpython-)3\.?1\dt\b|"
    r"\b3\.1\dt\b|--(?:python-)?platform\b|--python-version|dependencies for split|no-binary\b"
)


@dataclass(frozen=True)
class Platform:
    """What is None is not known."""

    os: str | None = None
    arch: str | None = None
    is_musl: bool = False
    level: tuple[int, ...] | None = None  # the version of glibc, musl or macOS

    @classmethod
    def of_tag(cls, tag: str) -> "Platform | None":
        if not (match := _TAG.fullmatch(tag)):
            return None
        family, number, major, minor, arch = match.groups()
        if family == "win":
            return cls("windows", _ARCHES.get(arch, arch) or "x86")
        level = (int(major), int(minor)) if major else _OLD_MANYLINUX.get(number)
        if (family, level) == ("macosx", (10, 16)):  # what any later macOS tells an old program
            level = None
        os = "macos" if family == "macosx" else "linux"
        return cls(os, _ARCHES.get(arch, arch), family == "musllinux", level)

    def takes(self, tag: str) -> bool:
        """Whether it may: what is not known rules nothing out."""
        if tag == "any" or not self.os:
            return True
        built = Platform.of_tag(tag)
        if not built or (built.os, built.is_musl) != (self.os, self.is_musl):
            return False
        is_too_new = self.level and built.level and built.level > self.level
        return not is_too_new and (not self.arch or built.arch in (self.arch, "universal2"))

    @property
    def system(self) -> str:
        return "Linux with musl" if self.is_musl else _SYSTEMS.get(self.os or "", "")

    def __str__(self) -> str:
        return f"{self.system} ({self.arch})" if self.arch else self.system


@dataclass(frozen=True)
class Machine:
    python: str | None  # 3.12
    platform: Platform

    @classmethod
    def of(cls, situation: Situation) -> "Machine | None":
        """None where wheels can't be judged."""
        host = situation.host
        if situation.target or host.os not in (None, *_SYSTEMS) or situation.shows(_UNUSUAL):
            return None
        return cls(_python(situation), _platform(situation))

    @property
    def likeliest(self) -> "Machine":
        """For advice, where a wheel for some rare processor isn't enough."""
        usual = "arm64" if self.platform.os == "macos" else "x86_64"
        return replace(self, platform=replace(self.platform, arch=self.platform.arch or usual))

    def is_allowed_by(self, release: Release) -> bool:
        return not self.python or may_satisfy(self.python, release.runs_on, "python")

    def has_wheel(self, release: Release) -> bool:
        wheels = (wheel for wheel in release.wheels if self._runs(wheel))
        fits = any(self.platform.takes(wheel.platform) for wheel in wheels)
        return fits and self.is_allowed_by(release)

    def can_install(self, release: Release) -> bool:
        return self.has_wheel(release) or (release.has_source and self.is_allowed_by(release))

    def pythons_with_a_wheel(self, release: Release) -> list[str]:
        """Those that its wheels for this platform name, the oldest first."""
        wheels = (wheel for wheel in release.wheels if self.platform.takes(wheel.platform))
        named = {".".join(m.groups()) for w in wheels if (m := _CPYTHON.fullmatch(w.python))}
        fitting = (python for python in named if replace(self, python=python).has_wheel(release))
        return sorted(fitting, key=numbers)

    def _runs(self, wheel: Wheel) -> bool:
        if not self.python:
            return True
        major, minor = numbers(self.python)
        if wheel.python.startswith(f"py{major}"):
            return True
        if not (built := _CPYTHON.fullmatch(wheel.python)) or wheel.abi.endswith("t"):
            return False
        made_for = (int(built[1]), int(built[2]))
        return made_for <= (major, minor) if wheel.abi == "abi3" else made_for == (major, minor)


def platforms_of(wheels: Iterable[Wheel]) -> list[str]:
    """In words, each system once with its processors."""
    arches: dict[str, set[str]] = {}
    for built in filter(None, (Platform.of_tag(wheel.platform) for wheel in wheels)):
        arches.setdefault(built.system, set()).add(built.arch or "")
    return [f"{system} ({', '.join(sorted(arches[system]))})" for system in sorted(arches)]


def _python(situation: Situation) -> str | None:
    for pattern in _PYTHONS:
        if found := set(pattern.findall(situation.log)):
            return ".".join(found.pop()) if len(found) == 1 else None
    stated = numbers(situation.version_of("python") or "")
    return f"{stated[0]}.{stated[1]}" if len(stated) > 1 else None


def _platform(situation: Situation) -> Platform:
    host = situation.host
    if (tag := _OWN_TAG.search(situation.log)) and (own := Platform.of_tag(tag[1])):
        return own
    is_musl = host.distro == "alpine"
    if folder := _BUILD_FOLDER.search(situation.log):
        built = Platform.of_tag("win32" if folder[2] == "32" else f"{folder[1]}_{folder[2]}")
        if built and built.arch != "universal2":
            return replace(built, is_musl=is_musl and built.os == "linux")
    return Platform(host.os, host.os and _ARCHES.get(host.arch or "", host.arch), is_musl)
