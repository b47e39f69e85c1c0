"""Makes the recipe for a report: from the repository's own, or from all that there is to read."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import re2

from bot.config.repro import RecipeConfig
from bot.facts.sources import Files
from bot.planning.build import Build
from bot.planning.case import Case
from bot.planning.download import source_of
from bot.planning.failing import failing_part, failing_places, paths_at_the_error
from bot.planning.packages import bundled_in, installed_in, shown_in_use, static_only
from bot.planning.project import Project
from bot.planning.published import as_published
from bot.planning.reaching import libraries_at, with_switches
from bot.planning.sequence import Sequencer
from bot.planning.transcript import Typed
from bot.records.repro import Recipe
from bot.repro.build_systems import SCRIPT, BuildSystem, build_systems
from bot.repro.errors import BadRequest
from bot.repro.machines import machine_for, usable_version
from bot.repro.machines.choosing import Machine
from bot.repro.machines.releases import releases
from bot.repro.machines.tools import target_in
from bot.repro.shell import systems_in, with_flags
from bot.repro.wants import wanted_in
from classifiers.diagnosis import Location
from classifiers.versions import is_older

_ANY_SCRIPT = BuildSystem(programs=(), files=(), tools=("gcc",), stages=())
_RUN_BY_WRAPPERS = ("cmake", "meson", "autotools", "qmake")
_NAMED_BY_PROGRAM = ("ninja", "yarn", "pnpm")
_IS_AIMED = re2.compile(r"(?i)host|target|toolchain|preset|cross|\bCC=|_COMPILER|-m32|musl")
# `make install` must be able to pass, though the build isn't root.
_STAGING = {"DESTDIR": "/tmp/installed"}


@dataclass(frozen=True)
class Choice:
    recipe: Recipe
    own: bool = False  # the image is the repository's choice
    by_reporter: bool = False
    source_recipe: Recipe | None = None  # builds the repository, when `recipe` doesn't
    differences: tuple[str, ...] = ()


@dataclass(frozen=True)
class Chooser:
    case: Case
    files: Files | None
    own_recipes: Mapping[str, RecipeConfig]
    image_prefix: str

    def choose(self, name: str | None) -> Choice:
        name = name or self.own_name()
        if name is None:
            return self._following(self._as_reported())
        if name in self.own_recipes:
            return self._own(name, self.own_recipes[name])
        if name not in build_systems():
            known = ", ".join(f"`{known}`" for known in {**self.own_recipes, **build_systems()})
            raise BadRequest(f"There is no recipe `{name}`. There are {known}.")
        return self._built_in(self._sequencer.by_default(name))

    def own_name(self) -> str | None:
        """The most specific of the repository's recipes that fits."""
        target, tools = self.case.diagnosis.target, self.case.diagnosis.tools
        fitting = [
            *([target.os] if target else []),
            *sorted(tools & {"ndk", "cuda", "rocm"}),
            *(name for name in self.own_recipes if name in tools),
            "default",
            *(self.own_recipes if len(self.own_recipes) == 1 else []),
        ]
        return next((name for name in fitting if name in self.own_recipes), None)

    @property
    def commands_typed(self) -> list[str]:
        return [each.text for each in self._sequencer.reported if systems_in(each.text)]

    @property
    def runs_a_dockerfiles_step(self) -> bool:
        return bool(self._project.container and self._project.container.failed_step)

    @cached_property
    def follows_the_report(self) -> bool:
        """Whether the report's options, target or commands shape the command."""
        return self._sequencer.as_reported().by_reporter

    def _as_reported(self) -> Build:
        if command := self.case.filling.command:
            return Build(next(iter(systems_in(command)), SCRIPT), (Typed.of(command),))
        if (container := self._project.container) and (step := container.failed_step):
            return Build(SCRIPT, (Typed.of(step),))
        build = self._sequencer.as_reported()
        if not self.files:
            return build
        return with_switches(as_published(self.case, self.files, build), self._places, self.files)

    def _following(self, build: Build) -> Choice:
        """With the packages that the reporter installed, which need approval as a command does."""
        choice = self._built_in(build)
        recipe, theirs = choice.recipe, installed_in("\n".join(self.case.diagnosis.commands))
        extras = tuple(dict.fromkeys((*recipe.extras, *theirs)))
        by_reporter = build.by_reporter or extras != recipe.extras
        recipe = recipe.model_copy(update={"extras": extras})
        choice = replace(choice, recipe=recipe, by_reporter=by_reporter)
        if not build.installs_a_release:
            return choice
        setup = recipe.setup + build_systems()[build.system].empty_setup
        release = {"source": False, "setup": setup, "extras": tuple(theirs), "first": ""}
        source = self._built_in(self._sequencer.by_default(build.system)).recipe
        return replace(choice, recipe=recipe.model_copy(update=release), source_recipe=source)

    def _built_in(self, build: Build) -> Choice:
        system = _ANY_SCRIPT if build.system == SCRIPT else build_systems()[build.system]
        if "pip" in systems_in(build.command) and not system.installs:
            pip = build_systems()["pip"]
            both = {"tools": system.tools + pip.tools, "setup": system.setup + pip.setup}
            system = system.model_copy(update=both)
        analysis = self.case.facts.analysis
        tools, container = self._tools(system, build), self._project.container
        image = container.image if container else ""
        machine = machine_for(analysis, tools, self.case.date, self.image_prefix, image)
        absent = wanted_in(analysis, self.files)
        # Of a library's several packages, the one that is named after the file.
        stems = [re2.split(r"[/.]", file)[0] for file in absent.files]
        lacking = [p for p in absent.packages if any(s in p for s in stems)] or absent.packages
        first = failing_part(self.case, self.files)
        bundled = bundled_in([first, *paths_at_the_error(self.case)])
        libraries = self._libraries() | dict.fromkeys([*lacking, *bundled], False)
        left_out = {_unnumbered(name) for name, is_there in libraries.items() if not is_there}
        source = source_of(self.case, self.files, first)
        recipe = Recipe(
            name=build.system,
            system=machine.system,
            image=machine.image,
            versions=machine.versions,
            tools=machine.tools,
            extras=tuple(name for name in libraries if _unnumbered(name) not in left_out),
            install=() if "static" in build.command.lower() else tuple(static_only(analysis)),
            without=absent.files or absent.packages,
            env={**system.env, **(_STAGING if re2.search(r"make install", build.command) else {})},
            setup=system.setup,
            command=_aimed(_for_its_cmake(build, machine), target_in(machine.tools)),
            submodules=not (source.lacks_submodules or self._sequencer.cloned_without_submodules),
            is_archive=source.is_archive,
            first=first,
        )
        return Choice(recipe, differences=machine.differences)

    def _libraries(self) -> dict[str, bool]:
        """Whether the reporter has each package, beyond those that they installed."""
        if self._project.began_empty:
            return {}
        included = libraries_at(self._places, self.files) if self.files else []
        needed = dict.fromkeys([*self._project.dependencies(), *included], True)
        return needed | shown_in_use(self.case.facts.analysis)

    def _tools(self, system: BuildSystem, build: Build) -> list[str]:
        behind = "\n".join([build.command, *map(self._sequencer.all_behind, build.steps)])
        words = set(re2.findall(r"[\w.]+", behind.lower()))
        wrapped = (build_systems()[name] for name in _RUN_BY_WRAPPERS)
        tools = [tool for each in wrapped if words & {*each.programs} for tool in each.tools]
        named = (program for program in _NAMED_BY_PROGRAM if program in build.command.lower())
        return list(dict.fromkeys([*system.tools, *tools, *named]))

    def _own(self, name: str, config: RecipeConfig) -> Choice:
        has_image = bool(config.image or config.dockerfile)
        if not config.command:
            choice = self._following(self._as_reported())
        elif has_image:
            choice = Choice(Recipe(name=name, command=config.command))
        else:
            system = next(iter(systems_in(config.command)), SCRIPT)
            choice = self._built_in(Build(system, (Typed.of(config.command),)))

        def adapted(base: Recipe) -> Recipe:
            if has_image:
                kept = base.model_dump(include={"name", "command", "env", "source", "first"})
                base = Recipe(**kept, image=config.image, dockerfile=config.dockerfile)
            changes = {
                "name": name,
                "versions": base.versions | self._reported(config.versions),
                "packages": base.packages + config.packages,
                "env": base.env | config.env,
                "setup": base.setup + config.setup,
                "submodules": config.submodules,
                "source": base.source and config.source,
            }
            return base.model_copy(update=changes)

        source = choice.source_recipe and adapted(choice.source_recipe)
        differences = () if has_image else choice.differences
        return Choice(adapted(choice.recipe), has_image, choice.by_reporter, source, differences)

    def _reported(self, defaults: Mapping[str, str]) -> dict[str, str]:
        return {
            name: usable_version(name, self.case.diagnosis.version_of(name)) or default
            for name, default in defaults.items()
        }

    @cached_property
    def _places(self) -> list[Location]:
        return failing_places(self.case, self.files) if self.files else []

    @cached_property
    def _project(self) -> Project:
        return Project(self.case, self.files)

    @cached_property
    def _sequencer(self) -> Sequencer:
        return Sequencer(self.case, self.files, self._project.guides)


