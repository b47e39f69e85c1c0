"""What to say of a package that was compiled because no binary of it was to be had."""

from dataclasses import replace

import re2
from packaging.utils import canonicalize_name

from classifiers.advice.error import Error
from classifiers.advice.situation import Situation
from classifiers.advice.source_builds import SourceBuild
from classifiers.advice.wording import Wording
from classifiers.diagnosis import Fix
from classifiers.rules.tables.files import table
from classifiers.versions import numbers

_COMPILES = re2.compile(
    r"build_ext|Cython|\b(?:gcc|clang|cl\.exe|cargo|[Cc][Mm]ake|meson|ninja)\b|g\+\+|"
    r"\.(?:c|cpp|h)\b"
)
_FORCED = re2.compile(r"--no-binary|--build-from-source")
_NO_BINARY = re2.compile(
    r"No prebuilt binaries found|Pre-built binaries not (?:found|installable)|"
    r"Tried to download\(404\)|Cannot download \S+\.node\W+HTTP error 404"
)


def with_source_build(wording: Wording, error: Error, situation: Situation) -> Wording:
    build = error.build
    if not build or build.is_local:
        return wording
    fixes = [fix for fix in wording.fixes if fix.category != "submodules"]  # it is no checkout
    stand_in = table("wheels")["source_only"].get(canonicalize_name(build.package))
    if any(_FORCED.search(command.text) for command in situation.commands) or stand_in == "":
        fixes = [fix for fix in fixes if fix.category != "prebuilt"]
    elif not any(fix.category == "prebuilt" for fix in fixes):
        way = _stand_in(build, stand_in) if stand_in else _other_version(build, error, situation)
        fixes += [way] if way else []
    return replace(
        wording,
        title=wording.title or "A package failed to build from source",
        explanation=f"{wording.explanation} {_in_words(build)}".lstrip(),
        fixes=tuple(fixes),
    )


def _in_words(build: SourceBuild) -> str:
    package = " ".join(filter(None, [f"`{build.package}`", build.version]))
    parent = f", which `{build.parent}` pulls in," if build.parent else ""
    return f"{build.installer} was building {package}{parent} from source."


def _stand_in(build: SourceBuild, other: str) -> Fix:
    text = f"Depend on `{other}` in place of `{build.package}`: it needs no compiler."
    return Fix(text, id="prebuilt/stand-in", category="prebuilt", is_guess=bool(build.parent))


def _other_version(build: SourceBuild, error: Error, situation: Situation) -> Fix | None:
    newer = f"a newer `{build.package}`" + (f" or `{build.parent}`" if build.parent else "")
    if build.installer == "npm":
        node = _release("Node.js", situation.version_of("node"), 1)
        text = f"Use {newer} that has a binary for {node}, or a Node.js as old as the package."
        # With no binary for this Node.js, and code that it rejects, the package is the older one.
        is_proved = error.pick.kind == "compile-error" and _NO_BINARY.search(situation.log)
        return Fix(text, id="prebuilt/binary", category="prebuilt", is_guess=not is_proved)
    if not _COMPILES.search(situation.log):  # pure Python needs no wheel
        return None
    python = _release("Python", situation.version_of("python"), 2)
    text = f"Use {newer} that has a wheel for {python}, or a Python that this one has a wheel for."
    return Fix(text, id="prebuilt/wheel", category="prebuilt", is_guess=True)


def _release(name: str, version: str | None, parts: int) -> str:
    return f"{name} {'.'.join(map(str, numbers(version)[:parts]))}" if version else f"this {name}"
