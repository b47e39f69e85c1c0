"""A package that pip, uv or npm was compiling when the error came."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import re2
from packaging.utils import canonicalize_name

from classifiers.advice.names import valid_name, valid_version
from classifiers.advice.pick import Pick
from classifiers.advice.situation import Situation
from classifiers.reading.patterns import PatternSet
from classifiers.reading.report import Line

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


@dataclass(frozen=True)
class SourceBuild:
    installer: Installer
    package: str  # validated, as are the next two
    version: str | None
    parent: str | None  # what pulled it in
    is_local: bool  # the reporter's own checkout, which is always built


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
        if canonicalize_name(other) == canonicalize_name(name)
    ]
    known = next(filter(None, map(valid_version, versions)), None)
    is_local = any(
        canonicalize_name(a or b) == canonicalize_name(name) for a, b in _LOCAL.findall(log)
    )
    is_local |= not known and bool(_LOCAL_FOLDER.search(log))
    return SourceBuild(installer, name.replace("\\", "/"), known, _parent(name, log), is_local)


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
    parents = [
        parent for child, parent in pairs if canonicalize_name(child) == canonicalize_name(name)
    ]
    _, _, story = log.partition("was included because")
    chain = _CHAIN.findall(story[:600].replace("\n", " ").partition("hint:")[0])
    parents += [p for p in chain[1:] if canonicalize_name(p) != canonicalize_name(name)][
        -1:
    ]  # after the project
    return next(filter(None, map(valid_name, parents)), None)
