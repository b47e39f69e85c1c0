"""The policy that turns the model's chances into picks, or into a request for a log."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from classifiers.advice import Pick
from classifiers.diagnosis import Kind
from classifiers.model.case import Case
from classifiers.model.cues import columns
from classifiers.model.judging import Judgement
from classifiers.reading.outcome import (
    got_past,
    has_failed,
    is_said_to_build,
    links_to_a_log,
    runs,
    succeeded,
)
from classifiers.rules.matcher import Hit

_IS_BUILD = 0.5
_SURELY_BUILD = 0.85  # asking for a log on any other issue is a false comment
_GUESS_FACTOR = 3  # a line this much less likely than one worth quoting is still a finding
_WHOLE_LOG = 100  # lines before the failed step ends
_FURTHER_FINDING = 0.3
_ANY_KIND = 0.25
_MAX_PICKS = 60
_LOG = 15  # lines: a shorter paste may be only a log's tail
_STILL_LIKELY = 0.08
_PHRASE = 4  # words
_MIN_NAME = 4  # characters
_PUNCTUATION = str.maketrans(dict.fromkeys("\"'`‘’“”:,()[]", " "))


@dataclass(frozen=True)
class Verdict:
    is_build_issue: bool
    kind: Kind | None
    confidence: float = 0.0
    picks: Sequence[Pick] = ()  # the cause first
    needs_log: bool = False
    reason: str = ""  # why the model's likeliest line was passed over


def decide(case: Case, judgement: Judgement, own_hits: Sequence[Hit] = ()) -> Verdict:
    kind, kind_chance = next(iter(judgement.kinds.items()))
    if own := [hit for hit in own_hits if hit.rule.role in ("cause", "generic")]:
        own.sort(key=lambda hit: (hit.rule.role != "cause", -hit.specificity))
        picks = [Pick(h.index, h.rule.kind or kind, 1, h.rule, h.groups) for h in own[:_MAX_PICKS]]
        return Verdict(True, picks[0].kind, 1, picks)

    is_build_issue = judgement.build >= _IS_BUILD
    guess = kind if is_build_issue and kind_chance >= _ANY_KIND else None
    if overruling := _overruling(case, judgement):
        index, reason = overruling
        if index is None:
            return Verdict(is_build_issue, guess, reason=reason)
        return replace(_verdict(case, _led_by(index, case, judgement), guess), reason=reason)
    return _verdict(case, judgement, guess)


def _verdict(case: Case, judgement: Judgement, guess: Kind | None) -> Verdict:
    is_build_issue, kind = judgement.build >= _IS_BUILD, next(iter(judgement.kinds))
    top, chance = next(iter(judgement.lines.items()))
    if _is_no_error(case, top):
        chance = 0
    least = _least_chance(case, top)
    # Where a whole job's log is there, nothing is left to ask for, and a guess is all there is.
    if chance < least and not (chance and _is_whole_log(case)):
        is_a_guess = chance >= least / _GUESS_FACTOR
        is_printed = case.report.lines[top].source == "log" and _role(case, top) != "wrapper"
        if judgement.build >= _SURELY_BUILD and not (is_a_guess and is_printed):
            return Verdict(True, guess, needs_log=_lacks_a_log(case))
        if not is_a_guess:
            return Verdict(is_build_issue, guess)
    confidence = judgement.confidence if chance >= least else min(judgement.confidence, chance)
    return Verdict(is_build_issue, kind, confidence, _picks(case, judgement, kind))


def _overruling(case: Case, judgement: Judgement) -> tuple[int | None, str] | None:
    """The line that the story puts in the place of the model's, if any, and why."""
    report, top = case.report, next(iter(judgement.lines))
    all_runs = runs(report)
    run = next((run for run in all_runs if top in run), [])
    errors = [n for n in judgement.lines if case.errors[n] and n != top]
    if _is_named(case, top, report.title):
        return None
    if top in (past := got_past(report)):
        return next((n for n in errors if n not in past), None), "The reporter got past it."
    if top in (fine := succeeded(report, run)):
        others = (n for n in errors if n not in fine and judgement.lines[n] >= _STILL_LIKELY)
        return next(others, None), "The command that printed it succeeded."
    if not run or not _is_harmless(case, run):
        return None
    said = "\n".join([report.title, *(x.text for x in report.lines if x.source == "prose")])
    failed = {n for later in all_runs if has_failed(report, later) for n in later}
    named = (n for n in judgement.lines if n > top and n in failed and _is_named(case, n, said))
    if (index := next(named, None)) and not _is_named(case, top, said):
        return index, "The report is about a later error."
    is_of_building = next(iter(judgement.kinds)) != "load-error"
    if is_of_building and is_said_to_build(report):
        is_fine = all(_is_harmless(case, other) for other in all_runs)
        return (None, "The reporter says that the build succeeded.") if is_fine else None
    return None


