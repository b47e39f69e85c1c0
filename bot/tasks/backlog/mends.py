"""Searches the default branch for the commits that mended open issues' failures."""

import logging
import time
from collections.abc import Iterable
from datetime import UTC, datetime

from bot.answer.failures import latest_failure
from bot.errors import BuildmedicError
from bot.facts import Facts
from bot.facts.sources import Sources
from bot.git.history import History, Span
from bot.investigators.commits.mends import mends_in
from bot.investigators.commits.scene import Scene
from bot.memory.clues import names_of
from bot.records.backlog import Standing
from bot.records.tracker import timestamp
from bot.tasks.backlog.cases import Case

log = logging.getLogger(__name__)

SECONDS = 20  # for all issues together, since each takes several queries of its own


def is_traceable(case: Case) -> bool:
    cause = case.diagnosis.cause
    return bool(cause and (cause.locations or names_of(cause)))


def search(sources: Sources, cases: Iterable[Case], moment: str) -> dict[int, Standing | None]:
    """By the number of each issue that there was time for."""
    assert sources.clone
    found: dict[int, Standing | None] = {}
    history, ends = History(sources.clone, moment, SECONDS), time.monotonic() + SECONDS
    for case in cases:
        if time.monotonic() >= ends:
            break
        try:
            found[case.issue.number] = _mend(sources, history, case, moment)
        except BuildmedicError as error:
            log.info("no search for the fix of #%d: %s", case.issue.number, error)
    return found


def _mend(sources: Sources, history: History, case: Case, moment: str) -> Standing | None:
    issue, threshold = case.issue, sources.threshold(case.issue)
    failure = latest_failure(sources, issue, case.replies, threshold)
    facts = Facts(sources, issue, failure.analysis, threshold, moment)
    head, reported = history.head, int(datetime.fromisoformat(issue.created_at).timestamp())
    if not (facts.cause and head and (then := history.at_time(head, reported))):
        return None
    scene = Scene(facts, facts.cause, history, then)  # the log's line numbers are of its own day
    theirs = scene.spot.tree if scene.spot else scene.stated or then
    for mend in mends_in(scene, Span([head], theirs)):
        if mend.is_meant and not mend.is_in(theirs) and not mend.is_undone_in(head):
            at = timestamp(datetime.fromtimestamp(mend.commit.time, UTC))
            return Standing("probably fixed", "commit", at, commit=mend.commit.id)
    return None
