"""What the repository's commits say: that the failure is already fixed, or when it arrived."""

from collections.abc import Iterator

from bot.facts import Facts
from bot.records.claims import Claim


def investigate(facts: Facts) -> Iterator[Claim]:
    if not (facts.cause and facts.history and facts.history.head):
        return
    # A file's triage starts without these.
    from bot.investigators.commits import arrived, fixed
    from bot.investigators.commits.scene import Scene

    scene = Scene(facts, facts.cause, facts.history, facts.history.head)
    yield from list(fixed.claims(scene)) or arrived.claims(scene)