def _is_named(case: Case, index: int, text: str) -> bool:
    """The text repeats the line's message, or names what the error is about."""
    line, hits = case.report.lines[index], case.hits[index]
    if line.source != "log" or case.line_cues[index, columns("exit")].any():
        return False
    subjects = [hit.groups.get(name, "") for hit in hits[:1] for name in hit.rule.subject]
    is_subject = any(len(name) > _MIN_NAME and name in text for name in subjects)
    return is_subject or bool(_phrases(line.text) & _phrases(text))


def _phrases(text: str) -> set[tuple[str, ...]]:
    words = text.lower().translate(_PUNCTUATION).split()
    return {tuple(words[n : n + _PHRASE]) for n in range(len(words) - _PHRASE + 1)}


def _is_harmless(case: Case, run: list[int]) -> bool:
    """No line of it calls itself an error, or says that the command failed."""
    labels = columns("located error", "error label", "error tag", "exception", "crash", "exit")
    return not case.line_cues[run][:, labels].any() and not has_failed(case.report, run)


def _led_by(index: int, case: Case, judgement: Judgement) -> Judgement:
    """A known error takes over the chance of the one that only outranked it by coming first."""
    top = next(iter(judgement.lines))
    chance = max(judgement.lines[index], judgement.lines[top] if case.hits[index] else 0)
    is_by_rule = case.hits[index] and not judgement.is_kind_corrected
    rule_kind = case.hits[index][0].rule.kind if is_by_rule else None
    kind = rule_kind or next(iter(judgement.kinds))
    later = {n: other for n, other in judgement.lines.items() if n > index}
    return replace(
        judgement,
        lines={index: chance} | later,
        kinds={kind: chance} | judgement.kinds,
        confidence=min(judgement.confidence, chance if rule_kind else judgement.lines[index]),
    )


def _lacks_a_log(case: Case) -> bool:
    report = case.report
    has_log = links_to_a_log(report) or any(_is_a_log(case, run) for run in runs(report))
    return not has_log and not is_said_to_build(report)


def _is_a_log(case: Case, run: Sequence[int]) -> bool:
    """A build's output that ends well, or that reaches far above the tool's closing words."""
    above = list(takewhile(lambda index: _role(case, index) != "wrapper", run))
    is_of_a_build = len(above) < len(run) or case.line_cues[above][:, columns("building")].any()
    return bool(succeeded(case.report, run) or (len(above) >= _LOG and is_of_a_build))


def _is_whole_log(case: Case) -> bool:
    return (case.failed_step or 0) >= _WHOLE_LOG


def _is_no_error(case: Case, index: int) -> bool:
    """The ranker assumes a failure, so it has a best line even where there is only talk."""
    is_talk = case.spoken[index] and not case.errors[index] and not _is_whole_log(case)
    return bool(is_talk) or not case.texts[index] or _role(case, index) == "decoy"


def _least_chance(case: Case, index: int) -> float:
    """What a line needs to be worth quoting."""
    role = _role(case, index)
    if role == "wrapper" or (case.spoken[index] and not role):  # either may end with the cause
        return 0.5
    return 0.08 if case.errors[index] else 0.3


def _role(case: Case, index: int) -> str | None:
    return case.hits[index][0].rule.role if case.hits[index] else None


def _picks(case: Case, judgement: Judgement, kind: Kind) -> list[Pick]:
    """The cause, the lines of the same rule, and other lines that may well be causes too."""
    first, *others = (
        _pick(index, chance, case.hits[index], kind) for index, chance in judgement.lines.items()
    )
    if judgement.is_kind_corrected and not (first.rule and first.rule.kind == kind):
        # A rule that named the wrong kind has misread the failure, so its advice goes too.
        return [Pick(first.index, kind, first.score, is_corrected=True)]
    return [
        replace(first, kind=kind),
        *(p for p in others if p.rule and (p.rule is first.rule or p.score >= _FURTHER_FINDING)),
    ][:_MAX_PICKS]


def _pick(index: int, chance: float, hits: Sequence[Hit], kind: Kind) -> Pick:
    if hits and hits[0].rule.role in ("cause", "generic"):
        rule = hits[0].rule
        return Pick(index, rule.kind or kind, round(chance, 3), rule, hits[0].groups)
    return Pick(index, kind, round(chance, 3))
