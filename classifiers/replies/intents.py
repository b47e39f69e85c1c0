"""What else a reply does: ask, join in, correct the report, or tell of a step."""

import re2

from classifiers.reading.cleaning import without_quotes
from classifiers.reading.decoding import encodable
from classifiers.replies.words import LONGEST, own_words, sentences

_REQUEST = re2.compile(
    r"(?i)\?|(?:^|\b(?:please|you|and|also|then) )(?:\w+ )?"
    r"(?:share|provide|post|paste|include|attach|upload|show|send|tell|let (?:me|us) know)\b"
    r"|\b(?:we|i)(?:'d| would| will)? need (?:to see|more|the|a|your) "
    r"|\b(?:please|you) (?:\w+ )?(?:add|give) (?:\w+ ){1,4}(?:log|output)"
)
_ADVICE = re2.compile(
    r"(?i)(?:^|[,:] |\b(?:just|please|you|should|or|and) )(?:re)?"
    r"(?:try|tried|use|set|remove|delete|upgrade|update|downgrade|pass|switch|apply|install\w*)\b"
    r"|\byou(?:'ll| will| \w+ly)? (?:need|have to|must)\b|\bwork ?around\b|\bfixe[sd]\b"
    r"|(?:\bnot|n't|\bno longer) (?:\w+ )?support|\bunsupported\b"
    r"|\bduplicate|#\d|/(?:pull|commit)/\w"
)
_CHANGE = re2.compile(
    r"(?i)/(?:pull|commit)/\w|\b(?:next|upcoming) (?:release|version)\b|\bon its way"
    r"|\b(?:fix|(?:re)?solv|address|clos)\w* (?:\w+ )?(?:in|by|with|via|on):? "
    r"(?:#\d|master\b|main\b|[[:xdigit:]]{7})|#\d+ (?:should |will )?fix"
    r"|\b(?:(?:i|we)(?:'ll| will)|^(?:thanks\W+)?will) (?:\w+ ){0,2}(?:fix|revert|look)"
)
_OPEN_QUESTION = re2.compile(r"(?i)^(?:@\S+ |\w+, )?(?:what|which|how|where|when)\b.*\?$")
_HAS_IT_TOO = re2.compile(
    r"(?i)^\W*(?:\+1|same)\W*$|\bsame (?:here|for me)\b|\bme too\b"
    r"|\bsame (?:exact )?(?:error|issue|problem|failure|thing) (?:here|too|as well)"
    r"|^\W*(?:exactly |exact )?(?:the )?same (?:error|issue|problem|failure)\b"
    r"|\b(?:i|we)(?:'m|'re|'ve| am| are)? (?:also |just )?"
    r"(?:get|got|getting|have|having|see|seeing|hit|hitting|facing|experiencing|r[au]n\w* into) "
    r"(?:exactly )?(?:the (?:exact )?same|this (?:error|issue|problem|too|as well))\b"
)
_HAS_ANOTHER = re2.compile(r"(?i)\b(?:not the same|different|similar|used to|had)\b")
_STATES_THE_SET_UP = re2.compile(
    r"(?i)\b(?:i'?m|i am|we'?re|we are|it'?s|it is|this is) (?:actually |really |in fact )?"
    r"(?:on|using|running)\b|\bi meant\b|\bactually\b|\bcorrection\b|\w, not (?:on )?\w"
)
_IS_A_COMPARISON = re2.compile(r"(?i)\b(?:also|too|as well|another|other|works|if|tried)\b|\?")
_RULED_OUT = re2.compile(r"(?i),? \(?(?:and )?(?:not|instead of|rather than) .*?(?:[,;)]|$)")
_DEED = re2.compile(
    r"(?i)\b(?:tried|ran|(?:re|un)?install(?:ed|ing)|remov(?:ed|ing)|delet(?:ed|ing)|updat(?:ed|ing)"
    r"|(?:up|down)grad(?:ed|ing)|switch(?:ed|ing)|chang(?:ed|ing)|add(?:ed|ing)|using|used|setting)"
    r" (\w+)|`\w|\b(?:my (?:bad|mistake|fault)|turn(?:s|ed) out|figured|found (?:it|the))\b"
)
_POINTS_BACK = frozenset(
    {"it", "that", "this", "those", "these", "them", "both", "all", "your", "what", "as", "again"}
    | {"the", "step", "everything", "and", "but"}
)
_EVERY_STEP = re2.compile(
    r"(?i)\b(?:none of|neither|(?:all|both|each) (?:of )?(?:th(?:e|ese|ose|em)|your|three|steps)"
    r"|tried (?:both|all|everything))\b"
)
_NUMBERED_STEP = re2.compile(
    r"(?i)\b(?:step|option|suggestion|number|point) #?([1-3])\b"
    r"|\b(first|second|third) (?:one|step|option|suggestion|fix|command)\b"
    r"|\bthe (first|second|third)\W*(?:did|work|fix|$)"
)
_ORDINALS = ("first", "second", "third")
_LOG = re2.compile(
    r"(?s)```.*\n.*\n.*```|/user-attachments/|/files/\d+/|\bgist\.|\bpaste\w*\.\w|!\[|<img "
    r"|(?m:^.*(?:\berror\b[^\n]{0,12}:|\bError \d|ERR!))"
)


def only_asks(reply: str) -> bool:
    """A question such as "Did you install zlib?" already advises."""
    return any(map(_REQUEST.search, sentences(reply))) and not advises(reply)


def advises(reply: str) -> bool:
    return any(_ADVICE.search(it) and not _OPEN_QUESTION.search(it) for it in sentences(reply))


def tells_of_a_change(reply: str) -> bool:
    """Whether the project has mended the failure, or is about to."""
    return any(map(_CHANGE.search, sentences(reply)))


def has_it_too(reply: str) -> bool:
    said = sentences(reply)
    return any(_HAS_IT_TOO.search(it) and not _HAS_ANOTHER.search(it) for it in said[:3])


def brings_a_log(reply: str) -> bool:
    """Pasted, attached, linked or as a picture, and whether or not it can be read."""
    own = without_quotes(reply[: LONGEST * 10])
    return bool(_LOG.search(encodable(own)))


def corrections_in(reply: str) -> list[str]:
    """The sentences that say what the set-up really is, without what they say it isn't."""
    stated = filter(_STATES_THE_SET_UP.search, sentences(reply))
    return [_RULED_OUT.sub(" ", it) for it in stated if not _IS_A_COMPARISON.search(it)]


def tells_of_a_step(reply: str) -> bool:
    """Whether it says what was done, and doesn't merely point back with "that" or "it"."""
    return any(
        (deed[1] or "").lower() not in _POINTS_BACK for deed in _DEED.finditer(own_words(reply))
    )


def steps_meant(reply: str, count: int) -> list[int]:
    """Of a list of so many, the indexes of those that it points to by their place."""
    words = own_words(reply)
    if _EVERY_STEP.search(words):
        return list(range(count))
    places = ("".join(parts).lower() for parts in _NUMBERED_STEP.findall(words))
    indexes = (_ORDINALS.index(it) if it in _ORDINALS else int(it) - 1 for it in places)
    return [index for index in dict.fromkeys(indexes) if index < count]
