"""What a plan leaves open, and what the adviser proposes for it."""

from typing import Literal

from pydantic import Field

from bot.records.repro import Plan, Recipe, Record

# system: no build system is known. snippet: the failing code is the reporter's own.
Gap = Literal["command", "system", "snippet", "variables", "dependencies"]


class Draft(Record):
    plan: Plan  # with no command, if no build system is known
    gaps: tuple[Gap, ...]
    unset: tuple[str, ...] = ()  # the variables that have no value


class Filling(Record):
    """A language model's words, all of them."""

    command: str = ""
    env: dict[str, str] = Field(default_factory=dict)
    packages: tuple[str, ...] = ()
    versions: dict[str, str] = Field(default_factory=dict)
    ref: str = ""

    def added_to(self, recipe: Recipe) -> Recipe:
        changes = {
            "env": self.env | recipe.env,
            "extras": tuple(dict.fromkeys(recipe.extras + self.packages)),
            "versions": self.versions | recipe.versions,
        }
        return recipe.model_copy(update=changes)
