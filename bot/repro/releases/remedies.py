"""The lines to paste. Each is made from the recipe that was built, so it says what was proved."""

import json
from collections.abc import Iterator

from bot.records.repro import Attempt, FixTrial, Recipe
from bot.render.engine import macro
from bot.repro.releases import installers

_TEMPLATE = "repro_remedies.md.jinja"


def pin(recipe: Recipe, name: str, attempt: Attempt, *, is_direct: bool) -> FixTrial:
    installer = installers.installer_of(recipe)
    assert installer
    if installer == "npm":
        overrides = json.dumps(installers.npm_pins(recipe.pins))
        text = macro(_TEMPLATE, "overrides")(overrides, name, is_direct)
    elif installer == "uv" and installers.is_uv_project(recipe):
        text = macro(_TEMPLATE, "tool_uv")(json.dumps(recipe.pins))
    else:
        line = installers.constraint_line(installer, recipe)
        text = macro(_TEMPLATE, "constraint")(recipe.pins[-1], line)
    return FixTrial(text=text.strip(), attempt=attempt, id=f"releases.pin/{name}")


def date(recipe: Recipe, attempt: Attempt) -> Iterator[FixTrial]:
    """For when no pin holds. pip got its date from our own index, which is nothing to paste."""
    installer = installers.installer_of(recipe)
    if installer in installers.DATE_VARIABLES and not installers.is_uv_project(recipe):
        line = f"export {installers.DATE_VARIABLES[installer]}={recipe.as_of}"
        built = attempt.model_copy(update={"recipe": recipe})
        text = macro(_TEMPLATE, "date")(line).strip()
        yield FixTrial(text=text, attempt=built, id="releases.date")
