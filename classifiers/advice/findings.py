"""Makes a finding of an error: what it means, whose fault it is, and what to try."""

from dataclasses import dataclass, replace

from classifiers.advice.blame import Blame, blame
from classifiers.advice.error import Error
from classifiers.advice.fixes import clearing, filled
from classifiers.advice.overruling import Ruling, overruled
from classifiers.advice.pick import Pick
from classifiers.advice.pitfalls import pitfalls_in
from classifiers.advice.quoting import suggestion
from classifiers.advice.situation import Situation
from classifiers.advice.source_builds import with_source_build
from classifiers.advice.wording import Wording
from classifiers.diagnosis import Finding, Fix
from classifiers.signature import signature

MAX_FIXES = 4


@dataclass(frozen=True)
class Explained:
    error: Error
    finding: Finding
    blame: Blame
    fixes: tuple[Fix, ...]  # all of them; the finding has only the first few that are untried


def explained(pick: Pick, situation: Situation) -> Explained:
    report, rule, error = situation.report, pick.rule, Error.of(pick, situation)
    wording, fault = overruled(error, situation) or _by_the_rule(error, situation)
    if error.build and not error.build.is_local:
        wording = with_source_build(wording, error.build, pick.kind, situation)
    text = error.text
    remedy = suggestion(report.lines, pick.index, text)
    if not pick.is_own:
        first = filled("pitfall", pitfalls_in(situation, pick.kind), error, fault.owner, situation)
        wording = replace(wording, fixes=first + wording.fixes)
    fixes = wording.fixes
    fixes += clearing(fixes, situation.tools) if wording.changes_toolchain else ()
    untried = [fix for fix in fixes if not any(map(situation.tried.has, fix.steps))]
    finding = Finding(
        line=report.lines[pick.index].number,
        text=text,
        kind=pick.kind,
        signature=signature(report, pick.index, rule, pick.groups),
        score=pick.score,
        rule=rule.id if rule else None,
        title=wording.title,
        explanation=wording.explanation,
        fixes=tuple(untried[:MAX_FIXES]),
        check=wording.check,
        suggestion=remedy,
        subjects=tuple(filter(None, map(error.names.get, rule.subject))) if rule else (),
        locations=tuple(error.places),
    )
    return Explained(error, finding, fault, fixes)


def _by_the_rule(error: Error, situation: Situation) -> Ruling:
    rule, values = error.pick.rule, error.values
    fault = blame(error.pick, error.author, situation)
    if not rule:
        return Wording(), fault
    fixes = filled(rule.id, rule.fixes, error, fault.owner, situation)
    check = values.fill(rule.check) if rule.check else None
    explanation = values.fill_sentences(rule.explain)
    return Wording(rule.title, explanation, fixes, check, rule.clean), fault
