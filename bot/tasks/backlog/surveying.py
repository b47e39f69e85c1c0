"""Lists the open build issues by failure, each with its mark. It asks GitHub nothing."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from bot.facts.sources import Sources
from bot.records.backlog import Backlog, Entry, Failure, Standing
from bot.records.tracker import timestamp
from bot.tasks.backlog import mends
from bot.tasks.backlog.cases import Case, Cases
from bot.tasks.backlog.landings import Landings
from bot.tasks.backlog.marking import Marker

# Hands the cases on one by one, and may show under this title how far that has come.
Track = Callable[[Sequence[Case], str], Iterable[Case]]


def survey(sources: Sources, moment: datetime, track: Track = lambda cases, _: cases) -> Backlog:
    """Nothing later than the moment counts."""
    cases = Cases(sources, timestamp(moment))
    if not (still_open := cases.still_open()):
        return Backlog(moment, ())
    oldest = still_open[0].issue.created_at
    landings = Landings(cases.store, cases.repo, sources.clone, oldest, cases.moment)
    traceable: list[Case] = []
    mended: dict[int, Standing | None] = {}
    if sources.clone:
        traceable = list(filter(mends.is_traceable, reversed(still_open)))
        offline = replace(sources, linked_logs=None)
        mended = mends.search(offline, track(traceable, "Searching commits"), cases.moment)
        still_open = cases.still_open()  # git took a while, and words may have been taken back

    marker = Marker(cases, landings, mended)
    entries: dict[str | None, list[Entry]] = defaultdict(list)
    people: dict[str | None, set[str]] = defaultdict(set)
    for case in track(still_open, "Marking issues"):
        standing, diagnosis = marker.standing_of(case), case.diagnosis
        days = (moment - datetime.fromisoformat(standing.since)).days
        entry = Entry(case.issue, diagnosis.cause, case.kind, standing, max(days, 0))
        entries[diagnosis.signature].append(entry)
        people[diagnosis.signature] |= case.people
    failures = (Failure(tuple(entries[key]), len(people[key])) for key in entries)
    ranked = tuple(sorted(failures, key=_weight, reverse=True))
    return Backlog(moment, ranked, unsearched=len(traceable) - len(mended))


def _weight(failure: Failure) -> tuple[bool, int, int, str]:
    latest = failure.entries[-1]
    return bool(latest.cause), failure.people, len(failure.entries), latest.issue.created_at
