"""Trains and scores the model that reads "solved" and "didn't work" in replies.

    python -m data.replies EXPORT...

The exports hold the texts of data/labels/replies.tsv. This rewrites the shipped weights.
"""

import json
import lzma
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import yaml
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import expit

from classifiers.replies import outcome_of
from classifiers.replies.outcome import OUTCOMES, SLOTS, WEIGHTS, Features, Row, features_of

Numbers = NDArray[np.float64]

LABELS = Path(__file__).with_name("labels") / "replies.tsv"
WRITTEN = LABELS.with_name("replies-written.yml")
# A wrong `solved` sets a label. A wrong `failed` strikes a step, which stays readable.
PRECISIONS = {"solved": 0.9, "failed": 0.8}
PARTING_PRECISION = 0.88  # its issue is closed already
_FOLDS = 4
_WRITTEN_WEIGHT = 3
_PENALTY = 1.0
_STEP = 1 / 64  # weights are rounded to this, which keeps the file small


def main(exports: Sequence[str]) -> None:
    rows = [line.split("\t") for line in LABELS.read_text().splitlines()]
    texts, parting = _replies(exports)
    for label, replies in yaml.safe_load(WRITTEN.read_text()).items():
        rows += [[reply, label, "written"] for reply in replies] * _WRITTEN_WEIGHT
        texts |= {reply: reply for reply in replies}
    features = [features_of(texts[id]) for id, _, _ in rows]
    labels, parts = (np.array([row[column] for row in rows]) for column in (1, 2))
    is_training = parts != "test"
    model = _Model(features)

    weights, thresholds = np.zeros((SLOTS, len(OUTCOMES))), np.zeros((2, len(OUTCOMES)))
    is_parting = np.array([id in parting for id, _, _ in rows])
    for column, outcome in enumerate(OUTCOMES):
        truth, unseen = labels == outcome, np.zeros(len(rows))
        for fold in range(_FOLDS):
            is_held_out = np.arange(len(rows)) % _FOLDS == fold
            scores, _ = model.scores(model.fit(truth, is_training & ~is_held_out))
            unseen[is_held_out] = scores[is_held_out]
        chosen = parts == "build"
        thresholds[:, column] = _threshold(unseen[chosen], truth[chosen], PRECISIONS[outcome])
        if outcome == "solved":
            chosen &= is_parting
            thresholds[1, column] = _threshold(unseen[chosen], truth[chosen], PARTING_PRECISION)
        weights[:, column] = np.round(model.fit(truth, is_training) / _STEP) * _STEP
    np.savez_compressed(WEIGHTS, weights=weights.astype(np.float16), thresholds=thresholds)

    tested = [id for id, _, part in rows if part == "test"]
    said = np.array([outcome_of(texts[id], id in parting) or "" for id in tested])
    for outcome in OUTCOMES:
        is_said, is_true = said == outcome, labels[~is_training] == outcome
        right = sum(is_said & is_true)
        print(f"{outcome}: {right} right of {sum(is_said)} said, and of {sum(is_true)} labelled")


class _Model:
    """A logistic regression over a soft maximum of the clauses, as `Features.scores` applies it."""

    def __init__(self, features: Sequence[Features]) -> None:
        self._clauses = _matrix([row for it in features for row in it.clauses])
        self._wholes = _matrix([it.whole for it in features])
        self._owners = np.repeat(np.arange(len(features)), [len(it.clauses) for it in features])
        self._starts = np.searchsorted(self._owners, np.arange(len(features)))

    def scores(self, weights: Numbers) -> tuple[Numbers, Numbers]:
        """Each reply's log-odds, and each clause's share in them."""
        each = self._clauses @ weights
        best = np.logaddexp.reduceat(each, self._starts)
        return best + self._wholes @ weights, np.exp(each - best[self._owners])

    def fit(self, truth: NDArray[np.bool_], counts: NDArray[np.bool_]) -> Numbers:
        def loss(weights: Numbers) -> tuple[float, Numbers]:
            scores, shares = self.scores(weights)
            misses = (expit(scores) - truth) * counts
            total = (np.logaddexp(0, scores) - truth * scores) @ counts
            slope = self._clauses.T @ (misses[self._owners] * shares) + self._wholes.T @ misses
            return float(total + _PENALTY * weights @ weights / 2), slope + _PENALTY * weights

        found = minimize(
            loss, np.zeros(SLOTS), jac=True, method="L-BFGS-B", options={"maxiter": 60}
        )
        return np.asarray(found.x)


def _threshold(scores: Numbers, truth: NDArray[np.bool_], precision: float) -> float:
    """The lowest that is still so precise."""
    order = np.argsort(-scores)
    precisions = np.cumsum(truth[order]) / np.arange(1, len(order) + 1)
    return float(scores[order][precisions >= precision][-1])


def _matrix(rows: Sequence[Row]) -> sparse.csr_array:
    values, slots = [v for row in rows for v in row.values()], [k for row in rows for k in row]
    bounds = np.cumsum([0, *map(len, rows)])
    return sparse.csr_array((values, slots, bounds), shape=(len(rows), SLOTS))


def _replies(exports: Sequence[str]) -> tuple[dict[str, str], set[str]]:
    """The texts, by the issue's id and the comment's place; and the ids of the parting ones."""
    texts, parting = dict[str, str](), set[str]()
    for path in exports:
        with lzma.open(path) as lines:
            for issue in map(json.loads, lines):
                thread = {
                    f"{issue['id']}/{n}": it for n, it in enumerate(issue.get("comments", ()))
                }
                texts |= {id: comment["body"] for id, comment in thread.items()}
                own = [id for id, comment in thread.items() if comment["is_reporter"]]
                parting.update(own[-1:] if issue["closed_at"] else ())
    return texts, parting


if __name__ == "__main__":
    main(sys.argv[1:])
