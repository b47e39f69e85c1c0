"""Chooses a first config from a replay's marks. It only ever makes the bot quieter."""

from collections import defaultdict

from bot.records.hindsight import Estimate, Start, Tally
from bot.records.replay import Replay
from bot.records.tracker import Mode

FEWEST = 5  # marked comments, below which a share says nothing
GOOD = 0.8  # of them agree. It is high, since the estimate sees a hit more easily than a miss
SHOWN = 0.4  # of all comments agree, for the misses hide among the unknown ones
MISTAKE = 2  # a comment that differs outweighs so many that agree
CLEAR = 3  # a smaller gain from another threshold may be chance


def start_for(replay: Replay) -> Start:
    return Start(_mode(replay.tally), _higher_threshold(replay), _muted(replay))


def _mode(tally: Tally) -> Mode:
    if tally.marked < FEWEST:
        return "dry-run"
    if tally.agrees < GOOD * tally.marked:
        return "label"
    return "comment" if tally.agrees >= SHOWN * tally.comments else "dry-run"


def _higher_threshold(replay: Replay) -> float | None:
    """A lower one also sets more labels, and nothing here judges those."""
    if (in_use := replay.threshold) is None:
        return None
    worth = {
        threshold: tally.agrees - MISTAKE * tally.differs
        for threshold, tally in replay.tallies.items()
        if threshold >= in_use
    }
    best = max(worth, key=worth.__getitem__)
    return best if worth[best] - worth[in_use] >= CLEAR else None


def _muted(replay: Replay) -> dict[str, int]:
    """The built-in rules whose advice led comments that differed twice, and never agreed."""
    led = defaultdict[str, list[Estimate | None]](list)
    for each in replay.spoken:
        cause, first = each.answer.diagnosis.cause, each.answer.in_slot("fix")[:1]
        if cause and cause.rule and first and first[0].basis == "rule":
            led[cause.rule].append(each.estimate)
    tallies = {rule: Tally.of(estimates) for rule, estimates in sorted(led.items())}
    return {rule: it.differs for rule, it in tallies.items() if it.differs > 1 and not it.agrees}
