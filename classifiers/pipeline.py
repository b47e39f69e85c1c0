"""Read, match rules, judge, and hand the picked lines over for advice."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from classifiers.advice import Pick
from classifiers.advice.assembly import assemble
from classifiers.analysis import Analysis
from classifiers.evidence import explain
from classifiers.model.case import Case, study
from classifiers.model.judging import judge
from classifiers.model.weights import Model, shipped_model
from classifiers.reading import read
from classifiers.reading.messages import message_at
from classifiers.reading.report import Report
from classifiers.rules.loading import builtin_rule_set
from classifiers.rules.matcher import Hit, RuleSet
from classifiers.rules.schema import Rewording, Rule
from classifiers.signature import with_aliases
from classifiers.verdict import decide

_MAX_WRAPPERS = 50


def run(
    title: str,
    body: str,
    own_rules: Sequence[Rule],
    model: Model | None,
    corrections: Sequence[str],
    rewordings: Mapping[str, Rewording],
) -> Analysis:
    builtin, own = builtin_rule_set(), _rule_set(tuple(r.model_dump_json() for r in own_rules))
    report = read(title, body, builtin.causes_in, own.causes_in if own_rules else None)
    own_hits = _own_hits(own, report) if own_rules else []
    case = study(_without_dismissed(report, own_hits), builtin)
    judgement = judge(case, model or shipped_model())
    verdict = decide(case, judgement, own_hits)
    winners = [*(hits[0] for hits in case.hits if hits), *own_hits]
    wrappers = [
        Pick(hit.index, hit.rule.kind or next(iter(judgement.kinds)), 0, hit.rule, hit.groups)
        for hit in winners
        if hit.rule.role == "wrapper"
    ]
    analysis = assemble(
        replace(report, corrections=tuple(read("", text) for text in corrections)),
        [replace(p, is_own=any(hit.rule is p.rule for hit in own_hits)) for p in verdict.picks],
        is_build_issue=verdict.is_build_issue,
        kind=verdict.kind,
        confidence=round(verdict.confidence, 3),
        wrappers=wrappers[:_MAX_WRAPPERS],
        needs_log=verdict.needs_log,
        rewordings=rewordings,
    )
    diagnosis, remedy = analysis.diagnosis, 0.0
    if diagnosis.cause:
        # A repository's rule may pick another line than the model, whose pick had the lessons.
        indexes = [verdict.picks[0].index, *(p.index for p in decide(case, judgement).picks[:1])]
        cause = with_aliases(diagnosis.cause, report, indexes, _rivals(case, own_hits, indexes))
        diagnosis = replace(diagnosis, findings=(cause, *diagnosis.findings[1:]))
        remedy = 1.0 if analysis.is_own_rule else round(judgement.build * cause.score, 3)
    diagnosis = replace(diagnosis, evidence=explain(case, judgement, verdict, own_hits))
    return replace(analysis, diagnosis=diagnosis, remedy_confidence=remedy)


def _own_hits(own: RuleSet, report: Report) -> list[Hit]:
    """A repository's rule may be written for a message in English, or as the tool printed it."""
    as_written = own.hits([line.written or line.text for line in report.lines])
    in_english = own.hits([line.text for line in report.lines])
    by_line = {hit.index: hit for hit in (*in_english, *as_written)}
    return [by_line[index] for index in sorted(by_line)]


def _rivals(case: Case, own_hits: Sequence[Hit], indexes: Sequence[int]) -> list[Hit]:
    """Every rule that explains a line of these messages."""
    spans = {n for index in indexes for n in message_at(case.report.lines, index)}
    hits = [hit for n in sorted(spans) for hit in case.hits[n]]
    hits += [hit for hit in own_hits if hit.index in spans]
    return [hit for hit in hits if hit.rule.role in ("cause", "generic")]


@lru_cache(maxsize=64)
def _rule_set(rules_as_json: tuple[str, ...]) -> RuleSet:
    return RuleSet(map(Rule.model_validate_json, rules_as_json))


def _without_dismissed(report: Report, own_hits: Sequence[Hit]) -> Report:
    """What a repository calls a decoy or a wrapper is blanked, so that no model can pick it."""
    dismissed = {hit.index for hit in own_hits if hit.rule.role in ("decoy", "wrapper")}
    lines = (replace(x, text="") if n in dismissed else x for n, x in enumerate(report.lines))
    return Report(report.title, tuple(lines))
