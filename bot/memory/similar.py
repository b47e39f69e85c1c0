"""Earlier issues like a report: the nearest ones, and the few that are surely the same."""

from dataclasses import dataclass, replace

from bot.memory import index, remedies
from bot.memory.answers import best_answer
from bot.memory.ranking import Ranked
from bot.memory.sureness import is_same_failure
from bot.records.commands import NOT_A_BUILD_ISSUE, Command
from bot.records.history import STALE, Match, Remedy
from bot.records.tracker import Issue, timestamp
from bot.store import commands, issues, pulls, repos
from bot.store.database import Store
from classifiers.diagnosis import Diagnosis

MOST_NAMED = 3
SAME_SIGNATURE = 30  # the latest that are weighed
NEAREST = 10  # weighed whatever their signature
SEARCHED_FOR_A_FIX = 10


@dataclass(frozen=True)
class _Found:
    ranked: Ranked
    same_signature: bool
    is_sure: bool


def nearest(store: Store, repo_id: int, issue: Issue, limit: int = NEAREST) -> list[Match]:
    """The sure ones first, and then the rest, however weak."""
    diagnosis = issues.diagnosis(store, repo_id, issue.number) or Diagnosis(is_build_issue=False)
    found = sorted(_find(store, repo_id, issue, diagnosis), key=lambda each: not each.is_sure)
    return [_match(store, repo_id, each, timestamp()) for each in found[:limit]]


def seen_before(
    store: Store, repo_id: int, issue: Issue, diagnosis: Diagnosis, moment: str
) -> tuple[Match, ...]:
    """At most three that are surely the same failure; those with an answer come first."""
    if not diagnosis.cause:
        return ()
    sure = [each for each in _find(store, repo_id, issue, diagnosis) if each.is_sure]
    sure.sort(key=lambda each: not each.same_signature)
    matches = [_match(store, repo_id, each, moment) for each in sure[:SEARCHED_FOR_A_FIX]]
    matches.sort(key=lambda match: (match.remedy is None, match.days_old > STALE))
    return tuple(matches[:MOST_NAMED])


def remedy_of(store: Store, repo_id: int, issue: Issue, moment: str) -> Remedy | None:
    """A maintainer's word, or else what the thread showed by that moment."""
    diagnosis = issues.diagnosis(store, repo_id, issue.number)

    def taught(name: str) -> Command | None:
        """The thread may have moved on to another error since."""
        lesson = commands.taught(store, repo_id, name, (), issue.number, moment)
        return lesson if lesson and diagnosis and lesson.is_about(diagnosis.cause) else None

    if solved := taught("solved"):
        return Remedy.taught_by(solved)
    if tied := taught("fixed-by"):
        return Remedy("named", issue.number, tied.author, tied.comment_id, int(tied.value))
    comments = issues.comments(store, repo_id, issue.number, moment)
    repo = repos.get(store, repo_id)
    closing = pulls.closing(store, repo_id, issue.number)
    return remedies.find(issue, comments, closing, repo.name if repo else "")


def _find(store: Store, repo_id: int, issue: Issue, diagnosis: Diagnosis) -> list[_Found]:
    """In the order of their rank."""
    same: list[int] = []
    if cause := diagnosis.cause:
        before = (issue.created_at, issue.number)
        same = issues.with_keys(store, repo_id, cause.keys, before, SAME_SIGNATURE)
    return [
        _Found(
            ranked, ranked.number in same, _is_sure(store, repo_id, diagnosis, ranked, len(same))
        )
        for place, ranked in enumerate(index.look_up(store, repo_id, issue, also=same))
        if place < NEAREST or ranked.number in same
    ]


def _is_sure(store: Store, repo_id: int, ours: Diagnosis, ranked: Ranked, repeats: int) -> bool:
    correction = commands.taught(store, repo_id, "kind", (), ranked.number)
    if correction and correction.value == NOT_A_BUILD_ISSUE:
        return False
    theirs = issues.diagnosis(store, repo_id, ranked.number)
    return theirs is not None and is_same_failure(ours, theirs, ranked, repeats)


def _match(store: Store, repo_id: int, found: _Found, moment: str) -> Match:
    """The issue as it stood at the moment."""
    number = found.ranked.number
    issue = issues.get(store, repo_id, number) or Issue(number, "", "")
    if issue.closed_at and issue.closed_at > moment:
        issue = replace(issue, closed_at=None)
    return Match(
        number,
        issue.title,
        found.ranked.resemblance,
        same_error=found.same_signature,
        is_open=not issue.closed_at,
        remedy=remedy_of(store, repo_id, issue, moment)
        or best_answer(issue, issues.comments(store, repo_id, number, moment)),
        days_old=found.ranked.days_old,
    )
