"""Whether a reply says "solved" or "didn't work", by a small trained model.

It scores each clause and the reply as a whole. One clause that says so is enough.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, get_args
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from classifiers.replies import cues
from classifiers.replies.words import clauses

Outcome = Literal["solved", "failed"]
Row = dict[int, float]  # the values of hashed features, so that the weights hold no one's text

OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
WEIGHTS = Path(__file__).with_name("weights.npz")
SLOTS = 1 << 17
_MOST_CLAUSES = 14
_LONGEST_CLAUSE = 400  # characters
_SHAPE = 0.3


@dataclass(frozen=True)
class Features:
    clauses: list[Row]
    whole: Row

    def scores(self, weights: NDArray[np.float32]) -> NDArray[np.float32]:
        """Log-odds, from one row of weights for each slot and one column for each outcome."""
        rows = (self.whole, *self.clauses)
        whole, *each = (np.array([*row.values()]) @ weights[[*row]] for row in rows)
        return np.asarray(whole + np.logaddexp.reduce(each), np.float32)


@lru_cache(maxsize=256)  # one visit reads a reply several times
def outcome_of(reply: str, is_parting: bool = False) -> Outcome | None:
    """One who has got as far as another error says neither.

    A reporter's last reply on a closed issue `is_parting`. Less of a sign will do there.
    """
    weights, thresholds = _shipped()
    margins = features_of(reply).scores(weights) - thresholds[int(is_parting)]
    return OUTCOMES[int(margins.argmax())] if margins.max() >= 0 else None


def features_of(reply: str) -> Features:
    said = [clause[:_LONGEST_CLAUSE] for clause in clauses(reply)[:_MOST_CLAUSES]] or [""]
    each = (cues.of_a_clause(clause, place) for place, clause in enumerate(said))
    words, shape = cues.words_of_a_reply(said), cues.shape_of_a_reply(said, "```" in reply)
    whole = _row(words, len(words) ** -0.5) | _row(shape, _SHAPE) | _row({"bias"}, 3)
    return Features([_row(names, len(names) ** -0.25) for names in each], whole)


def _row(names: set[str], value: float) -> Row:
    return dict.fromkeys((crc32(name.encode()) % SLOTS for name in names), value)


@cache
def _shipped() -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    with np.load(WEIGHTS, allow_pickle=False) as arrays:
        return arrays["weights"].astype(np.float32), arrays["thresholds"]
