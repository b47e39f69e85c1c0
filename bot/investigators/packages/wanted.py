"""Which package an error is about, and how it failed."""

from dataclasses import dataclass
from typing import Literal

import re2

from bot.records.packages import Ecosystem
from classifiers.analysis import Analysis

# unlisted: the installer saw no such release. unfit: it saw one, for another machine.
Failure = Literal["unlisted", "unfit", "build", "load"]

_NAME = r"(?P<name>[A-Za-z0-9][\w.-]*)(?:\[[\w,-]*\])?(?:\{[^}]*\})?"
_VERSION = r"\d(?:[\w.+!*]*[\w*])?"
_BOUND = rf"[<>=!~]=?{_VERSION}"
_REQUIREMENT = rf"{_NAME}(?P<range>{_BOUND}(?:, ?{_BOUND})*)?"
_MODULE = r"(?P<name>(?:@[\w.-]+/)?\w[\w.-]*)"
_ERRORS: tuple[tuple[Ecosystem, Failure, str], ...] = (
    ("pypi", "unlisted", rf"(?:the requirement|No matching distribution found for) {_REQUIREMENT}"),
    ("pypi", "unlisted", rf"there is no version of {_NAME}(?P<range>=={_VERSION})"),
    ("pypi", "unlisted", rf"{_REQUIREMENT} was yanked"),
    ("pypi", "unfit", rf"{_REQUIREMENT} (?:has|have|is unusable because) no wheels"),
    ("pypi", "unfit", rf"istribution `?{_REQUIREMENT}(?: @ registry\+|`? can't be installed)"),
    ("pypi", "unfit", rf"installation candidates for {_NAME} \((?P<version>\d[\w.+]*)\)"),
    ("npm", "unlisted", rf"No matching version found for {_MODULE}@(?P<range>.*?)\.?(?: npm |$)"),
    ("npm", "unlisted", rf'any versions for "{_MODULE}" that matches "(?P<range>[^"]*)"'),
    ("npm", "unlisted", rf"'{_MODULE}@(?P<range>[^']*)' is not in (?:this|the npm) registry"),
    ("npm", "unfit", rf'{_MODULE}@(?P<version>\d[\w.-]*): The engine "node" is incompatible'),
    ("npm", "unfit", rf"your version of node/npm: {_MODULE}@(?P<version>\d[\w.-]*)"),
    ("pypi", "load", r"(?:cannot import name '\w+' from|AttributeError: module) '(?P<name>\w+)"),
    ("npm", "load", rf"(?:\"exports\".* in|ES Module) \S*node_modules/{_MODULE}/[^. ]"),
)
_PATTERNS = [(ecosystem, failure, re2.compile(pattern)) for ecosystem, failure, pattern in _ERRORS]
_PARENT = re2.compile(r"the requirement \S+ \(from ([A-Za-z0-9][\w.-]*)[^:)]*\)")
_FOLLOWING_LINES = 4  # npm gives a code first, and the package a little later


@dataclass(frozen=True)
class Wanted:
    ecosystem: Ecosystem
    failure: Failure
    name: str
    range: str = ""  # the reporter's text
    version: str | None = None  # the one release that the installer had chosen
    parent: str | None = None  # what pulled it in
    error: str = ""  # on one line


def wanted_in(analysis: Analysis) -> Wanted | None:
    cause, build = analysis.diagnosis.cause, analysis.build
    if not cause:
        return None
    error = " ".join(cause.text.split())
    lines = analysis.situation.report.lines
    following = [line.text for line in lines if 0 <= line.number - cause.line <= _FOLLOWING_LINES]
    for ecosystem, failure, pattern in _PATTERNS:
        if failure == "load" and build:
            break
        texts = [error, *following] if ecosystem == "npm" else [error]
        if match := next(filter(None, map(pattern.search, texts)), None):
            found, parent = match.groupdict(), _PARENT.search(error)
            wanted = found.get("range") or ""
            name, version = found["name"], found.get("version")
            if (ecosystem, failure) == ("pypi", "load") and not _is_installed(name, analysis):
                return None
            return Wanted(ecosystem, failure, name, wanted, version, parent and parent[1], error)
    if build and not build.is_local:
        ecosystem = "npm" if build.installer == "npm" else "pypi"
        return Wanted(ecosystem, "build", build.package, "", build.version, build.parent, error)
    return None


def _is_installed(module: str, analysis: Analysis) -> bool:
    """Otherwise it may be the reporter's own code, or the standard library."""
    return f"-packages/{module}/" in analysis.situation.log.replace("\\", "/")
