"""Orders candidates by how likely each is to be the same problem as a report."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bot.memory.fingerprint import TERM, Fingerprint, View

Floats = NDArray[np.float64]

# Fitted by a softmax over candidates on two trackers' duplicate links, and rounded.
# (the report's view, the candidate's view): the weight of the square root of their cosine
COMPARISONS = {
    (View.WORDS, View.WORDS): 4.0,
    (View.TITLE, View.WORDS): 4.5,
    (View.WORDS, View.TITLE): 5.0,
    (View.OPENING, View.OPENING): 2.5,
    (View.PHRASES, View.PHRASES): 6.0,
    (View.ERRORS, View.ERRORS): 2.5,
    (View.SPELLING, View.SPELLING): 1.0,
}
LENGTH = 0.8  # a cosine favours short issues, but thorough ones become the reference
AGE = -0.35
MENTIONED = 1.6

_BUCKETS = 1 << 20
_DAMPED = np.append(0, 1 + np.log(np.arange(1, 256)))  # what each count of a term is worth


class Rarity:
    """How telling each term is, judged on the latest issues.

    A sample of fixed size costs the same however long the history is, and it follows the
    repository's current issue template and vocabulary.
    """

    def __init__(self, sample: Sequence[bytes]) -> None:
        terms = np.frombuffer(b"".join(sample), TERM)
        self._issues_with = np.bincount(terms % _BUCKETS, minlength=_BUCKETS)
        self._size = len(sample)

    def share(self, terms: NDArray[np.uint32]) -> Floats:
        """The share of issues that hold each term, smoothed to stay above 0 and below 1."""
        return (self._issues_with[terms % _BUCKETS] + 1.0) / (self._size + 2)

    def weights(self, text: Fingerprint) -> Floats:
        weights: Floats = _DAMPED[text.counts]
        weights *= -np.log(self.share(text.terms))[:, np.newaxis]
        return weights


@dataclass(frozen=True)
class Candidate:
    number: int
    text: Fingerprint
    days_old: float
    mentioned: bool  # the report refers to it by number


@dataclass(frozen=True)
class Ranked:
    number: int
    resemblance: float  # of the texts alone, 0 to 1
    errors_alike: float  # of their error lines, 0 to 1
    days_old: float = math.inf


def rank(report: Fingerprint, candidates: Sequence[Candidate], rarity: Rarity) -> list[Ranked]:
    """The likeliest first."""
    if not candidates or not len(report.terms):
        return []
    cosines, lengths = _compare(report, [candidate.text for candidate in candidates], rarity)
    evidence = sum(weight * np.sqrt(cosines[pair]) for pair, weight in COMPARISONS.items())
    score = (
        evidence
        + LENGTH * np.log1p(lengths)
        + AGE * np.log1p([candidate.days_old for candidate in candidates])
        + MENTIONED * np.array([candidate.mentioned for candidate in candidates])
    )
    resemblance = np.divide(evidence, sum(COMPARISONS.values()))
    errors = cosines[View.ERRORS, View.ERRORS]
    return [
        Ranked(
            candidates[n].number, float(resemblance[n]), float(errors[n]), candidates[n].days_old
        )
        for n in np.argsort(-score, kind="stable")
        if resemblance[n] > 0
    ]


def _compare(
    report: Fingerprint, others: Sequence[Fingerprint], rarity: Rarity
) -> tuple[dict[tuple[View, View], Floats], Floats]:
    """For all the others at once: the cosine of each comparison, and the length of their words."""
    joined = Fingerprint(
        np.concatenate([other.terms for other in others]),
        np.concatenate([other.counts for other in others]),
    )
    owner = np.repeat(np.arange(len(others)), [len(other.terms) for other in others])
    ours, theirs = rarity.weights(report), rarity.weights(joined)
    our_norm = np.linalg.norm(ours, axis=0)
    their_norm = np.sqrt([np.bincount(owner, theirs[:, view] ** 2, len(others)) for view in View])

    place = np.searchsorted(report.terms, joined.terms).clip(max=len(report.terms) - 1)
    shared = report.terms[place] == joined.terms
    ours, theirs, owner = ours[place[shared]], theirs[shared], owner[shared]
    cosines = {
        (our, their): np.bincount(owner, ours[:, our] * theirs[:, their], len(others))
        / (our_norm[our] * their_norm[their]).clip(min=1e-9)
        for our, their in COMPARISONS
    }
    return cosines, their_norm[View.WORDS]
