"""What every slow step keeps an eye on: the time that is left, and a request to cancel."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Self

from bot.errors import Cancelled, Obstacle

POLL_SECONDS = 0.2


@dataclass(frozen=True)
class Deadline:
    ends: float  # by time.monotonic()
    reason: str
    cancelled: Callable[[], bool]

    @classmethod
    def for_run(cls, minutes: float, cancelled: Callable[[], bool] = lambda: False) -> Self:
        reason = f"The run used up its {_spell(minutes)}."
        return cls(time.monotonic() + minutes * 60, reason, cancelled)

    def for_step(self, step: str, minutes: float) -> Self:
        ends = time.monotonic() + minutes * 60
        reason = f"{step} was stopped at its time limit of {_spell(minutes)}."
        return self if self.ends < ends else replace(self, ends=ends, reason=reason)

    def with_at_most(self, seconds: float) -> Self:
        return replace(self, ends=min(self.ends, time.monotonic() + seconds))

    @property
    def seconds_left(self) -> float:
        return self.ends - time.monotonic()

    def check(self) -> None:
        if self.cancelled():
            raise Cancelled("The run was cancelled.")
        if self.seconds_left <= 0:
            raise Obstacle(self.reason)

    @contextmanager
    def interrupting(self, interrupt: Callable[[], None]) -> Iterator[None]:
        """Call `interrupt` to unblock the body when it has to stop, then raise the reason."""
        finished = threading.Event()
        reasons: list[Exception] = []

        def watch() -> None:
            try:
                while not finished.wait(POLL_SECONDS):
                    self.check()
            except Exception as reason:
                reasons.append(reason)
                interrupt()

        self.check()
        threading.Thread(target=watch, daemon=True).start()
        try:
            yield
        finally:
            finished.set()
            if reasons:
                raise reasons[0]


def _spell(minutes: float) -> str:
    return f"{minutes:g} min" if minutes >= 1 else f"{minutes * 60:.3g} s"
