"""Makes a finding of an error: what it means, whose fault it is, and what to try."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from classifiers.advice.blame import owner_of
from classifiers.advice.error import Error
from classifiers.advice.fixes import clearing, filled
from classifiers.advice.installs import with_what_is_installed
from classifiers.advice.overruling import overruled
from classifiers.advice.pick import Pick
from classifiers.advice.pitfalls import with_pitfalls
from classifiers.advice.prebuilt import with_source_build
from classifiers.advice.printed_flags import with_printed_flag
from classifiers.advice.quoting import suggestion
from classifiers.advice.situation import Situation
from classifiers.advice.way_back import with_way_back
from classifiers.advice.wording import Wording
from classifiers.diagnosis import Finding, Fix, Owner
from classifiers.rules.schema import Rewording
from classifiers.signature import signature

MAX_FIXES = 4

# Each amends the advice by something that the rest of the report shows.
_AMENDMENTS = (
    with_what_is_installed,
    with_printed_flag,
    with_source_build,
    with_way_back,
    with_pitfalls,
)


@dataclass(frozen=True)
class Explained:
    error: Error
    finding: Finding
    owner: Owner
    fixes: tuple[Fix, ...]  # all of them; the finding has only the first few that are untried
    turns_on: tuple[str, ...]


def explained(pick: Pick, situation: Situation, rewordings: Mapping[str, Rewording]) -> Explained:
    report, rule, error = situation.report, pick.rule, Error.of(pick, situation)
    rewording = rewordings.get(rule.id) if rule and not pick.is_own else None
    wording, owner = _advice(error, situation)
    if rule and rewording and not rewording.enabled:
        wording, owner = Wording(), "unknown"
        error = replace(error, pick=replace(pick, rule=rule.model_copy(update={"needs": None})))
    elif rule and rewording:
        wording = _reworded(wording, rule.id, rewording, error, situation)
    fixes = tuple(sorted(wording.fixes, key=lambda fix: fix.is_guess))
    fixes += clearing(fixes, situation.tools) if wording.changes_toolchain else ()
    untried = [fix for fix in fixes if not any(map(situation.tried.has, fix.steps))]
    finding = Finding(
        line=report.lines[pick.index].number,
        text=error.text,
        kind=pick.kind,
        signature=signature(report, pick.index, rule, pick.groups),
        score=pick.score,
        rule=rule.id if rule else None,
        title=wording.title,
        explanation=wording.explanation,
        fixes=tuple(untried[:MAX_FIXES]),
        check=wording.check,
        suggestion=suggestion(report.lines, pick.index, error.text),
        subjects=tuple(filter(None, map(error.names.get, rule.subject))) if rule else (),
        locations=tuple(error.places),
    )
    return Explained(error, finding, owner, fixes, wording.turns_on)


def _advice(error: Error, situation: Situation) -> tuple[Wording, Owner]:
    wording, owner = _by_the_rule(error, situation), owner_of(error, situation)
    if error.pick.is_own:  # a repository's rules keep their words
        return wording, owner
    if better := overruled(wording, error, situation):
        # What the rule knew of the owner goes with its advice.
        unruled = replace(error, pick=replace(error.pick, rule=None))
        wording, owner = better, "unknown" if better.is_meant else owner_of(unruled, situation)
    for amended in _AMENDMENTS:
        wording = amended(wording, error, situation)
    return wording, owner


def _reworded(
    wording: Wording, rule_id: str, rewording: Rewording, error: Error, situation: Situation
) -> Wording:
    if rewording.fixes is not None:  # the check and the versions went with the old steps
        fixes = filled(rule_id, rewording.fixes, error, situation)
        wording = Wording(wording.title, wording.explanation, fixes)
    if rewording.explain is not None:
        wording = replace(wording, explanation=error.values.fill_sentences(rewording.explain))
    return replace(wording, title=rewording.title or wording.title)


def _by_the_rule(error: Error, situation: Situation) -> Wording:
    rule, values = error.pick.rule, error.values
    if not rule:
        return Wording()
    return Wording(
        rule.title,
        values.fill_sentences(rule.explain),
        filled(rule.id, rule.fixes, error, situation),
        check=values.fill(rule.check) if rule.check else None,
        changes_toolchain=rule.clean,
        turns_on=() if "found" in error.pick.groups else rule.versions,
    )
