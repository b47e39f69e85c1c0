"""The other reports of an open issue's failure."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from functools import cached_property, lru_cache
from itertools import islice

from bot.memory.fingerprint import Fingerprint
from bot.memory.index import RARITY_SAMPLE
from bot.memory.ranking import Candidate, Rarity, rank
from bot.memory.sureness import is_same_failure
from bot.records.history import STALE
from bot.records.tracker import timestamp
from bot.store import build_issues, search
from bot.store.build_issues import Report
from bot.tasks.backlog.cases import Case, Cases

MOST_WEIGHED = 3  # for each issue, so that a thousand reports of one error take no longer each
_CASES_KEPT = 256
_LAST_NUMBER = 2**62


class Twins:
    """A shared signature finds them, and memory's test of sureness decides."""

    def __init__(self, cases: Cases) -> None:
        self._store, self._repo_id = cases.store, cases.repo.id
        self._end = (cases.moment, _LAST_NUMBER)
        self._reports = build_issues.by_signature(cases.store, cases.repo.id, cases.moment)
        self._case = lru_cache(_CASES_KEPT)(cases.numbered)

    def original_of(self, case: Case) -> Case | None:
        """The first report of the year before it that was still open when it came."""
        opened, reports = case.issue.created_at, self._of(case)
        since = timestamp(datetime.fromisoformat(opened) - timedelta(days=STALE))
        first = bisect_left(reports, since, key=lambda it: it.created_at)
        own = bisect_left(reports, (opened, case.issue.number))
        earlier = (reports[place] for place in range(first, own))
        overlapping = (it for it in earlier if not it.closed_at or it.closed_at > opened)
        weighed = sorted(islice(overlapping, MOST_WEIGHED), key=lambda it: bool(it.closed_at))
        return next((other for other in self._cases(weighed) if self.is_same(case, other)), None)

    def closed_since(self, case: Case) -> Iterator[Case]:
        """The last reports of its signature to be closed, if that was after it came."""
        latest = self._closed.get(case.diagnosis.signature or "", [])
        return self._cases(it for it in latest if (it.closed_at or "") >= case.issue.created_at)

    def is_same(self, case: Case, other: Case) -> bool:
        numbers = case.issue.number, other.issue.number
        stored = search.entries(self._store, self._repo_id, numbers, self._end)
        if len(stored) < 2 or _differ_in_system(case, other):
            return False
        later, earlier = (Fingerprint.from_bytes(it.terms, it.counts) for it in stored)
        opened = [datetime.fromisoformat(it.created_at) for it in stored]
        candidate = Candidate(stored[1].number, earlier, abs(opened[0] - opened[1]).days, False)
        return any(
            is_same_failure(case.diagnosis, other.diagnosis, ranked, len(self._of(case)) - 1)
            for ranked in rank(later, [candidate], self._rarity)
        )

    def _cases(self, reports: Iterable[Report]) -> Iterator[Case]:
        return filter(None, (self._case(report.number) for report in reports))

    def _of(self, case: Case) -> list[Report]:
        return self._reports.get(case.diagnosis.signature or "", [])

    @cached_property
    def _closed(self) -> dict[str, list[Report]]:
        return {
            signature: sorted(
                (it for it in reports if it.closed_at), key=lambda it: it.closed_at or ""
            )[::-1][:MOST_WEIGHED]
            for signature, reports in self._reports.items()
        }

    @cached_property
    def _rarity(self) -> Rarity:
        return Rarity(search.latest_terms(self._store, self._repo_id, self._end, RARITY_SAMPLE))


def _differ_in_system(case: Case, other: Case) -> bool:
    """What the compiler rejects is the same fault anywhere. What a system lacks is its own."""
    systems = {case.diagnosis.host.os, other.diagnosis.host.os} - {None}
    return len(systems) > 1 and case.kind != "compile-error"
