"""What a build can try of a maintainer's answer, or of the project's guide."""

import re2

from bot.records.history import Remedy
from classifiers.diagnosis import Action
from classifiers.rules.commands import action_of, together

_MAX_TEXT = 10_000  # characters
_COMMAND_ENDS = re2.compile(r"&&|[;`\n]")


def of_a_remedy(remedy: Remedy) -> Action | None:
    """Only a maintainer's words are kept in a remedy, so nobody else chooses a package."""
    return Action(ref=f"#{remedy.pull}") if remedy.pull else installs_in(remedy.text or "")


def installs_in(text: str) -> Action | None:
    """The packages of its `apt install` lines."""
    commands = _COMMAND_ENDS.split(text[:_MAX_TEXT].replace("\\\n", " "))
    actions = (action_of(command.lstrip("$# ")) for command in commands)
    return together(action for action in actions if action and action.packages)
