"""A repository that the App has left falls silent at once, and is erased after a grace.

Events come late, so only GitHub's own answer removes one, or brings it back.
"""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from bot.git import clones
from bot.github.errors import Gone, NotFound
from bot.records.jobs import Job
from bot.records.tracker import Repo, timestamp
from bot.settings import Settings
from bot.store import failed_jobs, marks, repos, schema
from bot.store.database import Store
from bot.tasks.context import Context, Runtime
from bot.tasks.repro.lifecycle import stop_all_runs

_LONGEST_WAIT = timedelta(hours=3)  # of a job, with all its retries


def uninstall(runtime: Runtime, installation: int, repo_ids: list[int] | None = None) -> list[Job]:
    """An event says that some of an installation's repositories were removed, or all of them."""
    with runtime.store() as store:
        return [
            Job("erase_if_uninstalled", repo)
            for repo in repos.every(store)
            if repo.installation == installation and (repo_ids is None or repo.id in repo_ids)
        ]


def erase_if_uninstalled(context: Context) -> list[Job]:
    """Not what another App was seen on: a service given the wrong App's key erases nothing."""
    store, settings = context.store, context.settings
    repo, swept = repos.get(store, context.repo.id), marks.last_sweep(store, context.repo.id)
    if repo is None or (swept and swept.app_id != settings.app_id):
        return []
    try:
        found = context.github.installation_on(repo)
        take_on(store, replace(repo, installation=found.id), found.changed_at)
    except NotFound:
        repos.mark_removed(store, repo.id)
        failed_jobs.remove_of_repo(store, repo.id)
        clones.erase(settings, repo.id)
        if repo in past_grace(settings, store):
            if context.client.can_wait:  # the mark can be taken back, and erasing can't
                raise
            schema.erase(store, repo.id)
        return stop_all_runs(store, repo.id)
    return []


def past_grace(settings: Settings, store: Store) -> list[Repo]:
    latest = datetime.now(UTC) - timedelta(days=settings.grace_days)
    return repos.removed_by(store, timestamp(latest))


def current_installation(runtime: Runtime, repo: Repo, can_wait: bool) -> int:
    """Any token can read a public repository, so being able to read it proves nothing."""
    with runtime.store() as store:
        known = repos.unless_removed(store, repo.id)
    if known and known.installation == repo.installation:
        return repo.installation
    try:
        found = runtime.github.installation_on(repo)
    except NotFound:
        if can_wait:
            raise
        raise Gone("the App is not installed there") from None
    with runtime.store() as store:
        take_on(store, replace(repo, installation=found.id), found.changed_at)
    return found.id


def take_on(store: Store, repo: Repo, there_since: str) -> None:
    """What came just before the store knew of it may have been waiting on a disk that was lost."""
    repos.save(store, repo, max(there_since, timestamp(datetime.now(UTC) - _LONGEST_WAIT)))


def erase_leftovers(settings: Settings, store: Store, repo_id: int) -> None:
    """What work that ran beside the repository's removal, or its erasing, has written since."""
    if repos.get(store, repo_id) is None:
        schema.erase(store, repo_id)
    if repos.unless_removed(store, repo_id) is None:
        clones.erase(settings, repo_id)
