"""Finds what fixed an issue, in its thread and its pull requests."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import takewhile

import re2

from bot.records.history import Pull, Remedy
from bot.records.tracker import Comment, Issue

LONGEST_COMMENT = 6000
CLOSING_REMARKS = 4  # a pull request named earlier in a thread was a guess, as often as not
OPENING = 3  # sentences; further down, "it works" is about some experiment
CLOSING_GRACE = timedelta(days=1)

_CODE_BLOCK = re2.compile(r"(?s)```.*?(?:```|$)")
_QUOTED = re2.compile(r"(?m)^ *>(.*)$")
_SENTENCE = re2.compile(r"(?:[^.!?\n]|[.!?][^\s.!?])+[.!?]*")
_MENTION = re2.compile(r"@([\w-]+)")
_NOTICE = re2.compile(
    r"(?i)\b(?:marked (?:as )?stale|is stale|(?:no|not had|lack of) recent activity|inactivity"
    r"|automatically (?:closed|closing|marked|locked)|closing as stale|are you satisfied with)"
    r"|^\s*/medic\b"
)

WORKED = re2.compile(
    r"(?i)\b(?:(?:that|this|it|workaround|suggestion|patch|fix|solution|pr) "
    r"(?:\w+ly |indeed |also |has |have )?(?:work(?:s|ed)|fixe[sd]|solve[sd]|resolve[sd]|helped"
    r"|did it|(?:seems|appears) to (?:work|fix|have (?:worked|fixed|solved)))\b"
    r"|(?:did|does) the (?:trick|job)|(?:work(?:s|ed|ing)|builds|compiles|compiled) "
    r"(?:\w+ )?(?:now|perfectly|great|like a charm)|now (?:it )?(?:works|builds|compiles)"
    r"|(?:fixe[sd]|solve[sd]|resolve[sd]) (?:it|the (?:issue|problem|build|error)|my \w+)"
    r"|(?:problem|issue) (?:is )?(?:now )?(?:solved|resolved|fixed)|that was (?:it|the problem))"
    r"|^\W*(?:yes\W+|yep\W+|thanks\W+)?work(?:s|ed)\W*(?:thank.*)?$"
)
_OWN_FIX = re2.compile(
    r"(?i)\b(?:(?:fixed|solved|resolved|worked around|got (?:it|this) (?:working|to \w+))"
    r"(?: \w+){0,3} by (?:\w+ly )?\w+ing\b|(?:solution|fix) (?:was|is) to\b"
    r"|(?:install|remov|delet|upgrad|downgrad|updat|switch|sett|add|chang|disabl|clear|runn|us)ing"
    r"\b.{3,120} (?:(?:fixe|solve|resolve)[sd] (?:it|this|the|my)|did the trick))"
)
# Beside "it works", these show that the reporter says what they did.
_OWN_STEP = re2.compile(
    r"(?i)`|\b(?:after (?:\w+ing|i)|i (?:just )?(?:installed|removed|deleted|updated|upgraded"
    r"|downgraded|switched|changed|added|set))\b"
)
_DOUBT = re2.compile(
    r"(?i)\?|n['’]t\b|\b(?:not|no longer|never|still|but|however|though|although|if|unless|whether"
    r"|would|could|might|may|maybe|probably|hope\w*|will|once|until|only|sometimes|partial\w*"
    r"|doesnt|didnt|cannot|before|previously|used to|fails?|failed)\b"
)
RELAPSE = re2.compile(
    r"(?i)\b(?:still (?:\w+ )?(?:fail|get|got|see|ha[sv]|happen|occur|broken|the same|not|doesn"
    r"|an? )|same (?:error|issue|problem)|spoke too soon|(?:another|new|different) error"
    r"|(?:does|did)(?:n['’]?t| not) (?:\w+ )?(?:work|help|fix|solve)|(?:but|however),? now)"
)
_ADVICE = re2.compile(
    r"(?i)`|#\d|/pull/\d|/commit/|\b(?:try|install|use|using|set|run|add|remove|delete|upgrade"
    r"|update|downgrade|pass|need|needs|should|switch|workaround|fixe[sd])\b"
)
ASKS_FOR_FACTS = re2.compile(
    r"(?i)\b(?:(?:can|could|would) you|please) (?:\w+ )?(?:share|provide|post|paste|include|show)\b"
    r"|\b(?:can['’]?t|cannot|unable to|not able to|couldn['’]t) repro|works (?:fine )?for me"
)
_PULL_REFERENCE = r"(?:(?:pr|pull request) ?#?|#|https://\S+/(?P<repo>[\w.-]+/[\w.-]+)/pull/)"
_NAMES_PULL = re2.compile(
    r"(?i)\b(?:fixed|resolved|solved|addressed|closed|fix is) (?:now )?"
    rf"(?:by|in|with|via|through):? (?:the )?{_PULL_REFERENCE}(?P<number>\d{{1,9}})\b"
)


def find(
    issue: Issue, comments: Sequence[Comment], pulls: Sequence[Pull], repo_name: str
) -> Remedy | None:
    """The surest account of the fix. `pulls` are those that say they close the issue."""
    thread = [comment for comment in comments if not is_notice(comment)]
    return (
        _closing_pull(issue, pulls)
        or _named_pull(issue, thread, repo_name)
        or _reporters_word(issue, thread)
    )


def _closing_pull(issue: Issue, pulls: Sequence[Pull]) -> Remedy | None:
    """An issue that was reopened, or closed long after the merge, wasn't fixed by it."""
    if not issue.closed_at:
        return None
    closed = datetime.fromisoformat(issue.closed_at)
    for pull in pulls:
        if pull.merged_at and abs(closed - datetime.fromisoformat(pull.merged_at)) < CLOSING_GRACE:
            return Remedy("pull", issue.number, pull.author, pull=pull.number)
    return None


