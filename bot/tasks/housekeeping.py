"""Small tasks that keep the store in step with GitHub."""

from datetime import UTC, datetime, timedelta
from typing import Any

from bot.git import clones
from bot.records.jobs import Job
from bot.records.tracker import Repo, timestamp
from bot.store import advice, configs, repos, runs, schema
from bot.tasks import removal
from bot.tasks.clones import fetch_job
from bot.tasks.context import Context, Runtime
from bot.tasks.repo_config import dependants
from bot.tasks.repro.lifecycle import stop_exposed_runs
from bot.tasks.retractions import erase_issue


def install(runtime: Runtime, added: list[dict[str, Any]], at: str) -> list[Job]:
    """One event can name thousands of repositories: each gets a job of its own."""
    return [Job("adopt", Repo(**repo), {"installed_at": at}) for repo in added]


def adopt(context: Context, installed_at: str) -> list[Job]:
    repo = context.repo
    repos.save(context.store, repo, installed_at)
    jobs = [Job("check_config", repo), Job("backfill", repo, queue="background"), fetch_job(repo)]
    return jobs + _reading_jobs(context)


def erase(context: Context, number: int | None = None) -> list[Job]:
    """An issue's number is never used again, but a deleted repository can be restored."""
    if number is None:
        return removal.erase_if_uninstalled(context)
    return erase_issue(context, number)


def update_repo(context: Context) -> list[Job]:
    """Making the context has stored the new name and visibility, and revoked what must go."""
    return [*stop_exposed_runs(context), fetch_job(context.repo), *_reading_jobs(context)]


def prune(runtime: Runtime) -> list[Job]:
    oldest = datetime.now(UTC) - timedelta(days=runtime.settings.activity_days)
    with runtime.store() as store:
        schema.prune_activity(store, timestamp(oldest))
        runs.prune_logs(store)
        advice.prune(store)
        # A store that was restored, or lost, may not know every repository that has a clone.
        for repo_id in clones.repo_ids(runtime.settings):
            removal.erase_leftovers(runtime.settings, store, repo_id)
        due = removal.past_grace(runtime.settings, store)
    return [Job("erase_if_uninstalled", repo) for repo in due]


def check_config(context: Context) -> list[Job]:
    configs.outdate_own(context.store, context.repo.id)
    return read_config(context)


def base_changed(context: Context, paths: list[str] | None) -> list[Job]:
    """A push has changed these YAML files, or any, which other configs may extend."""
    configs.outdate_copies(context.store, context.repo.id, paths)
    return _reading_jobs(context, paths)


def read_config(context: Context) -> list[Job]:
    """Reading it is what tells maintainers of its mistakes, and the digest's timer of its day."""
    _ = context.config
    return []


def _reading_jobs(context: Context, paths: list[str] | None = None) -> list[Job]:
    found = dependants(context.store, context.repo, paths)
    return [Job("read_config", repo, behind=True) for repo in found]
