"""The reporter's text as a comment shows it: the error, and the remedy that the tool printed."""

from collections.abc import Sequence

import re2

from classifiers.diagnosis import Source
from classifiers.reading.locations import locations_in
from classifiers.reading.messages import message_at, whole_message
from classifiers.reading.mixing import without_emphasis
from classifiers.reading.patterns import PatternSet
from classifiers.reading.redaction import redact
from classifiers.reading.report import Line
from classifiers.rules.matcher import compiled
from classifiers.rules.schema import Rule

MAX_LINES = 6
MAX_WITH_REASON = 9  # lines, where the reason stands in a later paragraph
MAX_WIDTH = 400
REACH = 15  # lines after an error in which its remedy may stand
_NOTE_REACH = 5  # and before it: a note, with its excerpt of the source

_LONG_PATH = re2.compile(r"(^|[\s'\"`(])[^\s'\"`(:]{60,}?(/[^\s/]{1,30}/[^\s/]+|/[^\s/]+)($|[\s:])")
_BREAK = re2.compile(r"\s{4,}")
_LEAD_IN = re2.compile(
    r"(?i)\b(?:(?:this|following|an?|the) error|gets?|got|says|returns?|shows)[:,]? "
)
_SIGNS = PatternSet(
    {
        "remedy": r"(?i)^(?:[=│] ?)?(?:hint|help|tip|suggestion|fix|solution)(?: \d)?: |"
        r"\bdid you forget\b|\byou (?:may|might|probably|will) (?:need|want|have) to\b|"
        r"\byou (?:can|could|should|must|need to) (?:install|run|set|use|add|try|pass|disable)\b|"
        r"(?:^|[.:!] )(?:please |try (?:to )?|consider |maybe |perhaps )?(?:re-?)?"
        r"(?:run|running|install|installing|use|using|set|setting|pass|passing|add|adding) "
        r"(?:it )?(?:with )?[`'\"‘]|(?:^|[.:!] )(?:please|try|consider) (?:re-?)?"
        r"(?:run|install|upgrad|updat|set|add|us|pass)\w*\b|\bto (?:fix|resolve) this\b|"
        r"can be installed (?:with|using)|retry this command with|"
        r"\bnote: (?:use|add|pass|include|(?:re)?compile with|try)\b|\bso try adding\b|"
        r"\bnote: .*\b(?:only available (?:from|with)|is defined in header)\b",
        "stock": r"(?i)see above|regardless of the failed|set them or|usually indicates a problem|"
        r"was included because|--stacktrace|--(?:info|debug|scan|verbose|explain)|-[eX] switch|"
        r"RUST_BACKTRACE|upgrade pip|'pip install --upgrade|\bwarn(?:ing)?\b|deprecat|report|"
        r"--help|autoremove|you could try to:|^DEBUG|^Using |^Running |^Installing |"
        r"for (?:more )?(?:details|info)|If this is intentional|^-+$|"
        r"restart the kernel|did you mean|similar name|#!\[(?:feature|allow)|to silence|exit code|"
        r"to see invocation|-f[\w-]+-(?:limit|depth)=|-fdiagnostics|contact |ask for help|"
        r"try again(?: later)?\W*$|try (?:running )?.?\S+ (?:-h|help)\b|to reuse those artifacts",
        "next error": r"(?i)(?:^|: )(?:fatal )?error(?:\[\w+\])?: |^\$ |CMake (?:Error|Warning)|"
        r"\d: warning: ",
        "finished": r"[.!?)`]$",
        "gutter": r"^\d* *\|",
    }
)


def quote(lines: Sequence[Line], index: int, rule: Rule | None = None) -> str:
    """The error with the rest of its message, redacted, and short enough for one screen."""
    span = whole_message(lines, index)
    if len(span) == 1 and rule:
        text = redact(_as_printed(lines[index]))
        return _shortened(_around_the_match(text, lines[index].source, rule))
    room = MAX_WITH_REASON if len(span) > len(message_at(lines, index)) else MAX_LINES
    start = span.index(index) if span.index(index) >= room - 1 else 0
    return _shown([lines[n] for n in span[start : start + room]])


def _as_printed(line: Line) -> str:
    """In the tool's own language, so that the reporter knows the line again."""
    return without_emphasis(line.written) or line.text


def _around_the_match(text: str, source: Source, rule: Rule) -> str:
    """Without the sentence that leads up to it, or the other messages on a very long line."""
    match = next(filter(None, (compiled(pattern).search(text) for pattern in rule.match)), None)
    if not match or (source == "log" and len(_without_long_paths(text)) <= MAX_WIDTH):
        return text
    before = text[max(match.start() - 120, 0) : match.start()]
    kept = _BREAK.split(before)[-1] if source == "log" else _LEAD_IN.split(before)[-1]
    if len(kept) == 120:
        kept = f"... {kept.partition(' ')[2]}"
    return f"{kept}{text[match.start() : match.end()]}{_BREAK.split(text[match.end() :])[0]}"


def suggestion(lines: Sequence[Line], index: int, quoted: str) -> str | None:
    """The first remedy that the tool printed with the error, unless the quote shows it."""
    if lines[index].source != "log":
        return None
    text = _shown(_remedy_after(lines, index) or _remedy_before(lines, index))
    return None if text.partition("\n")[0] in quoted or text.endswith(":") else text


def _remedy_after(lines: Sequence[Line], index: int) -> list[Line]:
    following = [n for n in lines[index + 1 : index + REACH] if n.block == lines[index].block]
    for start, line in enumerate(following):
        if _is_remedy(line):
            return _to_the_end_of_the_sentence(following[start:])
        if "next error" in _signs(line):
            break
    return []


def _remedy_before(lines: Sequence[Line], index: int) -> list[Line]:
    """A note above an error belongs to an earlier message, unless it is about the same line."""
    place = locations_in(lines[index].text)[:1]
    for line in reversed(lines[max(index - _NOTE_REACH, 0) : index]):
        if place and locations_in(line.text)[:1] == place and _is_remedy(line):
            return [line]
        if "next error" in _signs(line):
            break
    return []


def _is_remedy(line: Line) -> bool:
    signs = _signs(line)
    return "remedy" in signs and not signs & {"stock", "gutter"}


def _to_the_end_of_the_sentence(lines: Sequence[Line]) -> list[Line]:
    taken = [lines[0]]
    for line in lines[1:5]:
        last = taken[-1]
        is_wrapped = line.number == last.number + 1 and len(last.text) > 55
        is_open = last.text.endswith(":") or (is_wrapped and "finished" not in _signs(last))
        if not is_open or _signs(line) & {"next error", "gutter", "stock"}:
            break
        taken.append(line)
    return taken


def _signs(line: Line) -> set[str]:
    return _SIGNS.found_in(line.text)


def _shown(lines: Sequence[Line]) -> str:
    return "\n".join(map(_shortened, redact("\n".join(map(_as_printed, lines))).split("\n")))


def _without_long_paths(text: str) -> str:
    return str(_LONG_PATH.sub(r"\1...\2\3", text)) if len(text) > 140 else text


def _shortened(text: str) -> str:
    text = _without_long_paths(text)
    if len(text) <= MAX_WIDTH:
        return text
    return f"{text[: MAX_WIDTH // 2]} ... {text[-MAX_WIDTH // 2 :]}"
