"""How a thread stands, by its reporter's word."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.records.tracker import Comment, Issue
from classifiers.replies import Outcome, outcome_of


@dataclass(frozen=True)
class Word:
    outcome: Outcome
    comment: Comment


def last_word(issue: Issue, comments: Sequence[Comment]) -> Word | None:
    """The last of their replies that tells of an outcome: one may speak too soon."""
    for comment in reversed(comments):
        if comment.author == issue.author and (outcome := outcome_of(comment.body)):
            return Word(outcome, comment)
    return None
