"""Works out from an RE2 pattern the words without which it can't match."""

import re
from collections.abc import Iterator

_TOKEN = r"""(?sx)
    (?P<token>
        \(\?[a-zA-Z-]*\)                                # flags
      | \((?:\?P?<\w+>|\?[a-zA-Z-]*:)?                  # the start of a group
      | \[\^?\]?(?:\[:\^?[a-z]+:\]|\\.|[^]])*\]         # a class
      | \\(?:[pPx]\{[^}]*\}|[pP].|x..|\d+|.)
      | .
    )
    (?P<repeat>[*+?]|\{\d+(?:,\d*)?\})?\??
"""
_OPAQUE = r"\\Q|\(\?[a-zA-Z-]*\)[*+?{]"  # quoted text, and a repeat that reaches over flags
_ANYTHING = [""]


def needed_words(pattern: str) -> list[str]:
    """Any text that the pattern matches holds one of these, once it is casefolded."""
    if re.search(_OPAQUE, pattern):
        return _ANYTHING
    return _of_group(re.finditer(_TOKEN, pattern))


def _of_group(tokens: Iterator[re.Match[str]]) -> list[str]:
    """Reads up to the end of the group. Each of its branches gives its most telling part."""
    branches: list[list[list[str]]] = [[]]
    run = ""
    is_repeated = False
    for found in tokens:
        token, repeat = found.groups()
        if not repeat and (character := _literal(token)):
            run += character
            continue
        branches[-1].append([run])
        run = ""
        if token == ")":
            is_repeated = bool(repeat)
            break
        if token == "|":
            branches.append([])
        elif token.startswith("(") and not token.endswith(")"):
            branches[-1].append(_of_group(tokens))
    branches[-1].append([run])
    words = {word for parts in branches for word in max(parts, key=_shortest)}
    return _ANYTHING if is_repeated or "" in words else sorted(words)


def _literal(token: str) -> str:
    """The ASCII character that the token stands for, if it stands for just one."""
    is_plain = len(token) == 1 and token not in ".^$|()"
    is_escaped = len(token) == 2 and token[0] == "\\" and not token[1].isalnum()
    return token[-1].lower() if token.isascii() and (is_plain or is_escaped) else ""


def _shortest(words: list[str]) -> int:
    return min(map(len, words))
