"""Turns a recipe's system, tools and versions into packages, commands and variables."""

from collections.abc import Iterable, Iterator, Mapping

import re2

from bot.records.package_managers import adding_for, is_file, is_package, names_a_package
from bot.records.repro import Recipe
from bot.repro.machines.names import translated
from bot.repro.machines.releases import Release, releases
from bot.repro.machines.tools import (
    COMPILERS,
    Conda,
    Packages,
    Provision,
    Tool,
    choices,
    target_in,
    tools,
    with_needs,
)
from classifiers.versions import is_older

MICROMAMBA_IMAGE = "mambaorg/micromamba:2.0.5"
_CHANNEL = "--override-channels -c conda-forge"
# What GCC did by default before these releases, for a later one that stands in.
_EARLIER_DEFAULTS = (
    ("5", "gcc cc", "-std=gnu90"),
    ("6", "g++ c++", "-std=gnu++98"),
    ("6", "gcc cc g++ c++", "-fno-pie -no-pie"),
)
# And the headers that its library's own brought in, as its notes on porting tell.
_EARLIER_INCLUDES = (
    ("6", "algorithm", "random"),
    ("7", "memory mutex future regex", "functional"),
)
_EARLIER_IMAGES = ("gcc", "golang", "node", "python", "rust")  # stored plans name them


def filled(recipe: Recipe) -> Recipe:
    """The recipe as it runs. Its `versions` become the nearest that its system can have."""
    if release := release_of(recipe):
        recipe = _for_release(recipe, release)
        ours = list(toolchain(recipe).values())
        recipe = _joined(recipe, [*ours, _provision_of(recipe)])
    else:
        pins = (
            _spelled(tools()[name].own_image, name, version)
            for name, version in recipe.versions.items()
            if name in tools() and not _has_placeholder(recipe, name)
        )
        recipe = _joined(recipe, [_provision_of(recipe), *pins])
    text = recipe.model_dump_json(exclude={"patch"})
    for name, version in recipe.versions.items():
        text = text.replace(f"{{{name}}}", version)
    return Recipe.model_validate_json(text).model_copy(update={"patch": recipe.patch})


def comes_to(recipe: Recipe, ran: Recipe) -> bool:
    """Whether it gives the set-up that a build had, whose system may have no other versions."""
    there = filled(recipe.model_copy(update={"system": ran.system}))
    is_alike = there.versions.items() <= ran.versions.items() and {*there.tools} == {*ran.tools}
    return (
        is_alike and recipe.env.items() <= ran.env.items() and recipe.submodules == ran.submodules
    )


def toolchain(recipe: Recipe) -> dict[str, Provision]:
    """What each of its tools adds to a recipe for a built-in system."""
    if not (release := release_of(recipe)):
        return {}
    versions, names = _nearest_versions(recipe, release), _tools_of(recipe)
    provisions = {}
    for name in names:
        tool = tools()[name]
        version = versions.get("gcc" if tool.is_target else name)
        always = Provision(
            packages=_packages(tool.base, release),
            extras=_packages(tool.extras, release),
            install=tool.install,
            env=tool.env,
            setup=tool.setup,
        )
        parts = [_at_version(name, tool, version, release), always]
        if name == _compiler(recipe) == "clang" and not target_in(names):
            parts.append(Provision(env={"CC": "clang", "CXX": "clang++"}))
        if tool.is_processor:
            parts.append(Provision(env=_building_for(tool.needs[0])))
        provisions[name] = _spelled(_sum(parts), name, version or "")
    return provisions


def common_packages(recipe: Recipe) -> tuple[str, ...]:
    """Those that most recipes for its system begin with."""
    if not (release := release_of(recipe)):
        return ()
    compiler = tools()["gcc"].base if "gcc" in _tools_of(recipe) else ()
    return _packages(tools()["git"].packages, release) + _packages(compiler, release)


def release_of(recipe: Recipe) -> Release | None:
    return releases().get(recipe.system or "")