def _unnumbered(package: str) -> str:
    """Guides call one library libreadline6-dev, and the tables libreadline-dev."""
    return str(re2.sub(r"[\d.]+-dev$", "-dev", package))


def _for_its_cmake(build: Build, machine: Machine) -> Build:
    """`-S` came with CMake 3.13. Where the reporter typed it, that may be the failure."""
    version = machine.versions.get("cmake") or releases()[machine.system].own.get("cmake")
    if not (version and is_older(version, "3.13")) or any(
        step.is_theirs and " -S" in step.text for step in build.steps
    ):
        return build
    steps = (replace(it, text=it.text.replace(" -S . -B ", " -H. -B")) for it in build.steps)
    return replace(build, steps=tuple(steps))


def _aimed(build: Build, triple: str | None) -> str:
    """For a cross build that only the log shows to be one."""
    if not triple or _IS_AIMED.search(build.command):
        return build.command
    compilers = {"C": f"{triple}-gcc", "CXX": f"{triple}-g++"}
    flags = {
        "autotools": [f"--host={triple}"],
        "cmake": [
            f"-DCMAKE_SYSTEM_NAME={'Windows' if 'mingw' in triple else 'Linux'}",
            *(f"-DCMAKE_{language}_COMPILER={name}" for language, name in compilers.items()),
        ],
    }.get(build.system)
    return (flags and with_flags(build.command, flags)) or build.command
