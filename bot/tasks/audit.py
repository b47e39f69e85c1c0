"""Finds the issues and comments that were deleted or moved without an event."""

import time

from bot.github import listing
from bot.github.errors import Departed, NotFound
from bot.records.jobs import Job
from bot.store import issues, sightings
from bot.tasks.backfill import pause_for
from bot.tasks.context import Context
from bot.tasks.retractions import erase_issue


def audit(context: Context, started: float | None = None, page: str | None = None) -> list[Job]:
    """Hold one page of GitHub's list against the store. A difference is only a reason to ask."""
    store, repo, started = context.store, context.repo, started or time.time()
    found = listing.issues(context.client, repo, page)
    with store.transaction():
        for issue in found.items:
            sightings.listed(store, repo.id, issue.number)
    jobs = [
        Job("visit", repo, {"number": issue.number, "reason": "other"}, behind=True)
        for issue in found.items
        if issue.comment_count < issues.comment_count(store, repo.id, issue.number)
    ]
    if found.next:
        args, pause = {"started": started, "page": found.next}, pause_for(found.budget)
        return [*jobs, Job("audit", repo, args, "background", delay=pause, behind=True)]
    unseen = sightings.unseen_since(store, repo.id, started)
    return [*jobs, *(Job("erase_if_gone", repo, {"number": n}, behind=True) for n in unseen)]


def erase_if_gone(context: Context, number: int) -> list[Job]:
    """One that was moved to where the App can't see answers 404, as a lagging replica does."""
    try:
        context.tracker.issue(number)
    except (Departed, NotFound) as error:
        if not isinstance(error, context.client.refusals):
            raise
        return erase_issue(context, number)
    return []
