"""Missing headers that no package supplies: removed, generated, another system's, or one's own."""

from collections.abc import Sequence
from functools import cache

import re2

from classifiers.advice.situation import Situation
from classifiers.advice.wording import Wording
from classifiers.diagnosis import Action, Fix, Location
from classifiers.reading.vocabulary import SYSTEM_NAMES
from classifiers.rules.tables import packages
from classifiers.rules.tables.files import NameIndex, inverted, table

SUBMODULES = Fix(
    "Fetch the submodules with `git submodule update --init --recursive`. "
    "GitHub's source archives leave them out.",
    Action(submodules=True),
    id="header/1",
    is_guess=True,
)

_GENERATED = re2.compile(table("headers")["generated"])
_BUNDLED = re2.compile(
    r"(?i)(?:^|/)(?:third[_-]?party|3rdparty|extern(?:al)?|deps|vendor|submodules)/"
)
_COMMON_FOLDERS = {"", ".", "..", "include", "usr", "local", "lib", "opt", "home", "tmp", "build"}


def code_at_fault(header: str, places: Sequence[Location], situation: Situation) -> Wording | None:
    """For a header that the code should not expect to find installed."""
    if release := inverted("headers", "removed").get(header):
        return _removed(header, release)
    if home := _other_platform(header, situation):
        return Wording(
            "The code includes a header of another platform",
            f"`{header}` exists only on {home}, so no package supplies it.",
            (
                Fix(
                    "Guard the include by platform, or turn off the part that needs it.",
                    id="header/2",
                    is_guess=True,
                ),
            ),
        )
    if _may_be_installed(header) or _BUNDLED.search(header):
        return None
    if _GENERATED.search(header):
        return _generated(header)
    return _own(header) if places and _is_beside(header, places[0].path) else None


def not_to_install(header: str, index: int, situation: Situation) -> Wording | None:
    """For a header that installing won't supply, through nobody's known fault."""
    if _BUNDLED.search(header) and "/cuda" not in header:  # which TensorFlow maps to the toolkit
        explanation = f"`{header}` is part of a library that the source tree should bundle."
        return Wording("A bundled library is missing from the checkout", explanation, (SUBMODULES,))
    provider = packages.find(header, "header")
    if provider and "/" in header and not situation.target:
        return _not_in_this_version(header, provider.name, situation)
    excerpt = [line.text for line in situation.report.lines[index + 1 : index + 3]]
    is_quoted = any(f'#include "{header}"' in text for text in excerpt)
    is_own = is_quoted and "/" not in header and not _may_be_installed(header)
    return _own(header) if is_own else None


def _not_in_this_version(header: str, library: str, situation: Situation) -> Wording | None:
    """The library is there, so this header came later or has gone."""
    version = situation.version_of(library.lower())
    if not version or header.count("/") < 2 or situation.host.os == "windows":
        return None  # a top header that is missing means a wrong include path
    return Wording(
        f"This version of {library} lacks a header that the code includes",
        f"{library} {version} is installed, so `{header}` probably came later or has been removed.",
        (
            Fix(
                f"Build against the version of {library} that the project documents.",
                id="header/3",
                is_guess=True,
            ),
            Fix(
                f"If yours is newer, look for a release or branch that supports {library} "
                f"{version}.",
                id="header/4",
                is_guess=True,
            ),
        ),
    )


def _removed(header: str, release: str) -> Wording:
    library = release.rpartition(" ")[0]
    older = "on a system with" if library in ("glibc", "Linux") else "against"
    return Wording(
        f"The code includes a header that {library} no longer has",
        f"`{header}` was removed in {release}, so installing a package won't bring it back.",
        (
            Fix(
                f"Use a version of this code that supports {release}, or replace the include.",
                id="header/5",
                is_guess=True,
            ),
            Fix(f"Until then, build {older} an older {library}.", id="header/6", is_guess=True),
        ),
    )


def _generated(header: str) -> Wording:
    generator = "`protoc`" if ".pb" in header else "its generator"
    return Wording(
        "A generated header is missing",
        f"`{header}` looks like a file that the build generates, not one from a package. "
        "That step failed, was skipped, or hadn't run yet.",
        (
            Fix(
                f"Configure again in an empty build folder, and check that {generator} is found.",
                id="header/7",
                is_guess=True,
            ),
            Fix(
                "If a `-j1` build passes, the target lacks a dependency on the generating step.",
                id="header/8",
                is_guess=True,
            ),
        ),
    )


def _own(header: str) -> Wording:
    return Wording(
        "The compiler can't find one of the code's own headers",
        f"`{header}` looks like part of this source tree, not of a package to install.",
        (
            Fix(
                "If the file is in the checkout, the target lacks its include path or dependency.",
                id="header/9",
                is_guess=True,
            ),
            Fix(
                f"If it isn't, the checkout may be incomplete. {SUBMODULES.text}",
                SUBMODULES.action,
                id="header/10",
                is_guess=True,
            ),
            Fix(
                "If the build generates it, a `-j1` run shows whether the order is at fault.",
                id="header/11",
                is_guess=True,
            ),
        ),
    )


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