def can_pin(recipe: Recipe, name: str) -> bool:
    tool = tools().get(name, Tool())
    if release := release_of(recipe):
        has_versions = tool.pinned or (tool.conda and release.runs_conda)
    else:
        has_versions = tool.own_image
    return _has_placeholder(recipe, name) or bool(has_versions)


def compiler_of(recipe: Recipe) -> str | None:
    """As in `gcc 9` or `aarch64-linux-gnu-gcc 10`. None if it has none, or its image's."""
    name, release = _compiler(recipe), release_of(recipe)
    if release is None:
        return f"{name} {recipe.versions[name]}" if name in recipe.versions else None
    if name not in _tools_of(recipe):
        return None
    version = _nearest_versions(recipe, release).get(name) or release.own.get(name, "")
    if name == "gcc" and (target := target_in(recipe.tools)):
        name = f"{target}-gcc"
    return f"{name} {version}".rstrip()


def is_built_in_image(name: str, prefix: str) -> bool:
    """Whether a built-in recipe could ask for it, with the operator's mirror before its name."""
    bare = name.removeprefix(prefix)
    repository, _, version = bare.partition(":")
    return name.startswith(prefix) and (
        bare in (MICROMAMBA_IMAGE, *(release.image for release in releases().values()))
        or (repository in _EARLIER_IMAGES and version.replace(".", "").isdecimal())
    )


def is_of_library(name: str, packages: Iterable[str]) -> bool:
    pattern = tools()[name].library
    return bool(pattern) and any(re2.search(pattern, package) for package in packages)


def _compiler(recipe: Recipe) -> str:
    """A fix that asks for the other compiler adds it to `versions`, so the later one counts."""
    named = [name for name in (*recipe.tools, *recipe.versions) if name in COMPILERS]
    return named[-1] if named else "gcc"


def _tools_of(recipe: Recipe) -> list[str]:
    return with_needs(["git", *recipe.tools, *recipe.versions])


def _nearest_versions(recipe: Recipe, release: Release) -> dict[str, str]:
    """A tool is left out when it has to be the release's own, at a version that isn't known."""
    versions = {}
    absent = list(filter(names_a_package, recipe.without))
    for name, version in recipe.versions.items():
        if name not in tools():
            versions[name] = version
        elif is_of_library(name, absent):
            continue  # only the release's packages can lack just that part
        elif nearest := choices(name, version, release, recipe.tools):
            versions[name] = nearest[0]
    return versions


def _for_release(recipe: Recipe, release: Release) -> Recipe:
    versions = _nearest_versions(recipe, release)
    replaced = [n for n in tools().keys() & versions if versions[n] not in release.packaged(n)]
    unpinned = [name for name in recipe.versions if name not in (*versions, *recipe.tools)]

    def kept(packages: Iterable[str]) -> tuple[str, ...]:
        return tuple(
            package
            for package in translated(packages, release.manager)
            if not any(is_of_library(name, [package]) for name in replaced)
        )

    packages, extras = kept(recipe.packages), kept(recipe.extras)
    stands_in = "gcc" in replaced and is_older(recipe.versions["gcc"], versions["gcc"])
    steps = (
        *(_as_the_older_gcc(recipe.versions["gcc"]) if stands_in else ()),
        *_for_the_target(_tools_of(recipe), tuple(dict.fromkeys(packages + extras))),
    )
    return recipe.model_copy(
        update={
            "install": (*steps, *recipe.install),
            "versions": versions,
            "tools": (*recipe.tools, *unpinned),
            "packages": packages,
            "extras": extras,
            "without": translated(recipe.without, release.manager),
        }
    )


def _as_the_older_gcc(asked: str) -> Iterator[str]:
    """The programs are the scripts that start conda-forge's GCC."""
    for since, programs, flags in _EARLIER_DEFAULTS:
        if is_older(asked, since):
            yield f"""cd /usr/local/bin && sed -i 's/ "$@"/ {flags} "$@"/' {programs}"""
    for since, headers, included in _EARLIER_INCLUDES:
        if is_older(asked, since):
            text = rf"#if __cplusplus >= 201103L\n#include <{included}>\n#endif\n"
            yield f"cd /opt/gcc/*/include/c++/*/ && printf '{text}' | tee -a {headers}"


