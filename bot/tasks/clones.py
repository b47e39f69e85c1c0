"""Keeps the repository's clone current, for the investigators to look into."""

import logging

from bot.errors import NoEngine, Obstacle
from bot.git import clones
from bot.github.repos import current_repo
from bot.records.jobs import Job
from bot.records.tracker import Repo
from bot.tasks.context import Context
from bot.tasks.revisits import awaiting_a_fix

log = logging.getLogger(__name__)


def fetch_job(repo: Repo, behind: bool = False) -> Job:
    return Job("fetch_clone", repo, queue="clones", behind=behind)


def fetch_clone(context: Context, brings_a_release: bool = False) -> list[Job]:
    """A fetch that fails isn't retried: the next push or sweep asks for another."""
    repo = context.repo
    remote = clones.Remote(
        f"{context.repo_url}.git",
        repo.default_branch,
        token=lambda: context.github.read_only_token(repo),
        is_still_there=lambda: current_repo(context.client, repo).name == repo.name,
    )
    try:
        clones.update(context.settings, repo.id, remote)
    except (NoEngine, Obstacle) as reason:  # some hosts have no git
        log.warning("the clone of %s wasn't fetched: %s", repo.name, reason)
    return awaiting_a_fix(context) if brings_a_release else []
