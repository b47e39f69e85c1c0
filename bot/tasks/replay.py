"""Works out what buildmedic would have said on past issues, each seeing only its past."""

from collections.abc import Collection
from dataclasses import replace

from bot.answer.compose import compose
from bot.answer.failures import latest_failure
from bot.answer.labels import labels_for
from bot.config import Config
from bot.facts.sources import Sources
from bot.memory.thresholds import ON_A_TOOLS_TRACKER
from bot.records.answer import Answer
from bot.records.replay import Replayed
from bot.records.tracker import Issue
from bot.render.comment import render_comment
from bot.store import issues
from classifiers import DEFAULT_THRESHOLD

THRESHOLDS = (0.5, 0.65, DEFAULT_THRESHOLD, 0.85, ON_A_TOOLS_TRACKER, 0.97)


def replay_issue(sources: Sources, issue: Issue, known_threads: Collection[int] = ()) -> Replayed:
    """`issue` is as its author wrote it. What comes back holds the stored, redacted text.

    Other thresholds and the default config are tried without the adviser, which costs tokens.
    """
    store, repo = sources.store, sources.repo
    assert store and repo, "a replay draws on memory"
    unadvised, shown = replace(sources, adviser=None), answered(sources, issue)
    plain = answered(unadvised, issue) if shown.answer.advice else shown
    stored = issues.get(store, repo.id, issue.number) or issue
    thread = issues.comments(store, repo.id, issue.number)
    shown = replace(
        shown,
        issue=replace(issue, title=stored.title, body=stored.body),
        thread=tuple(thread) if issue.number in known_threads else None,
        by_default=_by_default(unadvised, plain),
    )
    if not (plain.answer.diagnosis.cause or plain.answer.diagnosis.is_build_issue):
        return shown
    threshold = sources.threshold(issue, plain.answer.diagnosis.cause)
    others = _at_thresholds(unadvised, plain, threshold)
    return replace(shown, threshold=threshold, at_thresholds=others)


def answered(sources: Sources, issue: Issue) -> Replayed:
    answer = compose(sources, issue, as_of=issue.created_at)
    return Replayed(issue, answer, tuple(labels_for(answer, sources.config.labels)))


def _by_default(sources: Sources, configured: Replayed) -> Replayed | None:
    if sources.config == Config():
        return None
    default = answered(replace(sources, config=Config()), configured.issue)
    return default if _written(default) != _written(configured) else None


def _written(replayed: Replayed) -> tuple[str, tuple[str, ...]]:
    return render_comment(replayed.answer) if replayed.answer.speaks else "", replayed.labels


def _at_thresholds(sources: Sources, known: Replayed, in_use: float) -> dict[float, Answer]:
    """An answer changes only where the threshold passes one of its two confidences."""
    analysis = latest_failure(sources, known.issue, (), in_use).analysis

    def passed(threshold: float) -> tuple[bool, bool]:
        return analysis.diagnosis.confidence >= threshold, analysis.remedy_confidence >= threshold

    answers, thresholds = {passed(in_use): known.answer}, sorted({*THRESHOLDS, in_use})
    for threshold in thresholds:
        if passed(threshold) not in answers:
            config = sources.config.model_copy(update={"threshold": threshold})
            answers[passed(threshold)] = answered(
                replace(sources, config=config), known.issue
            ).answer
    return {threshold: answers[passed(threshold)] for threshold in thresholds}
