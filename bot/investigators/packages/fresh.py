"""A release of the failing package that came out just before the report."""

from collections.abc import Iterator

import re2

from bot.facts import Facts
from bot.investigators.packages.advice import (
    days_between,
    is_explained,
    is_the_project,
    other_release,
)
from bot.investigators.packages.wanted import Wanted
from bot.records.claims import Claim
from bot.records.packages import Package

FRESH_DAYS = 4
QUIET_DAYS = 14  # a package that is released more often always has a fresh release
# Any release would fail for want of a tool or a library, or on this machine.
_OF_THE_RELEASE = ("compile-error", "build-config", "version-mismatch", "load-error")
_FINAL = re2.compile(r"[\d.]+(?:post\d+)?")
_USED_TO_WORK = (
    r"(?i)used to work|(?:worked|was working|were working)\b.{0,30}(?:yesterday|before|until|ago|"
    r"last week)|suddenly|(?:started|began) (?:failing|to fail|breaking)|"
    r"(?:since|as of) (?:today|yesterday|this morning)"
)


def claims(facts: Facts, wanted: Wanted, package: Package) -> Iterator[Claim]:
    reported = facts.issue.created_at or (facts.moment if wanted.version else None)
    if not (reported and _may_be_at_fault(facts, wanted)):
        return
    final = [r for r in package.releases if _FINAL.fullmatch(r.version) and not r.is_removed]
    known = [release for release in final if "" < release.uploaded <= reported]
    settled = [r for r in known if days_between(r.uploaded, reported) > FRESH_DAYS]
    usable = [release for release in settled if release.withdrawn is None]
    if not usable or not (fresh := known[known.index(settled[-1]) + 1 :]):
        return
    situation = facts.analysis.situation
    version = wanted.version or situation.mentioned_version(wanted.name)
    culprit = next((r for r in fresh if r.version == version), None) if version else fresh[-1]
    is_rare = days_between(settled[-1].uploaded, fresh[0].uploaded) > QUIET_DAYS
    # Any one of these is often so by chance.
    if culprit and bool(version) + is_rare + situation.shows(_USED_TO_WORK) >= 2:
        bound = ("@" if wanted.ecosystem == "npm" else "==") + usable[-1].version
        days = int(days_between(culprit.uploaded, reported))
        yield other_release(facts, wanted, bound, "fresh", version=culprit.version, days=days)


def _may_be_at_fault(facts: Facts, wanted: Wanted) -> bool:
    """Its own code failed, and no rule knows of another reason, unless it used to work."""
    if not (facts.cause and facts.cause.kind in _OF_THE_RELEASE) or is_the_project(facts, wanted):
        return False
    used_to_work = facts.analysis.situation.shows(_USED_TO_WORK)
    return wanted.failure in ("build", "load") and (used_to_work or not is_explained(facts))
