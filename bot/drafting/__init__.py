"""Drafts rules from a repository's past: answers that were given often, and errors that recur."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import re2

from bot.config import Config
from bot.drafting.failures import OFTEN, Failure, best_reply, worth_a_rule
from bot.drafting.gists import Gist
from bot.drafting.patterns import Pattern
from bot.drafting.replies import echoes
from bot.drafting.reports import Report, Tracker
from bot.drafting.trial import Trial, causes_in, matching
from bot.records.drafts import Draft, DraftedAnswer, Record
from bot.records.tracker import Repo
from bot.store.database import Store
from classifiers.rules.matcher import RuleSet
from classifiers.rules.selftest import example_lines

MOST_FAILURES = 250  # the latest. With a bound on the patterns, the cost grows as the tracker does
MOST_POOLED = 8  # errors in one rule

_SLUG_WORD = re2.compile(r"[a-z0-9]{1,20}")


@dataclass(frozen=True)
class _Tried:
    """An error, with those of its patterns that have held up."""

    failure: Failure
    patterns: Sequence[Pattern]
    record: Record


def draft_rules(
    store: Store, repo: Repo, config: Config, moment: str, start: str = ""
) -> list[Draft]:
    """From the issues between `start` and `moment`. The errors reported last come first."""
    tracker, own = Tracker(store, repo, moment, start), RuleSet(config.rules)
    reports = tracker.build_reports()
    failures = [it for it in worth_a_rule(reports) if not _is_covered(it, config, own)]
    failures = sorted(failures, key=lambda it: it.last_seen, reverse=True)[:MOST_FAILURES]
    if not failures:
        return []
    trial = Trial(tracker, reports, (pattern for it in failures for pattern in it.patterns))
    groups = sorted(_grouped(_tried(failures, trial, own)), key=_last_seen, reverse=True)
    taken = {rule.id for rule in config.rules}
    return [_draft(tracker, group, taken) for group in groups]


def _is_covered(failure: Failure, config: Config, own: RuleSet) -> bool:
    """The stored diagnoses may be older than the repository's rules."""
    rewordings = (config.builtin_rules.get(report.cause.rule or "") for report in failure.reports)
    if any(rewording and rewording.fixes for rewording in rewordings):
        return True
    return bool(own.rules) and any(
        matching(own, report.lines) or causes_in(own, report.issue.body)
        for report in failure.reports
    )


def _tried(failures: Sequence[Failure], trial: Trial, own: RuleSet) -> Iterator[_Tried]:
    """A pattern may be wrong one time in three. No two rules may match one example."""
    examples = (example_lines(example) for rule in own.rules for example in rule.examples)
    barred = {pattern for lines in examples for pattern in trial.matching(lines)}
    kept: set[Pattern] = set()
    for failure in sorted(failures, key=lambda it: -len(it.reports)):
        records = {pattern: trial.record(failure, pattern) for pattern in failure.patterns}
        rivals = {pattern: trial.matching(example_lines(pattern.example)) for pattern in records}
        patterns = [
            pattern
            for pattern, record in records.items()
            if record.fitting >= max(2 * len(record.wrong), 1)
            and pattern in rivals[pattern] - barred
            and kept.isdisjoint(rivals[pattern])
        ]
        kept.update(patterns)
        barred.update(*(rivals[pattern] for pattern in patterns))
        if patterns:
            yield _Tried(failure, patterns, Record.of_all([records[it] for it in patterns]))


def _grouped(tried: Iterable[_Tried]) -> Iterator[Sequence[_Tried]]:
    """Errors that got an answer often only between them share a rule."""
    pools: dict[object, list[_Tried]] = defaultdict(list)
    alone: list[_Tried] = []
    for it in tried:
        pool = pools[it.failure.gist, it.patterns[0].conditions]
        shares = len(it.record.right) < OFTEN and it.failure.may_share_its_rule
        (pool if shares and len(pool) < MOST_POOLED else alone).append(it)
    for pool in pools.values():
        if len(_record(pool).right) >= OFTEN:
            yield pool
        else:
            alone += pool
    for it in alone:
        if len(it.record.right) >= OFTEN or (it.failure.recurs_unknown and it.record.fitting > 1):
            yield [it]


def _record(group: Sequence[_Tried]) -> Record:
    return Record.of_all([it.record for it in group])


def _last_seen(group: Sequence[_Tried]) -> str:
    return max(it.failure.last_seen for it in group)


def _draft(tracker: Tracker, group: Sequence[_Tried], taken: set[str]) -> Draft:
    reports = sorted((r for it in group for r in it.failure.reports), key=lambda r: r.issue.number)
    patterns = [pattern for it in group for pattern in it.patterns]
    titles = {report.cause.title for report in reports}
    gist = group[0].failure.gist
    return Draft(
        id=_new_id(gist.text if gist and len(group) > 1 else patterns[0].name, taken),
        kind=Counter(report.cause.kind for report in reports).most_common(1)[0][0],
        title=titles.pop() if len(titles) == 1 else "",
        match=tuple(pattern.match for pattern in patterns),
        near=patterns[0].near,
        unless=patterns[0].unless,
        examples=tuple(pattern.example for pattern in patterns),
        sources=tuple(pattern.issue for pattern in patterns),
        answer=_answer(tracker, reports, gist),
        record=_record(group),
        last_seen=_last_seen(group),
        outranks=tuple(sorted({r.cause.rule for r in reports if r.cause.rule and r.is_known})),
    )


def _answer(tracker: Tracker, reports: Sequence[Report], gist: Gist | None) -> DraftedAnswer | None:
    if not (reply := best_reply(reports, gist)):
        return None
    quote = reply.excerpt(gist)
    is_their_own = not echoes(quote, tracker.others_words(reply.source.issue))
    return replace(reply.source, quote=quote if is_their_own else "")


def _new_id(name: str, taken: set[str]) -> str:
    id = stem = f"known.{'-'.join(_SLUG_WORD.findall(name.lower())[:5])[:60].strip('-') or 'error'}"
    number = 1
    while id in taken:
        number += 1
        id = f"{stem}-{number}"
    taken.add(id)
    return id
