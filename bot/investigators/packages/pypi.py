"""Why PyPI had nothing that pip, uv or Poetry could install without compiling, and what it has."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import re2
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import Version

from bot.facts import Facts
from bot.investigators.packages.advice import (
    cause,
    fixes_named,
    is_explained,
    note,
    other_python,
    other_release,
    withdrawn_by,
)
from bot.investigators.packages.machines import Machine, platforms_of
from bot.investigators.packages.wanted import Wanted
from bot.records.claims import Claim
from bot.records.packages import Package, Release
from classifiers.versions import may_satisfy, numbers

OLDEST_PYTHON = (3, 8)  # an older one is harder to come by than a compiler
# The ends of the ids of the rules' fixes that guess at what the registry knows.
_OTHER_PYTHON = ("other-python", "older-python", "supported-python", "newer-python")
_WHEEL = ("wheel", "wheel-for-python")
_OTHER_RELEASE = (
    "loosen-pin",
    "lower-bound",
    "newer-release",
    "other-release",
    "older-release",
    "newer-pyyaml",
)
_GUESSES = (*_OTHER_PYTHON, *_WHEEL, *_OTHER_RELEASE, "private-index", "required-environments")
_OF_OLD_CODE = ("compile-error", "version-mismatch")
_CUT_OFF = r"(?i)exclude.newer|uploaded-prior-to|--offline"  # the installer saw only a part
_PYTHONS = [f"3.{minor}" for minor in range(6, 30)]
_LISTED = re2.compile(r"\(from versions: (\d[^)]*)\)")
_LOWEST_PYTHON = re2.compile(r">= ?(3\.\d+)")


def claims(facts: Facts, wanted: Wanted, package: Package) -> Iterator[Claim]:
    specifier = _specifier(wanted)
    if specifier is None or wanted.failure == "load" or facts.analysis.situation.shows(_CUT_OFF):
        return
    allowed = set(specifier.filter(release.version for release in package.releases))
    matching = [release for release in package.releases if release.version in allowed]
    machine = Machine.of(facts.analysis.situation)
    if wanted.failure == "unlisted" and not matching:
        yield from _missing(facts, wanted, package, machine)
    elif wanted.failure == "unlisted" and all(_is_yanked(r, wanted) for r in matching):
        yield from _yanked(facts, wanted, package, matching[-1], machine)
    elif not (matching and machine):
        return
    elif wanted.failure == "build":
        yield from _built(facts, wanted, package, matching[-1], machine)
    else:
        kept = [release for release in matching if release.withdrawn is None] or matching
        yield from _unresolved(facts, wanted, package, kept, machine)


def _specifier(wanted: Wanted) -> SpecifierSet | None:
    text = f"=={wanted.version}" if wanted.version else wanted.range
    if "+" in text:  # such builds are only on their publisher's index
        return None
    try:
        return SpecifierSet(text)
    except InvalidSpecifier:
        return None


def _is_yanked(release: Release, wanted: Wanted) -> bool:
    return release.withdrawn is not None or f"=={release.version} was yanked" in wanted.error


def _missing(
    facts: Facts, wanted: Wanted, package: Package, machine: Machine | None
) -> Iterator[Claim]:
    guesses = fixes_named(facts, _GUESSES)
    is_from_uv = "there is no version" in wanted.error
    # An installer that saw other versions has found the name on another index.
    if not (package.releases or is_from_uv or _LISTED.search(wanted.error)):
        yield cause("no_name", guesses, registry="PyPI", name=wanted.name)
    if not (offered := _offered(package)):
        return
    pinned = _series(wanted.range) if wanted.range.startswith("==") else None
    series = [r for r in _usable(package, machine) if _series(r.version) == pinned]
    values = {"name": wanted.name, "range": wanted.range, "newest": offered[-1].version}
    claim = cause("no_version", guesses, registry="PyPI", **values)
    # uv says as much itself, where pip lists only what suits the machine.
    yield replace(claim, is_news=not is_from_uv)
    if series and not wanted.parent:
        yield other_release(facts, wanted, f"=={series[-1].version}", "nearest")


def _yanked(
    facts: Facts, wanted: Wanted, package: Package, release: Release, machine: Machine | None
) -> Iterator[Claim]:
    later, earlier = _around(release, _usable(package, machine))
    is_in_log = "was yanked" in wanted.error
    other = later if is_in_log else later or earlier  # uv has ruled out the earlier ones
    values = {"name": wanted.name, "version": release.version, "reason": release.withdrawn}
    claim = cause("yanked", fixes_named(facts, _OTHER_PYTHON), **values)
    yield replace(claim, is_news=not is_in_log)
    yield from withdrawn_by(facts, wanted)
    if other:
        yield other_release(facts, wanted, f"=={other.version}", "nearest")


def _built(
    facts: Facts, wanted: Wanted, package: Package, release: Release, machine: Machine
) -> Iterator[Claim]:
    if not any(other.wheels for other in package.releases):
        if in_vain := fixes_named(facts, _WHEEL):
            yield note("no_wheels", in_vain, name=wanted.name)
        return
    if not (wanted.version and machine.python) or machine.has_wheel(release):
        return
    # One below the lower bound is not the Python that was building it. uv ignores upper bounds.
    if numbers(machine.python) < numbers(_lowest_python(release) or ""):
        return
    if not (ways := list(_ways_to_a_wheel(facts, wanted, package, release, machine))):
        return
    is_old_code = facts.cause and (not facts.cause.rule or facts.cause.kind in _OF_OLD_CODE)
    if release.wheels and is_old_code:
        yield from (_no_wheel(facts, wanted, release, machine, ways), *ways)
    elif release.wheels or is_old_code or not is_explained(facts):
        # The build can be mended too, so the rule keeps its heading and its share of the fixes.
        yield replace(ways[0], refutes=fixes_named(facts, _GUESSES))


def _unresolved(
    facts: Facts, wanted: Wanted, package: Package, matching: Sequence[Release], machine: Machine
) -> Iterator[Claim]:
    newest = matching[-1]
    if not any(map(machine.can_install, matching)):
        if machine.is_allowed_by(newest):
            ways = list(_ways_to_a_wheel(facts, wanted, package, newest, machine))
            if newest.wheels:
                yield from (_no_wheel(facts, wanted, newest, machine, ways), *ways)
        else:
            yield from _needs_python(facts, wanted, package, newest, machine)
    elif _is_hidden(wanted, package, matching):
        yield from _needs_python(facts, wanted, package, matching[0], machine)
    elif wanted.failure == "unlisted" and machine.python and machine.platform.arch:
        yield from _overlooked(facts, wanted, matching, machine)


def _overlooked(
    facts: Facts, wanted: Wanted, matching: Sequence[Release], machine: Machine
) -> Iterator[Claim]:
    """A wheel rules out advice on Pythons only if it was there when the report was written."""
    then = (release.as_of(facts.issue.created_at) for release in matching if release.uploaded)
    fitting = [release for release in then if machine.has_wheel(release)]
    if fitting and (in_vain := fixes_named(facts, _OTHER_PYTHON)):
        yield note(
            "has_wheel", in_vain, name=wanted.name, version=fitting[-1].version, machine=machine
        )


def _is_hidden(wanted: Wanted, package: Package, matching: Sequence[Release]) -> bool:
    """Whether pip's list stops where releases begin to need a newer Python."""
    listed, needs = _LISTED.search(wanted.error), _lowest_python(matching[0])
    if not (listed and needs):
        return False
    seen = [release for release in package.releases if release.version in listed[1].split(", ")]
    suits_all = matching[0].has_source or any(w.platform == "any" for w in matching[0].wheels)
    lowest = [numbers(_lowest_python(release) or "") for release in seen]
    return suits_all and bool(seen) and max(lowest) < numbers(needs)


