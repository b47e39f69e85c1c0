"""Small tasks that keep the store in step with GitHub."""

from datetime import UTC, datetime, timedelta
from typing import Any

from bot.records.jobs import Job
from bot.records.tracker import Repo, timestamp
from bot.store import repos, runs, schema
from bot.tasks.context import Context, Runtime
from bot.tasks.repro.lifecycle import stop_exposed_runs


def install(runtime: Runtime, added: list[dict[str, Any]], at: str) -> list[Job]:
    """One event can name thousands of repositories: each gets a job of its own."""
    return [Job("adopt", Repo(**repo), {"installed_at": at}) for repo in added]


def adopt(context: Context, installed_at: str) -> list[Job]:
    repo = context.repo
    repos.save(context.store, repo, installed_at)
    return [Job("check_config", repo), Job("backfill", repo, queue="background")]


def uninstall(runtime: Runtime, installation: int, repo_ids: list[int] | None = None) -> list[Job]:
    """Erase some of an installation's repositories, or all of them."""
    with runtime.store() as store:
        return [
            Job("erase", repo)
            for repo in repos.every(store)
            if repo.installation == installation and (repo_ids is None or repo.id in repo_ids)
        ]


def erase(context: Context, number: int | None = None) -> list[Job]:
    schema.erase(context.store, context.repo.id, number)
    return []


def update_repo(context: Context) -> list[Job]:
    """Making the context has stored the new name and visibility, and revoked what must go."""
    return stop_exposed_runs(context)


def prune(runtime: Runtime) -> list[Job]:
    oldest = datetime.now(UTC) - timedelta(days=runtime.settings.activity_days)
    with runtime.store() as store:
        schema.prune_activity(store, timestamp(oldest))
        runs.prune_logs(store)
    return []


def check_config(context: Context) -> list[Job]:
    """Reading the config is what tells maintainers of its mistakes."""
    _ = context.config
    return []
