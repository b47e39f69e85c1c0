"""Chooses the machine that is most like the reporter's, and others to stand in for it."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from bot.errors import quoted
from bot.records.package_managers import APT
from bot.records.repro import Recipe
from bot.repro.machines import reading
from bot.repro.machines.filling import is_of_library, release_of
from bot.repro.machines.manners import release_like
from bot.repro.machines.names import is_known, translated
from bot.repro.machines.releases import Release, release_in, releases_of, year_of
from bot.repro.machines.tools import (
    COMPILERS,
    choices,
    distance,
    target_in,
    tools,
    usable_version,
    with_needs,
)
from classifiers.analysis import Analysis
from classifiers.versions import numbers, same_release

_ROLLING = ("arch", "gentoo", "nixos")
_HOSTS = {"macos": "macOS", "windows": "Windows", "android": "Android"}
_NOT_FOLLOWED = ("qt", "protobuf", "binutils")
_MOST_VERSIONS = 4  # that are tried of one tool
_GTEST_BUILT = 2018.5  # before that year, Debian and Ubuntu packaged only its sources
_YEARS_IN_USE = 1  # the age of a release on the average machine


@dataclass(frozen=True)
class Machine:
    system: str
    image: str
    versions: dict[str, str]
    tools: tuple[str, ...]
    differences: tuple[str, ...]


def machine_for(
    analysis: Analysis,
    tools: Collection[str],
    date: str | None,
    prefix: str = "",
    image: str = "",
) -> Machine:
    """`tools` are those that the build system needs, and `date` is the report's, as in ISO 8601.

    `image` is the one in which the reporter's build ran, whatever their own system.
    """
    year = year_of(date) if date else None
    names = _tools_in_use(analysis, tools)
    theirs = _reported_versions(analysis, names)
    distribution = reading.distribution_of(analysis)
    number = distribution and reading.stated_release(analysis, distribution)
    if contained := release_in(image):
        distribution, number = contained.distribution, contained.number
    release = _reporters_release(analysis, distribution, number, year)

    is_rolling = distribution in _ROLLING or bool(release and release.year is None)
    wanted = _implied_versions(names, release, year, is_rolling=is_rolling) | theirs
    built = release.year if release else year and year - _YEARS_IN_USE * (not is_rolling)
    if (compiler := _compiler_in(names)) and compiler not in theirs:
        usual = wanted.get(compiler) or _debians(wanted, names, built)[0].own[compiler]
        assumed = numbers(usual)[0]
        if (shown := release_like(compiler, analysis.situation.log, assumed)) != assumed:
            wanted[compiler] = str(shown)
    if release is None or (target_in(names) and release.manager is not APT):
        release = _debians(wanted, names, built)[0]

    versions = {
        name: nearest[0]
        for name, version in wanted.items()
        if (nearest := choices(name, version, release, names))
    }
    if compiler and compiler in release.own:
        versions.setdefault(compiler, release.own[compiler])
    differences = (
        *(() if contained else _host_differences(analysis, distribution, number, release)),
        *version_differences(_unmatched(theirs, versions), versions),
        *_unfollowed(analysis),
    )
    return Machine(release.system, prefix + release.image, versions, tuple(names), differences)


def unstated_versions(analysis: Analysis, recipe: Recipe, year: float) -> dict[str, str]:
    """The versions that were new in that year, of the tools that the report leaves open."""
    distribution = reading.distribution_of(analysis)
    if distribution and reading.stated_release(analysis, distribution):
        return {}
    names, fedora = _used_by(recipe), _fedora_of(year).own
    versions = (
        (name, fedora.get(name) or (tools()[name].pace and tools()[name].current(year)))
        for name in names
        if not reading.version_of(analysis, name)
    )
    return {name: version for name, version in versions if version}


def stand_ins(recipe: Recipe, prefix: str) -> list[Recipe]:
    """The recipe on each Debian, the nearest first, with the versions that its own system has."""
    if not (release := release_of(recipe)):
        return []
    names = with_needs([*recipe.tools, *recipe.versions])
    own = release.own or _of_its_day(recipe.versions)
    implied = (name for name in _used_by(recipe) if name in own and name not in recipe.versions)
    versions = recipe.versions | {name: own[name] for name in implied}
    # What the reporter's own system calls a package, another may not have.
    required = tuple(name for name in recipe.packages if is_known(name, APT))
    doubtful = tuple(name for name in recipe.packages if name not in required)
    changes = {"versions": versions, "packages": required, "extras": doubtful + recipe.extras}
    if release.manager is APT and (release.year or _GTEST_BUILT) < _GTEST_BUILT:
        changes["install"] = (*recipe.install, *_as_only_sources(recipe))
    return [
        recipe.model_copy(
            update=changes | {"system": debian.system, "image": prefix + debian.image}
        )
        for debian in _debians(versions, names, release.year or _year_of_gcc(versions))
        if debian != release
    ]


def _as_only_sources(recipe: Recipe) -> Iterator[str]:
    """A project then builds its own GoogleTest. A later one may not even link with its compiler."""
    if "libgtest-dev" in (*recipe.packages, *recipe.extras):
        yield "rm -rf /usr/lib/*/libgtest*.a /usr/lib/*/libgmock*.a /usr/lib/*/cmake/GTest"


def with_next_version(
    recipe: Recipe, asked: Recipe, name: str, lacking: Collection[tuple[str, str]]
) -> Recipe:
    """With the next nearest to the version that `asked` has, and in the end with any."""
    release, versions = release_of(recipe), dict(recipe.versions)
    nearest = choices(name, asked.versions[name], release, recipe.tools) if release else []
    if left := [version for version in nearest[:_MOST_VERSIONS] if (name, version) not in lacking]:
        return recipe.model_copy(update={"versions": versions | {name: left[0]}})
    del versions[name]
    return recipe.model_copy(update={"versions": versions, "tools": (*recipe.tools, name)})


def version_differences(wanted: Mapping[str, str], used: Mapping[str, str]) -> Iterator[str]:
    for name, version in wanted.items():
        if name not in used:
            yield f"It uses the system's own `{name}` in place of `{name} {version}`."
        elif version != used[name]:
            yield f"It uses `{name} {used[name]}`, the nearest there is to `{version}`."


def _used_by(recipe: Recipe) -> list[str]:
    """Its tools and libraries, with only the compiler that does the work."""
    names = with_needs([*recipe.tools, *recipe.versions])
    packages = translated((*recipe.packages, *recipe.extras), APT)
    used = [name for name in tools() if name in names or is_of_library(name, packages)]
    return [name for name in used if name != "gcc" or "clang" not in used]


def _unmatched(theirs: Mapping[str, str], ours: Mapping[str, str]) -> dict[str, str]:
    """A release's own Python 3.9 is taken to be the reporter's 3.9.2."""
    return {
        name: version
        for name, version in theirs.items()
        if name not in ours or not same_release(version, ours[name])
    }


def _tools_in_use(analysis: Analysis, needed: Collection[str]) -> list[str]:
    names = with_needs(needed)
    if "gcc" in names:
        names += ["clang"] * reading.uses_clang(analysis)
        names += ["cuda"] * reading.compiles_cuda(analysis)
        names += filter(None, [reading.cross_target(analysis)])
    return with_needs(names)


def _compiler_in(names: Collection[str]) -> str | None:
    return next((name for name in reversed(COMPILERS) if name in names), None)


def _reported_versions(analysis: Analysis, names: list[str]) -> dict[str, str]:
    libraries = [name for name, tool in tools().items() if tool.library and "gcc" in names]
    versions = {}
    for name in (*names, *libraries):
        tool, text = tools()[name], reading.version_of(analysis, name)
        is_idle = name in COMPILERS and name != _compiler_in(names)
        version = usable_version(name, text)
        if version and (tool.conda or tool.pinned) and not is_idle:
            versions[name] = tool.series_of(str(text)) if name in COMPILERS else version
    return versions


def _reporters_release(
    analysis: Analysis, distribution: str | None, number: str | None, year: float | None
) -> Release | None:
    if distribution is None:
        return _unnamed_release(analysis, year)
    if not (known := releases_of(distribution)):
        return None
    named = number and reading.numbered_release(distribution, number)
    return named or reading.likeliest_release(analysis, known, year)


def _unnamed_release(analysis: Analysis, year: float | None) -> Release | None:
    """One that the report's versions point to. Ubuntu takes its paths, or its compiler, to show."""
    host, gcc = analysis.diagnosis.host, reading.version_of(analysis, "gcc")
    if host.os not in (None, "linux"):
        return None
    debians = releases_of("debian")
    is_in_debian = not gcc or any(same_release(gcc, choices("gcc", gcc, d)[0]) for d in debians)
    ubuntus = releases_of("ubuntu") if host.distro == "debian" or not is_in_debian else []
    likeliest = reading.likeliest_release(analysis, debians + ubuntus, year)
    has_gcc = not gcc or same_release(gcc, likeliest.own["gcc"])
    return likeliest if has_gcc and reading.agreement(analysis, likeliest) else None


