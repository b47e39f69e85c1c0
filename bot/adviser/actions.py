"""The part of a step that a sandbox can apply, where that is all of the step."""

import re2

from bot.adviser.checks.commands import SPAN
from classifiers.diagnosis import Action
from classifiers.rules.commands import action_of, together

_FLAG = re2.compile(r"(?:-D\w+|--(?:enable|disable|with|without)-[\w-]+)(?:=[\w.+-]*)?")
_COMPILER = r"(?:CC|CXX)=(?:gcc|g\+\+|clang|clang\+\+)(?:-\d+)?"
# Only warnings, standards, macros and libraries: other options can make a compiler run a program.
_OPTION = r"-(?:W[a-z][a-z][\w=+-]*|w|std=[\w+]+|O[0-3s]|[DU]\w+(?:=\w+)?|l[\w+]+|fPIC|fcommon)"
_VARIABLE = re2.compile(rf"{_COMPILER}|(?:(?:C|CXX|CPP|LD)FLAGS|LDLIBS)={_OPTION}(?: {_OPTION})*")
_EDITS = re2.compile(r"(?i)\b(?:edit|change|replace|remove|delete|patch|drop|instead of|upgrade)\b")


def action_in(step: str) -> Action | None:
    """None if it asks for anything else too, since a build that fails would then refute it."""
    if _EDITS.search(SPAN.sub("", step)):
        return None
    parts = [action_of(command) for span in SPAN.findall(step) for command in span.split("&&")]
    harmless = [part for part in parts if part and _is_harmless(part)]
    return together(harmless) if len(harmless) == len(parts) else None


def _is_harmless(action: Action) -> bool:
    """A model's words may be a stranger's, so none of them is run or names a file."""
    return (
        not (action.setup or action.drop or action.include)
        and all(map(_FLAG.fullmatch, action.flags))
        and all(_VARIABLE.fullmatch(f"{name}={value}") for name, value in action.env.items())
    )
