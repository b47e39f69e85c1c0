"""Reads the issue or pull request that a command names."""

from collections.abc import Iterator
from contextlib import contextmanager

import re2

from bot.github.errors import Gone, NotFound
from bot.tasks.commands.call import Call, Rejected

_NUMBER = re2.compile(r"#?(\d{1,9})\.?|\S+/([\w.-]+/[\w.-]+)/(?:issues|pull)/(\d{1,9})\b\S*")


def number_in(call: Call, usage: str) -> int:
    """An issue's or pull request's number, bare or as a link into this repository."""
    found = _NUMBER.fullmatch(call.argument)
    if not found or (found[2] and found[2].lower() != call.context.repo.name.lower()):
        raise Rejected(f"Write {usage}.")
    return int(found[1] or found[3])


@contextmanager
def rejecting_if_missing(call: Call, what: str) -> Iterator[None]:
    try:
        yield
    except (Gone, NotFound) as error:
        if isinstance(error, call.context.client.refusals):
            raise Rejected(f"This repository has no {what}.") from None
        raise
