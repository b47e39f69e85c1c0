"""Finds the commands in a sentence."""

from collections.abc import Iterator

import re2

SPAN = re2.compile(r"`([^`]+)`")
_SEPARATOR = re2.compile(r"&&|\|\|?|;")
_PREFIX = re2.compile(r"^(?:\$ |sudo (?:-\w+ )*|env |export |[A-Z_]+=(?:\"[^\"]*\"|\S*) )+")


def commands_in(sentence: str) -> Iterator[list[str]]:
    """The words of each simple command in its code spans, without `sudo` and variables."""
    for span in SPAN.findall(sentence):
        for command in _SEPARATOR.split(span):
            if words := _PREFIX.sub("", " ".join(command.split())).split():
                yield words


def has_word(text: str, word: str) -> bool:
    edge = r"[^\w-]"
    return bool(re2.search(rf"(?i)(?:^|{edge}){re2.escape(word)}(?:$|{edge})", text))
