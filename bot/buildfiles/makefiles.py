"""The targets of a hand-written Makefile."""

from typing import NamedTuple

import re2

_RULE = re2.compile(r"(\w[\w./ -]*?) *::?(?:$|([^=].*))")
_COMPUTED = re2.compile(r"[^#=:]*[%$][^#=:]*:(?:$|[^=])")  # a rule such as `%.o: %.c` or `$(BIN):`


class Target(NamedTuple):
    line: int
    needs: list[str]
    recipe: dict[int, str]  # by line, since conditions and comments may stand between


def targets(text: str) -> dict[str, Target]:
    """By name, the default first."""
    found: dict[str, Target] = {}
    recipe: dict[int, str] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if line.startswith("\t"):
            recipe[number] = line.strip()
        elif ":" in line and (rule := _RULE.fullmatch(line.rstrip())):
            recipe = {}
            for name in rule[1].split():
                found.setdefault(name, Target(number, (rule[2] or "").split(), recipe))
        elif _COMPUTED.match(line):
            recipe = {}
    return found


def may_fail_at(text: str, name: str, line: int) -> bool:
    """Whether `make` could give that line for the failure of that target."""
    named = targets(text)
    if target := named.get(name):
        return target.line < line <= max(target.recipe, default=target.line) + 1
    is_recipe = "".join(text.split("\n")[line - 1 : line]).startswith("\t")
    return is_recipe and not any(line in other.recipe for other in named.values())
