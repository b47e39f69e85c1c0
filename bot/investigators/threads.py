"""How this failure was answered before."""

from collections.abc import Iterator

from bot.facts import Facts
from bot.records.claims import Claim


def investigate(facts: Facts) -> Iterator[Claim]:
    if facts.memory and (matches := facts.memory.seen_before()):
        yield Claim(
            "threads.seen_before",
            "context",
            "likely",
            "precedent",
            {"matches": matches},
            cites=tuple(f"#{match.number}" for match in matches),
        )
