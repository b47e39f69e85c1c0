"""Keeps other people's text as text in GitHub's Markdown."""

from typing import Any

import re2

# Shows nothing, but ends a mention, a reference, an address or a command.
_BREAK = "\u200b"
_CONTROLS = re2.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\x{202a}-\x{202e}\x{2066}-\x{2069}]")
_BACKTICKS = re2.compile("`+")
_CODE_SPAN = re2.compile("`([^`]+)`")
_COMMAND = re2.compile(r"(?m)^([ \t]*)(/[\w-]+(?:\s|$))")
_LINK_START = re2.compile(r"(?i)(@|#|GH-|:/|www)()")
_BLOCK_START = re2.compile(r"^()([-+=/]|\d+[.)](?:\s|$))")
_ESCAPES = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;"} | {mark: f"\\{mark}" for mark in "\\`*_[]~|$"}
)


def fence(text: str, limit: int = 2000) -> str:
    """A code block that the text can't close. Other bots read commands in blocks, too."""
    text = _break_after(_COMMAND, shorten(_inert(text).strip("\n"), limit))
    bar = "`" * max(3, _longest_backtick_run(text) + 1)
    return f"{bar}\n{text}\n{bar}"


def diff(patch: str) -> str:
    """A block that `git apply` takes as it is. Empty where keeping it inert would change it."""
    if not patch or _inert(patch) != patch or _COMMAND.search(patch):
        return ""
    bar = "`" * max(3, _longest_backtick_run(patch) + 1)
    return f"{bar}diff\n{patch.removesuffix(chr(10))}\n{bar}"


def code(text: str, limit: int = 200) -> str:
    """A code span on one line."""
    text = shorten(_one_line(text), limit) or " "
    if run := _longest_backtick_run(text):
        return f"{'`' * (run + 1)} {text} {'`' * (run + 1)}"
    return f"`{text}`"


def plain(text: str, limit: int = 200) -> str:
    """Running text on one line, with no formatting, mention, reference or link."""
    return _break_after(_BLOCK_START, _escape(_opening(text, limit)))


def prose(text: str, limit: int = 1000) -> str:
    """Like `plain`, but its code spans stay code."""
    pieces = _CODE_SPAN.split(_opening(text, limit))
    escaped = "".join(
        _BREAK * (not pieces[index - 1]) + code(piece, limit) if index % 2 else _escape(piece)
        for index, piece in enumerate(pieces)
    )
    return _break_after(_BLOCK_START, escaped)


def cell(markdown: str) -> str:
    """Escaped text or a code span, made fit for a table, where a bar ends even a span."""
    return markdown.replace("\\|", "|").replace("|", "\u2223")


def shorten(text: str, limit: int) -> str:
    """Cut from the middle: an error line starts with a place and ends with the message."""
    if len(text) <= limit:
        return text
    head = limit // 3
    return f"{text[:head]}…{text[head + 1 - limit :]}"


def _opening(text: str, limit: int) -> str:
    text = _one_line(text)
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def _escape(text: str) -> str:
    return _break_after(_LINK_START, text.translate(_ESCAPES))


def _break_after(pattern: Any, text: str) -> str:
    """Put the invisible character after the first of the pattern's two groups."""
    return str(pattern.sub(lambda match: f"{match[1]}{_BREAK}{match[2]}", text))


def _inert(text: str) -> str:
    text = text.encode("utf-8", "replace").decode().replace("\r\n", "\n").replace("\r", "\n")
    return str(_CONTROLS.sub("", text)).replace("<!--", f"<!{_BREAK}--")


def _one_line(text: str) -> str:
    return " ".join(_inert(text).split())


def _longest_backtick_run(text: str) -> int:
    return max(map(len, _BACKTICKS.findall(text)), default=0)
