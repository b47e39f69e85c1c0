"""Gives a log its own line breaks back: joins what was wrapped, and parts what was flattened."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

import re2

from classifiers.reading.draft import Draft
from classifiers.reading.voices import voice_of

MAX_LINE = 2_000  # characters; a longer line becomes several
_FLATTENED = 120  # a shorter line is taken as it is
_TERMINAL_WIDTHS = (80, 100, 120, 132)
_NARROWEST = 60

_MESSAGE_START = (
    r"[^\s'\"`‘(]+(?::\d+|\(\d+(?:,\d+)?\) ?): (?:fatal )?(?:error|warning|note|undefined)\b"
    r"|[^\s'\"`‘(]+: (?:fatal error|error|warning|note): "
    r"|[^\s'\"`‘]+: (?:undefined reference|[Ii]n (?:member )?function) "
    r"|(?:\S*/)?(?:g?make(?:\[\d+\])?|ninja|ld|configure): |Makefile:\d+: "
    r"|(?:ERROR|WARNING|INFO|FAILED|[EW]): |error(?:\[E\d+\])?: |\[(?:ERROR|WARNING|INFO)\] "
    r"|(?:npm|gyp) (?:ERR!|WARN|error) |CMake (?:Error|Warning)\b|-- [A-Z]|\[ *\d+%\] "
    r"|Traceback \(most|File \"[^\"]+\", line \d|[A-Z]\w+Error: |Caused by: |In file included from "
    r"|at [\w.$/<>]+\([\w.]+:\d+\)"
)
_STARTS_MESSAGE = re2.compile(_MESSAGE_START)
_BREAK = re2.compile(
    rf"\s(?P<message>{_MESSAGE_START})"
    r"|(?P<gradle>\* (?:What went wrong|Try|Where|Exception is):|BUILD FAILED|FAILURE: )"
    r"|[.:'\"] *(?P<nested>> )[A-Z]".encode()
)
_LEADS_ON = (":", "]", "!", " from", " at", " in", " fatal", " compiler", " syntax", " the", " an")
# These tools wrap their own messages between words.
_WRAPPING_HEADS = ("CMake Error", "CMake Warning", "× ", "╰─▶ ", "├─▶ ")


def rewrap(drafts: Iterable[Draft]) -> Iterator[Draft]:
    for has_text, run in groupby(drafts, key=lambda draft: bool(draft.text)):
        paragraph = list(run)
        if has_text:
            paragraph = _join_word_wrapped(_join_hard_wrapped(paragraph))
        for draft in paragraph:
            yield from _unflattened(draft) if len(draft.text) > _FLATTENED else (draft,)


def _join_hard_wrapped(paragraph: list[Draft]) -> list[Draft]:
    width = _wrapping_width(paragraph)
    if not width:
        return paragraph
    joined = [paragraph[0]]
    for previous, draft in pairwise(paragraph):
        is_cut = previous.width == width and _continues(previous, draft)
        if is_cut and len(joined[-1].text) < MAX_LINE:
            gap = " " if _is_at_space(previous, draft) else ""
            joined[-1] = replace(joined[-1], text=joined[-1].text + gap + draft.text)
        else:
            joined.append(draft)
    return joined


def _wrapping_width(paragraph: Sequence[Draft]) -> int | None:
    """A terminal cuts at its width, so wrapped lines are the longest, and end just anywhere."""
    width = max(draft.width for draft in paragraph)
    if width < _NARROWEST:
        return None
    cuts = [(a, b) for a, b in pairwise(paragraph) if a.width == width and _continues(a, b)]
    cuts = [
        (a, b) for a, b in cuts if b.indent <= 1 and (_is_at_space(a, b) or not b.text[0].isupper())
    ]
    different = min(len({a.text[-4:] for a, _ in cuts}), len({b.text[:4] for _, b in cuts}))
    return width if different >= (1 if width in _TERMINAL_WIDTHS else 3) else None


def _is_at_space(previous: Draft, draft: Draft) -> bool:
    return draft.indent > 0 or previous.indent + len(previous.text) < previous.width


def _continues(previous: Draft, draft: Draft) -> bool:
    is_sibling = previous.text[:4] == draft.text[:4]
    is_layout = previous.text.endswith(("==", "--", "|")) or draft.text.startswith(("[", "- "))
    return not is_sibling and not is_layout and not _STARTS_MESSAGE.match(draft.text)


def _join_word_wrapped(paragraph: Sequence[Draft]) -> list[Draft]:
    joined: list[Draft] = []
    wraps = unfinished = False
    for draft in paragraph:
        text = draft.text.removeprefix("│").lstrip()
        if text.startswith(_WRAPPING_HEADS):
            wraps, unfinished = True, False
        if unfinished and text[:1] not in "-[" and not _STARTS_MESSAGE.match(text):
            joined[-1] = replace(joined[-1], text=f"{joined[-1].text} {text}")
        else:
            joined.append(draft)
        is_full = 45 <= len(text) <= 200 and len(joined[-1].text) < MAX_LINE
        unfinished = wraps and is_full and not text.endswith((".", ":", ")", "!"))
        wraps = wraps and (unfinished or text.startswith(_WRAPPING_HEADS))
    return joined


def _unflattened(draft: Draft) -> Iterator[Draft]:
    for message in _messages(draft.text):
        while message:
            end = len(message) if len(message) <= MAX_LINE else _last_space(message)
            yield replace(draft, text=message[:end].strip())
            message = message[end:]


def _last_space(text: str) -> int:
    return text.rfind(" ", MAX_LINE // 2, MAX_LINE) + 1 or MAX_LINE


def _messages(line: str) -> list[str]:
    encoded = line.encode()
    messages, start = [], 0
    for found in _BREAK.finditer(encoded):
        before = encoded[start : found.start(found.lastindex)].decode().strip()
        if before and (_is_whole(before) or found.lastindex > 1) and not _is_quoting(before, line):
            messages.append(before.removeprefix("> "))
            start = found.start(found.lastindex)
    return [*messages, encoded[start:].decode().removeprefix("> ")]


def _is_quoting(message: str, line: str) -> bool:
    """A person's sentence, in the middle of an error that it has in backticks."""
    is_open = message.count("`") % 2 == 1 and line.count("`") % 2 == 0
    return is_open and voice_of(message) == "prose"


def _is_whole(message: str) -> bool:
    """Not the lead-in of what follows, nor the start of a path that has spaces in it."""
    _, has_parts, last_part = message.rpartition(": ")
    is_in_path = ":\\" in last_part or (message.startswith("/") and not has_parts)
    return message.count(" ") >= 2 and not is_in_path and not message.endswith(_LEADS_ON)
