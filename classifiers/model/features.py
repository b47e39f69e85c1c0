"""What the second stage sees. A rule counts by its role, kind and specificity, never by its id,
so that a new rule works without training again.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from classifiers.diagnosis import KINDS
from classifiers.model.case import Case
from classifiers.model.cues import columns
from classifiers.model.hashing import Floats, bags_of
from classifiers.model.weights import TextModels, chance
from classifiers.rules.schema import ROLES

Indexes = NDArray[np.intp]

_CANDIDATES = 3, 30  # the fewest and most lines to rank, besides those that a rule knows
_LAST_WORDS = 8  # lines of a failed step, which are ranked however harmless they sound
_SAME_MESSAGE = 8  # lines
_CAUSE, _GENERIC, _WRAPPER, _DECOY = range(4)
_LOWEST, _UNLIKELY = -7.0, -5.5  # log-odds
_HEAD, _WARNING, _EXIT = columns("heads a message", "warning", "exit")
_CONTEXT_CUES = [_HEAD, _WARNING, _EXIT, *columns("frame", "code", "aside")]


@dataclass(frozen=True)
class Scored:
    """A case with at least one line, and what the first stage and the rules make of it."""

    case: Case
    cause: Floats  # log-odds, a line
    kinds: Floats  # chances, a line and kind
    build_line: Floats
    title_kinds: Floats
    build_title: float
    build_story: float
    build_whole: float
    roles: Floats  # of each line's winning rule, one-hot
    rule_kinds: Floats
    candidates: Indexes


@dataclass(frozen=True)
class Ranking:
    """The candidate lines, the likeliest cause first."""

    indexes: Indexes
    log_odds: Floats


def first_stage(case: Case, models: TextModels) -> Scored:
    lines = bags_of([*case.texts, case.title, case.story], letters=True)
    kinds = chance(models.kinds(lines))
    cause = np.maximum(models.cause(lines)[:-2, 0], _LOWEST)
    roles = np.zeros((len(cause), len(ROLES)), np.float32)
    rule_kinds = np.zeros((len(cause), len(KINDS)), np.float32)
    for index, hits in enumerate(case.hits):
        if hits:
            roles[index, ROLES.index(hits[0].rule.role)] = 1
            if kind := hits[0].rule.kind:
                rule_kinds[index, KINDS.index(kind)] = 1
    cause[roles[:, _DECOY] > 0] = _LOWEST
    known = np.flatnonzero(roles[:, _CAUSE] + roles[:, _GENERIC])
    likely = np.argsort(-cause, kind="stable")[: np.clip((cause > _UNLIKELY).sum(), *_CANDIDATES)]
    end = case.failed_step or 0
    last_words = np.arange(max(end - _LAST_WORDS, 0), end)
    return Scored(
        case=case,
        cause=cause,
        kinds=kinds[:-2],
        build_line=models.build_line(lines)[:-2, 0],
        title_kinds=kinds[-2],
        build_title=models.build_title(lines)[-2].item(),
        build_story=models.build_story(lines)[-1].item(),
        build_whole=models.build_whole(bags_of([case.whole], letters=False)).item(),
        roles=roles,
        rule_kinds=rule_kinds,
        # Not `np.unique`, whose first call takes a hundredth of a second to import `numpy.ma`.
        candidates=np.flatnonzero(np.bincount(np.r_[likely, known, last_words].astype(int))),
    )


def line_features(scored: Scored) -> Floats:
    """One row for each candidate line."""
    parts = [*_wording(scored), *_rule_hits(scored), *_context(scored), *_position(scored)]
    return _table(parts)[scored.candidates]


def _wording(scored: Scored) -> list[ArrayLike]:
    """How much the line itself sounds like a cause, outright and beside its rivals."""
    case, score = scored.case, scored.cause
    repeats = Counter(case.texts)
    return [
        score,
        score - score.max(),
        np.log1p(np.argsort(np.argsort(-score, kind="stable"))),  # its rank
        scored.build_line,
        scored.kinds.max(axis=1),
        case.line_cues,
        case.spoken,
        case.errors,
        np.log([repeats[text] for text in case.texts]),
        np.log1p([len(text) for text in case.texts]),
        # Reporters often put the error that they mean in the title.
        case.title_overlap,
        case.title_overlap - case.title_overlap.max(),
        scored.kinds @ scored.title_kinds,
    ]


def _rule_hits(scored: Scored) -> list[ArrayLike]:
    hits, roles = scored.case.hits, scored.roles
    specificity = np.log1p([found[0].specificity if found else 0 for found in hits])
    return [
        roles,
        specificity * roles[:, _CAUSE],
        _is_first_of_its_rule(scored.case),
        (scored.kinds * scored.rule_kinds).sum(axis=1),  # do the words agree with the rule?
        # Some kinds are more often a consequence: a failed fetch ends in a failed resolution.
        np.maximum(scored.kinds, scored.rule_kinds) * _likely_errors(scored)[:, None],
    ]


def _context(scored: Scored) -> list[ArrayLike]:
    """The lines around it: a message may start above it, as an error or as a mere warning."""
    cues, score = scored.case.line_cues, scored.cause
    return [
        *(_shifted(score, by, _LOWEST) for by in (1, 2, -1)),
        *(_shifted(scored.roles, by, 0) for by in (1, -1)),
        *(_shifted(cues[:, _CONTEXT_CUES], by, 0) for by in (1, -1)),
        _closeness(cues[:, _WARNING] > 0),
        _closeness(cues[:, _HEAD] > 0),
        _closeness(scored.roles[:, _DECOY] > 0),
    ]


def _position(scored: Scored) -> list[ArrayLike]:
    """In a paste the first error is the cause; in a whole log, the one that ended the step."""
    case, score, roles = scored.case, scored.cause, scored.roles
    count, position = len(score), np.arange(len(score))
    ends = np.maximum(roles[:, _WRAPPER], case.line_cues[:, _EXIT]) > 0
    marks = _table([_likely_errors(scored), roles[:, _CAUSE], ends])
    from_end, is_long = np.log1p(position[::-1]), np.clip(np.log(count / 60), 0, 2)
    ends_step = _closeness(position[::-1] == case.failed_step)[::-1]
    return [
        np.log1p(marks.cumsum(axis=0) - marks),  # how many of each come before it
        np.log1p(marks.sum(axis=0) - marks.cumsum(axis=0)),  # and after
        _shifted(np.maximum.accumulate(score), 1, _LOWEST),  # the best rival before it
        _shifted(np.maximum.accumulate(score[::-1]), 1, _LOWEST)[::-1],  # and after
        _closeness(ends),
        _closeness(ends[::-1])[::-1],
        ends_step,
        ends_step * (1 - chance(score).max()),  # counts most where no wording stands out
        position / count,
        from_end,
        from_end * is_long,
        from_end * (not case.story_length),
        np.full(count, np.log(count)),
    ]


def _likely_errors(scored: Scored) -> NDArray[np.bool_]:
    return (scored.roles[:, _CAUSE] + scored.roles[:, _GENERIC] > 0) | (scored.cause > -1)


def kind_features(scored: Scored, ranking: Ranking) -> Floats:
    """One row for each kind: the votes for it of the top line, its rivals, rules and the title."""
    top, chances = ranking.indexes[0], chance(ranking.log_odds)
    shares = chances**2 / (chances**2).sum()
    is_cause = scored.roles[:, _CAUSE, None]
    around = slice(max(top - 2, 0), top + 4)
    evidence = _table(
        [
            scored.kinds[top],
            shares @ scored.kinds[ranking.indexes],
            scored.kinds[around].max(axis=0),
            (scored.rule_kinds * is_cause)[top],
            (scored.rule_kinds * (1 - is_cause))[top],
            shares @ scored.rule_kinds[ranking.indexes],
            (scored.rule_kinds * is_cause).max(axis=0),
            [any(hit.rule.kind == kind for hit in scored.case.hits[top]) for kind in KINDS],
            scored.title_kinds,
        ]
    )
    return _table(
        [
            evidence,
            evidence * chances[0],  # a line's vote is worth as much as the line is sure
            np.log(evidence[:, [0, 1, -1]] + 1e-3),
            np.full(len(KINDS), is_cause[top]),
            np.full(len(KINDS), chances[0]),
            np.eye(len(KINDS)),
        ]
    )


def build_features(scored: Scored, ranking: Ranking, kinds: Floats) -> Floats:
    """One row for the report: what its words say, how real its best error is, and its topic."""
    case, top, sure = scored.case, ranking.indexes[0], chance(ranking.log_odds)[0]
    cues = columns("exit", "test", "building", "command", "located error")
    return _row(
        scored.build_title,
        scored.build_story,
        scored.build_whole,
        not case.report.title,
        not case.story_length,
        case.spoken[top],
        case.errors[top],
        scored.build_line[top],
        scored.build_line[top] * sure,
        scored.build_line[ranking.indexes[:5]].mean(),
        scored.cause.max(),
        max(ranking.log_odds[0], _LOWEST),
        sure,
        chance(kinds).max(),
        scored.roles[top],
        scored.roles.max(axis=0),
        case.line_cues[top, columns("warning", "exception", "crash", "test")],
        np.log1p(case.line_cues[:, cues].sum(axis=0)),
        case.title_overlap[top] * sure,
        np.log1p(case.story_length / 100),
        case.topic_cues,
    )


def confidence_features(scored: Scored, ranking: Ranking, kinds: Floats, build: Floats) -> Floats:
    """One row for the answer as a whole: the three chances, and what knows the line."""
    top, kind = ranking.indexes[0], best_kind(scored, ranking, kinds)
    chances = chance(np.array([build[0], ranking.log_odds[0], kinds[kind]], np.float32))
    together = np.clip(chances.prod(), 1e-4, 1 - 1e-4)
    return _row(
        np.log(together / (1 - together)),
        np.log(chances + 1e-3),
        scored.roles[top],
        scored.case.spoken[top],
        scored.case.errors[top],
    )


def ranking_of(scored: Scored, log_odds: Floats) -> Ranking:
    """A likely line that a rule explains goes before its heading: both are right, and it helps."""
    order = np.argsort(-log_odds, kind="stable")
    indexes, chances = scored.candidates[order], chance(log_odds[order])
    is_near = np.abs(indexes - indexes[0]) <= _SAME_MESSAGE
    explained = is_near & (scored.roles[indexes, _CAUSE] > 0) & (chances >= chances[0] / 2)
    first = explained.argmax()  # 0 when there is none
    order = np.r_[order[first], np.delete(order, first)]
    return Ranking(scored.candidates[order], log_odds[order])


def best_kind(scored: Scored, ranking: Ranking, kinds: Floats) -> int:
    """A rule's kind stands, since its title and advice do."""
    top = ranking.indexes[0]
    return int((scored.rule_kinds[top] if scored.roles[top, _CAUSE] else kinds).argmax())


def _is_first_of_its_rule(case: Case) -> list[bool]:
    rules = [hits[0].rule.id if hits else None for hits in case.hits]
    first = {rule: index for index, rule in reversed(list(enumerate(rules))) if rule}
    return [first.get(rule or "") == index for index, rule in enumerate(rules)]


def _shifted(values: Floats, by: int, fill: float) -> Floats:
    """Each line gets the value of the line that is `by` above it."""
    padding = np.full((abs(by), *values.shape[1:]), fill, np.float32)
    if by > 0:
        return np.concatenate([padding, values])[:-by]
    return np.concatenate([values, padding])[-by:]


def _closeness(marks: NDArray[np.bool_]) -> Floats:
    """1 just below a marked line, fading to 0 with the distance."""
    position = np.arange(len(marks), dtype=np.float32)
    latest = _shifted(np.maximum.accumulate(np.where(marks, position, -np.inf)), 1, -np.inf)
    return np.asarray((position - latest) ** -0.5, np.float32)


def _table(parts: Sequence[ArrayLike]) -> Floats:
    return np.column_stack(parts).astype(np.float32)


def _row(*values: ArrayLike) -> Floats:
    return np.hstack(values).astype(np.float32)[None]