def _needs_python(
    facts: Facts, wanted: Wanted, package: Package, release: Release, machine: Machine
) -> Iterator[Claim]:
    # A stated Python that the release allows is not the one that pip ran on.
    python = None if machine.is_allowed_by(release) else machine.python
    values = {"name": wanted.name, "version": release.version, "needs": release.runs_on}
    yield cause("needs_python", fixes_named(facts, _GUESSES), python=python, **values)
    allowed = [other for other in _PYTHONS if may_satisfy(other, release.runs_on, "python")]
    with_wheel = [p for p in allowed if replace(machine.likeliest, python=p).has_wheel(release)]
    if choices := with_wheel or allowed:
        is_too_new = python and numbers(python) > numbers(choices[-1])
        best = choices[-1] if is_too_new else choices[0]
        yield replace(other_python(facts, wanted, release, best, "python"), order=-1)
    if python:
        later, earlier = _around(release, _usable(package, machine))
        if other := later or earlier:
            bound = f">={other.version}" if later else f"<={other.version}"
            yield other_release(facts, wanted, bound, "python", python=python, is_later=bool(later))


def _no_wheel(
    facts: Facts, wanted: Wanted, release: Release, machine: Machine, ways: Sequence[Claim]
) -> Claim:
    is_built = wanted.failure == "build"
    pythons = machine.pythons_with_a_wheel(release) if machine.python else []
    guesses = (*_GUESSES, "marker") if pythons else _GUESSES  # the platform isn't at fault
    # What mends a build, such as an older Cython, still holds.
    refutes = ("version", "prebuilt") if ways and not is_built else ()
    return cause(
        "no_wheel",
        (*refutes, *fixes_named(facts, guesses)),
        name=wanted.name,
        version=release.version,
        machine=machine,
        pythons=pythons,
        platforms=platforms_of(release.wheels),
        is_too_old=replace(machine, platform=replace(machine.platform, level=None)).has_wheel(
            release
        ),
        is_built=is_built,
    )


