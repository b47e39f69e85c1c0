"""Takes off what terminals, CI services and quoting put around a line of a log."""

from collections.abc import Iterator

import re2

from classifiers.reading.decoding import encodable
from classifiers.reading.draft import Draft
from classifiers.reading.garbling import ungarbled
from classifiers.reading.unescaping import unescaped_line

_CLOCK = r"\d\d:\d\d:\d\d(?:[.,]\d+)?"
_TIME = rf"(?:\d{{4}}[-/]\d\d[-/]\d\d[T ])?{_CLOCK}(?:Z|[+-]\d\d:?\d\d)?"
_PREFIXES = (
    r" {0,3}>(?: |$)",  # a quote, and Gradle's mark for a nested cause
    r">+",
    rf"(?:[^\t]{{1,80}}\t[^\t]{{1,80}}\t)?{_TIME}:?(?:\s|$)",  # `gh` puts job and step first
    rf"\[{_TIME}\]:?(?: |$)",
    r"#\d+ \d+\.\d+(?: |$)",  # BuildKit
    r"#\d+ ",
    r"\d+\.\d{3} ",  # BuildKit's summary, whose seconds always have four digits
    r"\d\d\.\d\d |\d{3}\.\d ",
    r"Step #\d+(?: - \"[^\"]*\")?: ",  # Cloud Build
    r" *\d{1,3}>",  # MSBuild's project number
    r"##\[(?:error|warning|group|endgroup|command|section|debug)\]",
    r"travis_(?:fold|time):\S*",
)
_PREFIX = re2.compile(f"(?:{'|'.join(_PREFIXES)})+".encode())
_PREFIX_STARTS = frozenset(">#[0123456789St")
# A browser, a pager or JSON shows the escape character as one of these, and a copy keeps it.
_SHOWN_ESCAPES = ("\ufffd", "\u241b", "^[", "\u2190", "\\u001b", "\\u001B")
_ESCAPE = "|".join(map(re2.escape, ("\x1b", *_SHOWN_ESCAPES)))
# A hyperlink's address, or a window's title. A bell or another escape ends it.
_TO_THE_TERMINAL = re2.compile(
    rf"(?:{_ESCAPE})\]\d+;[^\n\x07\x1b]*?(?:[\x07\x{{2407}}]|\^G|\\u0007|(?:{_ESCAPE})\\)"
)
_INVISIBLE = "\x00\x07\x08\x0b\x0c\x1b\u200b\ufeff"


def clean_lines(first_number: int, text: str) -> Iterator[Draft]:
    """The lines of a text. What a lone carriage return parts becomes lines with one number."""
    if "\\n" in text:
        text = "\n".join(map(unescaped_line, text.split("\n")))
    text = without_colours(ungarbled(encodable(text))).replace("\xa0", " ")
    for number, line in enumerate(text.split("\n"), first_number):
        for piece in line.rstrip("\r").split("\r"):
            shown = _without_prefix(piece)
            words = shown.lstrip()
            yield Draft(number, words.rstrip(), indent=len(shown) - len(words), width=len(shown))


def without_colours(text: str) -> str:
    """Drops ANSI sequences and invisible characters. Splitting is far quicker than a pattern."""
    if "\x1b]" in text or "]8;" in text:
        text = _TO_THE_TERMINAL.sub("", encodable(text))
    for shown in _SHOWN_ESCAPES:
        text = text.replace(f"{shown}[", "\x1b[")
    first, *rest = text.replace("\x1b(B", "").split("\x1b[")
    text = "".join([first, *map(_after_sequence, rest)])
    for character in _INVISIBLE:
        text = text.replace(character, "")
    return text


def _after_sequence(text: str) -> str:
    rest = text.lstrip("0123456789;:?")
    return rest[1:] if rest[:1].isalpha() else rest


def _without_prefix(line: str) -> str:
    if line.lstrip()[:1] not in _PREFIX_STARTS and "\t" not in line:
        return line
    encoded = line.encode()
    prefix = _PREFIX.match(encoded)
    return encoded[prefix.end() :].decode() if prefix else line


def without_quotes(reply: str) -> str:
    return "\n".join(line for line in reply.split("\n") if not line.startswith(">"))