def _named_pull(issue: Issue, thread: Sequence[Comment], repo_name: str) -> Remedy | None:
    if not issue.closed_at:
        return None
    for comment in reversed(thread[-CLOSING_REMARKS:]):
        if RELAPSE.search(own_words(comment)):
            return None
        for sentence in _plain_statements(comment):
            match = _NAMES_PULL.search(sentence)
            if match and (match["repo"] or repo_name).lower() == repo_name.lower():
                number = int(match["number"])
                return Remedy("named", issue.number, comment.author, comment.id, number)
    return None


def _reporters_word(issue: Issue, thread: Sequence[Comment]) -> Remedy | None:
    """The reporter's last word counts: a fix that they later took back is none."""
    for position, comment in reversed(list(enumerate(thread))):
        if comment.author != issue.author:
            continue
        if RELAPSE.search(own_words(comment)):
            return None
        statements = _plain_statements(comment)
        successes = [sentence for sentence in statements[:OPENING] if WORKED.search(sentence)]
        if any(map(_OWN_FIX.search, statements)) or any(map(_OWN_STEP.search, successes)):
            return Remedy("reporter", issue.number, comment.author, comment.id)
        if successes and (advice := _answered(comment, thread[:position])):
            return Remedy("confirmed", issue.number, advice.author, advice.id)
    return None


def _answered(reply: Comment, earlier: Sequence[Comment]) -> Comment | None:
    """The advice that a reply is about: what it quotes or whom it names, or else the latest."""
    others = [comment for comment in earlier if comment.author != reply.author]
    unanswered = list(takewhile(lambda comment: comment.author != reply.author, earlier[::-1]))
    quotes = [quote.strip() for quote in _QUOTED.findall(reply.body[:LONGEST_COMMENT])]
    quote = max(quotes, key=len, default="")
    named = set(_MENTION.findall(own_words(reply)))
    candidates = (
        [comment for comment in others if quote and quote in comment.body][:1]
        or [comment for comment in reversed(others) if comment.author in named]
        or unanswered
    )
    return next(filter(_advises, candidates[:2]), None)


def _advises(comment: Comment) -> bool:
    text = _QUOTED.sub("", comment.body[:LONGEST_COMMENT])
    return bool(_ADVICE.search(text)) and not ASKS_FOR_FACTS.search(text)


def is_notice(comment: Comment) -> bool:
    """Stale-bots often post from an ordinary account."""
    return comment.by_bot or bool(_NOTICE.search(comment.body[:LONGEST_COMMENT]))


def own_words(comment: Comment) -> str:
    return str(_QUOTED.sub("", _CODE_BLOCK.sub("\n", comment.body[:LONGEST_COMMENT])))


def _plain_statements(comment: Comment) -> list[str]:
    """Its sentences, less the questions, denials, conditions and hopes."""
    sentences = _SENTENCE.findall(own_words(comment))
    return [sentence.strip() for sentence in sentences if not _DOUBT.search(sentence)]
