"""Reads back out of the bot's posts what they quote of other issues."""

from collections.abc import Iterator
from dataclasses import dataclass
from html import unescape
from typing import Literal

import re2

from bot.render.escaping import code
from bot.render.headings import quoted
from bot.render.retraction import DRAFTED, REMOVED, Retraction

Part = Literal["title", "lesson", "error", "draft"]

_LINK = r"\[#\x{200b}(?P<number>\d+)\]\(\S+\)"
_FORMS: dict[str, Part] = {
    r"^\| #(?P<number>\d+) \| (?P<words>[^|]+) \|": "title",
    rf"^- {_LINK} (?P<words>[^·\n]+) \((?:under a day|\d+ days?)\)$": "title",
    rf"^- {_LINK} (?P<words>.+): (?:reproduced|a regression|the default branch|\[#)": "title",
    rf"^ *- {_LINK} (?P<words>.+) · ": "title",
    r"\*\*Known fix:\*\* (?P<words>.+) \(\S+, in #(?P<number>\d+)\)": "lesson",
    # A quoted `#` is broken, so only the bot's own can start the next one.
    r"#(?P<number>\d+) \(\S+'s fix: (?P<words>(?:[^#]|#\x{200b})+)\)[,.]": "lesson",
    r"^\| #(?P<number>\d+) \|.*\| \S+'s fix: (?P<words>[^|]+) \|$": "lesson",
}
_PATTERNS = {re2.compile(f"(?m){form}"): part for form, part in _FORMS.items()}
_PATTERNS[DRAFTED] = "draft"
# A digest's error stands under the line with its reports, or before them. So does its subject.
_ERRORS = (
    re2.compile(r"(?m)^- \*\*(?P<reports>.*)\n  (?P<words>`.*`)$"),
    re2.compile(r"(?m)^- (?P<words>`.*`) (?P<reports>\[#.*)$"),
    re2.compile(r"(?m)^- \*\*.*\n  (?P<words>`.*`)(?P<reports>(?:\n  - .*)+)"),
    re2.compile(r"(?m)^- (?P<words>\*\*`.+?`\*\*) (?P<reports>.*(?:\n  .*)*)"),
)
_LONG_LESSON = re2.compile(r"\*\*Known fix\*\* \(\S+, in #(\d+)\):((?:\n *>.*)+)")
_REPORT = re2.compile(_LINK)


@dataclass(frozen=True)
class Quote:
    part: Part
    numbers: tuple[int, ...]  # of the issues that it may come from
    words: str  # as they stand in the post

    @property
    def gap(self) -> str:
        if self.words.startswith(">"):
            return f"> {REMOVED}"
        if self.words.startswith("**"):
            return quoted(REMOVED)
        return code(REMOVED) if self.part == "error" else REMOVED

    def is_lost_from(self, sources: list[str]) -> bool:
        if self.part == "draft":
            return Retraction([self.words], sources).takes_from_a_draft(self.words)
        words = self.words if self.part == "error" else unescape(self.words)
        return Retraction([words], sources).covers(words)


def quotes_of_others(post: str) -> Iterator[Quote]:
    post = post.replace("\r\n", "\n")
    for pattern, part in _PATTERNS.items():
        for found in pattern.finditer(post):
            yield Quote(part, (int(found["number"]),), found["words"])
    for number, lines in _LONG_LESSON.findall(post):
        yield from (Quote("lesson", (int(number),), it.strip()) for it in lines.split("\n")[1:])
    for pattern in _ERRORS:
        for found in pattern.finditer(post):
            if numbers := _REPORT.findall(found["reports"]):
                yield Quote("error", tuple(map(int, numbers)), found["words"])
