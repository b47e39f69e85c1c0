"""Gets a build past what stops it before the reported failure, and keeps count of how."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Self

import re2

from bot.errors import quoted
from bot.records.package_managers import APT, manager_of
from bot.records.repro import Detoured, Plan, Recipe
from bot.repro.fixes import with_compiler_flag
from bot.repro.machines import can_pin, usable_version
from bot.repro.machines.tools import COMPILERS
from bot.repro.wants import Wanted
from classifiers.versions import is_older

MAX_ROUNDS = 10  # for one build
_FILES_LOOKED_UP = 8  # in one round
_LIBRARY = re2.compile(r"(?:lib)?([a-z][a-z-]{2,}?)[\d.]*-dev(?:el)?")
_LACKS_A_FILE = re2.compile(r"No such file|file not found|No rule to make")

Providers = Callable[[str], tuple[str, ...]]


@dataclass(frozen=True)
class Leniency:
    variables: tuple[str, ...]  # that take the flag
    sign: str  # of an error that it lets through


# Flags that let through what a stricter compiler than the reporter's rejects.
LENIENCIES = {
    # Unlike -Wno-error, it wins wherever the project's own -Werror stands.
    "-w": Leniency(("CFLAGS", "CXXFLAGS"), "[-Werror"),
    "-fpermissive": Leniency(("CXXFLAGS",), "[-fpermissive]"),
    "-fcommon": Leniency(("CFLAGS",), "multiple definition of"),
}
_FORESEEN = ("-w", "-fpermissive")


def flags_that_hide(error: str) -> tuple[str, ...]:
    return tuple(flag for flag, leniency in LENIENCIES.items() if leniency.sign in error)


@dataclass(frozen=True)
class Stop:
    """How a build failed, when it wasn't as reported."""

    recipe: Recipe
    error: str
    log: str
    was_first: bool  # it failed in what was built before the rest


@dataclass
class Detours(Detoured):
    """For one run: what one of its builds needed, the later ones get too."""

    _looked_up: set[str] = field(default_factory=set)

    def applied(self, recipe: Recipe) -> Recipe:
        for flag in self.flags:
            recipe = with_compiler_flag(recipe, flag, LENIENCIES[flag].variables)
        kept = (name for name in recipe.extras if name not in self.dropped)
        changes = {
            "extras": tuple(dict.fromkeys((*kept, *self.packages))),
            "versions": self.versions | recipe.versions,
            "first": "" if self.skips_first else recipe.first,
        }
        return recipe.model_copy(update=changes)

    def foresee(self, asked: Recipe, had: Recipe, plan: Plan) -> bool:
        """A later compiler is stricter, and to find that out late in a build costs all of it."""
        is_later = any(
            is_older(asked.versions[name], had.versions[name])
            for name in asked.versions.keys() & had.versions.keys() & {*COMPILERS}
        )
        return is_later and self._allow(_FORESEEN, plan)

    def find(self, stop: Stop, plan: Plan, wanted: Wanted, providers: Providers) -> bool:
        """Whether there is a new way to try. A repository's own image is taken as it is."""
        if stop.recipe.system and self._supply(stop.recipe, wanted, providers):
            return True
        if stop.was_first and not self.skips_first and _LACKS_A_FILE.search(stop.error):
            self.skips_first = True  # an earlier part of the build may write that file
            return True
        if stop.recipe.system and self._change_version(stop.recipe, plan, wanted):
            return True
        needed = flags_that_hide(stop.log) if stop.recipe.system else ()
        return self._allow(needed, plan) or self._drop(stop, plan)

    def _allow(self, flags: tuple[str, ...], plan: Plan) -> bool:
        new = [flag for flag in flags if flag not in (*plan.hidden_by, *self.flags)]
        self.flags += new
        return bool(new)

    def _drop(self, stop: Stop, plan: Plan) -> bool:
        """A project may have its own copy of a library, where the system's doesn't suit it."""
        reported = " ".join(plan.likeness).lower()
        for package in stop.recipe.extras:
            name = (it := _LIBRARY.fullmatch(package)) and it[1]
            is_named = name and re2.search(rf"(?i)\b(?:lib)?{re2.escape(name)}\b", stop.error)
            if is_named and name not in reported and package not in (*self.packages, *self.dropped):
                self.dropped.append(package)
                return True
        return False

    def _supply(self, recipe: Recipe, wanted: Wanted, providers: Providers) -> bool:
        """What the report lacks is never supplied."""
        held = {*recipe.without, *recipe.packages, *recipe.extras, *self.packages}
        files = [file for file in wanted.files if file not in {*held, *self._looked_up}]
        if wanted.files and not files:
            return False
        # The tables have Debian's names, and the index is the distribution's own.
        is_debian = manager_of(recipe.system) is APT
        new = [name for name in wanted.packages if name not in held and is_debian]
        if not new:
            self._looked_up.update(files[:_FILES_LOOKED_UP])
            likeliest = (name for file in files[:_FILES_LOOKED_UP] for name in providers(file)[:1])
            new = [name for name in (*likeliest, *wanted.packages) if name not in held]
        self.packages += dict.fromkeys(new)
        return bool(new)

    def _change_version(self, recipe: Recipe, plan: Plan, wanted: Wanted) -> bool:
        """Never of a tool whose version the plan has settled, or that a fix would change."""
        actions = (fix.action for fix in plan.fixes if fix.action)
        settled = {*plan.recipe.versions, *self.versions, *(n for it in actions for n in it.tools)}
        new = {
            name: version
            for name, text in wanted.versions.items()
            if name not in settled and name not in COMPILERS and can_pin(recipe, name)
            if (version := usable_version(name, text))
        }
        self.versions |= new
        return bool(new)

    def beyond(self, earlier: Self) -> list[str]:
        """The packages, versions and flags that have been added since."""
        had = {*earlier._given, *earlier.flags}
        return [name for name in (*self._given, *self.flags) if name not in had]

    @property
    def _given(self) -> list[str]:
        return [*self.packages, *map(" ".join, self.versions.items())]

    def told(self) -> Iterator[str]:
        if self._given:
            yield f"To get that far, the build was given {', '.join(map(quoted, self._given))}."
        if dropped := [name for name in self.dropped if name not in self.packages]:
            yield f"It was built without {', '.join(map(quoted, dropped))}, which stopped it."
        if flags := " ".join(self.flags):
            yield (
                f"It was compiled with `{flags}`, so that this compiler doesn't stop at something "
                "that the report doesn't show."
            )
