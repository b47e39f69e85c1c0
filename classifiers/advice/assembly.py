"""Puts an analysis together from a report and the lines that were picked in it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import re2

from classifiers.advice.findings import explained
from classifiers.advice.notes import notes
from classifiers.advice.pick import Pick
from classifiers.advice.refining import refined
from classifiers.advice.requests import log_request, version_requests
from classifiers.advice.situation import Situation
from classifiers.analysis import Analysis
from classifiers.diagnosis import Diagnosis, Kind
from classifiers.reading.commands import distinct
from classifiers.reading.redaction import redact
from classifiers.reading.report import Report
from classifiers.rules.schema import Rewording

MAX_FINDINGS = 3

_ASKS_HOW_TO_BUILD = re2.compile(
    r"(?i)\bhow (?:can|do|should|to) (?:I |we |you |one )?(?:\w+ )?(?:build|compile)\b|"
    r"\b(?:proper|right|correct|recommended|supported) (?:build environment|"
    r"way to (?:build|compile))|"
    r"(?:no|any|find) (?:\w+ )?instructions (?:to|for|on) (?:how to )?(?:build|compil)|"
    r"\b(?:guide|docs?|documentation) (?:to|for|on) (?:build|compil)\w*[^.?]{0,40}\?|"
    r"\bhow (?:is|are|was) [^.?]{1,40} (?:built|compiled)\?|"
    r"\b(?:which|what) (?:toolchain|environment|\w+ version)s? (?:do|did|should) \w+ (?:build|use)"
)


def assemble(
    report: Report,
    picks: Sequence[Pick],
    *,
    is_build_issue: bool,
    kind: Kind | None,
    confidence: float,
    wrappers: Sequence[Pick] = (),
    needs_log: bool = False,
    rewordings: Mapping[str, Rewording] | None = None,
) -> Analysis:
    """`picks` are the errors, the best first, with the other lines that the best one's rule hit."""
    situation = Situation(report)
    diagnosis = Diagnosis(
        is_build_issue,
        kind,
        confidence,
        regression=situation.regression if is_build_issue else None,
        environment=situation.environment,
        host=situation.host,
        target=situation.target,
        tools=situation.tools,
        commands=tuple(map(redact, distinct(situation.commands))),
        asks_for_environment=bool(_ASKS_HOW_TO_BUILD.search(situation.prose)),
    )
    if needs_log:
        diagnosis = replace(diagnosis, log_request=log_request(wrappers, situation))
    if needs_log or not picks:
        return Analysis(diagnosis, situation)
    return _with_findings(diagnosis, picks, situation, rewordings or {})


def _with_findings(
    diagnosis: Diagnosis,
    picks: Sequence[Pick],
    situation: Situation,
    rewordings: Mapping[str, Rewording],
) -> Analysis:
    best, lines = picks[0], situation.report.lines
    alike = [pick for pick in picks if pick is best or (best.rule and pick.rule is best.rule)]
    errors = {_identity(pick, lines[pick.index].text, best.kind) for pick in alike}
    cause = explained(refined(best, lines), situation, rewordings)
    findings = {cause.finding.signature: replace(cause.finding, siblings=len(errors) - 1)}
    rivals = {pick.rule and pick.rule.id: pick for pick in reversed(picks) if pick not in alike}
    for pick in sorted(rivals.values(), key=picks.index)[: MAX_FINDINGS - 1]:
        finding = explained(refined(pick, lines), situation, rewordings).finding
        findings.setdefault(finding.signature, finding)
    diagnosis = replace(
        diagnosis,
        findings=tuple(findings.values()),
        owner=cause.owner,
        dependency=cause.error.author.dependency if cause.owner == "dependency" else None,
        version_requests=tuple(version_requests(cause.turns_on, situation)),
        notes=tuple(notes(cause.error, situation)),
    )
    error = cause.error
    return Analysis(diagnosis, situation, cause.fixes, error.build, best.is_own, pick=error.pick)


def _identity(pick: Pick, text: str, kind: Kind) -> tuple[str, ...]:
    """Compilers and linkers list many errors. Other tools only repeat one in other words."""
    if kind in ("compile-error", "link-error"):
        return tuple(sorted(pick.groups.values())) or (text,)
    return tuple(pick.groups.get(name, "") for name in pick.rule.subject) if pick.rule else ()
