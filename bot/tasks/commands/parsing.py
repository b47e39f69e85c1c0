"""Finds the commands in a comment: each on a line of its own, as GitHub shows the text."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import pairwise
from uuid import uuid4

import re2
from markdown_it import MarkdownIt
from markdown_it.token import Token

from bot.records.tracker import Comment

MAX_COMMANDS = 10  # in one comment

FOR_THE_RULE = re2.compile(r"(?i)--rule(?:\s+|$)")
_LINE = re2.compile(r"(?i) {0,3}/medic(?:\s+(\S+))?(?:\s+(.*\S))?\s*$")
_QUOTING_TAG = re2.compile(r"(?i)<(/?)(?:blockquote|pre|code)\b")
_TAG = uuid4().hex  # stands around a candidate's line number while the Markdown is parsed


@dataclass(frozen=True)
class Request:
    name: str
    argument: str
    key: str  # the same after an edit of the comment's other lines
    text: str = ""  # the argument as it was written, with the lines below it up to the next command


def find_commands(body: str) -> list[Request]:
    lines = _lines(body)
    seen: Counter[tuple[str, str]] = Counter()
    requests = []
    starts = _command_lines(lines)
    for index, end in list(pairwise([*starts, len(lines)]))[:MAX_COMMANDS]:
        name, argument = _LINE.match(lines[index]).groups("")
        command = (name.lower() or "help", " ".join(argument.split()))
        seen[command] += 1
        key = sha256(repr((command, seen[command])).encode()).hexdigest()[:12]
        text = "\n".join([argument, *lines[index + 1 : end]]).strip("\n").rstrip()
        requests.append(Request(*command, key, text))
    return requests


def without_commands(body: str) -> str:
    lines = _lines(body)
    commands = set(_command_lines(lines))
    return "\n".join(line for index, line in enumerate(lines) if index not in commands)


def fix_in(text: str) -> str:
    """Of a `/medic solved`."""
    option = FOR_THE_RULE.match(text)
    return text[option.end() :] if option else text


def talk_in(comments: Sequence[Comment]) -> list[Comment]:
    """The comments less their commands."""
    said = (
        replace(it, body=it.body if it.by_bot else without_commands(it.body)) for it in comments
    )
    return [comment for comment in said if comment.body.strip()]


def _lines(body: str) -> list[str]:
    return body.replace("\r\n", "\n").split("\n")


def _command_lines(lines: list[str]) -> list[int]:
    """Tag each candidate, and see which tags come out of the parser as running text."""
    tags = {i: f"{_TAG}{i}{_TAG}" for i, line in enumerate(lines) if _LINE.match(line)}
    if not tags:
        return []
    tagged = (
        line.replace("/", f"{tags[i]}/", 1) if i in tags else line for i, line in enumerate(lines)
    )
    shown = "".join(_running_text(MarkdownIt().parse("\n".join(tagged))))
    numbers = set(shown.split(_TAG)[1::2])
    return [index for index in tags if str(index) in numbers]


def _running_text(tokens: list[Token]) -> Iterator[str]:
    quoted = 0
    for block in tokens:
        for token in block.children or [block]:
            if token.tag == "blockquote":
                quoted += token.nesting
            elif token.type in ("html_block", "html_inline"):
                for closing in _QUOTING_TAG.findall(token.content):
                    quoted = max(quoted + (-1 if closing else 1), 0)
            elif token.type == "text" and quoted <= 0:
                yield token.content