def _building_for(triple: str) -> dict[str, str]:
    libraries = f"/usr/lib/{triple.replace('i686', 'i386')}"
    return {
        "CC": f"{triple}-gcc",
        "CXX": f"{triple}-g++",
        "host_alias": triple,  # what `configure --host` sets
        "PKG_CONFIG_LIBDIR": f"{libraries}/pkgconfig:/usr/share/pkgconfig",
    }


def _for_the_target(names: list[str], packages: tuple[str, ...]) -> Iterator[str]:
    target = target_in(names)
    if target and packages and (architecture := tools()[target].architecture):
        libraries = (tool for name, tool in tools().items() if is_of_library(name, packages))
        parts = (part for tool in libraries for part in tool.for_a_target)
        yield adding_for(architecture, (*parts, *packages))


def _at_version(name: str, tool: Tool, version: str | None, release: Release) -> Provision:
    own = Provision(packages=_packages(tool.packages, release))
    source = "gcc" if tool.is_target else name
    if version is None and not (own.packages or tool.base):
        version = tool.current(None)
    if version is None or version == release.own.get(source):
        # A library's own packages are the project's to choose.
        return Provision() if tool.library else own
    if tool.numbered and version in release.packaged(source):
        return tool.numbered
    if tool.conda and release.runs_conda:
        return _spelled(_from_conda(tool.conda, version), name, version)
    return tool.pinned or own


def _from_conda(conda: Conda, version: str) -> Provision:
    later = [specs for since, specs in conda.renamed.items() if not is_older(version, since)]
    specs = later[-1] if later else conda.specs
    steps = [
        f"micromamba create -y -r /tmp/mamba -p /opt/{{name}} {_CHANNEL} {specs}",
        "rm -rf /tmp/mamba",
        "cd /opt/{name}",
    ]
    if conda.programs:
        programs = " ".join(f"bin/{pattern}" for pattern in conda.programs.split())
        steps.append(_linking(programs))
    if conda.files:
        steps += ["mkdir -p /usr/local/lib/cmake /usr/local/lib/pkgconfig", _linking(conda.files)]
    if conda.then:
        steps.append(conda.then)
    if conda.files:
        steps.append("echo /opt/{name}/lib >/etc/ld.so.conf.d/zz-{name}.conf && ldconfig")
    return Provision(install=(" && ".join(steps),), env=conda.env)


def _linking(patterns: str) -> str:
    return f"for f in {patterns}; do [ ! -e $f ] || ln -sf $PWD/$f /usr/local/$f; done"


def _packages(packages: Packages, release: Release) -> tuple[str, ...]:
    return packages.get(release.manager.name, ()) if isinstance(packages, Mapping) else packages


def _provision_of(recipe: Recipe) -> Provision:
    return Provision.model_validate(recipe.model_dump(include=set(Provision.model_fields)))


def _spelled(provision: Provision | None, name: str, version: str) -> Provision:
    text = (provision or Provision()).model_dump_json()
    return Provision.model_validate_json(text.replace("{name}", name).replace("{version}", version))


def _sum(parts: list[Provision]) -> Provision:
    return Provision(
        packages=tuple(dict.fromkeys(name for part in parts for name in part.packages)),
        extras=tuple(dict.fromkeys(name for part in parts for name in part.extras)),
        install=tuple(step for part in parts for step in part.install),
        env={name: value for part in parts for name, value in part.env.items()},
        setup=tuple(step for part in parts for step in part.setup),
    )


def _joined(recipe: Recipe, parts: list[Provision]) -> Recipe:
    whole = _sum(parts)
    packages = tuple(name for name in whole.packages if name not in recipe.without)
    extras = (name for name in whole.extras if name not in (*recipe.without, *packages))
    names = {
        "packages": packages,
        "extras": tuple(filter(is_package, extras)),
        "without": tuple(filter(is_file, recipe.without)),
    }
    return recipe.model_copy(update=dict(whole) | names)


def _has_placeholder(recipe: Recipe, name: str) -> bool:
    return name in recipe.versions and f"{{{name}}}" in recipe.model_dump_json(exclude={"patch"})
