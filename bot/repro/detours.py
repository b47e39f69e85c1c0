"""Gets a build past what stops it before the reported failure, and keeps count of how."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import re2

from bot.errors import quoted
from bot.records.package_managers import APT, manager_of
from bot.records.repro import Plan, Recipe
from bot.repro.wants import Wanted

MAX_ROUNDS = 6  # for one build
_FILES_LOOKED_UP = 8  # in one round
_NO_WARNINGS = "-w"  # unlike -Wno-error, it wins wherever the project's own -Werror stands
_LACKS_A_FILE = re2.compile(r"No such file|file not found|No rule to make")

Providers = Callable[[str], tuple[str, ...]]


@dataclass(frozen=True)
class Stop:
    """How a build failed, when it wasn't as reported."""

    recipe: Recipe
    error: str
    was_first: bool  # it failed in what was built before the rest


@dataclass
class Detours:
    """For one run: what one of its builds needed, the later ones get too."""

    packages: list[str] = field(default_factory=list)
    hides_warnings: bool = False
    skips_first: bool = False
    _looked_up: set[str] = field(default_factory=set)

    def applied(self, recipe: Recipe) -> Recipe:
        names = ("CFLAGS", "CXXFLAGS") if self.hides_warnings else ()
        env = {name: f"{recipe.env.get(name, '')} {_NO_WARNINGS}".strip() for name in names}
        changes = {
            "extras": tuple(dict.fromkeys((*recipe.extras, *self.packages))),
            "env": recipe.env | env,
            "first": "" if self.skips_first else recipe.first,
        }
        return recipe.model_copy(update=changes)

    def find(self, stop: Stop, plan: Plan, wanted: Wanted, providers: Providers) -> bool:
        """Whether there is a new way to try. A repository's own image is taken as it is."""
        if stop.recipe.system and self._supply(stop.recipe, wanted, providers):
            return True
        if stop.was_first and not self.skips_first and _LACKS_A_FILE.search(stop.error):
            self.skips_first = True  # an earlier part of the build may write that file
            return True
        is_in_the_way = stop.recipe.system and "-Werror" in stop.error and not plan.is_a_warning
        if is_in_the_way and not self.hides_warnings:
            self.hides_warnings = True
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

    def told(self) -> Iterator[str]:
        if self.packages:
            yield f"To get that far, the build was given {', '.join(map(quoted, self.packages))}."
        if self.hides_warnings:
            yield (
                f"Warnings were turned off (`{_NO_WARNINGS}`), since this compiler stops at one "
                "that the report doesn't show."
            )
