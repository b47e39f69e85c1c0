"""Sees a long piece of work through GitHub's limits and faults."""

import time
from collections.abc import Callable
from typing import TypeVar

from bot.cli.console import warn

T = TypeVar("T")

ATTEMPTS = 4
_WORTH_A_WORD = 10  # seconds


def patiently(step: Callable[[int], T], retry_seconds: float) -> T:
    """Limits are waited out, and passing faults are tried again. `step` gets its failures."""
    from bot.github.errors import MustWait, Unavailable

    failures = 0
    while True:
        try:
            return step(failures)
        except MustWait as limit:
            wait(limit.seconds, "GitHub's rate limit, or the write budget")
        except Unavailable as error:
            if (failures := failures + 1) == ATTEMPTS:
                raise Unavailable(f"{error}; run the command again to carry on") from error
            time.sleep(retry_seconds * 2**failures)


def wait(seconds: float, reason: str) -> None:
    if seconds >= _WORTH_A_WORD:
        warn(f"{reason}: waiting {seconds:,.0f} s. It is safe to stop, and carry on later")
    time.sleep(seconds)
