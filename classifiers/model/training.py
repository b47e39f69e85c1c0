"""Trains the model from nothing, stage by stage.

Each stage learns from answers that the earlier stages gave on trackers which they had not seen.
That is how they will be used, so the chances come out calibrated for a new tracker, and the
answers of the last stage measure the whole.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import compress
from zlib import crc32

import numpy as np
from numpy.typing import ArrayLike, NDArray

from classifiers.diagnosis import KINDS
from classifiers.model.features import (
    Ranking,
    Scored,
    best_kind,
    build_features,
    confidence_features,
    first_stage,
    kind_features,
    line_features,
    ranking_of,
)
from classifiers.model.fitting import fit_network
from classifiers.model.hashing import Floats
from classifiers.model.judging import Judgement, Weighed
from classifiers.model.labelled import DataError, Labelled
from classifiers.model.lessons import Lesson, lesson_of
from classifiers.model.text_training import TextTrainer
from classifiers.model.variants import variants_of
from classifiers.model.weights import Model, Network, TextModels
from classifiers.rules.matcher import RuleSet

FOLDS = 6
STEPS = FOLDS + 2  # how often `train` reports progress
MIN_EACH = 20  # build issues with a cause line and a kind, and other issues
_VARIANT_WEIGHT = 0.4
_CORPUS = 2_000  # reports with cause lines: about as many as the shipped weights had


@dataclass(frozen=True)
class Trained:
    model: Model
    held_out: list[tuple[Lesson, Judgement]]  # each by models that had not seen its tracker


@dataclass(frozen=True)
class _Sample:
    lesson: Lesson
    scored: Scored
    fold: int
    weight: float


def is_a_corpus(labels: Sequence[Labelled]) -> bool:
    """Whether there is enough to do without the shipped weights."""
    return sum(bool(label.cause_lines) for label in labels) >= _CORPUS


def train(
    labels: Sequence[Labelled], rules: RuleSet, on_step: Callable[[str], None] = lambda step: None
) -> Trained:
    _check_enough(labels)
    on_step("Reading reports")
    lessons = [lesson_of(label, rules) for label in labels]
    folds = _folds(labels)
    trainer = TextTrainer(lessons, rules)
    samples: list[_Sample] = []
    variants: list[_Sample] = []
    for fold in range(FOLDS):
        on_step(f"Learning words, fold {fold + 1} of {FOLDS}")
        text, unseen = trainer.fit(folds != fold), list(compress(lessons, folds == fold))
        samples += _samples(unseen, text, fold, 1)
        variants += _samples(variants_of(unseen, rules, seed=fold), text, fold, _VARIANT_WEIGHT)
    on_step("Learning to weigh the evidence")
    networks, judgements = _second_stage(samples + variants)
    model = Model(trainer.fit(np.full(len(lessons), True)), *networks)
    return Trained(model, [(s.lesson, j) for s, j in zip(samples, judgements, strict=False)])


def _samples(
    lessons: Iterable[Lesson], text: TextModels, fold: int, weight: float
) -> list[_Sample]:
    return [_Sample(x, first_stage(x.case, text), fold, weight * x.label.weight) for x in lessons]


def _second_stage(
    samples: Sequence[_Sample],
) -> tuple[tuple[Network, Network, Network, Network], list[Judgement]]:
    # Perceptrons help where features combine (a line's wording with its place), and need many
    # rows. Whether it is a build issue has one row a report and many cues, so it gets the least
    # freedom. The confidence is a plain regression, since its only job is calibration.
    scored = [sample.scored for sample in samples]

    tables, answers = map(line_features, scored), map(_line_answers, samples)
    line, lines = _cross_fit(samples, tables, answers, freedom=0.1, perceptrons=3)
    rankings = list(map(ranking_of, scored, lines))

    tables, answers = map(kind_features, scored, rankings), map(_kind_answers, samples)
    kind, kinds = _cross_fit(samples, tables, answers, freedom=0.1, perceptrons=2)

    tables, answers = map(build_features, scored, rankings, kinds), map(_build_answer, samples)
    build, builds = _cross_fit(samples, tables, answers, freedom=0.03, perceptrons=1)

    tables = map(confidence_features, scored, rankings, kinds, builds)
    answers = map(_overall_answer, samples, rankings, kinds)
    confidence, confidences = _cross_fit(samples, tables, answers, freedom=1, perceptrons=0)

    weighed = map(Weighed, scored, rankings, kinds, builds, confidences)
    return (line, kind, build, confidence), [it.judgement for it in weighed]


Answers = tuple[ArrayLike, ArrayLike]  # yes or no for each row, and how much each row counts


def _cross_fit(
    samples: Sequence[_Sample],
    features: Iterable[Floats],
    answers: Iterable[Answers],
    *,
    freedom: float,
    perceptrons: int,
) -> tuple[Network, list[Floats]]:
    """The network of all samples, and each sample's log-odds by that of the other folds."""
    tables = list(features)
    sizes = [len(table) for table in tables]
    rows, folds = np.vstack(tables), np.repeat([sample.fold for sample in samples], sizes)
    truth, weights = (np.hstack(column) for column in zip(*answers, strict=True))
    weights = weights * np.repeat([sample.weight for sample in samples], sizes)

    def fit(left_out: int | None) -> Network:
        used = (folds != left_out) & (weights > 0)
        return fit_network(
            rows[used], truth[used], weights[used], freedom=freedom, perceptrons=perceptrons
        )

    networks = [fit(fold) for fold in range(FOLDS)]
    return fit(None), [networks[s.fold](table) for s, table in zip(samples, tables, strict=True)]


