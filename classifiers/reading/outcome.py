"""How the story of a report goes: which errors are behind the reporter, and whether it built."""

from collections.abc import Sequence
from itertools import islice, takewhile

import re2

from classifiers.reading.patterns import PatternSet
from classifiers.reading.report import Line, Report

_TURN_REACH = 4  # lines of prose

_CURE = re2.compile(
    r"(?i)\b(?:(?:which|that|this|it|was|is|now) (?:\w+ly )?(?:cured|fixed|solved|resolved)|"
    r"(?:fixed|solved|resolved|cured) (?:it|that|this|by|the (?:\w+ )?(?:error|problem|issue))|"
    r"got (?:past|around|round|over|rid of)|(?:to|could) get (?:past|around|round|rid of)|"
    r"worked around|overc[ao]me|(?:went|go|gone) away|(?:is|was) gone|"
    r"after (?:fixing|solving|resolving))\b"
)
_NO_CURE = (
    r"(?i)(?:\bnot|n't|\bnever|\bno(?:ne|thing)?|\bunable|\btr(?:y|ied|ying)|\bhow|\bif|\bthought|"
    r"\bsupposed\w*)\b[^.,]{0,40}\b(?:cured|fixed|solved|resolved|overcome|get|got|away|gone)\b|"
    r"\bsame (?:error|problem|issue)|\b(?:is|came|comes) back\b"
)
_MOVES_ON = re2.compile(
    r"(?i)(?:^|[.,;:!] +|\b(?:but|and|however) )now\b|\b(?:I|it|we) now\b|\bbut then\b|"
    r"\bnow (?:succeeds|builds|compiles|fails|stops)\b|\bafter (?:that|this)\b|"
    r"\bthen I (?:get|got|hit|ran into)\b|"
    r"\b(?:however|but),? the \w+ (?:crash|fail|does ?n[o']t|won't|\w+s no\b)|"
    r"\bbut the (?:errors|problems)\b|"
    r"\b(?:another|new|different|next|second) (?:error|problem|issue|failure)"
)
_BUILDING = r"(?:buil[dt]\w*|compil\w+|install\w*|c?make)"
_SAID = PatternSet(
    {
        "cure": _CURE.pattern,
        "no cure": _NO_CURE,
        "built": rf"(?i)\b{_BUILDING} (?:\w+ ){{0,2}}(?:fine|ok|okay|succe\w+|works|worked)\b|"
        r"\bsuccessfully (?:built|compiled|installed)",
        "did build": r"(?i)\bI(?:'ve| have)? (?:built|compiled|installed)\b",
        "won't run": r"(?i)(?:not|n't|unable to) (?:start|run|launch|open)\b",
        "didn't build": rf"(?i)(?:not|n't|unable|no longer|fail\w*|errors?) "
        rf"(?:(?:to|be|able|even|when|while|during|on|in|at|the|get|it|\w+ly) )*{_BUILDING}|"
        rf"\b{_BUILDING} (?:\S+ ){{0,3}}(?:fail|error|br[eo]a?k)|\bno success|"
        rf"\b(?:issues?|problems?|trouble) (?:with )?{_BUILDING}|"
        r"(?:\bbut|\band|,) \S+ (?:fails|does ?n[o']t\W*$)",
        "elsewhere": r"(?i)\b(?:expect\w*|should|would|used to|previous\w*|before|last|if|when|"
        r"after|until|older|earlier)\b",
    }
)
_PRINTED = PatternSet(
    {
        "success": r"(?m)^(?:configure: exit 0$|\[100%\] Built target |(?:\[INFO\] )?BUILD SUCCESS|"
        r"\*\* BUILD SUCCEEDED|(?:INFO: )?Build (?:completed successfully|succeeded)|"
        r"Successfully installed |Finished .*target\(s\) in |-- Build files have been written)",
        "failure": r"(?m)\*\*\* .*(?:Error \d|Stop\.)|(?i:\bbuild (?:failed|failure|stopped))|"
        r"^FAILED: |CMake Error|Configuring incomplete|"
        r"^configure: (?:error|exit [1-9])|could not compile|"
        r"(?i:exit(?:ed with)? (?:code|status):? [1-9])|^npm (?:ERR!|error)|^Traceback ",
        "config.log": r"(?m)^configure: exit 0$",
        "attachment": r"(?i)https?://\S*(?:/files/\d+/\S+\.(?:log|txt|out|gz|zip)\b|"
        r"gist\.github\.com/|paste\w*\.\w[\w.]+/\w|/runs/\d+|/logs?/\w)",
    }
)
_PROMPT = re2.compile(
    rb"(?m)^(?:[$%\x{276F}\x{279C}] |(?:\(\S+\) )?\[?[\w.-]+@[\w.-]+[: ].*[$#%] |PS [A-Z]:).*"
)
_WITHOUT_TROUBLE = re2.compile(r"(?i)\b(?:without|with no) (?:\w+ ){0,2}(?:error|problem|issue)s?")
_SENTENCE_END = re2.compile(r"[.!?] +")


