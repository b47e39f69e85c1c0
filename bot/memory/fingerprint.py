"""An issue's text as hashed terms, counted in several views.

Fingerprints are stored, so a change to the terms or views needs a migration that rebuilds them.
"""

import string
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from itertools import islice, pairwise
from typing import Self
from zlib import crc32

import numpy as np
import re2
from numpy.typing import NDArray
from Stemmer import Stemmer

from classifiers.reading.redaction import redact

HEAD, TAIL = 8000, 4000  # characters kept of a long body
OPENING_WORDS = 60
ERROR_LINES = 12
LONGEST_LINE = 300
LONGEST_WORD = 30
TERM = np.dtype("<u4")

_SEPARATORS = str.maketrans(dict.fromkeys(string.punctuation + "‘’“”，。：；！？（）、", " "))  # noqa: RUF001
_HTML_COMMENT = re2.compile(r"(?s)<!--.*?-->")
_ERROR_LINE = re2.compile(
    rb"(?im)^.*(?:error|fail|panic|exception|fatal|cannot|can.t|not found|undefined|unable"
    rb"|assert).*"
)
_UNSPACED_SCRIPT = re2.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]+")


class View(IntEnum):
    WORDS = 0
    TITLE = 1
    OPENING = 2  # the title and the first sentences, where people say what is wrong
    PHRASES = 3  # pairs of words
    ERRORS = 4  # pairs of words on lines that look like errors
    SPELLING = 5  # the title's letters in threes, which forgives other word forms and typos


@dataclass(frozen=True)
class Fingerprint:
    terms: NDArray[np.uint32]  # ascending
    counts: NDArray[np.uint8]  # a row for each term, a column for each view

    @classmethod
    def from_bytes(cls, terms: bytes, counts: bytes) -> Self:
        return cls(
            np.frombuffer(terms, TERM), np.frombuffer(counts, np.uint8).reshape(-1, len(View))
        )

    def has(self, view: View) -> NDArray[np.bool_]:
        return self.counts[:, view] > 0


def fingerprint(title: str, body: str) -> Fingerprint:
    title = redact(title[:LONGEST_LINE])
    text = body if len(body) <= HEAD + TAIL else f"{body[:HEAD]}\n{body[-TAIL:]}"
    text = redact(_HTML_COMMENT.sub("", text))  # comments are the template's, not the reporter's
    in_title, in_body = stems(title), stems(text)
    views = {
        View.WORDS: in_title * 3 + in_body,
        View.TITLE: in_title,
        View.OPENING: in_title * 2 + stems(_prose(text))[:OPENING_WORDS],
        View.PHRASES: phrases(in_title) + phrases(in_body),
        View.ERRORS: [phrase for line in _error_lines(body) for phrase in phrases(stems(line))],
        View.SPELLING: _trigrams(title),
    }
    return _counted({view: _hashes(terms) for view, terms in views.items()})


def stems(text: str) -> list[str]:
    """Bare numbers are left out: line numbers and addresses differ between reports of one fault."""
    kept = [word for word in _words(text) if len(word) < LONGEST_WORD and not word.isdigit()]
    return list(Stemmer("english", 0).stemWords(kept))  # a stemmer can't be shared by threads


def phrases(words: list[str]) -> list[str]:
    return [f"{first} {second}" for first, second in pairwise(words)]


def _words(text: str) -> list[str]:
    if not text.isascii():
        text = text.encode("utf-8", "replace").decode()
        text = _UNSPACED_SCRIPT.sub(lambda run: _in_pairs(run[0]), text)
    return text.lower().translate(_SEPARATORS).split()


def _in_pairs(run: str) -> str:
    """Scripts that put no spaces between words are searched by pairs of characters."""
    return f" {' '.join(map(''.join, pairwise(run))) or run} "


def _prose(text: str) -> str:
    outside_fences = "\n".join(text.split("```")[::2])
    lines = (line for line in outside_fences.split("\n") if not line.startswith("    "))
    return "\n".join(lines)[: OPENING_WORDS * LONGEST_WORD]


def _error_lines(body: str) -> list[str]:
    matches = islice(_ERROR_LINE.finditer(body.encode("utf-8", "replace")), ERROR_LINES)
    lines = b"\n".join(match[0][:LONGEST_LINE] for match in matches)
    return redact(lines.decode("utf-8", "ignore")).split("\n")


def _trigrams(title: str) -> list[str]:
    # The mark keeps a trigram apart from a word of three letters.
    return [f"#{f' {word} '[i : i + 3]}" for word in _words(title) for i in range(len(word))]


def _hashes(terms: Iterable[str]) -> Counter[int]:
    return Counter(map(crc32, map(str.encode, terms)))


def _counted(views: dict[View, Counter[int]]) -> Fingerprint:
    terms = np.array(sorted(set().union(*views.values())), TERM)
    counts = np.zeros((len(terms), len(View)), np.uint8)
    for view, counter in views.items():
        rows = np.searchsorted(terms, np.fromiter(counter, TERM))
        counts[rows, view] = np.fromiter(counter.values(), int).clip(max=255)
    return Fingerprint(terms, counts)
