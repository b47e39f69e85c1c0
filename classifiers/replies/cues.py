"""What the model of outcomes sees of a reply: its words, and the turns of phrase that tell."""

from collections.abc import Sequence
from itertools import combinations, pairwise

import re2

_IT = r"(?:issue|problem|error|bug|failure|crash)s?"
_FIXED = r"(?:fixed|(?:re)?solved)"
_FIX = r"(?:fix|(?:re)?solve)"
_BUILDS = r"(?:work(?:s|ed|ing)?|buil(?:ds?|t|ding)|compil(?:e[sd]?|ing)|install(?:s|ed)?|r[ua]ns?)"
_WELL = (
    r"(?:fine|ok|okay|well|great|perfectly|correctly|properly|smoothly|flawlessly|successfully"
    r"|as expected|like a charm|without (?:any |an )?\w+|with no \w+)"
)
_PATTERNS = {
    "mended": (
        rf"\b(?:fixe[sd]|(?:re)?solve[sd]|(?:does|did|seems to|appears to) (?:\w+ )?{_FIX}) "
        rf"(?:it|this|that|things|everything|the build|(?:(?:the|my|our) (?:\w+ ){{0,2}})?{_IT})\b",
        r"\b(?:did|does) the (?:trick|job)|\bth(?:at|is) (?:did it|was (?:it|the (?:issue|prob)))",
        rf"\b(?:{_IT}|it|this|that)(?:'s| is| was| has| seems| appears| got)? "
        rf"(?:now |been |to be |indeed )*(?:{_FIXED}|gone)\b",
        rf"\b{_IT} (?:went away|goes away|disappear)",
        r"\b(?:all|everything is|it's) (?:good|fine|ok|okay) now",
        rf"\b{_BUILDS} (?:\w+ ){{0,3}}(?:now|again)\W*$|\bworks (?:\w+ ){{0,2}}now\b",
        r"\bnow (?:\w+ )?(?:works|builds|compiles|installs|is working)",
        rf"\b(?:able|managed) to (?:{_FIX}|get (?:it|this) (?:working|to \w+))",
        rf"\bi(?:'ve| have)? (?:\w+ )?{_FIXED}\b|\bfound (?:a|the) (?:solution|fix)",
        r"\b(?:got|makes?|made) (?:it|this) (?:to )?(?:work|build|compile)",
        rf"\bth(?:at|is) (?:\w+ly |indeed |also )?worked|\bseems? to have (?:worked|{_FIXED})",
        rf"\bconfirm\w* (?:\S+ ){{0,8}}(?:works?|working|{_FIX}e?[sd]?|builds)\b",
        rf"^\W*(?:\w+\W+)?{_FIXED}(?: (?:by|in|with|now|after)\b|\W*$)",
    ),
    "gone": (
        rf"\bno longer (?:\w+ )?(?:reproduc|see|get|occur|happen|crash|fail|an {_IT})",
        r"(?:not|n't) (?:\w+ ){0,2}(?:repro\w*|see|happen\w*|crash\w*) (?:\w+ ){0,3}any ?more",
    ),
    "works": (
        rf"\b(?:work(?:s|ed)|(?:is|it's) working|seems to work|{_BUILDS} (?:\w+ )?{_WELL})\b",
        r"\b(?:it|that|this) (?:builds|compiles|compiled|built|helped)\b|\bsucce(?:ss|ed)",
        rf"\b(?:fixes|{_FIXED}|all good|able to (?:\w+ly )?(?:build|compile|install))\b",
    ),
    "glad": (
        r"\b(?:thank|thx|clos(?:e|ing)\b|my (?:bad|mistake|fault)|ye[sp]\b|yup|great|awesome)",
        r"\b(?:perfect|indeed|confirm|finally|you(?:'re| are| were) right)|👍|🎉|🥳|🙏",
    ),
    "unchanged": (
        r"\bstill (?:\w+ ){0,2}(?:fail|get|got|see\b|seeing|ha(?:s|ve|ving) th|happen|occur|broken"
        r"|crash|hit|fac(?:e|ing)|encounter|persist|present|exist|there\b|repro|replic|error|same"
        r"|not work|does ?n|can't|cannot|won't|an issue)",
        rf"\bsame (?:\w+ )?(?:{_IT}|results?|thing|message|way|behaviou?r|output|outcome)\b",
        rf"{_IT} (?:persist|remain)|\bfail(?:s|ed) (?:again|too|as well)|\bspoke too soon",
    ),
    "in vain": (
        r"(?:n'?t|\bnot) (?:\w+ ){0,2}(?:help|helped|make (?:a|any) difference)\b",
        rf"\bdid(?: ?n'?t| not) (?:\w+ ){{0,2}}(?:work|{_FIX}|change)\b",
        rf"\b(?:that|this|it) (?:\w+ly )?does(?: ?n'?t| not) (?:\w+ ){{0,2}}(?:work|{_FIX})\b",
        r"\b(?:no|without) (?:luck|success|avail|effect|difference|change|dice|help)\b",
        rf"\bnothing changed|(?:not|n't) (?:\w+ )?{_FIXED}",
        r"\b(?:none of|neither)\b.{0,30}\b(?:work|help)",
        r"\b(?:is|was|i have|i had|i've|i) already (?:installed|tried|did|done|have)",
    ),
    "another": (
        rf"\b(?:another|new|different|other|next) (?:\w+ )?(?:{_IT}|one)\b",
        r"\b(?:now|but|however)\b.{0,25}\b(?:get(?:ting)?|got|fail\w*|errors?|stuck|crash\w*)\b",
        r"\b(?:get(?:ting)?|got|fails?) (?:\w+ ){0,4}now\b|^but,? now\b",
    ),
}
_CUES = {name: re2.compile("|".join(patterns)) for name, patterns in _PATTERNS.items()}
_UNCERTAIN = re2.compile(
    r"\?|\b(?:if|unless|whether|would|could|should|might|may|maybe|hope\w*|will|once|until"
    r"|sometimes|partial\w*|used to|think|guess|not sure)\b|'ll\b"
)
_DENIED = re2.compile(
    r"n't\b|\b(?:not|never|none|neither|only|doesnt|didnt|cannot|before|previously)\b"
)
_WORD = re2.compile(r"[a-zX]+(?:'[a-z]+)?|[?!]|\d|[^\x00-\x7f]")
_DIGITS = re2.compile(r"\d+")
_STEM = 5  # letters
_CUE_WEIGHT = 3  # a cue counts as so many words


