"""Works out what buildmedic would have said on stored issues, each seeing only earlier ones."""

from collections.abc import Collection
from dataclasses import replace

from bot.config import Config
from bot.memory.recall import recall
from bot.memory.remedies import is_notice
from bot.memory.similar import remedy_of
from bot.records.replay import Replayed
from bot.records.tracker import Issue, timestamp
from bot.store import issues
from bot.store.database import Store
from bot.tasks.advice import advise
from bot.tasks.labels import labels_for


def replay_issue(
    store: Store, repo_id: int, config: Config, issue: Issue, known_threads: Collection[int] = ()
) -> Replayed:
    diagnosis = issues.diagnosis(store, repo_id, issue.number)
    assert diagnosis, "an issue is remembered together with its diagnosis"
    if not (advice := advise(diagnosis, config)):
        return Replayed(issue, diagnosis)
    advice = replace(advice, memory=recall(store, repo_id, issue, diagnosis, issue.created_at))
    replies = (
        comment
        for comment in issues.comments(store, repo_id, issue.number)
        if comment.author != issue.author and not is_notice(comment)
    )
    return Replayed(
        issue,
        diagnosis,
        advice,
        labels=tuple(labels_for(advice, config.labels)),
        thread_is_known=issue.number in known_threads,
        first_reply=next(replies, None),
        remedy=remedy_of(store, repo_id, issue, timestamp()),
    )
