"""What must hold for a line of a build file, or of C source, to count."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import re2


class Condition(NamedTuple):
    name: str
    holds: bool


@dataclass(frozen=True)
class _Dialect:
    directive: Any  # gives the keyword and its expression
    term: Any  # gives the negation and the name


_CMAKE = _Dialect(
    re2.compile(r"(?im)^[ \t]*(if|elseif|else|endif)[ \t]*\(([^()]*(?:\([^()]*\)[^()]*)*)\)"),
    re2.compile(r"(NOT )?\"?(?:\$\{)?(\w+)\}?\"?"),
)
_AUTOMAKE = _Dialect(re2.compile(r"(?m)^(if|else|endif)\b([^#\n]*)"), re2.compile(r"(!)?(\w+)"))
_MESON = _Dialect(
    re2.compile(r"(?m)^[ \t]*(if|elif|else|endif)\b([^#\n]*)"),
    re2.compile(r"(not )?get_option\('([\w-]+)'\)(?:\.(?:enabled|allowed)\(\))?"),
)
_PREPROCESSOR = _Dialect(
    re2.compile(r"(?m)^[ \t]*#[ \t]*(ifdef|ifndef|if|elif|else|endif)\b([^/\n]*)"),
    re2.compile(r"(!)? ?(?:defined ?\(? ?)?(\w+) ?\)?"),
)
_AND = re2.compile(r" (?:AND|and|&&) ")
_OR = re2.compile(r"\b(?:OR|or)\b|\|\|")


def conditions_at(path: str, text: str, line: int) -> list[Condition]:
    """The innermost first. Only those that are needed: neither side of an "or" is."""
    dialect = _dialect_of(path)
    above = "\n".join(text.split("\n")[: line - 1])
    blocks: list[list[list[Condition | None]]] = []  # each open block's branches so far
    for word, expression in dialect.directive.findall(above):
        keyword = word.lower()
        terms = _terms(dialect, "!" * (keyword == "ifndef") + " ".join(expression.split()))
        if keyword.startswith("if"):
            blocks.append([terms])
        elif blocks and keyword == "endif":
            blocks.pop()
        elif blocks:
            blocks[-1].append([] if keyword == "else" else terms)
    found: list[Condition] = []
    for *passed, taken in reversed(blocks):
        found += filter(None, taken)
        lone = (terms[0] for terms in passed if len(terms) == 1 and terms[0])
        found += (Condition(name, not holds) for name, holds in lone)
    return found


def _dialect_of(path: str) -> _Dialect:
    if path.endswith(("CMakeLists.txt", ".cmake")):
        return _CMAKE
    if path.endswith("meson.build"):
        return _MESON
    return _AUTOMAKE if "Makefile" in path or path.endswith(".am") else _PREPROCESSOR


def _terms(dialect: _Dialect, expression: str) -> list[Condition | None]:
    """None for a term that is more than a name."""
    if _OR.search(expression):
        return [None]
    matches = map(dialect.term.fullmatch, _AND.split(expression))
    return [match and Condition(match[2], not match[1]) for match in matches]
