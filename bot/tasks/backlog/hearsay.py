"""What the replies in a thread say has become of its failure."""

from collections.abc import Iterator

import re2

from bot.records.tracker import Comment
from bot.tasks.backlog.cases import Case
from classifiers.replies import outcome_of
from classifiers.replies.intents import brings_a_log, has_it_too, only_asks
from classifiers.replies.words import own_words, sentences

BARE = 3  # words; a reply of no more says nothing but its reference

_REFERENCE = re2.compile(
    r"(?:(?:^|[\s(\[])(?P<named>[\w.-]+/[\w.-]+)?#"
    r"|https?://[^/\s]+/(?P<linked>[\w.-]+/[\w.-]+)/(?:pull|issues)/)(?P<number>\d{1,9})\b"
)
_FIXES = re2.compile(r"(?i)\b(?:fix|(?:re)?solv|address)")
_OFFERS = re2.compile(r"(?i)\b(?:try|test|apply|see)\b")
_FALLS_SHORT = re2.compile(
    r"(?i)n['’]t\b|\b(?:not|never|still|partial\w*|part(?:ly)?|first|only|some|other|another"
    r"|unrelated|broke\w*|caused?|introduced|revert\w*)\b"
)
_IS_FIXED = re2.compile(
    r"(?i)\b(?:is|was|been|got|seems(?: to be)?|looks|appears to be|it['’]s|now|already) "
    r"(?:now |already |probably |likely |recently )?(?:fixed|resolved)\b"
    r"|(?:^\W*|\bshould (?:now )?be )(?:fixed|resolved) (?:in|by|with|on|via|now)\b"
    r"|^\W*(?:fixed|resolved)[.!]*$"
)
_IS_UNSURE = re2.compile(
    r"(?i)\?|\b(?:will|once|if|when|until|unless|whether|would|could|but|hope\w*|by \w+ing"
    r"|assum\w*|for me|my|upstream)\b"
)
_IS_A_DUPLICATE = re2.compile(r"(?i)\bdup(?:e|licate[sd]?)?\b")
_COMPLAINS = re2.compile(
    r"(?i)\?|n['’]t\b|\b(?:not|no|nope|still|but|however|error|fail\w*|g[ai]ve up)\b"
)
_NEXT_ERROR = re2.compile(r"(?i)\b(?:new|another|different|other) errors?\b")
_ASKS_TO_TRY = re2.compile(r"(?i)\?|\btry\b")


def offered_pulls(reply: Comment, repo_name: str) -> Iterator[tuple[int, bool]]:
    """The numbers that it offers as the fix, each with whether it calls that one a fix."""
    is_bare = len(own_words(reply.body).split()) <= BARE
    for sentence in _statements(reply):
        is_called_a_fix = bool(_FIXES.search(sentence))
        if is_called_a_fix or is_bare or _OFFERS.search(sentence):
            yield from ((number, is_called_a_fix) for number in _numbers(sentence, repo_name))


def says_it_is_fixed(reply: Comment) -> bool:
    return any(_IS_FIXED.search(it) and not _IS_UNSURE.search(it) for it in _statements(reply))


def named_original(reply: Comment, repo_name: str) -> int | None:
    """The issue that it calls this one a duplicate of."""
    said = (it for it in _statements(reply) if _IS_A_DUPLICATE.search(it) and "?" not in it)
    return next((number for sentence in said for number in _numbers(sentence, repo_name)), None)


def asks_the_reporter(reply: Comment) -> bool:
    return only_asks(reply.body) or bool(_ASKS_TO_TRY.search(own_words(reply.body)))


def fails_after(case: Case, moment: str, comment_id: int | None) -> bool:
    """Whether anyone has the failure since then, or the reporter is back with a log or a doubt."""
    return any(
        outcome_of(reply.body) == "failed"
        or has_it_too(reply.body)
        or (reply.author == case.issue.author and _is_unhappy(reply))
        for reply in case.replies
        if (reply.id > comment_id if comment_id else reply.created_at >= moment)
    )


def meets_another_error(case: Case, success: Comment) -> bool:
    """Whether the reporter got past one error only as far as the next."""
    own = (it for it in case.replies if it.author == success.author and it.id >= success.id)
    return any(
        _NEXT_ERROR.search(own_words(it.body)) or (it is not success and brings_a_log(it.body))
        for it in own
    )


def _is_unhappy(reply: Comment) -> bool:
    return brings_a_log(reply.body) or bool(_COMPLAINS.search(own_words(reply.body)))


def _statements(reply: Comment) -> Iterator[str]:
    """Its sentences, less those that deny, limit or blame."""
    return (it for it in sentences(reply.body) if not _FALLS_SHORT.search(it))


def _numbers(sentence: str, repo_name: str) -> Iterator[int]:
    for match in _REFERENCE.finditer(sentence):
        if (match["named"] or match["linked"] or repo_name).lower() == repo_name.lower():
            yield int(match["number"])