def got_past(report: Report) -> range:
    """The lines up to "that fixed it. Now…". With no "now", a cured error is still the subject."""
    lines = report.lines
    ends = (
        _end_of_the_past(lines, index, cure.end())
        for index, line in enumerate(lines)
        if line.source == "prose" and _SAID.found_in(line.text) & {"cure", "no cure"} == {"cure"}
        for cure in [_CURE.search(line.text)]
    )
    return range(max(ends, default=0))


def _end_of_the_past(lines: Sequence[Line], index: int, cured_at: int) -> int:
    """Where the story turns after a cure: in its sentence, or below the paste that it leads to."""
    number = lines[index].number
    told = (n for n in range(index, len(lines)) if lines[n].number == number or not lines[n].block)
    for n in islice(told, _TURN_REACH):
        text, start = lines[n].text, cured_at if n == index else 0
        if "no cure" in _SAID.found_in(text):
            break
        if turn := _MOVES_ON.search(text, start):
            return _turning_point(lines, n, text[: turn.start()])
    return 0


def _turning_point(lines: Sequence[Line], index: int, before: str) -> int:
    """The errors that a sentence quotes follow it as lines, and may be from either side."""
    quoted = list(takewhile(lambda line: line.text in before, lines[index + 1 :]))
    is_mostly_past = 2 * len(before) > len(lines[index].text)
    return index + len(quoted) + bool(quoted or is_mostly_past)


def runs(report: Report) -> list[list[int]]:
    """The indexes of each command's output, as far as pastes and prompts show where one ends."""
    found: list[list[int]] = []
    prompts = set(_PROMPT.findall(_text(report, range(len(report.lines))).encode()))
    block = 0
    for index, line in enumerate(report.lines):
        if line.block and (line.block != block or line.text.encode() in prompts):
            found.append([])
        if block := line.block:
            found[-1].append(index)
    return found


def succeeded(report: Report, run: Sequence[int]) -> Sequence[int]:
    """The part of a run that a tool's word of success closes, if no failure is declared in it."""
    signs = _printed(report, run)
    # config.log records the failures of its probes.
    if "success" not in signs or ("failure" in signs and "config.log" not in signs):
        return ()
    last = next(index for index in reversed(run) if "success" in _printed(report, [index]))
    return run[: run.index(last) + 1]


def has_failed(report: Report, run: Sequence[int]) -> bool:
    return "failure" in _printed(report, run)


def is_said_to_build(report: Report) -> bool:
    """The reporter says that this build went through, and nowhere that one didn't."""
    said = [report.title, *(line.text for line in report.lines if line.source == "prose")]
    said = [_WITHOUT_TROUBLE.sub("fine", text) for text in said]
    sentences = [_SAID.found_in(part) for text in said for part in _SENTENCE_END.split(text)]
    signs = set[str]().union(*(found for found in sentences if "elsewhere" not in found))
    has_built = "built" in signs or {"did build", "won't run"} <= signs
    return has_built and not any("didn't build" in found for found in sentences)


def links_to_a_log(report: Report) -> bool:
    return "attachment" in _printed(report, range(len(report.lines)))


def _printed(report: Report, indexes: Sequence[int]) -> set[str]:
    return _PRINTED.found_in(_text(report, indexes))


def _text(report: Report, indexes: Sequence[int]) -> str:
    return "\n".join([report.lines[index].text for index in indexes])
