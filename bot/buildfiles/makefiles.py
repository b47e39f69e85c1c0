"""The targets of a hand-written Makefile."""

from typing import NamedTuple

import re2

_RULE = re2.compile(r"(\w[\w./ -]*?) *::?(?:$|([^=].*))")


class Target(NamedTuple):
    line: int
    needs: list[str]
    recipe: list[str]


def targets(text: str) -> dict[str, Target]:
    """By name, the default first."""
    found: dict[str, Target] = {}
    recipe: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        if line.startswith("\t"):
            recipe.append(line.strip())
        elif ":" in line and (rule := _RULE.fullmatch(line.rstrip())):
            recipe = []
            for name in rule[1].split():
                found.setdefault(name, Target(number, (rule[2] or "").split(), recipe))
    return found
