"""What has been spent of a budget, kept where it outlasts the process."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Entry:
    budget: str
    until: float  # seconds since 1970; from then on it counts no more
    who: str = ""
    amount: int = 1


class Book(Protocol):
    def add(self, entry: Entry) -> None: ...
    def entries(self, budget: str) -> list[Entry]: ...
