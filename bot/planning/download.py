"""How the reporter got the source: with or without its history and its submodules."""

from typing import NamedTuple

import re2

from bot.facts.sources import Files
from bot.planning.case import Case

_DOWNLOADED = re2.compile(
    r"(?i)tarball|\.tar\.|\.tgz|(?:\.|the |a )zip\b|source archive|-(?:master|main)/|"
    r"not a git repository"
)
_NO_SUBMODULES = re2.compile(r"(?i)without (?:the |its |git )*submodules")


class Source(NamedTuple):
    lacks_submodules: bool
    is_archive: bool


def source_of(case: Case, files: Files | None, first: str) -> Source:
    """What the build is denied, since the reporter's may have failed for want of it."""
    is_downloaded = bool(_DOWNLOADED.search(f"{case.prose}\n{case.facts.analysis.situation.log}"))
    likely = (fix for fix in case.fixes if fix.strength != "guess")
    lacks_submodules = (
        any(fix.action and fix.action.submodules for fix in likely)
        or bool(_NO_SUBMODULES.search(case.prose))
        or (is_downloaded and may_lack_submodules(case, files, first))
    )
    is_about_git = bool(case.facts.cause and "git" in case.facts.cause.text)
    return Source(lacks_submodules, is_downloaded and (lacks_submodules or is_about_git))


def may_lack_submodules(case: Case, files: Files | None, first: str) -> bool:
    """Any later error shows that the reporter had them, or didn't need them."""
    cause = case.diagnosis.cause
    if not (cause and files and ".gitmodules" in files.paths):
        return False
    is_a_known_package = any(fix.action and fix.action.packages for fix in cause.fixes)
    return not is_a_known_package and (first == "configure" or cause.kind == "missing-dependency")
