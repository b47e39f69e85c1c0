"""Finds what was taught in another repository of the same owner. Both must have opted in."""

from collections.abc import Sequence
from contextlib import suppress

from bot.github.client import Client
from bot.github.repos import current_repo
from bot.records.history import Remedy
from bot.records.tracker import Repo
from bot.store import commands, repos
from bot.store.database import Store
from bot.tasks.config_reading import owner_of
from bot.tasks.repo_config import stored_config


def shared_fix(
    store: Store, client: Client, repo: Repo, keys: Sequence[str]
) -> tuple[Repo, Remedy] | None:
    """The newest for a failure. Its repository's owner and visibility are asked for afresh."""
    others = [it for it in repos.every(store) if it.installation == repo.installation]
    taught = [
        (lesson, other)
        for other in others
        if other.id != repo.id and (lesson := commands.taught(store, other.id, "solved", keys))
    ]
    for lesson, other in sorted(taught, key=lambda pair: pair[0].at, reverse=True):
        if stored_config(store, other.id).share_lessons:
            with suppress(*client.refusals):
                home = current_repo(client, other)
                if owner_of(home) == owner_of(repo) and (repo.private or not home.private):
                    return home, Remedy.taught_by(lesson)
    return None
