"""Makes a pattern of an error: its words, without what differs from one machine to the next.

Of the reporter's text only ASCII words and a few escaped marks get into it.
"""

import errno
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain

import re2

from classifiers.diagnosis import Finding
from classifiers.reading import read
from classifiers.reading.messages import is_bare_head
from classifiers.rules.matcher import compiled

FEWEST_WORDS = 5  # of a message that names nothing: "Segmentation fault" has a hundred causes
MOST_WORDS = 16  # further on, terminals wrap a line and people cut it

_GAP = "\n"  # no line holds one
_HARMLESS = "^-- |[Ww]arning:"  # a build that goes on may print the same words
# Places, programs and labels, each up to its colon.
_LEAD = re2.compile(
    r"^(?:(?i:(?:fatal |cmake )?error)(?: \w+\d)? ?: *|CMake Error at .*?(?:\):|$)|\S+ ?: +"
    r"|\S+:\d+:|npm (?:ERR!|error) |\(?\d+\)? |Caused by: |thread .* panicked at \S*)"
)
# The system has these words for a hundred faults.
_STOCK = re2.compile(
    "|".join(re2.escape(os.strerror(number)) for number in errno.errorcode)
    + r"|Access is denied|The system cannot find the \w+ specified|os error \d+|Errno \d+"
)
_NO_ERROR = re2.compile(r"^I\b|\b(?:DEBUG|TRACE)\b")
_SOURCE = re2.compile(r"([\w+-]+\.\w+)(?::\d+|\(\d+).*\berror\b")
_ASIDE = re2.compile(r"; did you mean| [({](?:aka|first use|required by) | \[(?:-[Wf]|with |IP: )")
_ACCIDENTS = [
    (re2.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\w+://(?:\S*@)?([\w.-]+)\S*", rf"{_GAP}\1{_GAP}"),
        (r"\[redacted\]|\.\.\.|\[abi:\w+\]|\b0x[[:xdigit:]]+|\b[[:xdigit:]]{12,}\b", _GAP),
        (r"(^|[^\w./\\+-])(?:[A-Za-z]:|~|\.+)?[/\\]\S*[/\\]", rf"\1{_GAP}"),
        (r"\.?\btmp[\w-]{6,}|\bline \d+|\d\d:\d\d:\d\d|(?::\d+)+\b", _GAP),
        # Each compiler spells parameters and a template's arguments its own way.
        (r"(::~?\w+|>)\n?\(.*\)(?: const)?", rf"\1{_GAP}"),
        (r"(\w)(?:<.*>|\([^)]*\)?)", rf"\1{_GAP}"),
    )
]
_PIECE = re2.compile(r"(?P<number>\d+(?:\.\d+)+|\d{5,})|(?P<word>[A-Za-z_]+|\d+)|\W+")
_MARKS = {mark: re2.escape(mark) for mark in (".", "+", "++")} | {
    mark: mark for mark in (" ", ": ", ", ", " -", "::", "-", "/", "=")
}
_WORD = re2.compile(r"\S*[A-Za-z]\S*")
_NAME = re2.compile(r"[A-Za-z][\w-]*(?:(?:_|::|\.)\w+)+|\w*[a-z]{2}[A-Z]\w+|\b[A-Z]{6,}\b")
_LONE_NAME = re2.compile(r"\S*[/\\]([A-Za-z][\w.+-]*)")  # a path on a line of its own
_ERROR = re2.compile(r"(?i)\berror\b")


@dataclass(frozen=True)
class Pattern:
    match: str
    example: str
    name: str  # what the error is about, or else its words
    near: str  # the error's subject, where that stands on another line
    unless: str
    in_any_file: str  # `match` without the file that didn't compile
    issue: int = field(compare=False)  # whose words these are

    @property
    def conditions(self) -> tuple[str, str]:
        """They hold for all of a rule's patterns."""
        return self.near, self.unless


def lines_of(error: str) -> list[str]:
    """A quoted error as a rule sees it."""
    printable = "".join(c if c.isprintable() or c == "\n" else " " for c in error)
    return [line.text for line in read("", f"````\n{printable}\n````").lines if line.text]


def pattern_for(issue: int, cause: Finding, lines: Sequence[str]) -> Pattern | None:
    """None where the error says too little to be told from others."""
    named = (found[1] for line in lines[1:] if (found := _LONE_NAME.fullmatch(line)))
    subject = next(chain(cause.subjects, named), "")
    said = [line for line in lines if not (is_bare_head(line) or _NO_ERROR.search(line))]
    if not said or subject not in "\n".join(lines):
        return None
    line = max(said, key=lambda line: _worth(line, subject))
    message = _message(line, subject)
    names = [subject] if subject and subject in message else _NAME.findall(message)
    source = cause.kind == "compile-error" and _SOURCE.search(line)
    if len(_WORD.findall(message)) < 2 or not (names or source or _words(message) >= FEWEST_WORDS):
        return None
    match, in_any_file = _spelled(message), ""
    if subject and message.startswith(subject) and subject[0].isalnum():
        match = rf"\b{match}"
    if source:
        in_any_file = f"error.*{match}" if names else ""
        match = f"{_spelled(source[1])}.*error.*{match}"
    near = "" if subject in line else _spelled(subject)
    if not compiled(match).search(line):
        return None
    example = "\n".join(lines) if near else line
    unless = "" if compiled(_HARMLESS).search(line) else _HARMLESS
    name = subject or next(iter(names), message)
    return Pattern(match, example, name, near, unless, in_any_file, issue)


def _worth(line: str, subject: str) -> tuple[bool, bool, int]:
    words = _words(_message(line, subject))
    return words > 2 and subject in line, words > 2 and bool(_ERROR.search(line)), words


def _words(message: str) -> int:
    return len(_WORD.findall(_STOCK.sub("", message)))


def _message(line: str, subject: str) -> str:
    """What the line says, with a gap for each part that another report wouldn't share."""
    while lead := _LEAD.match(line):
        rest = line[lead.end() :].lstrip()
        if (subject in line and subject not in rest) or _STOCK.match(rest):
            break
        line = rest
    line = _ASIDE.split(line, maxsplit=1)[0]
    if subject and subject in line.partition(" ")[0]:
        line = line[line.index(subject) :]
    for accident, gap in _ACCIDENTS:
        line = accident.sub(gap, line)
    ends = [word.end() for word in _WORD.finditer(line)][:MOST_WORDS]
    return line[: max(*ends, 0, line.find(subject) + len(subject))]


def _spelled(text: str) -> str:
    pieces = list(_PIECE.finditer(text))
    words = [n for n, piece in enumerate(pieces) if piece["number"] or piece["word"]]
    if not words:
        return ""
    end = r"\b" if pieces[words[-1]]["word"] else ""
    return "".join(map(_piece, pieces[words[0] : words[-1] + 1])) + end


def _piece(piece: "re2._Match") -> str:
    """Quotes differ by tool and locale, and Markdown eats some."""
    if piece["number"]:
        return r"[\d.]+"
    return str(piece["word"] or _MARKS.get(piece[0], ".*" if _GAP in piece[0] else r"\W+"))
