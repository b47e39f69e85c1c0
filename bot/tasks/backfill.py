"""Imports a repository's history a page at a time. It writes on none of the issues."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import TypeVar, get_args

from bot.errors import BuildmedicError
from bot.github import listing
from bot.github.errors import GitHubError, Refused, Unavailable
from bot.github.listing import Budget, Page
from bot.memory.clues import sounds_like_a_fix
from bot.memory.pulls import live, remember_pull
from bot.memory.remembering import remember
from bot.records.jobs import Job
from bot.records.tracker import Comment, Issue, timestamp
from bot.store import backfills, issues, pulls, sightings, threads
from bot.store.backfills import Progress, Stage
from bot.tasks import memory, relearning, retractions
from bot.tasks.context import Context
from bot.tasks.digest.first import first_digest_jobs
from bot.tasks.digest.posting import note_if_a_digest
from classifiers.diagnosis import Diagnosis
from classifiers.reading.redaction import redact

log = logging.getLogger(__name__)

T = TypeVar("T")

STAGES: tuple[Stage, ...] = get_args(Stage)
RESERVE = 0.25  # of the hour's requests, left for answering new issues
OVERLAP = timedelta(minutes=10)  # our clock and GitHub's may differ
PULLS_WITH_FILES = 200  # the newest; the others are matched by their words alone
FILE_LISTS_A_STEP = 20
THREADS_A_STEP = 10
FAILURES_TO_SKIP = 8  # of one step: by default they span over two minutes


@dataclass(frozen=True)
class Step:
    progress: Progress
    pause: float = 0.0  # seconds until the next step is within the budget


def backfill(context: Context, resume: bool = False) -> list[Job]:
    """Do one step, and hand back the next as a job that lets all other work go first."""
    progress = backfills.get(context.store, context.repo.id) if resume else begin(context)
    if not progress or progress.stage == "done":
        return _after_the_end(context)
    step = _advance_or_skip(context, progress)
    jobs = retractions.owed_jobs(context)
    if step.progress.stage == "done":
        return jobs + _after_the_end(context)
    # The key merges two imports of one repository into one.
    key = f"backfill-{context.repo.id}-{progress.started_at}-{step.progress.steps}"
    args = {"resume": True}
    return [*jobs, Job("backfill", context.repo, args, "background", key, step.pause, behind=True)]


def _after_the_end(context: Context) -> list[Job]:
    return relearning.put_off_visits(context) + first_digest_jobs(context)


def begin(context: Context, restart: bool = False) -> Progress:
    """Carry on with an unfinished import. After a finished one, fetch only what has changed."""
    last = None if restart else backfills.get(context.store, context.repo.id)
    if last and last.stage != "done":
        return last
    if last is None:
        return Progress(timestamp())
    since = timestamp(datetime.fromisoformat(last.started_at) - OVERLAP)
    return Progress(
        timestamp(), since, steps=last.steps, owed=last.owed, is_restored=last.is_restored
    )


def advance(context: Context, progress: Progress) -> Step:
    """A step that is cut short is simply done again: all of its writes can be repeated."""
    try:
        next_page, budget = _IMPORTERS[progress.stage](context, progress)
    except Refused:
        # A page's address can go stale, so the next attempt takes this list from its start.
        backfills.save(context.store, context.repo.id, replace(progress, next_page=None))
        raise
    except Unavailable:
        failed = replace(progress, failures=progress.failures + 1)
        backfills.save(context.store, context.repo.id, failed)
        raise
    if next_page:
        progress = replace(progress, next_page=next_page, steps=progress.steps + 1, failures=0)
    else:
        owed = {stage: since for stage, since in progress.owed.items() if stage != progress.stage}
        progress = _next_stage(replace(progress, owed=owed))
    backfills.save(context.store, context.repo.id, progress)
    return Step(progress, pause_for(budget))


def pause_for(budget: Budget | None) -> float:
    if budget and budget.remaining < budget.limit * RESERVE:
        return max(budget.resets_at - time.time(), 0) + 1
    return 0


def _advance_or_skip(context: Context, progress: Progress) -> Step:
    """A list that can't be had is owed to the next import, so that this one comes to an end."""
    try:
        return advance(context, progress)
    except GitHubError as error:
        is_hopeless = isinstance(error, Unavailable) and progress.failures + 1 >= FAILURES_TO_SKIP
        if not (is_hopeless or isinstance(error, context.client.refusals)):
            raise
        log.warning("importing %s without some %s: %s", context.repo.name, progress.stage, error)
    owed = progress.owed | {progress.stage: progress.stage_since}
    skipped = _next_stage(replace(progress, owed=owed))
    backfills.save(context.store, context.repo.id, skipped)
    return Step(skipped)


def _next_stage(progress: Progress) -> Progress:
    stage = STAGES[STAGES.index(progress.stage) + 1]
    progress = replace(progress, is_restored=progress.is_restored and stage != "done")
    return replace(progress, stage=stage, next_page=None, steps=progress.steps + 1, failures=0)


def _page_of(context: Context, progress: Progress, of: Callable[..., Page[T]]) -> Page[T]:
    place = progress.next_page, progress.stage_since
    return of(context.client, context.repo, *place, failures=progress.failures)


