"""Reads JSON values that follow one another, on one line or many, from text of any length."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO, Any

MAX_VALUE = 250_000_000  # characters; an array is one value
_CHUNK = 64_000
_BETWEEN = " \t\r\n,\0\x1a\x1e\ufeff"  # files joined by `cat` each bring a byte order mark
_DECODER = json.JSONDecoder(strict=False)


@dataclass(frozen=True)
class Broken:
    reason: str


def json_values(stream: IO[str]) -> Iterator[tuple[int, Any]]:
    """Each value, with the line where it starts. A `Broken` stands in for one that isn't JSON."""
    text, at, line = "", 0, 1
    while True:
        while at < len(text) and text[at] in _BETWEEN:
            line, at = line + (text[at] == "\n"), at + 1
        try:
            value, end = _DECODER.raw_decode(text, at)
            yield line, value
        except (ValueError, RecursionError) as error:
            fault = getattr(error, "pos", at)
            reason = getattr(error, "msg", "nested too deeply, or too long a number")
            # Unless another value starts after the fault, this one may only have been cut short.
            if _next_start(text, fault) == len(text):
                if len(text) - at > MAX_VALUE:
                    yield line, Broken("over 250 MB in one piece: write one object a line")
                    return
                if more := _lines(stream, max(len(text) - at, _CHUNK)):
                    text, at = text[at:] + more, 0
                    continue
                if at == len(text):
                    return
            end = _next_start(text, at)
            yield line + text.count("\n", at, min(fault, end - 1)), Broken(f"not JSON ({reason})")
        line, at = line + text.count("\n", at, end), end


def _lines(stream: IO[str], size: int) -> str:
    return stream.read(size) + stream.readline(MAX_VALUE)


def _next_start(text: str, at: int) -> int:
    """Of the next line that isn't indented, and so no part of an earlier value."""
    while at := text.find("\n", at) + 1:
        if text[at : at + 1] not in " \t\r\n]}":
            return at
    return len(text)
