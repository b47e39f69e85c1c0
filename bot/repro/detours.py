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
}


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
class Detours:
    """For one run: what one of its builds needed, the later ones get too."""

    packages: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)  # of LENIENCIES
    skips_first: bool = False
    _looked_up: set[str] = field(default_factory=set)

    def applied(self, recipe: Recipe) -> Recipe:
        env = dict(recipe.env)
        for flag in self.flags:
            env |= {it: f"{env.get(it, '')} {flag}".strip() for it in LENIENCIES[flag].variables}
        changes = {
            "extras": tuple(dict.fromkeys((*recipe.extras, *self.packages))),
            "env": env,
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
        needed = flags_that_hide(stop.log) if stop.recipe.system else ()
        new = [flag for flag in needed if flag not in (*plan.hidden_by, *self.flags)]
        self.flags += new
        return bool(new)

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
        if flags := " ".join(self.flags):
            yield (
                f"It was compiled with `{flags}`, since this compiler stops at something that "
                "the report doesn't show."
            )
