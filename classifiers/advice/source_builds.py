"""A package that pip, uv or npm was compiling when the error came, and why it was at all."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import re2

from classifiers.advice.names import valid_name, valid_version
from classifiers.advice.pick import Pick
from classifiers.advice.situation import Situation
from classifiers.advice.wording import Wording
from classifiers.diagnosis import Fix, Kind
from classifiers.reading.patterns import PatternSet
from classifiers.reading.report import Line
from classifiers.rules.tables.files import table
from classifiers.versions import is_older, numbers

Installer = Literal["pip", "uv", "Poetry", "npm"]

_NAME = r"([A-Za-z0-9][\w.-]*)"
_MODULE = r"((?:@[\w.-]+[/\\])?\w[\w.-]*)"
_V = r"(\d[\w.+]*)"
# Each gives a name, and perhaps a version.
_FAILED: dict[str, Installer] = {
    rf"Failed to (?:download and )?build:? `?{_NAME}(?:=={_V}| @ )": "uv",
    rf"Failed to fetch wheel: {_NAME}=={_V}": "uv",
    rf"Failed building wheel for {_NAME}()": "pip",
    rf"(?:Building (?:wheel|editable)|setup\.py install) for {_NAME}() .*(?:error|not run)": "pip",
    rf"Could not build wheels for {_NAME}()": "pip",
    rf"not a problem with poetry but with {_NAME} \({_V}": "Poetry",
    rf"(?:npm (?:ERR!|error) path|gyp ERR! cwd|^error) .*node_modules[/\\]{_MODULE}()(?:$|"
    rf": Co)": "npm",
    rf"Failed at the {_MODULE}@{_V} (?:post)?install script": "npm",
}
_SDIST = rf"(?:Downloading|Using cached) (?:\S*/)?{_NAME}-{_V}\.(?:tar\.gz|zip|tar\.bz2)"
_PREPARING = (
    r"(?:Getting requirements|Preparing metadata|build dependencies|egg_info).*(?:error|not run)"
)
_PATTERNS = {pattern: re2.compile(pattern) for pattern in (*_FAILED, _SDIST)}
_SIGNS = PatternSet({pattern: pattern for pattern in (*_PATTERNS, _PREPARING)})
_COLLECTED = re2.compile(rf"Collecting {_NAME}[^\s(]* \(from {_NAME}")
_CHAIN = re2.compile(rf"`{_NAME}[^`\s]*`(?: \(v[^)]*\))? (?:which )?depends on")
_NESTED = re2.compile(rf"node_modules[/\\]{_MODULE}[/\\]node_modules[/\\]{_MODULE}")
_NPM_VERSION = re2.compile(rf"(?:> |for |\.pnpm/|\"){_MODULE}@{_V}")
_LOCAL = re2.compile(rf"{_NAME} @ file:|Building editable for {_NAME}")
_LOCAL_FOLDER = re2.compile(r"(?m)^(?:Obtaining file:|Processing (?:/|[A-Za-z]:\\|\.)\S*$)")
_COMPILES = re2.compile(
    r"build_ext|Cython|\b(?:gcc|clang|cl\.exe|cargo|[Cc][Mm]ake|meson|ninja)\b|g\+\+|"
    r"\.(?:c|cpp|h)\b"
)
_FORCED = re2.compile(r"--no-binary|--build-from-source")
_ADVISES_PREBUILT = re2.compile(r"(?:has|have|with|ships?|no) (?:\w+ ){0,2}wheels?|prebuilt|isolat")
_ADVISES_VERSIONS = re2.compile(
    r"^(?:Or )?(?i:upgrade the package|avoid compiling|use (?:an? )?(?:newer|older|python))"
)
_SEPARATORS = re2.compile(r"[-_.]+")


@dataclass(frozen=True)
class SourceBuild:
    installer: Installer
    package: str  # validated, as are the next two
    version: str | None
    parent: str | None  # what pulled it in
    is_local: bool  # the reporter's own checkout, which is always built

    def in_words(self) -> str:
        package = " ".join(filter(None, [f"`{self.package}`", self.version]))
        parent = f", which `{self.parent}` pulls in," if self.parent else ""
        return f"{self.installer} was building {package}{parent} from source."


def source_build(situation: Situation, pick: Pick) -> SourceBuild | None:
    """The build whose output holds the picked line."""
    if not situation.tools & {"pip", "uv", "poetry", "setuptools", "node-gyp"}:
        return None
    lines, index = situation.report.lines, pick.index
    signs = [(n, _SIGNS.found_in(line.text)) for n, line in enumerate(lines)]
    failures = list(_failures(lines, [(n, found) for n, found in signs if found]))
    if pick.kind not in ("compile-error", "link-error"):  # which only a build can give
        failures = [f for f in failures if lines[f[0]].block == lines[index].block]
    if not failures:
        return None
    # A tool names the package before its output, and again, with any others, at the end.
    _, installer, name, version = min(failures, key=lambda f: (f[0] > index, abs(f[0] - index)))
    if not valid_name(name) or (installer == "npm" and "node-gyp" not in situation.tools):
        return None
    log = situation.log
    if "Failed to fetch wheel" in log and "build" not in log.lower():
        return None  # older uv says this of a download too
    versions = [version] + [
        found
        for other, found in (_NPM_VERSION if installer == "npm" else _PATTERNS[_SDIST]).findall(log)
        if canonical(other) == canonical(name)
    ]
    known = next(filter(None, map(valid_version, versions)), None)
    is_local = any(canonical(a or b) == canonical(name) for a, b in _LOCAL.findall(log))
    is_local |= not known and bool(_LOCAL_FOLDER.search(log))
    return SourceBuild(installer, name.replace("\\", "/"), known, _parent(name, log), is_local)


def canonical(package: str) -> str:
    return str(_SEPARATORS.sub("-", package)).lower()


def with_source_build(
    wording: Wording, build: SourceBuild, kind: Kind, situation: Situation
) -> Wording:
    """Not compiling comes first, unless the build only lacks something that is easy to supply."""
    # A downloaded package is no checkout.
    fixes = [fix for fix in wording.fixes if not (fix.action and fix.action.submodules)]
    if way := _way_round(build, situation):
        fix, is_certain = way
        if is_certain:  # the rule can only say the same more vaguely
            fixes = [fix, *(other for other in fixes if not _ADVISES_VERSIONS.search(other.text))]
        elif not any(_ADVISES_PREBUILT.search(other.text) for other in fixes):
            fixes.insert(0 if kind in ("compile-error", "link-error") else 2, fix)
    return replace(
        wording,
        title=wording.title or "A package failed to build from source",
        explanation=f"{wording.explanation} {build.in_words()}".lstrip(),
        fixes=tuple(fixes),
    )


def _way_round(build: SourceBuild, situation: Situation) -> tuple[Fix, bool] | None:
    """How to get the package prebuilt, and whether that is known to be possible."""
    if any(_FORCED.search(command.text) for command in situation.commands):
        return None
    name, wheels = f"`{build.package}`", table("wheels")
    newer = f"a newer {name}" + (f" (or a newer `{build.parent}`)" if build.parent else "")
    if build.installer == "npm":
        node = " ".join(["Node.js", *map(str, numbers(situation.version_of("node") or "")[:1])])
        why = f"Packages usually compile only when they have no binary for {node} on this platform"
        return Fix(
            f"{why}: use {newer}, or the Node.js release that it was made for.",
            id="source-build/1",
            category="prebuilt",
            is_guess=True,
        ), False
    if (other := wheels["source_only"].get(canonical(build.package))) is not None:
        return (
            (
                Fix(
                    f"Or depend on `{other}`, which needs no compiler.",
                    id="source-build/2",
                    category="prebuilt",
                    is_guess=True,
                ),
                False,
            )
            if other
            else None
        )
    python = ".".join(map(str, numbers(situation.version_of("python") or "")[:2]))
    first = wheels["first"].get(canonical(build.package), {}).get(python)
    if first and build.version and is_older(build.version, first):
        held_by = f" If `{build.parent}` holds it back, upgrade that." if build.parent else ""
        text = (
            f"{name} {build.version} has no wheels for Python {python}; they start at {first}. "
            f"Require `{build.package}>={first}`, or use an older Python.{held_by}"
        )
        return Fix(text, id="source-build/3", category="prebuilt", is_guess=True), True
    if not _COMPILES.search(situation.log):  # pure Python needs no wheel
        return None
    this = f"Python {python}" if python else "this Python"
    text = (
        f"It was compiled because no wheel of that version fits {this} on this platform. "
        f"Try {newer}, or an older Python that it has wheels for."
    )
    return Fix(text, id="source-build/4", category="prebuilt", is_guess=True), False


def _failures(
    lines: Sequence[Line], signs: list[tuple[int, set[str]]]
) -> Iterator[tuple[int, Installer, str, str]]:
    fetched = None  # pip prepares each source archive right after it has fetched it
    for index, found in signs:
        for pattern in sorted(found - {_PREPARING}):
            name, version = _PATTERNS[pattern].search(lines[index].text).groups("")
            if pattern == _SDIST:
                fetched = name, version
            else:
                yield index, _FAILED[pattern], name, version
        if _PREPARING in found and fetched:
            yield index, "pip", fetched[0], fetched[1]


def _parent(name: str, log: str) -> str | None:
    pairs = [*_COLLECTED.findall(log), *(pair[::-1] for pair in _NESTED.findall(log))]
    parents = [parent for child, parent in pairs if canonical(child) == canonical(name)]
    _, _, story = log.partition("was included because")
    chain = _CHAIN.findall(story[:600].replace("\n", " ").partition("hint:")[0])
    parents += [p for p in chain[1:] if canonical(p) != canonical(name)][-1:]  # after the project
    return next(filter(None, map(valid_name, parents)), None)
