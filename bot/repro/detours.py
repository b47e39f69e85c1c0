"""Gets a build past what stops it before the reported failure, and keeps count of how."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from bot.errors import quoted
from bot.records.repro import Recipe
from bot.repro.wants import Wants

MAX_ROUNDS = 6  # for one build
_FILES_LOOKED_UP = 8  # in one round
_NO_WARNINGS = "-w"  # unlike -Wno-error, it wins wherever the project's own -Werror stands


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
            "packages": tuple(dict.fromkeys((*self.packages, *recipe.packages))),
            "env": recipe.env | env,
            "first": "" if self.skips_first else recipe.first,
        }
        return recipe.model_copy(update=changes)

    def supply(self, wants: Wants, recipe: Recipe, providers: Callable[[str], tuple[str, ...]]) -> bool:
        """Whether there is a new package to try. What the report lacks is never among them."""
        files = [f for f in wants.files if f not in {*recipe.without, *self._looked_up}]
        held = {*recipe.without, *recipe.packages}
        new = [name for name in wants.packages if name not in held]
        if not new:
            self._looked_up.update(files[:_FILES_LOOKED_UP])
            likeliest = (name for file in files[:_FILES_LOOKED_UP] for name in providers(file)[:1])
            new = [name for name in likeliest if name not in held]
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