def of_a_clause(clause: str, place: int) -> set[str]:
    words, mood = _words(clause), _mood(clause)
    stems = [word[:_STEM] for word in words]
    return {
        *words,
        *map(" ".join, pairwise(stems)),
        *(f"{mood}~{stem}" for stem in stems),
        *(f"{one} _ {other}" for one, other in zip(stems, stems[2:], strict=False)),
        *(f"{cue}#{copy}" for cue in _cues(clause) for copy in range(_CUE_WEIGHT)),
        f"@{min(place, 4)}",
    }


def words_of_a_reply(clauses: Sequence[str]) -> set[str]:
    """Those of its opening count twice."""
    found = set()
    for place, words in enumerate(map(_words, clauses)):
        for term in (*words, *map(" ".join, pairwise(words))):
            found |= {f"={term}", f"<{term}"} if place < 2 else {f"={term}"}
    return found


def shape_of_a_reply(clauses: Sequence[str], has_log: bool) -> set[str]:
    """Which cues it has, where, and in what order: "it works, but now" is no success."""
    size = len(clauses).bit_length()
    cues = [(cue, place) for place, clause in enumerate(clauses) for cue in _cues(clause)]
    stated = [cue for cue, _ in cues if not cue.endswith("?")]
    return {
        *(
            f"{cue}{where}"
            for cue, place in cues
            for where in (":", f"@{min(place, 3)}", f"/{size}")
        ),
        *(f"{one}>{other}" for one, other in combinations(stated, 2)),
        *(f"last:{cue}" for cue in stated[-1:]),
        f"size:{size}",
        f"log:{has_log}",
    }


def _words(clause: str) -> list[str]:
    return ["^", *_WORD.findall(_DIGITS.sub("0", clause)), "$"]


def _mood(clause: str) -> str:
    return "?" if _UNCERTAIN.search(clause) else "!" if _DENIED.search(clause) else ""


def _cues(clause: str) -> list[str]:
    return [name + _mood(clause) for name, pattern in _CUES.items() if pattern.search(clause)]
