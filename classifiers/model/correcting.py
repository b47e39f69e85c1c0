"""Learns from a maintainer's corrections, on top of a model that is already trained."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from classifiers.diagnosis import KINDS
from classifiers.model.corrections import Correction, Corrections, Nudge, Push, slots_of
from classifiers.model.features import first_stage, line_features
from classifiers.model.judging import Judgement, Weighed, lag_of, nudged, weigh, with_candidate
from classifiers.model.labelled import Labelled
from classifiers.model.lessons import Lesson, lesson_of
from classifiers.model.weights import Model
from classifiers.rules.matcher import RuleSet
from classifiers.verdict import decide

_SURE = 3.0  # log-odds: 95%, which is above every default threshold


@dataclass(frozen=True)
class Outcome:
    """Whether one report gets the answer that its label has."""

    id: str
    before: bool
    after: bool
    held_out: bool  # with every correction but its own


def corrected(
    model: Model,
    labels: Sequence[Labelled],
    rules: RuleSet,
    on_step: Callable[[str], None] = lambda step: None,
) -> tuple[Model, list[Outcome]]:
    """The model with these corrections, and how each fares. `on_step` is called twice a label."""
    cases, every = [], []
    for label in labels:
        on_step("Learning")
        lesson = lesson_of(label, rules)
        plain = weigh(first_stage(lesson.case, model.text), model, Nudge())
        cases.append((lesson, plain))
        every.append(_correction(lesson, plain, model))
    corrections = Corrections(every)

    def outcomes() -> Iterator[Outcome]:
        for number, (lesson, plain) in enumerate(cases):
            on_step("Checking")
            look = every[number].look
            nudges = (corrections.nudge_for(lesson.case, look, out) for out in (None, number))
            judgements = [plain.judgement, *(nudged(plain, model, nudge) for nudge in nudges)]
            yield Outcome(lesson.label.id, *(_is_right(lesson, it) for it in judgements))

    return replace(model, corrections=corrections), list(outcomes())


def _correction(lesson: Lesson, plain: Weighed, model: Model) -> Correction:
    """The least push that makes the model sure of the label, stage by stage.

    A report that it already gets right is kept too: it shields its likes from other corrections.
    """
    label, scored = lesson.label, plain.scored
    if not label.is_build_issue:
        push = Push(build=-_short_of_sure(-plain.build.item()))
        return Correction(plain.look, slots_of(b""), 0, push)

    nudge = _to_the_marked_line(lesson, plain, model)
    now = weigh(scored, model, nudge)
    push = nudge.push._replace(build=_short_of_sure(now.build.item()))
    kind = now.kind
    if label.kinds:
        kind = kind if KINDS[kind] in label.kinds else KINDS.index(label.kinds[0])
        lag = lag_of(kind, now.scored, now.ranking, now.kinds)
        push = push._replace(kind=max(lag and lag + _SURE, _short_of_sure(now.kinds[kind].item())))
    if label.kinds and label.cause_lines != ():
        confidence = weigh(scored, model, Nudge(push, nudge.line, kind)).confidence
        push = push._replace(confidence=_short_of_sure(confidence.item()))
    line = lesson.case.texts[nudge.line] if push.line else b""
    return Correction(plain.look, slots_of(line), kind, push)


def _to_the_marked_line(lesson: Lesson, plain: Weighed, model: Model) -> Nudge:
    marked = np.flatnonzero(lesson.right & lesson.taught)
    if not len(marked):
        return Nudge()
    top = plain.ranking.indexes[0]
    line = int(top if lesson.right[top] else marked[plain.scored.cause[marked].argmax()])
    scored = with_candidate(plain.scored, line)
    log_odds = model.line(line_features(scored))
    wrong = log_odds[~lesson.right[scored.candidates]] if line != top else ()
    gaps = map(_short_of_sure, [*log_odds[scored.candidates == line], *np.negative(wrong)])
    return Nudge(Push(line=float(max(gaps))), line)


def _short_of_sure(log_odds: float) -> float:
    return max(_SURE - log_odds, 0)


def _is_right(lesson: Lesson, judgement: Judgement) -> bool:
    label, verdict = lesson.label, decide(lesson.case, judgement)
    if not (label.is_build_issue and verdict.is_build_issue):
        return label.is_build_issue == verdict.is_build_issue
    has_line = bool(verdict.picks and lesson.right[verdict.picks[0].index])
    return (verdict.kind in label.kinds or not label.kinds) and (has_line or not label.cause_lines)
