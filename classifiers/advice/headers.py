"""Missing headers that no package supplies: generated, another system's, or one's own."""

from functools import cache

import re2

from classifiers.advice.error import Error
from classifiers.advice.situation import Situation
from classifiers.advice.wording import Wording
from classifiers.diagnosis import Action, Fix
from classifiers.paths import is_vendored
from classifiers.reading.vocabulary import SYSTEM_NAMES
from classifiers.rules.tables import packages
from classifiers.rules.tables.files import NameIndex, inverted, table

_GENERATED = re2.compile(table("headers")["generated"])
_NOT_FOUND = "The compiler can't find a header"
_COMMON_FOLDERS = {"", ".", "..", "include", "usr", "local", "lib", "opt", "home", "tmp", "build"}
_SERIAL = Fix(
    "Build with `-j1`: a parallel build may compile this file before the header has been written.",
    id="header/serial-build",
    steps=("-j1",),
    is_guess=True,
)
_DECLARED = Fix(
    "Bazel shows a target only the headers that it declares. Add the header to its `hdrs`, or the "
    "library that has it to its `deps`.",
    id="header/declare",
    category="patch",
    is_guess=True,
)


def without_a_package(error: Error, situation: Situation) -> Wording | None:
    header = error.names.get("header")
    if not header or error.pick.kind != "missing-dependency":
        return None
    if home := _other_platform(header, situation):
        return Wording(
            "The code includes a header of another platform",
            f"`{header}` exists only on {home}, so no package supplies it.",
        )
    is_bazel = "bazel" in situation.tools  # which fetches and maps its third parties by itself
    if is_vendored(header) and not is_bazel:
        explanation = f"`{header}` is part of a library that the source tree should bundle."
        return Wording("A bundled header is missing", explanation, (_submodules(is_guess=False),))
    if _may_be_installed(header) or is_vendored(header):
        return None
    if _GENERATED.search(header):
        explanation = f"`{header}` looks like a file that the build writes, not one from a package."
        return Wording(_NOT_FOUND, explanation, (_DECLARED if is_bazel else _SERIAL,))
    if _is_own(header, error, situation):
        explanation = f"`{header}` looks like part of this source tree, not of a package."
        fix = _DECLARED if is_bazel else _submodules(is_guess=True)
        return Wording(_NOT_FOUND, explanation, (fix,))
    return None


def _submodules(is_guess: bool) -> Fix:
    return Fix(
        "Fetch the submodules with `git submodule update --init --recursive`. "
        "GitHub's source archives leave them out.",
        Action(submodules=True),
        "header/submodules",
        "submodules",
        ("git submodule update --init", "git clone --recursive", "--recurse-submodules"),
        is_guess,
    )


def _is_own(header: str, error: Error, situation: Situation) -> bool:
    excerpt = situation.report.lines[error.pick.index + 1 : error.pick.index + 3]
    is_quoted = "/" not in header and any(f'#include "{header}"' in line.text for line in excerpt)
    return is_quoted or any(_is_beside(header, place.path) for place in error.places[:1])


def _other_platform(header: str, situation: Situation) -> str | None:
    home = inverted("headers", "only_on").get(header)
    platform = situation.target or situation.host
    if home in ("x86", "arm"):
        is_elsewhere = platform.arch and not platform.arch.startswith(home)
        return f"{'x86' if home == 'x86' else 'Arm'} processors" if is_elsewhere else None
    if home == "glibc":
        is_other_libc = platform.distro == "alpine" or platform.os in ("android", "openbsd")
        return "systems with glibc" if is_other_libc else None
    if home == "unix":
        is_native_windows = platform.os == "windows" and "mingw" not in situation.tools
        return "Unix-like systems" if is_native_windows else None
    system = {"android": "linux", "ios": "macos"}.get(platform.os or "", platform.os)
    return SYSTEM_NAMES[home] if home and system and system != home else None


def _is_beside(header: str, source: str) -> bool:
    """The including file lies under the header's top folder, or is named after the header."""
    if source.startswith(("/usr/include", "/usr/lib", "/usr/local/include", "/opt/")):
        return False
    *folders, file = source.replace("\\", "/").split("/")
    top, _, rest = header.partition("/")
    if not rest:
        return header.partition(".")[0] == file.partition(".")[0]
    return top == ".." or top in set(folders) - _COMMON_FOLDERS


def _may_be_installed(header: str) -> bool:
    return bool(packages.find(header, "header") or _foreign().get(header))


@cache
def _foreign() -> NameIndex[bool]:
    return NameIndex([(table("headers")["foreign"], True)])
