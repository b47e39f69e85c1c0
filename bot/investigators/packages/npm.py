"""What an npm registry lacks, has withdrawn, or has for the reporter's Node.js."""

from collections.abc import Iterator
from dataclasses import replace

import re2
from semantic_version import NpmSpec, Version

from bot.facts import Facts
from bot.investigators.packages.advice import cause, note, other_release, withdrawn_by
from bot.investigators.packages.wanted import Wanted
from bot.records.claims import Claim
from bot.records.packages import Package, Release
from classifiers.versions import may_satisfy, numbers

_GUESSES = ("npm.no-version/mirror", "npm.no-version/refresh", "npm.no-version/correct-range")
_RUNNING = re2.compile(r'(?:Got |Actual: .*"node":)"v?(\d+\.\d+\.\d+)"')


def claims(facts: Facts, wanted: Wanted, package: Package) -> Iterator[Claim]:
    if wanted.failure == "unlisted":
        yield from _unlisted(facts, wanted, package)
    elif release := next((r for r in package.releases if r.version == wanted.version), None):
        yield from _other_node(facts, wanted, package, release)
        if release.withdrawn:
            yield note(
                "deprecated", name=wanted.name, version=release.version, reason=release.withdrawn
            )


def _unlisted(facts: Facts, wanted: Wanted, package: Package) -> Iterator[Claim]:
    if not package.releases:
        return  # the log says as much, and a private package looks the same
    try:
        spec = NpmSpec(wanted.range)
    except ValueError:  # a tag, such as `next`
        return
    matching = [release for release in package.releases if Version(release.version) in spec]
    offered = _offered(package)
    if kept := [release for release in matching if not release.is_removed]:
        # In a replay, a release that was removed looks like any other.
        if not facts.as_of and kept[-1].uploaded <= (facts.issue.created_at or facts.moment):
            yield note("has_version", _GUESSES[-1:], name=wanted.name, version=kept[-1].version)
        return
    if matching:
        yield cause("unpublished", _GUESSES, name=wanted.name, version=matching[-1].version)
        yield from withdrawn_by(facts, wanted)
    elif offered:
        values = {"name": wanted.name, "range": f"@{wanted.range}", "newest": offered[-1].version}
        yield cause("no_version", _GUESSES, registry="npm", **values)
    series = numbers(wanted.range)[:1]
    if near := [release for release in offered if numbers(release.version)[:1] == series]:
        yield other_release(facts, wanted, f"@{near[-1].version}", "nearest")


def _other_node(
    facts: Facts, wanted: Wanted, package: Package, release: Release
) -> Iterator[Claim]:
    situation = facts.analysis.situation
    running = _RUNNING.search(situation.log)
    node = running[1] if running else situation.version_of("node")
    if not node or not release.runs_on or may_satisfy(node, release.runs_on, "npm"):
        return
    values = {"name": wanted.name, "version": release.version, "needs": release.runs_on}
    yield replace(cause("needs_node", node=node, **values), is_news=wanted.failure != "unfit")
    # A release that names no Node.js says nothing of this one.
    fitting = [r for r in _offered(package) if r.runs_on and may_satisfy(node, r.runs_on, "npm")]
    if fitting:
        claim = other_release(facts, wanted, f"@{fitting[-1].version}", "node", node=node)
        # Beside the rule's advice to change Node.js, which is as a rule the better way.
        yield replace(claim, basis="rule", order=1)


def _offered(package: Package) -> list[Release]:
    kept = (r for r in package.releases if r.withdrawn is None and not r.is_removed)
    return [release for release in kept if not Version(release.version).prerelease]
