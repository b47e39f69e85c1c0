"""How the adviser came to its advice, for the operator. None of this goes on an issue."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from statistics import median_low
from typing import Any

from bot.records.advice import Advice
from bot.render.engine import count


def advice_row(advice: Advice | None) -> dict[str, Any]:
    """What `--json` adds for an issue that the adviser was asked about."""
    if advice is None:
        return {}
    row = asdict(replace(advice, claims=()))
    del row["claims"]
    return {"adviser": row}


def explanation(advice: Advice) -> Iterator[str]:
    used = f"{count(advice.requests, 'request')} and {count(advice.tokens, 'token')}"
    yield f"The adviser's verdict is {advice.verdict}, after {used}."
    yield from (f"It looked up: {look_up}" for look_up in advice.look_ups)
    yield from (f"It set aside: {name}" for name in advice.set_aside)
    yield from (f"Dropped, since {each.why}: {each.text}" for each in advice.dropped)


def usage(given: Sequence[Advice]) -> str:
    tokens, new = [advice.tokens for advice in given], sum(advice.new_tokens for advice in given)
    return (
        f"The adviser was asked about {count(len(given), 'issue')}: {count(sum(tokens), 'token')}, "
        f"{median_low(tokens):,} for the median issue. This run paid for {new:,}."
    )
