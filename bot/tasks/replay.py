"""Works out what buildmedic would have said on past issues, each seeing only its past."""

from collections.abc import Collection

from bot.answer.compose import compose
from bot.answer.labels import labels_for
from bot.facts.sources import Sources
from bot.memory.remedies import is_notice
from bot.memory.similar import remedy_of
from bot.records.replay import Replayed
from bot.records.tracker import Issue, timestamp
from bot.store import issues


def replay_issue(sources: Sources, issue: Issue, known_threads: Collection[int] = ()) -> Replayed:
    """`issue` is as its author wrote it. What comes back holds the stored, redacted copy."""
    store, repo = sources.store, sources.repo
    assert store and repo, "a replay draws on memory"
    answer = compose(sources, issue, as_of=issue.created_at)
    replies = (
        comment
        for comment in issues.comments(store, repo.id, issue.number)
        if comment.author != issue.author and not is_notice(comment)
    )
    return Replayed(
        issues.get(store, repo.id, issue.number) or issue,
        answer,
        labels=tuple(labels_for(answer, sources.config.labels)),
        thread_is_known=issue.number in known_threads,
        first_reply=next(replies, None),
        remedy=remedy_of(store, repo.id, issue, timestamp()) if answer.speaks else None,
    )
