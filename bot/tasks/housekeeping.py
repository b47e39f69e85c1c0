"""Small tasks that keep the store in step with GitHub."""

from datetime import UTC, datetime, timedelta
from typing import Any

from bot.git import clones
from bot.records.jobs import Job
from bot.records.tracker import Repo, timestamp
from bot.settings import Settings
from bot.store import advice, repos, runs, schema
from bot.store.database import Store
from bot.tasks.clones import fetch_job
from bot.tasks.context import Context, Runtime
from bot.tasks.repo_config import outdate_config
from bot.tasks.repro.lifecycle import stop_exposed_runs


def install(runtime: Runtime, added: list[dict[str, Any]], at: str) -> list[Job]:
    """One event can name thousands of repositories: each gets a job of its own."""
    return [Job("adopt", Repo(**repo), {"installed_at": at}) for repo in added]


def adopt(context: Context, installed_at: str) -> list[Job]:
    repo = context.repo
    repos.save(context.store, repo, installed_at)
    return [Job("check_config", repo), Job("backfill", repo, queue="background"), fetch_job(repo)]


def uninstall(runtime: Runtime, installation: int, repo_ids: list[int] | None = None) -> list[Job]:
    """Erase some of an installation's repositories, or all of them."""
    with runtime.store() as store:
        return [
            Job("erase", repo)
            for repo in repos.every(store)
            if repo.installation == installation and (repo_ids is None or repo.id in repo_ids)
        ]


def erase(context: Context, number: int | None = None) -> list[Job]:
    if number is None:
        erase_repo(context.settings, context.store, context.repo.id)
    else:
        schema.erase(context.store, context.repo.id, number)
    return []


def erase_repo(settings: Settings, store: Store, repo_id: int) -> None:
    schema.erase(store, repo_id)
    clones.erase(settings, repo_id)


def update_repo(context: Context) -> list[Job]:
    """Making the context has stored the new name and visibility, and revoked what must go."""
    return [*stop_exposed_runs(context), fetch_job(context.repo)]


def prune(runtime: Runtime) -> list[Job]:
    oldest = datetime.now(UTC) - timedelta(days=runtime.settings.activity_days)
    with runtime.store() as store:
        schema.prune_activity(store, timestamp(oldest))
        runs.prune_logs(store)
        advice.prune(store)
        # A store that was restored, or lost, may not know every repository that has a clone.
        for repo_id in clones.repo_ids(runtime.settings):
            if repos.get(store, repo_id) is None:
                clones.erase(runtime.settings, repo_id)
    return []


def check_config(context: Context) -> list[Job]:
    """Reading the config is what tells maintainers of its mistakes."""
    outdate_config(context.store, context.repo.id)
    _ = context.config
    return []