Outcome = tuple[str | None, Budget | None]  # the next page, and the requests that are left


def _import_docs(context: Context, _: Progress) -> Outcome:
    memory.files_changed(context)
    return None, None


def _import_issues(context: Context, progress: Progress) -> Outcome:
    store, repo_id, asked_at = context.store, context.repo.id, time.time()
    page = _page_of(context, progress, listing.issues)
    # Diagnosed first, so that the store isn't locked for as long as that takes.
    diagnosed = [(issue, _diagnosis(context, issue)) for issue in page.items if not issue.by_bot]
    with store.transaction():
        for issue in page.items:
            note_if_a_digest(context, issue)
        for issue, diagnosis in diagnosed:
            known = issues.get(store, repo_id, issue.number)
            is_stale = known and known.updated_at > issue.updated_at
            if not (is_stale or sightings.knows_better(store, repo_id, issue.number, asked_at)):
                comments = issues.comments(store, repo_id, issue.number)
                retractions.notice_edits(context, issue, comments)
                remember(store, repo_id, issue, diagnosis)
    return page.next, page.budget


def _diagnosis(context: Context, issue: Issue) -> Diagnosis:
    """What a triage found in this text stays, since it also read the replies and linked logs."""
    store, repo_id = context.store, context.repo.id
    stored = threads.get(store, repo_id, issue.number) and issues.get(store, repo_id, issue.number)
    triaged = stored and (stored.title, stored.body) == (redact(issue.title), redact(issue.body))
    known = issues.diagnosis(store, repo_id, issue.number) if triaged else None
    try:
        return known or context.diagnose(issue.title, issue.body)
    except BuildmedicError:
        raise
    except Exception:  # a bug that one report trips must not stop the import at its page for ever
        log.exception("can't diagnose %s#%s", context.repo.name, issue.number)
        return Diagnosis(is_build_issue=False)


def _import_pulls(context: Context, progress: Progress) -> Outcome:
    try:
        page = _page_of(context, progress, listing.pulls)
    except context.client.refusals as error:
        log.warning("importing %s without its pull requests: %s", context.repo.name, error)
        return None, None
    with context.store.transaction():
        for pull in page.items:
            remember_pull(context.store, context.repo, pull)
    return page.next, page.budget


def _import_comments(context: Context, progress: Progress) -> Outcome:
    store, repo_id, asked_at = context.store, context.repo.id, time.time()
    page = _page_of(context, progress, listing.comments)
    with store.transaction():
        for comment in page.items:
            is_an_issues = issues.exists(store, repo_id, comment.issue)  # not a pull request's
            if is_an_issues and not sightings.knows_better(store, repo_id, comment.issue, asked_at):
                _notice_edit(context, comment)
                issues.save_comment(store, repo_id, comment)
    return page.next, page.budget


def _notice_edit(context: Context, comment: Comment) -> None:
    store, repo_id, number = context.store, context.repo.id, comment.issue
    stored = issues.comment_body(store, repo_id, comment)
    if stored is None or stored == redact(comment.body):
        return
    retractions.withdraw_lessons(
        context,
        number,
        lambda it: it.comment_id != comment.id or retractions.is_written_in([comment], it),
    )
    if issue := issues.get(store, repo_id, number):
        others = (it for it in issues.comments(store, repo_id, number) if it.id != comment.id)
        retractions.notice_edits(context, issue, [*others, comment])


def _import_lessons(context: Context, progress: Progress) -> Outcome:
    """Its page is the number of the last issue that was read."""
    numbers = relearning.worth_reading(context, progress.stage_since or "")
    left = [number for number in numbers if number > int(progress.next_page or 0)]
    for number in left[:THREADS_A_STEP]:
        relearning.relearn(context, number)
    if left[THREADS_A_STEP:]:
        return str(left[THREADS_A_STEP - 1]), None
    if not (progress.has_caught_up or progress.owed):
        retractions.check_quotes(context)
    return None, None


def _import_changed_files(context: Context, progress: Progress) -> Outcome:
    store, repo_id = context.store, context.repo.id
    fixes = [pull for pull in live(store, repo_id, timestamp()) if sounds_like_a_fix(pull)]
    numbers = [pull.number for pull in fixes[:PULLS_WITH_FILES]]
    lacking = [number for number in numbers if pulls.lacks_files(store, repo_id, number)]
    for number in lacking[:FILE_LISTS_A_STEP]:
        try:
            memory.fetch_changed_files(context, number)
        except Unavailable:
            if not progress.is_stuck:
                raise
            pulls.set_files(store, repo_id, number, [])  # a huge diff can time out for ever
            return "more", None
    if len(lacking) > FILE_LISTS_A_STEP:
        return "more", None
    memory.release_published(context)  # in case that event was missed
    return None, None


_IMPORTERS: dict[Stage, Callable[[Context, Progress], Outcome]] = {
    "docs": _import_docs,
    "issues": _import_issues,
    "pulls": _import_pulls,
    "comments": _import_comments,
    "lessons": _import_lessons,
    "changed files": _import_changed_files,
}
