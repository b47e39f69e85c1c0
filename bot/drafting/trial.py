"""Tries patterns on a whole tracker, in one pass."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from bot.drafting.failures import Failure
from bot.drafting.patterns import Pattern
from bot.drafting.reports import Report, Tracker
from bot.records.drafts import Record
from bot.store import bodies
from classifiers.reading import read
from classifiers.reading.cleaning import without_colours
from classifiers.rules.matcher import RuleSet
from classifiers.rules.schema import Rule


class Trial:
    """A repository's rule fires on any line of any issue, so every one of them is tried."""

    def __init__(
        self, tracker: Tracker, reports: Sequence[Report], patterns: Iterable[Pattern]
    ) -> None:
        self._by_id = {str(n): pattern for n, pattern in enumerate(dict.fromkeys(patterns))}
        self._rules = RuleSet(
            Rule(id=id, match=(it.match,), near=_listed(it.near), unless=_listed(it.unless))
            for id, it in self._by_id.items()
        )
        self._reports = {report.issue.number: report for report in reports}
        self._matched: dict[Pattern, set[int]] = defaultdict(set)
        self._explained: dict[Pattern, set[int]] = defaultdict(set)  # by their very error
        span = tracker.start, tracker.moment
        for number, body in bodies.opened(tracker.store, tracker.repo.id, *span):
            found = {self._by_id[id] for id in causes_in(self._rules, body)}
            # The error may have been translated, or have come in a reply or a linked log.
            report = self._reports.get(number)
            explaining = self.matching(report.lines if report else ())
            if found and not report and (other := tracker.other_report(number)):
                self._reports[number] = other
            for pattern in found | explaining:
                self._matched[pattern].add(number)
            for pattern in explaining:
                self._explained[pattern].add(number)

    def matching(self, lines: Sequence[str]) -> set[Pattern]:
        return {self._by_id[rule.id] for rule in matching(self._rules, lines)}

    def record(self, failure: Failure, pattern: Pattern) -> Record:
        same = {report.issue.number for report in failure.reports} | self._explained[pattern]
        right, unproven, wrong = set(), set(), set()
        for number in self._matched[pattern]:
            report = self._reports.get(number)
            if report and failure.gist in report.gists:
                right.add(number)
            elif report and number in same and not report.has_a_definite_fix:
                unproven.add(number)
            else:
                wrong.add(number)
        return Record(frozenset(right), frozenset(unproven), frozenset(wrong))


def causes_in(rules: RuleSet, body: str) -> set[str]:
    """The ids of the rules that would explain a report. Few are worth reading closely."""
    if not rules.causes_in(without_colours(body)):
        return set()
    lines = [line.text for line in read("", body, own=rules.causes_in).lines]
    return {rule.id for rule in matching(rules, lines) if rule.role == "cause"}


def matching(rules: RuleSet, lines: Sequence[str]) -> list[Rule]:
    return [hit.rule for index in range(len(lines)) for hit in rules.hits_at(lines, index)]


def _listed(pattern: str) -> tuple[str, ...]:
    return (pattern,) if pattern else ()