def _implied_versions(
    names: list[str], release: Release | None, year: float | None, *, is_rolling: bool
) -> dict[str, str]:
    """Compilers come with the system. People install other tools at their latest version."""
    versions = {}
    for name in names:
        if name not in COMPILERS:
            version = tools()[name].current(year)
        elif name != _compiler_in(names):
            continue
        elif is_rolling:
            version = tools()[name].current(year) if year else None
        else:
            version = release.own.get(name) if release else None
        if version:
            versions[name] = version
    return versions


def _debians(versions: Mapping[str, str], names: list[str], year: float | None) -> list[Release]:
    compiler = next((name for name in reversed([*versions]) if name in COMPILERS), None)

    def rank(debian: Release) -> tuple[float, bool, bool, float]:
        years = abs((debian.year or 0) - (year or 9999))
        if compiler is None:
            return 0, False, False, years
        nearest = choices(compiler, versions[compiler], debian, names)[0]
        gap = round(distance(versions[compiler], nearest))
        is_another = not same_release(versions[compiler], nearest)  # as GCC 4.7 is to 4.8
        return gap, is_another, nearest not in debian.packaged(compiler), years

    return sorted(releases_of("debian"), key=rank)


def _of_its_day(versions: Mapping[str, str]) -> Mapping[str, str]:
    """What a rolling release came with."""
    year = _year_of_gcc(versions)
    return _fedora_of(year).own if year else {}