def _line_answers(sample: _Sample) -> Answers:
    lesson, candidates = sample.lesson, sample.scored.candidates
    right, taught = lesson.right[candidates], lesson.taught[candidates]
    # A flood of one error is one lesson, not fifty.
    weights = np.where(right, min(1, 2 / max((right & taught).sum(), 1)), min(1, 30 / len(right)))
    return right, weights * taught * lesson.has_lines


def _kind_answers(sample: _Sample) -> Answers:
    kinds = sample.lesson.label.kinds
    return [kind in kinds for kind in KINDS], [bool(kinds)] * len(KINDS)


def _build_answer(sample: _Sample) -> Answers:
    return [sample.lesson.label.is_build_issue], [1]


def _overall_answer(sample: _Sample, ranking: Ranking, kinds: Floats) -> Answers:
    label = sample.lesson.label
    if not label.is_build_issue:
        return [False], [1]
    kind_right = KINDS[best_kind(sample.scored, ranking, kinds)] in label.kinds or not label.kinds
    return [sample.lesson.right[ranking.indexes[0]] and kind_right], [sample.lesson.has_lines]


def _folds(labels: Sequence[Labelled]) -> NDArray[np.int64]:
    """Whole trackers go to a fold, the largest first. With too few trackers, single reports do."""
    sizes = Counter(label.origin for label in labels)
    if len(sizes) < FOLDS:
        return np.array([crc32(label.id.encode()) % FOLDS for label in labels])
    filled, fold_of = [0] * FOLDS, {}
    for origin, size in sizes.most_common():
        fold_of[origin] = filled.index(min(filled))
        filled[fold_of[origin]] += size
    return np.array([fold_of[label.origin] for label in labels])


def _check_enough(labels: Sequence[Labelled]) -> None:
    full = sum(bool(label.is_build_issue and label.cause_lines and label.kinds) for label in labels)
    others = sum(not (label.is_build_issue or label.is_bare_log) for label in labels)
    if min(full, others) < MIN_EACH:
        raise DataError(
            f"training needs {MIN_EACH} build issues with `cause_lines` and `kinds`, and as many "
            f"other issues; these files have {full} and {others}"
        )
