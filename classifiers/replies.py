"""What a reply in a thread says, read from its author's own words."""

from typing import Literal

import re2

Outcome = Literal["solved", "failed"]

_LONGEST = 6000  # characters that are read
_CODE_BLOCK = re2.compile(r"(?s)```.*?(?:```|$)")
_QUOTED = re2.compile(r"(?m)^ *>.*$")
_SOLVED = re2.compile(r"(?i)\b(?:that|this|it) (?:worked|fixed it|did the trick)\b")
_FAILED = re2.compile(r"(?i)\b(?:still fails|same error|did(?:n['’]?t| not) (?:work|help))\b")


def outcome_of(reply: str) -> Outcome | None:
    """Whether a reporter says that the failure is gone, or that what they tried didn't help."""
    words = _QUOTED.sub("", _CODE_BLOCK.sub("\n", reply[:_LONGEST]))
    return "failed" if _FAILED.search(words) else "solved" if _SOLVED.search(words) else None
