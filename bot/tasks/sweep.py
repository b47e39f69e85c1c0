"""Compares the store with GitHub, to make up for events of which no record is left."""

from datetime import UTC, datetime, timedelta
from typing import Any

from bot.github import installations, listing
from bot.records.jobs import Job
from bot.records.tracker import Issue, Repo, timestamp
from bot.store import backfills, issues, marks, repos
from bot.store.database import Store
from bot.store.marks import Sweep
from bot.tasks.clones import fetch_job
from bot.tasks.context import Context, Runtime
from bot.tasks.removal import take_on

LOOK_BACK = timedelta(days=14)  # a first answer that comes later than this is only noise
FIRST_LOOK_BACK = timedelta(days=3)  # for a store that is new, or was lost
OVERLAP = timedelta(minutes=10)  # our clock and GitHub's may differ
IMPORT_EVERY = timedelta(hours=20)  # with the daily sweep, but not at every restart


def sweep(runtime: Runtime) -> list[Job]:
    with runtime.github.app_client() as app:
        listed = installations.installations(app)
    ids = {installation.id for installation in listed}
    with runtime.store() as store:
        lost = [repo for repo in repos.every(store) if repo.installation not in ids]
    return [
        *(
            _later("sweep_installation", id=it.id, created=it.created_at, changed=it.changed_at)
            for it in listed
            if not it.suspended
        ),
        *(_later("erase_if_uninstalled", repo) for repo in lost if repo.installation),
    ]


def sweep_installation(runtime: Runtime, id: int, created: str, changed: str) -> list[Job]:
    with runtime.github.client(id) as client:
        listed = installations.installed_repos(client, id)
    ids = {repo.id for repo in listed}
    with runtime.store() as store, store.transaction():
        ours = [repo for repo in repos.every(store) if repo.installation == id]
        return [
            *(_plan(store, repo, created, changed) for repo in listed),
            *(_later("erase_if_uninstalled", repo) for repo in ours if repo.id not in ids),
        ]


def _plan(store: Store, repo: Repo, created: str, changed: str) -> Job:
    take_on(store, repo, changed)
    # GitHub doesn't say when a repository was added, but it was there when we first heard of
    # it, and when the installation last changed.
    installed = max(created, min(repos.installed_at(store, repo.id), changed))
    if last := marks.last_sweep(store, repo.id):
        since = max(timestamp(datetime.fromisoformat(last.at) - OVERLAP), _ago(LOOK_BACK))
    else:
        since = _ago(FIRST_LOOK_BACK)
    return _later("sweep_repo", repo, installed=installed, since=since, started=timestamp())


def sweep_repo(
    context: Context, installed: str, since: str, started: str, page: str | None = None
) -> list[Job]:
    """Visit one page of the issues that changed.

    One from before the installation gets no first answer, but may hold a command or an answer.
    """
    store, repo = context.store, context.repo
    found = listing.issues(context.client, repo, page, max(since, installed))
    ours = [it for it in found.items if it.created_at >= installed or it.comment_count or it.labels]
    jobs = [_visit(repo, issue, installed) for issue in reversed(ours) if not issue.by_bot]
    if found.next:
        args = {"installed": installed, "since": since, "started": started}
        return [*jobs, _later("sweep_repo", repo, **args, page=found.next)]
    marks.save_sweep(store, repo.id, Sweep(context.settings.app_id, started))
    imported = backfills.get(store, repo.id)
    if issues.latest(store, repo.id, 1):
        jobs.append(_later("audit", repo))
    if imported is None or imported.is_restored or imported.started_at < _ago(IMPORT_EVERY):
        jobs.append(_later("backfill", repo))
    return [*jobs, fetch_job(repo, behind=True)]


def _visit(repo: Repo, issue: Issue, installed: str) -> Job:
    reason = "report" if issue.created_at >= max(installed, _ago(LOOK_BACK)) else "reply"
    return Job("visit", repo, {"number": issue.number, "reason": reason}, behind=True)


def _later(task: str, repo: Repo | None = None, **args: Any) -> Job:
    return Job(task, repo, args, "background", behind=True)


def _ago(span: timedelta) -> str:
    return timestamp(datetime.now(UTC) - span)
