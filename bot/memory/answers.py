"""Finds the reply that answered an issue, where its reporter never said what worked."""

from collections.abc import Sequence

import re2

from bot.memory.remedies import (
    ASKS_FOR_FACTS,
    LONGEST_COMMENT,
    RELAPSE,
    WORKED,
    is_notice,
    own_words,
)
from bot.records.history import Remedy
from bot.records.tracker import Comment, Issue

# A step to take, or the reason why none will do.
_ADVISES = re2.compile(
    r"(?im)(?:^|[.,:!] |\b(?:just|please|you can|you could|should|or) )(?:re)?(?:try|install|use"
    r"|run|set|add|remove|delete|upgrade|update|downgrade|pass|switch|clone|build with)\b"
    r"|\byou\b[^.?\n]{0,50}\b(?:need|have to|want|must)\b|\bmust be\b|\bwork ?around\b"
    r"|\bfixe[sd]\b.{0,20}(?:#\d|release|version|v?\d+\.\d|\bby \w+ing)|#\d+ (?:should |will )?fix"
    r"|(?:\bnot|n't|\bno longer) (?:\w+ )?support|\bunsupported\b|/(?:pull|commit)/\w"
)
_COMMAND = re2.compile(
    r"\b(?:apt|apt-get|brew|dnf|yum|pip3?|npm|pkg) (?:un)?install \w|\bsudo \w|\bgit submodule "
    r"|\s`?-D ?[A-Z]\w+=|`--[a-z]"
)
_HAS_IT_TOO = re2.compile(
    r"(?i)\b(?:same (?:\w+ )?(?:here|error|message|issue|problem)|(?:for )?me too|I(?:'ve)? tried"
    r"|I(?:'m| am)? (?:also )?(?:get|got|getting|having|seeing|trying)\b)"
)
_THANKS = re2.compile(r"(?i)\bthank|\bworked\b|\bI confirm\b")


def best_answer(issue: Issue, comments: Sequence[Comment]) -> Remedy | None:
    """Of equally good ones, the earliest."""
    thread = [comment for comment in comments if not is_notice(comment)]
    worth = {
        comment: _worth(comment, thread[position + 1 : position + 3], issue.author)
        for position, comment in enumerate(thread)
        if comment.author != issue.author
    }
    best = max(
        (comment for comment in worth if worth[comment] > 0), key=worth.__getitem__, default=None
    )
    return Remedy("answer", issue.number, best.author, best.id) if best else None


def _worth(comment: Comment, following: Sequence[Comment], reporter: str) -> int:
    """Nothing for a question, for one who has the failure too, or for advice that failed."""
    words, reactions = own_words(comment), [own_words(reply) for reply in following]
    has_failed = following and following[0].author == reporter and RELAPSE.search(reactions[0])
    is_talk = any(pattern.search(words) for pattern in (ASKS_FOR_FACTS, _HAS_IT_TOO, RELAPSE))
    if has_failed or (is_talk and not WORKED.search(words)):
        return 0
    advice = min(len(_ADVISES.findall(words)), 2)
    advice += 2 * bool(_COMMAND.search(comment.body[:LONGEST_COMMENT]))
    is_confirmed = any(WORKED.search(text) or _THANKS.search(text) for text in reactions)
    return advice and advice + is_confirmed + 2 * comment.by_maintainer + min(comment.thumbs_up, 2)