def _fedora_of(year: float) -> Release:
    """It is the nearest to a rolling release, of those that have dates."""
    return min(releases_of("fedora"), key=lambda it: abs((it.year or 0) - year))


def _year_of_gcc(versions: Mapping[str, str]) -> float | None:
    """A rolling release is as old as its compiler."""
    for name in COMPILERS:
        if name in versions and (pace := tools()[name].pace):
            return year_of(pace.date) + (numbers(versions[name])[0] - pace.number) * pace.days / 365
    return None


def _host_differences(
    analysis: Analysis, distribution: str | None, number: str | None, release: Release
) -> Iterator[str]:
    host, ours = analysis.diagnosis.host, f"`{release.system}`"
    is_other_release = number and not (
        number == release.number or same_release(number, release.number)
    )
    if host.os not in (None, "linux"):
        name = _HOSTS.get(str(host.os)) or quoted(str(host.os))
        yield f"The reporter's host is {name}, and this is a try on Linux, with {ours}."
    elif distribution is None:
        yield f"The report names no distribution, so it uses {ours}."
    elif distribution != release.distribution or is_other_release:
        theirs = quoted(f"{distribution} {number or ''}")
        yield f"The reporter runs {theirs}, and it uses {ours}."
    elif release.year is None:
        yield f"It uses today's packages of {ours}, which may be newer than the reporter's."
    elif number is None:
        yield f"The report names no release; by its versions and date, {ours} is the likeliest."


def _unfollowed(analysis: Analysis) -> Iterator[str]:
    versions = ((name, reading.version_of(analysis, name)) for name in _NOT_FOLLOWED)
    if listed := ", ".join(quoted(f"{name} {version}") for name, version in versions if version):
        yield f"The reporter has {listed}; the system's own versions are used."
