"""Applies the model to a case."""

from dataclasses import dataclass, replace

import numpy as np

from classifiers.diagnosis import KINDS, Kind
from classifiers.model.case import Case
from classifiers.model.corrections import Look, Nudge, look_of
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
from classifiers.model.hashing import Floats
from classifiers.model.weights import Model, chance

_RULES_LEAD = 1.0  # in log-odds, over the likeliest kind, where a rule and the model differ


@dataclass(frozen=True)
class Judgement:
    """Every number is a chance, from 0 to 1."""

    build: float  # that this is a build issue
    lines: dict[int, float]  # by index, that a line is the cause; the chosen one first
    kinds: dict[Kind, float]  # that a maintainer would accept each kind; the chosen one first
    confidence: float  # that it is a build issue, and the first line and kind are both right
    is_nudged: bool = False  # by a correction of a report like it
    is_kind_corrected: bool = False  # which gave it another kind


@dataclass(frozen=True)
class Weighed:
    """The log-odds of each stage."""

    scored: Scored
    ranking: Ranking
    kinds: Floats
    build: Floats
    confidence: Floats
    is_kind_corrected: bool = False

    @property
    def kind(self) -> int:
        return best_kind(self.scored, self.ranking, self.kinds)

    @property
    def look(self) -> Look:
        return look_of(self.scored.case, self.ranking.indexes[0], chance(self.ranking.log_odds)[0])

    @property
    def judgement(self) -> Judgement:
        ranking, kinds = self.ranking, chance(self.kinds).tolist()
        lines = zip(ranking.indexes.tolist(), chance(ranking.log_odds).tolist(), strict=True)
        return Judgement(
            build=chance(self.build).item(),
            lines=dict(lines),
            kinds={KINDS[index]: kinds[index] for index in (self.kind, *np.argsort(-self.kinds))},
            confidence=chance(self.confidence).item(),
            is_kind_corrected=self.is_kind_corrected,
        )


def judge(case: Case, model: Model) -> Judgement:
    weighed = weigh(first_stage(case, model.text), model, Nudge())
    if not model.corrections.every:
        return weighed.judgement
    return nudged(weighed, model, model.corrections.nudge_for(case, weighed.look))


def nudged(plain: Weighed, model: Model, nudge: Nudge) -> Judgement:
    """A nudge that is too weak to give the corrected answer changes nothing.

    The doubt that it would leave costs more right labels than wrong ones.
    """
    if any(nudge.push) and _follows(weighed := weigh(plain.scored, model, nudge), nudge):
        return replace(weighed.judgement, is_nudged=True)
    return plain.judgement


def _follows(weighed: Weighed, nudge: Nudge) -> bool:
    push = nudge.push
    if push.build < 0:
        return weighed.build.item() < 0
    has_kind = weighed.kind == nudge.kind or not (push.kind or push.confidence)
    has_line = weighed.ranking.indexes[0] == nudge.line or not push.line
    return bool(weighed.build.item() >= 0 and has_kind and has_line)


def weigh(scored: Scored, model: Model, nudge: Nudge) -> Weighed:
    push = nudge.push
    if push.line:
        scored = with_candidate(scored, nudge.line)
    lines = model.line(line_features(scored))
    lines += np.where(scored.candidates == nudge.line, push.line, -push.line)
    ranking = ranking_of(scored, lines)

    kinds = model.kind(kind_features(scored, ranking))
    build = model.build(build_features(scored, ranking, kinds)) + push.build
    is_corrected = 0 < lag_of(nudge.kind, scored, ranking, kinds) < push.kind
    if is_corrected:  # `best_kind` takes a rule's word
        rule_kinds = scored.rule_kinds.copy()
        rule_kinds[ranking.indexes[0]] = np.arange(len(KINDS)) == nudge.kind
        scored = replace(scored, rule_kinds=rule_kinds)
    kinds[nudge.kind] += push.kind

    confidence = model.confidence(confidence_features(scored, ranking, kinds, build))
    return Weighed(scored, ranking, kinds, build, confidence + push.confidence, is_corrected)


def with_candidate(scored: Scored, line: int) -> Scored:
    return replace(scored, candidates=np.union1d(scored.candidates, [line]))


def lag_of(kind: int, scored: Scored, ranking: Ranking, kinds: Floats) -> float:
    """How far a kind is behind the chosen one, in log-odds."""
    chosen = best_kind(scored, ranking, kinds)
    if kind == chosen:
        return 0
    return float(kinds.max() - kinds[kind] + _RULES_LEAD * (chosen != kinds.argmax()))