def _ways_to_a_wheel(
    facts: Facts, wanted: Wanted, package: Package, release: Release, machine: Machine
) -> Iterator[Claim]:
    is_built, offered = wanted.failure == "build", _offered(package)
    later, earlier = _around(release, list(filter(machine.likeliest.has_wheel, offered)))
    if is_built and offered[-2:] != [earlier, release]:
        earlier = None  # rather than go further back for a wheel, one mends the build
    if (
        earlier
        and later
        and _series(earlier.version) == _series(release.version) != _series(later.version)
    ):
        later = None
    if other := later or earlier:
        bound = f">={other.version}" if later else f"<={other.version}"
        yield other_release(facts, wanted, bound, "wheel", machine=machine, is_later=bool(later))
    if machine.python and (pythons := machine.likeliest.pythons_with_a_wheel(release)):
        older = [python for python in pythons if numbers(python) < numbers(machine.python)]
        best = older[-1] if older else pythons[0]
        if numbers(best) >= OLDEST_PYTHON or not (other or is_built):
            yield other_python(facts, wanted, release, best, "wheel")


def _usable(package: Package, machine: Machine | None) -> list[Release]:
    """Old source allows any new Python and builds on few, so it counts only without wheels."""
    offered = _offered(package)
    if not machine:
        return offered
    with_wheel = list(filter(machine.likeliest.has_wheel, offered))
    is_source_only = not any(release.wheels for release in offered)
    return list(filter(machine.can_install, offered)) if is_source_only else with_wheel


def _offered(package: Package) -> list[Release]:
    """What an installer takes unasked."""
    kept = (release for release in package.releases if release.withdrawn is None)
    return [release for release in kept if not Version(release.version).is_prerelease]


def _around(release: Release, others: Sequence[Release]) -> tuple[Release | None, Release | None]:
    """The next above it, and the next below."""
    version = Version(release.version)
    later = (other for other in others if Version(other.version) > version)
    earlier = (other for other in reversed(others) if Version(other.version) < version)
    return next(later, None), next(earlier, None)


def _series(version: str) -> tuple[int, ...]:
    return numbers(version)[:2]


def _lowest_python(release: Release) -> str | None:
    lowest = _LOWEST_PYTHON.search(release.runs_on)
    return lowest[1] if lowest else None
